//! Why the text of the `position` option was refused, in words.

use foxgeese_engine::{
    Illegal, MAX_RECORD_CHARS, Position, PositionError, RecordError, RuleSet, Side,
};

use super::illegal::cause;
use super::markup::{joined, lines};
use crate::game::BadSetup;
use crate::language::{Language, t};

pub fn bad_setup(language: Language, bad: &BadSetup) -> String {
    match *bad {
        BadSetup::Unreadable { ref cause, fits } => {
            let fits = fits.map(|rule_set| t!(language, refusal_setup_fits, rule_set));
            let (cause, advice) = unreadable(language, cause);
            lines([Some(cause), advice, fits])
        }
        BadSetup::OtherRules { recorded, asked } => {
            let named = |rule_set: RuleSet| t!(language, rule_set_name, rule_set);
            let (recorded, asked) = (named(recorded), named(asked));
            t!(language, refusal_setup_other_rules, recorded, asked)
        }
        BadSetup::Over { rule_set, moves: 0 } => t!(language, refusal_setup_over, rule_set),
        BadSetup::Over { moves, .. } => t!(language, refusal_setup_played_out, number = moves),
        BadSetup::Rated => t!(language, refusal_setup_rated),
    }
}

/// The cause, and what to do about it unless the cause says so.
fn unreadable(language: Language, error: &RecordError) -> (String, Option<String>) {
    let position = Position::start(RuleSet::Classic, Side::Geese).to_string();
    let forms = t!(
        language,
        refusal_setup_forms,
        position,
        moves = "c3-c4 d4-d5"
    );
    match *error {
        RecordError::TooLong => {
            let limit = MAX_RECORD_CHARS;
            (t!(language, refusal_setup_too_long, limit), None)
        }
        RecordError::OpenTag(ref tag) => (t!(language, refusal_setup_open_tag, tag), None),
        RecordError::OpenBracket(symbol) => {
            let symbol = symbol.to_string();
            (t!(language, refusal_setup_open_bracket, symbol), None)
        }
        RecordError::OpenLineComment => (t!(language, refusal_setup_open_comment), None),
        RecordError::Punctuation(symbol) => {
            let symbol = symbol.to_string();
            (t!(language, refusal_setup_punctuation, symbol), None)
        }
        RecordError::RepeatedTag(ref tag) => (t!(language, refusal_setup_repeated_tag, tag), None),
        RecordError::UnknownRules => {
            let known = joined(RuleSet::ALL.map(|known| format!("`{known}`")), ", ");
            (t!(language, refusal_setup_unknown_rules, known), None)
        }
        RecordError::Position(error) => (malformed(language, error), Some(forms)),
        RecordError::TooManyGeese { rule_set, found } => {
            let (rule_set, limit) = (rule_set, usize::from(rule_set.rules().geese));
            let cause = t!(language, refusal_setup_geese, rule_set, limit, found);
            (cause, None)
        }
        RecordError::NotAMove {
            number,
            ref written,
        } => {
            let cause = t!(language, refusal_setup_not_a_move, number, written);
            (cause, Some(forms))
        }
        RecordError::Illegal {
            rule_set,
            number,
            ref written,
            cause: illegal,
        } => {
            let fault = t!(language, refusal_setup_illegal, number, written, rule_set);
            let cause = match illegal {
                Illegal::GameOver => t!(language, refusal_setup_after_the_end),
                _ => cause(language, illegal),
            };
            let advice = t!(language, refusal_setup_correct_it);
            (format!("{fault} {cause}"), Some(advice))
        }
        _ => (t!(language, refusal_setup_empty), Some(forms)),
    }
}

fn malformed(language: Language, error: PositionError) -> String {
    match error {
        PositionError::Ranks(found) => t!(language, refusal_setup_ranks, found),
        PositionError::Width {
            rank,
            expected,
            found,
        } => t!(language, refusal_setup_width, rank, expected, found),
        PositionError::Piece(found) => t!(language, refusal_setup_piece, found = found.to_string()),
        PositionError::Foxes(found) => t!(language, refusal_setup_foxes, found),
        PositionError::Turn => t!(language, refusal_setup_turn),
        PositionError::Count(limit) => t!(language, refusal_setup_count, limit),
        _ => t!(language, refusal_setup_empty),
    }
}
