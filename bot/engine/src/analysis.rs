//! Internal: who stands better, and how sure that is.

use crate::eval::{CERTAIN, Learned};
use crate::network::Network;
use crate::player::sound;
use crate::search::score::plies_to_end;
use crate::search::{Choice, Horizon, Search, Settings};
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

/// Internal: a result that the search proved, or its estimate.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// `winner` wins against any defence.
    Forced {
        /// The side that wins.
        winner: Side,
        /// The most plies that this takes, the next one included. A quicker win may exist.
        plies: u16,
    },
    /// Nothing is proved.
    Estimate(Chances),
}

/// Internal: the chances of each result, which add up to 1.
///
/// In `classic` they estimate the solved value and are mostly close to 0 or 1. The other rule
/// sets are unsolved; there they rise and fall with the game but are not true probabilities.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// That the geese win.
    pub geese: f32,
    /// That the game is drawn.
    pub draw: f32,
    /// That the fox wins.
    pub fox: f32,
}

impl Chances {
    /// `lead` runs from -1, where `side` loses, to 1, where it wins.
    fn from_lead(side: Side, lead: f32) -> Self {
        let geese_lead = if side == Side::Geese { lead } else { -lead };
        Self {
            geese: geese_lead.max(0.0),
            draw: 1.0 - lead.abs(),
            fox: (-geese_lead).max(0.0),
        }
    }

    /// The points that `side` can expect, with 1 for a win and a half for a draw.
    pub fn expected_score(self, side: Side) -> f32 {
        let wins = match side {
            Side::Geese => self.geese,
            Side::Fox => self.fox,
        };
        wins + self.draw / 2.0
    }
}

impl Verdict {
    /// The chances, which are certain for a forced result.
    pub fn chances(self) -> Chances {
        match self {
            Self::Forced { winner, .. } => Chances::from_lead(winner, 1.0),
            Self::Estimate(chances) => chances,
        }
    }
}

/// Internal: the best move and a verdict after searching about `nodes` positions, or `None` if
/// the game is over. The same game and budget always give the same answer.
#[doc(hidden)]
pub fn analyse(history: &History, nodes: u64) -> Option<Analysis> {
    // Playing well takes more than the verdict's plain chances, so the two get a search each.
    let (proof, verdict) = judge(history, nodes / 2)?;
    let best = match verdict {
        Verdict::Forced { .. } => proof,
        Verdict::Estimate(_) => sound(history, nodes / 2, 0)?.play,
    };
    Some(Analysis { best, verdict })
}

/// Internal: whether a quick search clearly prefers `side`'s prospects to a draw.
#[doc(hidden)]
pub fn is_ahead(history: &History, side: Side) -> bool {
    match judge(history, 5_000) {
        Some((_, verdict)) => verdict.chances().expected_score(side) > 0.6,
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
        None => Verdict::Estimate(Chances::from_lead(mover, score as f32 / CERTAIN as f32)),
    };
    Some((play, verdict))
}
