//! How well a side played, as one figure.

use super::survey::Survey;
use crate::coach::prover::{Aim, Prover};
use crate::{History, Side};

/// Estimates wobble by about this much, which is held against nobody.
const WOBBLE: f32 = 0.02;
/// What an oversight costs at least. Without it, every move in a lost game would be perfect.
const OVERSIGHT: f32 = 0.2;
/// An oversight allows a trap, or the loss of a goose, within this many moves.
const OVERSIGHT_MOVES: u8 = 3;
const OVERSIGHT_NODES: u64 = 20_000_000;

/// From 0 to 100, over the moves at which `side` had a choice. The ply that `hurried` a lost
/// round to its end counts as an oversight.
pub(super) fn accuracy(survey: &Survey, side: Side, hurried: Option<usize>) -> Option<f32> {
    let history = survey.history;
    let danger = match side {
        Side::Fox => Aim::Win(Side::Geese),
        Side::Geese => Aim::Capture,
    };
    let mut prover = Prover::new(&History::new(history.start()), danger, OVERSIGHT_NODES);
    let had_choice = |&ply: &usize| history.positions()[ply].count_moves() > 1;
    let plies = survey.plies().filter(|&ply| survey.mover(ply) == side);
    let marks = plies.filter(had_choice).map(|ply| {
        let at_least = if hurried == Some(ply) || is_oversight(survey, ply, &mut prover) {
            OVERSIGHT
        } else {
            0.0
        };
        let scale = 1.0 + (survey.cost(ply) - WOBBLE).clamp(at_least, 1.0);
        1.0 / (scale * scale * scale)
    });
    let marks: Vec<f32> = marks.collect();

    // The plain mean would let many easy moves bury a blunder; the harmonic mean does not.
    let count = marks.len() as f32;
    let mean = marks.iter().sum::<f32>() / count;
    let harmonic = count / marks.iter().map(|mark| mark.recip()).sum::<f32>();
    (!marks.is_empty()).then_some(50.0 * (mean + harmonic))
}

/// Whether the move lets the opponent strike sooner than the engine's choice does, or passes up
/// the goose that the engine takes, without being proved to win.
fn is_oversight(survey: &Survey, ply: usize, prover: &mut Prover) -> bool {
    let (position, played) = (survey.history.positions()[ply], survey.history.moves()[ply]);
    let Some(best) = survey.best(ply).filter(|&best| best != played) else {
        return false;
    };
    if survey.verdicts()[ply + 1].winner() == Some(position.turn) {
        return false;
    }
    let allows_blow = |prover: &mut Prover| {
        let moves = prover.distance(&position.after(played), OVERSIGHT_MOVES)?;
        Some(!prover.forces(&position.after(best), moves) && prover.is_exact())
    };
    best.jumps() > played.jumps() || allows_blow(prover) == Some(true)
}
