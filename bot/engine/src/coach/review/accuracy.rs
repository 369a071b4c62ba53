//! How well a side played, as one figure.

use super::survey::Survey;
use super::{Mistake, WOBBLE};
use crate::Side;

/// A side that stands worse than this has nothing left to lose, so any move would look perfect.
const LOST: f32 = -0.7;
/// Fewer choices than this say little about a player.
const FEWEST_CHOICES: usize = 10;
/// If a loser scores this much, the figure has missed what lost the round.
const NEAR_PERFECT: f32 = 85.0;

/// From 0 to 100, over the mistakes of `side` and the choices that it made while it was not lost.
pub(super) fn accuracy(survey: &Survey, side: Side, mistakes: &[Mistake]) -> Option<f32> {
    let is_lost = |at: usize| survey.verdicts()[at].for_side(side) <= LOST;
    let choices = || {
        let own = survey.plies().filter(|&ply| survey.mover(ply) == side);
        own.filter(|&ply| survey.had_choice(ply))
    };
    if choices().filter(|&ply| !is_lost(ply)).count() < FEWEST_CHOICES {
        return None;
    }
    let marks = choices().filter_map(|ply| {
        let mistake = mistakes.iter().find(|mistake| mistake.ply == ply);
        let cost = mistake.map(|mistake| mistake.cost);
        let cost = cost.or((!is_lost(ply)).then(|| survey.cost(ply)))?;
        Some((1.0 + (cost - WOBBLE).clamp(0.0, 1.0)).powi(-3))
    });
    let marks: Vec<f32> = marks.collect();

    // The plain mean would let many easy moves bury a blunder; the harmonic mean does not.
    let count = marks.len() as f32;
    let mean = marks.iter().sum::<f32>() / count;
    let harmonic = count / marks.iter().map(|mark| mark.recip()).sum::<f32>();
    let percent = 50.0 * (mean + harmonic);
    (percent < NEAR_PERFECT || !is_lost(survey.plies().end)).then_some(percent)
}
