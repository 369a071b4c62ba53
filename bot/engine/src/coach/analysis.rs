//! Who stands better, and how sure that is.

use crate::eval::Baseline;
use crate::search::score::plies_to_end;
use crate::search::{Search, Settings};
use crate::{History, Move, Side};

/// Who stands better in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Proved by search.
    Forced {
        /// Who wins against any defence.
        winner: Side,
        /// The most plies that it takes: 0 if the game is over.
        plies: u16,
    },
    /// The game has ended in a draw by the rules.
    Drawn,
    /// A judgement, from -1 for the fox to +1 for the geese.
    Estimate(f32),
}

impl Verdict {
    /// From -1 if the fox wins to +1 if the geese do.
    pub fn balance(self) -> f32 {
        match self {
            Self::Forced { winner, .. } => match winner {
                Side::Geese => 1.0,
                Side::Fox => -1.0,
            },
            Self::Drawn => 0.0,
            Self::Estimate(balance) => balance,
        }
    }

    /// From -1 if `side` loses to +1 if it wins.
    pub(super) fn for_side(self, side: Side) -> f32 {
        match side {
            Side::Geese => self.balance(),
            Side::Fox => -self.balance(),
        }
    }
}

/// The verdict on the present position, and the best move unless the game is over.
pub(super) fn judge(history: &History, nodes: u64) -> (Verdict, Option<Move>) {
    let Some(choice) = Search::new(history, Baseline, Settings::full(nodes), 0).run() else {
        let winner = history.outcome().and_then(|outcome| outcome.winner());
        let won = |winner| Verdict::Forced { winner, plies: 0 };
        return (winner.map_or(Verdict::Drawn, won), None);
    };
    let for_geese = match history.position().turn {
        Side::Geese => choice.score,
        Side::Fox => -choice.score,
    };
    let winner = if for_geese > 0 {
        Side::Geese
    } else {
        Side::Fox
    };
    let verdict = match plies_to_end(choice.score) {
        Some(plies) => Verdict::Forced { winner, plies },
        None => Verdict::Estimate(for_geese as f32 / (for_geese.abs() + 400) as f32),
    };
    (verdict, Some(choice.play))
}
