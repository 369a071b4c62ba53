//! What a finished round looks like in hindsight.

mod accuracy;
mod survey;

use self::accuracy::accuracy;
use self::survey::Survey;
use super::Verdict;
use crate::{History, Move, Side};

/// The node budget of the first look at all positions together, and the most for one of them.
const SURVEY_NODES: u64 = 6_000_000;
const POSITION_NODES: u64 = 12_000;
/// A suspect is searched again with this budget, before and after the move.
const SCRUTINY_NODES: u64 = 150_000;
const MOST_SUSPECTS: usize = 6;

/// A move that costs this much of the balance has surely changed the result; a whole step, from
/// a win to a draw or from a draw to a loss, is 1.
const BLUNDER: f32 = 0.7;
/// A move that costs less is not worth showing.
const SLIP: f32 = 0.15;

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
    /// The move that decided the round. There is none if the side that ends up worse, or in a
    /// level round either side, never let anything slip.
    pub turning_point: Option<TurningPoint>,
}

/// A move that changed the result that best play would reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its index in the round's moves.
    pub ply: usize,
    /// What the engine would have played instead.
    pub better: Move,
    /// Whether search proved that the opponent wins after the move. Otherwise it is an estimate.
    pub forced: bool,
}

/// Reviews a round of any length, whether or not it was played to its end.
pub fn review(history: &History) -> Review {
    let nodes = POSITION_NODES.min(SURVEY_NODES / history.positions().len() as u64);
    let mut survey = Survey::new(history, nodes);
    for _ in 0..MOST_SUSPECTS {
        match suspect(&survey) {
            Some(ply) if survey.deepen(ply, SCRUTINY_NODES) => {}
            _ => break,
        }
    }
    let turning_point = suspect(&survey).and_then(|ply| {
        Some(TurningPoint {
            ply,
            better: survey.best(ply)?,
            forced: survey.verdicts()[ply + 1].winner() == Some(survey.mover(ply).other()),
        })
    });
    Review {
        verdicts: survey.verdicts().to_vec(),
        best: survey.plies().map(|ply| survey.best(ply)).collect(),
        fox_accuracy: accuracy(&survey, Side::Fox),
        geese_accuracy: accuracy(&survey, Side::Geese),
        turning_point,
    }
}

/// The last blunder, since the game recovered from any earlier one; or else the costliest slip.
fn suspect(survey: &Survey) -> Option<usize> {
    let last = *survey.verdicts().last()?;
    let came_out_ahead = |ply: usize| last.for_side(survey.mover(ply)) > 0.5;
    let slips = survey
        .plies()
        .filter(|&ply| survey.cost(ply) >= SLIP && !came_out_ahead(ply));
    let gravity = |ply: usize| survey.cost(ply).min(BLUNDER);
    slips.max_by(|&a, &b| gravity(a).total_cmp(&gravity(b)))
}
