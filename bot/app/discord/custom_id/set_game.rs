//! The `custom_id` format of a game from a set position, which a button holds until its player confirms.

use foxgeese_engine::{Bitboard, Position, RuleSet, Side};

use super::read;
use crate::basics::Key;
use crate::game::{MAX_ROUNDS, Mode, SetGame};

const PRIVATE: &str = "private";

/// The geese are encoded as one number, since the usual notation would not fit in a `custom_id`.
pub fn encode(game: &SetGame) -> String {
    let mode = match game.mode {
        Mode::Versus { pace, .. } => pace.key(),
        Mode::Solo(level) => level.key(),
        Mode::Hotseat => "hotseat",
    };
    let (rule_set, side, position) = (game.rule_set.key(), game.side.key(), game.position);
    let company = match game.invited {
        Some(user) => user.to_string(),
        None if game.private => PRIVATE.to_owned(),
        None => String::new(),
    };
    let turn = match position.turn() {
        Side::Fox => "f",
        Side::Geese => "g",
    };
    let (fox, geese) = (position.fox(), position.geese().bits());
    let (rounds, count) = (game.rounds, position.quiet_plies());
    format!("{mode}:{rule_set}:{rounds}:{side}:{company}:{fox}:{geese:x}:{turn}:{count}")
}

pub fn decode(parts: &[&str]) -> Option<SetGame> {
    let [mode, rule_set, rounds, side, company, position @ ..] = parts else {
        return None;
    };
    let versus = |pace| Mode::Versus { pace, rated: false };
    let mode = match *mode {
        "hotseat" => Mode::Hotseat,
        key => (Key::from_key(key).map(Mode::Solo)).or(Key::from_key(key).map(versus))?,
    };
    let rule_set = Key::from_key(rule_set)?;
    Some(SetGame {
        mode,
        rule_set,
        rounds: read(rounds).filter(|rounds| (1..=MAX_ROUNDS).contains(rounds))?,
        side: Key::from_key(side)?,
        invited: match *company {
            "" => None,
            PRIVATE if mode.level().is_some() => None,
            user => Some(read(user).filter(|_| mode.is_versus())?),
        },
        private: *company == PRIVATE,
        position: decode_position(rule_set, position)?,
    })
}

fn decode_position(rule_set: RuleSet, parts: &[&str]) -> Option<Position> {
    let (fox, geese, turn, count) = match *parts {
        [fox, geese, "f", count] => (fox, geese, Side::Fox, count),
        [fox, geese, "g", count] => (fox, geese, Side::Geese, count),
        _ => return None,
    };
    let geese = Bitboard::from_bits(u64::from_str_radix(geese, 16).ok()?);
    Position::new(rule_set, read(fox)?, geese, turn, read(count)?).ok()
}
