//! Saving rounds in notation.

use foxgeese_engine::{Outcome, Side};

use crate::game::{Ending, Game};
use crate::store::db::columns::{AsText, Text};
use crate::store::{Result, Writer, args};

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

impl AsText for Ending {
    fn write(&self) -> String {
        ENDINGS
            .iter()
            .filter(|(ending, _)| ending == self)
            .map(|(_, key)| *key)
            .collect()
    }

    fn read(text: &str) -> Option<Self> {
        ENDINGS
            .iter()
            .find(|(_, key)| *key == text)
            .map(|(ending, _)| *ending)
    }
}

impl Writer {
    pub(super) async fn save_rounds(&mut self, before: Option<&Game>, game: &Game) -> Result<()> {
        for (index, round) in game.rounds.iter().enumerate() {
            if before.and_then(|old| old.rounds.get(index)) == Some(round) {
                continue;
            }
            sqlx::query_with(
                "INSERT INTO rounds (game, number, fox_seat, start, fox_die, geese_die,
                                     moves, chain, assisted, ending, ended_at, counting)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                 ON CONFLICT DO UPDATE
                 SET fox_seat = ?3, start = ?4, fox_die = ?5, geese_die = ?6,
                     moves = ?7, chain = ?8, assisted = ?9, ending = ?10, ended_at = ?11, counting = ?12",
                args! {
                    game.id, index as i64, Text(round.fox_seat), round.history.start().to_string(),
                    round.dice.map(|dice| dice.fox), round.dice.map(|dice| dice.geese),
                    Text(round.history.moves().to_vec()), round.chain.map(Text), round.assisted,
                    round.end.map(|end| Text(end.ending)), round.end.map(|end| end.at),
                    round.end.map(|end| Text(end.counting)),
                },
            )
            .execute(self.conn())
            .await?;
        }
        Ok(())
    }
}
