//! Why text is no record.

use super::MAX_RECORD_CHARS;
use crate::{Illegal, PositionError, RuleSet};

/// Why [`Record::read`](crate::Record::read) refuses a text. Moves are numbered from 1, and each
/// side's turn is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is longer than [`MAX_RECORD_CHARS`].
    #[error("a record is at most {MAX_RECORD_CHARS} characters")]
    TooLong,
    /// The text has no position and no move.
    #[error("expected a position, or moves such as c3-c4 d4-d5")]
    Empty,
    /// The tag of this name is never closed.
    #[error("the tag {0} is not closed")]
    OpenTag(String),
    /// A comment or a variation begins with this bracket, and has no end.
    #[error("{0} is never closed")]
    OpenBracket(char),
    /// Moves follow a `;` with no line break between, so they may or may not be its comment.
    #[error("a comment after ; has no end")]
    OpenLineComment,
    /// This symbol has no meaning where it stands, and could change which moves are meant.
    #[error("{0} is not understood")]
    Punctuation(char),
    /// A second tag has this name, as when two records are joined.
    #[error("the tag {0} stands twice")]
    RepeatedTag(String),
    /// The `Rules` tag names no [`RuleSet`].
    #[error("the Rules tag names no known rules")]
    UnknownRules,
    /// The position is malformed.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The position has more geese than its rule set starts with.
    #[error("{rule_set} has at most {} geese, not {found}", .rule_set.rules().geese)]
    TooManyGeese {
        /// The rules that it was read under.
        rule_set: RuleSet,
        /// The number of geese given.
        found: usize,
    },
    /// A word or a lone point stands where a move should.
    #[error("move {number}, {written}, is not a move such as c3-c4")]
    NotAMove {
        /// The move's number.
        number: usize,
        /// The start of what stands there, in letters and digits.
        written: String,
    },
    /// A move cannot be played.
    #[error("move {number}, {written}, is illegal in {rule_set}: {cause}")]
    Illegal {
        /// The rules that it was read under.
        rule_set: RuleSet,
        /// The move's number.
        number: usize,
        /// The move in notation, as far as its fault.
        written: String,
        /// The rule that it breaks.
        cause: Illegal,
    },
}

/// As much of a word as an error quotes.
pub(super) fn excerpt(word: &str) -> String {
    word.chars().take(20).collect()
}
