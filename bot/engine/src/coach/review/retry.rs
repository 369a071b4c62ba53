//! How a second try compares with the move that was played.

use std::cmp::Ordering;

use super::fault::Reach;
use super::{Fault, Review, WOBBLE};
use crate::coach::facts::until;
use crate::coach::judge::worth;
use crate::{History, Move};

const NODES: u64 = 60_000;
/// Moves that differ by less than this are equally good.
const MARGIN: f32 = 0.1;

/// What the engine makes of another move in a reviewed position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retried {
    /// `Greater` if it is better than the move that was played.
    pub comparison: Ordering,
    /// The review's choice.
    pub best: Move,
    /// What is proved against the new move, beside that choice.
    pub fault: Option<Fault>,
}

impl Review {
    /// Judges `tried`, a legal move in place of the one at `ply` of `round`.
    pub fn retry(&self, round: &History, ply: usize, tried: Move) -> Retried {
        let (game, played) = (until(round, ply), round.moves()[ply]);
        let mistake = self.mistake(ply);
        let best = (mistake.map(|it| it.better).or(self.best[ply])).unwrap_or(played);
        let judge = |play| {
            let fault = match mistake {
                _ if play == best => None,
                Some(mistake) if play == played => Some(mistake.fault),
                _ => Some(Fault::of(&game, play, best, Reach::FARTHEST)),
            };
            let fault = fault.filter(|fault| fault.weight() > 0.0);
            let score = worth(&game, play, NODES) - fault.map_or(0.0, Fault::weight);
            (score, fault)
        };
        let [(new, fault), (old, _), (most, _)] = [tried, played, best].map(judge);
        // A deciding move may cost less than the margin, so matching the best is enough.
        let mends =
            mistake.is_some() && (tried == best || new >= (most - WOBBLE).max(old + WOBBLE));
        let comparison = match new - old {
            gain if mends || gain > MARGIN => Ordering::Greater,
            gain if gain < -MARGIN => Ordering::Less,
            _ => Ordering::Equal,
        };
        Retried {
            comparison,
            best,
            fault,
        }
    }
}
