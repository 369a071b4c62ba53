//! A position, as people paste it.

use super::RecordError;
use crate::typed::text::{Part, is_quote};
use crate::{Position, PositionError, RuleSet, Side};

/// A list of moves has a number before any slash: its first point's, at the latest.
pub(super) fn begins(parts: &[Part]) -> bool {
    before_numbers(parts).contains(&Part::Symbol('/'))
}

/// The position that `parts` begin with, and what follows it. The draw count may be left out.
pub(super) fn read(rule_set: RuleSet, parts: &[Part]) -> Result<(Position, &[Part]), RecordError> {
    let pieces = before_numbers(parts);
    if pieces.contains(&Part::Symbol('(')) {
        return Err(RecordError::Punctuation('('));
    }
    let (count, rest) = match &parts[pieces.len()..] {
        // The number of the first move.
        rest @ [Part::Number(_), Part::Symbol('.' | ')'), Part::Word(_), ..] => ("0", rest),
        rest @ [Part::Number(_), Part::Symbol('.'), Part::Symbol('.'), ..] => ("0", rest),
        [Part::Number(count), rest @ ..] => (&count[..], rest),
        rest => ("0", rest),
    };
    let (board, turn) = board_and_turn(pieces);
    match Position::parse(rule_set, &format!("{board} {turn} {count}")) {
        Ok(start) => Ok((start, rest)),
        Err(PositionError::TooManyGeese { found, .. }) => {
            Err(RecordError::TooManyGeese { rule_set, found })
        }
        Err(error) => Err(error.into()),
    }
}

fn before_numbers(parts: &[Part]) -> &[Part] {
    let is_number = |part: &Part| matches!(part, Part::Number(_));
    parts.split(is_number).next().unwrap_or_default()
}

/// Both in strict notation, as far as they are there.
fn board_and_turn(parts: &[Part]) -> (String, char) {
    let is_wrapping = |c: char| is_quote(c) || "`*|>[],".contains(c);
    let mut pieces: Vec<String> = (parts.iter())
        .filter_map(|part| match part {
            Part::Word(text) | Part::Number(text) => Some(text.clone()),
            Part::Symbol(symbol) => (!is_wrapping(*symbol)).then(|| symbol.to_string()),
        })
        .collect();
    let side = |word: &str| match word {
        "f" => Some(Side::Fox),
        "g" => Some(Side::Geese),
        word => word.parse().ok(),
    };
    let apart = pieces.last().and_then(|last| side(last));
    pieces.truncate(pieces.len() - usize::from(apart.is_some()));
    let mut board = pieces.concat();
    // With no space before it, the side to move is a fourth letter on the last rank.
    let last_rank = board.rsplit('/').next().unwrap_or_default();
    let joined = last_rank.get(3..).filter(|rest| rest.len() == 1);
    let joined = joined.and_then(side).filter(|_| apart.is_none());
    board.truncate(board.len() - usize::from(joined.is_some()));
    let turn = match apart.or(joined) {
        Some(Side::Fox) => 'f',
        Some(Side::Geese) => 'g',
        None => '?',
    };
    (board.to_uppercase(), turn)
}
