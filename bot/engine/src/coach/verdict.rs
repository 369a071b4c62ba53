//! Who stands better in any position, a game's last included.

use super::facts::after;
use crate::{History, Move, Outcome, Side, analyse, analysis};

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

    /// The side that is proved to win, if one is.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Forced { winner, .. } => Some(winner),
            Self::Drawn | Self::Estimate(_) => None,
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
    let Some(analysis) = analyse(history, nodes) else {
        let winner = history.outcome().and_then(Outcome::winner);
        let won = |winner| Verdict::Forced { winner, plies: 0 };
        return (winner.map_or(Verdict::Drawn, won), None);
    };
    let verdict = match analysis.verdict {
        analysis::Verdict::Forced { winner, plies } => Verdict::Forced { winner, plies },
        analysis::Verdict::Estimate(chances) => Verdict::Estimate(chances.geese - chances.fox),
    };
    (verdict, Some(analysis.best))
}

/// The best of `options` and its worth to the mover, after a search of `nodes` for each.
pub(super) fn best_of(
    history: &History,
    options: impl Iterator<Item = Move>,
    nodes: u64,
) -> Option<(Move, f32)> {
    let mover = history.position().turn;
    let worth = |play| judge(&after(history, play), nodes).0.for_side(mover);
    let weighed = options.map(|play| (play, worth(play)));
    weighed.max_by(|(x, a), (y, b)| a.total_cmp(b).then(x.jumps().cmp(&y.jumps())))
}
