//! A round as text, in the manner of chess's PGN.

mod error;
mod main_line;
mod move_list;
mod position;
mod tags;

use std::fmt;

pub use self::error::RecordError;

use self::tags::Tag;
use crate::typed::text::split;
use crate::{History, Move, Point, Position, RuleSet, Side, fold};

/// The longest text that [`Record::read`] reads.
pub const MAX_RECORD_CHARS: usize = 6000;

const RULES: &str = "Rules";
const POSITION: &str = "Position";
const POSITION_IN_CHESS: &str = "FEN";
const RESULT: &str = "Result";
const MOVES_A_LINE: usize = 6;

/// A round's rules, start and moves, with tags for whatever else is known of it.
///
/// ```
/// use foxgeese_engine::{Record, RuleSet};
///
/// let record = Record::read("C3–C4, d4 d5", RuleSet::Classic)?.with_tag("Fox", "Ann");
/// let written = "[Fox \"Ann\"]\n[Rules \"classic\"]\n\n1. c3-c4 2. d4-d5\n";
/// assert_eq!(record.to_string(), written);
/// assert_eq!(Record::read(written, RuleSet::Fifteen)?, record);
/// # Ok::<(), foxgeese_engine::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    history: History,
    tags: Vec<Tag>,
}

impl Record {
    /// The record of a round, with no tags.
    pub fn new(history: History) -> Self {
        Self {
            history,
            tags: Vec::new(),
        }
    }

    /// Adds a tag. Its name is a word of ASCII letters, other than `Rules` and `Position`, which
    /// are written unasked. Its value may be any text, and loses its control characters.
    #[must_use]
    pub fn with_tag(mut self, name: &str, value: &str) -> Self {
        self.tags.push(Tag::new(name, value));
        self
    }

    /// The rules that the round is played under.
    pub fn rule_set(&self) -> RuleSet {
        self.history.start().rule_set()
    }

    /// Its start and its moves.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.is(name))?;
        Some(&tag.value)
    }

    /// Reads a record, a position, a list of moves, or a position with moves after it.
    ///
    /// Letter case, spacing, line breaks, move numbers and the kind of dash or quote do not count.
    /// PGN's comments, variations and glyphs are skipped, and other punctuation is refused.
    /// Text with no `Rules` tag is played under `otherwise`. Without a position, the moves begin
    /// at the usual start, and where dice decide, the first move shows who won them.
    ///
    /// # Errors
    ///
    /// With what is wrong, and in which move.
    pub fn read(text: &str, otherwise: RuleSet) -> Result<Self, RecordError> {
        if text.chars().nth(MAX_RECORD_CHARS).is_some() {
            return Err(RecordError::TooLong);
        }
        let (mut tags, rest) = main_line::extract(without_fence(text))?;
        let mut take_tag = |name| tags.extract_if(.., |tag| tag.is(name)).next();
        let (rules, set_up) = (take_tag(RULES), take_tag(POSITION));
        let set_up = set_up.or_else(|| take_tag(POSITION_IN_CHESS));
        let rule_set = match &rules {
            Some(tag) => fold(&tag.value)
                .parse()
                .map_err(|_| RecordError::UnknownRules)?,
            None => otherwise,
        };
        let parts = split(&rest);
        let (start, moves) = match set_up {
            Some(tag) => {
                let in_tag = split(&tag.value);
                let (start, moves) = position::read(rule_set, &in_tag)?;
                (Some(start), [moves, &parts].concat())
            }
            None if position::begins(&parts) => {
                let (start, moves) = position::read(rule_set, &parts)?;
                (Some(start), moves.to_vec())
            }
            None => (None, parts),
        };
        let history = move_list::play(rule_set, start, &moves)?;
        if history.moves().is_empty() && start.is_none() && rules.is_none() {
            return Err(RecordError::Empty);
        }
        Ok(Self { history, tags })
    }

    /// A move is one side's turn. Each has its number, or else only the first of each line.
    fn text(&self, numbers_each: bool) -> String {
        let (start, moves) = (self.history.start(), self.history.moves());
        let implied = implied_start(
            self.rule_set(),
            moves.first().map(|&first| Move::from(first)),
        );
        let own = [
            Some(Tag::new(RULES, self.rule_set().as_str())),
            (start != implied).then(|| Tag::new(POSITION, &start.to_string())),
        ];
        let tags = self.tags.iter().chain(own.iter().flatten());
        let tags: String = tags.map(|tag| format!("{tag}\n")).collect();
        let written = |(index, played): (usize, &Move)| match index % MOVES_A_LINE {
            1.. if !numbers_each => played.to_string(),
            _ => format!("{}. {played}", index + 1),
        };
        let moves: Vec<String> = moves.iter().enumerate().map(written).collect();
        let lines: Vec<String> = moves.chunks(MOVES_A_LINE).map(|on| on.join(" ")).collect();
        let result = self.tag(RESULT).map(|result| format!(" {result}"));
        let (moves, result) = (lines.join("\n"), result.unwrap_or_default());
        format!("{tags}\n{moves}{result}\n")
    }
}

/// A long round leaves out most of its move numbers, to stay within [`MAX_RECORD_CHARS`] if it can.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbered = self.text(true);
        // A line break may be pasted as two characters.
        match numbered.chars().count() + numbered.lines().count() <= MAX_RECORD_CHARS {
            true => f.write_str(&numbered),
            false => f.write_str(&self.text(false)),
        }
    }
}

/// The start of a round that names no position, and whose first move leaves `origin`.
fn implied_start(rule_set: RuleSet, origin: Option<Point>) -> Position {
    let usual = Position::start(rule_set, Side::Geese);
    match rule_set.rules().dice && origin == Some(usual.fox()) {
        true => Position::start(rule_set, Side::Fox),
        false => usual,
    }
}

/// A code fence may name its language. The backticks are punctuation like any other.
fn without_fence(text: &str) -> &str {
    let fenced = text.trim_start().strip_prefix("```").unwrap_or_default();
    let after = |language: &str| {
        let (word, rest) = fenced.split_at_checked(language.len())?;
        word.eq_ignore_ascii_case(language).then_some(rest)
    };
    let languages = ["pgn", "txt", "text", "plaintext"];
    languages.into_iter().find_map(after).unwrap_or(text)
}
