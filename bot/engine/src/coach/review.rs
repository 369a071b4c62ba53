//! What a finished round looks like in hindsight.

use super::analysis::{Verdict, judge};
use crate::{History, Move, Side};

/// The engine's view of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, the start first.
    pub verdicts: Vec<Verdict>,
    /// The engine's choice before each ply.
    pub best: Vec<Option<Move>>,
    /// From 0 to 100, if the fox ever had a choice.
    pub fox_accuracy: Option<f32>,
    /// From 0 to 100, if the geese ever had a choice.
    pub geese_accuracy: Option<f32>,
    /// The move that decided the round, if any move changed its prospects.
    pub turning_point: Option<TurningPoint>,
}

/// A move that changed the result that best play would reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its index in the round's moves.
    pub ply: usize,
    /// What the engine would have played instead.
    pub better: Move,
    /// Whether search proved that the move lost by force, or threw away a forced win.
    pub forced: bool,
}

/// Reviews a round of any length, whether or not it was played to its end.
pub fn review(history: &History) -> Review {
    let nodes = (3_000_000 / history.positions().len() as u64).min(20_000);
    let mut game = history.clone();
    let mut judged = vec![judge(&game, nodes)];
    while game.undo().is_some() {
        judged.push(judge(&game, nodes));
    }
    let (verdicts, mut best): (Vec<Verdict>, Vec<Option<Move>>) = judged.into_iter().rev().unzip();
    best.pop();
    let mover = |ply: usize| history.positions()[ply].turn;
    let loss = |ply: usize| {
        let drop = verdicts[ply].for_side(mover(ply)) - verdicts[ply + 1].for_side(mover(ply));
        let is_best = best[ply] == Some(history.moves()[ply]);
        if is_best { 0.0 } else { drop.clamp(0.0, 1.0) }
    };
    let accuracy = |side: Side| {
        let plies = (0..best.len()).filter(|&ply| mover(ply) == side);
        let kept: Vec<f32> = plies.map(|ply| 1.0 - loss(ply)).collect();
        (!kept.is_empty()).then(|| 100.0 * kept.iter().sum::<f32>() / kept.len() as f32)
    };
    let slips = (0..best.len()).filter(|&ply| loss(ply) > 0.1);
    let worst = slips.max_by(|&a, &b| loss(a).total_cmp(&loss(b)));
    Review {
        fox_accuracy: accuracy(Side::Fox),
        geese_accuracy: accuracy(Side::Geese),
        turning_point: worst.and_then(|ply| {
            Some(TurningPoint {
                ply,
                better: best[ply]?,
                forced: matches!(verdicts[ply + 1], Verdict::Forced { winner, .. } if winner != mover(ply)),
            })
        }),
        verdicts,
        best,
    }
}
