//! Internal: who stands better, and how sure that is.

use crate::eval::{CERTAIN, Learned};
use crate::network::Network;
use crate::search::score::plies_to_end;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::searches::best_play;
use crate::{History, Move, Outcome, Side};

/// Internal: what [`analyse`] makes of a position.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// The best move against best play; in a forced line, the one that the proof takes.
    pub best: Move,
    /// How the game stands with best play.
    pub verdict: Verdict,
}

/// Internal: who stands better in a position.
#[doc(hidden)]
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
    /// A judgement, from -1 for the fox to +1 for the geese. In `classic` it estimates the solved
    /// value; in the other rule sets it only rises and falls with the game.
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
    pub(crate) fn for_side(self, side: Side) -> f32 {
        match side {
            Side::Geese => self.balance(),
            Side::Fox => -self.balance(),
        }
    }
}

/// Internal: the best move and a verdict after searching about `nodes` positions, or `None` if
/// the game is over. The same game and budget always give the same answer.
#[doc(hidden)]
pub fn analyse(history: &History, nodes: u64) -> Option<Analysis> {
    // Playing well takes more than the verdict's plain estimate, so the two get a search each.
    let (proof, verdict) = judge(history, nodes / 2)?;
    let best = match verdict {
        Verdict::Forced { .. } => proof,
        Verdict::Estimate(_) | Verdict::Drawn => best_play(history, nodes / 2, 0)?.play,
    };
    Some(Analysis { best, verdict })
}

/// Internal: whether a quick search clearly prefers `side`'s prospects to a draw.
#[doc(hidden)]
pub fn is_ahead(history: &History, side: Side) -> bool {
    match judge(history, 5_000) {
        Some((_, verdict)) => verdict.for_side(side) > 0.2,
        None => history.outcome().and_then(Outcome::winner) == Some(side),
    }
}

fn judge(history: &History, nodes: u64) -> Option<(Move, Verdict)> {
    let position = history.position();
    let evaluator = Learned::new(Network::embedded(position.rule_set));
    let settings = Settings {
        shuns_repeats: false,
        seeks_escape: true,
        ..Settings::full(nodes, Horizon::AnyMove)
    };
    let Choice { play, score } = Search::new(history, evaluator, settings, 0).run()?;
    let mover = position.turn;
    let verdict = match plies_to_end(score) {
        Some(plies) => {
            let winner = if score > 0 { mover } else { mover.other() };
            Verdict::Forced { winner, plies }
        }
        None => {
            let for_geese = if mover == Side::Geese { score } else { -score };
            Verdict::Estimate(for_geese as f32 / CERTAIN as f32)
        }
    };
    Some((play, verdict))
}
