//! What the search makes of a position, each time that it comes up in a round.

use std::collections::HashMap;

use crate::coach::facts::{after, until};
use crate::coach::judge::judge;
use crate::{History, Move, Verdict};

/// A nearer draw that moves an estimate by less than this does not change the advice.
const DRAW_EFFECT: f32 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) verdict: Verdict,
    pub(super) best: Option<Move>,
    pub(super) nodes: u64,
    /// The visit whose advice this one shares: an earlier one, or itself.
    pub(super) source: usize,
}

/// For each position, the index at which its pieces first stood so, with that side to move.
pub(super) fn first_visits(history: &History) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let positions = history.positions().iter().enumerate();
    positions
        .map(|(at, position)| *firsts.entry(position.key()).or_insert(at))
        .collect()
}

/// Searches the position at index `at`. `first` is the finding at its first visit, with the same
/// `nodes`, so that the two verdicts can differ only by how near a draw is.
pub(super) fn find(history: &History, at: usize, first: Option<Finding>, nodes: u64) -> Finding {
    let game = until(history, at);
    let (verdict, best) = judge(&game, nodes);
    let own = Finding {
        verdict,
        best,
        nodes,
        source: at,
    };
    let advice_holds = |first: &Finding| match (first.verdict, first.best) {
        _ if first.best == best => true,
        (Verdict::Estimate(_), Some(advice)) if best.is_some() => {
            let worth = |game: &History| judge(&after(game, advice), nodes).0;
            is_alike(worth(&until(history, first.source)), worth(&game))
        }
        _ => false,
    };
    match first {
        Some(first) if is_alike(first.verdict, verdict) && advice_holds(&first) => {
            Finding { verdict, ..first }
        }
        _ => own,
    }
}

fn is_alike(one: Verdict, other: Verdict) -> bool {
    match (one, other) {
        (Verdict::Estimate(one), Verdict::Estimate(other)) => (one - other).abs() < DRAW_EFFECT,
        _ => one == other,
    }
}
