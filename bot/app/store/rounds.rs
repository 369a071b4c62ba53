//! Saving rounds in notation, and replaying them on loading.

use foxgeese_engine::{History, Move, Outcome, Position, RuleSet, Side};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{RowExt, Text, Word, corrupt};
use super::{Db, Result};
use crate::game::{Dice, Ending, Game, Round, RoundEnd};

const ENDINGS: [(Ending, &str); 11] = [
    (Ending::OnBoard(Outcome::FoxTrapped), "fox_trapped"),
    (Ending::OnBoard(Outcome::TooFewGeese), "too_few_geese"),
    (
        Ending::OnBoard(Outcome::GeeseCannotMove),
        "geese_cannot_move",
    ),
    (Ending::OnBoard(Outcome::MoveLimit), "move_limit"),
    (Ending::OnBoard(Outcome::Repetition), "repetition"),
    (Ending::Resigned(Side::Fox), "fox_resigned"),
    (Ending::Resigned(Side::Geese), "geese_resigned"),
    (Ending::TimedOut(Side::Fox), "fox_timed_out"),
    (Ending::TimedOut(Side::Geese), "geese_timed_out"),
    (Ending::DrawAgreed, "draw_agreed"),
    (Ending::Stopped, "stopped"),
];

impl Word for Ending {
    fn write(&self) -> String {
        ENDINGS
            .iter()
            .filter(|(ending, _)| ending == self)
            .map(|(_, word)| *word)
            .collect()
    }

    fn read(text: &str) -> Option<Self> {
        ENDINGS
            .iter()
            .find(|(_, word)| *word == text)
            .map(|(ending, _)| *ending)
    }
}

impl Db {
    pub(super) async fn save_rounds(&mut self, before: Option<&Game>, game: &Game) -> Result<()> {
        for (index, round) in game.rounds.iter().enumerate() {
            let old_end = before.and_then(|old| old.rounds.get(index)?.end);
            if old_end.is_some() && old_end == round.end {
                continue;
            }
            sqlx::query(
                "INSERT INTO rounds (game, number, fox_seat, start, fox_die, geese_die,
                                     moves, chain, assisted, ending, ended_at, counting)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                 ON CONFLICT DO UPDATE
                 SET fox_seat = ?3, start = ?4, fox_die = ?5, geese_die = ?6,
                     moves = ?7, chain = ?8, assisted = ?9, ending = ?10, ended_at = ?11, counting = ?12",
            )
            .bind(game.id)
            .bind(index as i64)
            .bind(Text(round.fox_seat))
            .bind(round.history.start().to_string())
            .bind(round.dice.map(|dice| dice.fox))
            .bind(round.dice.map(|dice| dice.geese))
            .bind(Text(round.history.moves().to_vec()))
            .bind(round.chain.map(Text))
            .bind(round.assisted)
            .bind(round.end.map(|end| Text(end.ending)))
            .bind(round.end.map(|end| end.at))
            .bind(round.end.map(|end| Text(end.counting)))
            .execute(self.conn())
            .await?;
        }
        Ok(())
    }
}

/// A game that has not begun has one row, with no round in it.
pub(super) fn rounds(rows: &[SqliteRow], rule_set: RuleSet) -> Result<Vec<Round>> {
    let has_round = |row: &&SqliteRow| !matches!(row.try_get::<Option<i64>, _>("number"), Ok(None));
    rows.iter()
        .filter(has_round)
        .map(|row| round(row, rule_set))
        .collect()
}

/// Replays the column `moves`.
pub(super) fn history(row: &SqliteRow, start: Position) -> Result<History> {
    let mut history = History::new(start);
    for played in row.word::<Vec<Move>>("moves")? {
        history.play(played).map_err(corrupt)?;
    }
    Ok(history)
}

fn round(row: &SqliteRow, rule_set: RuleSet) -> Result<Round> {
    let start = Position::parse(rule_set, row.try_get("start")?).map_err(corrupt)?;
    let fox_die: Option<u8> = row.try_get("fox_die")?;
    let end = match row.optional_word("ending")? {
        None => None,
        Some(ending) => Some(RoundEnd {
            ending,
            at: row.try_get("ended_at")?,
            counting: row.word("counting")?,
        }),
    };
    Ok(Round {
        fox_seat: row.word("fox_seat")?,
        history: history(row, start)?,
        dice: fox_die
            .zip(row.try_get("geese_die")?)
            .map(|(fox, geese)| Dice { fox, geese }),
        chain: row.optional_word("chain")?,
        assisted: row.try_get("assisted")?,
        end,
    })
}
