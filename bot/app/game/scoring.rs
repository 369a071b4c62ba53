//! What a finished round means for each player's record.

use foxgeese_engine::Side;

use super::{Counting, Game, Mode, Seat, Survival};
use crate::records::{Entry, Opposition, Score, ScoreKey};

impl From<Mode> for Opposition {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Versus { .. } => Self::People,
            Mode::Solo(level) => Self::Computer(level),
            Mode::Hotseat => Self::Hotseat,
        }
    }
}

impl Game {
    /// The entry, before any rating change, that the round at `index` gives the player in `seat`.
    pub fn entry(&self, index: usize, seat: Seat) -> Option<Entry> {
        let round = self.rounds.get(index)?;
        let end = round.end.filter(|end| end.counting.is_scored())?;
        let side = if self.terms.mode == Mode::Hotseat {
            Side::Geese
        } else {
            round.side_of(seat)
        };
        Some(Entry {
            scope: self.scope,
            player: self.seats[seat].user?,
            opponent: self.seats[seat.other()].user,
            key: ScoreKey {
                opposition: self.terms.mode.into(),
                rules: self.terms.rules,
                side,
                assisted: matches!(end.counting, Counting::Assisted | Counting::SetPosition),
            },
            score: match end.ending.winner() {
                Some(winner) if winner == side => Score::Win,
                Some(_) => Score::Loss,
                None => Score::Draw,
            },
            ranked: end.counting == Counting::Ranked,
            rating: None,
            survival_score: self.survival(index).and_then(Survival::counted),
            at: end.at,
        })
    }
}
