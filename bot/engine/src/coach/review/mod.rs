//! What a finished round looks like in hindsight.

mod accuracy;
mod fault;
mod finding;
mod loss;
mod mistake;
mod mistake_search;
mod retry;
mod survey;

use self::accuracy::accuracy;
pub use self::fault::{Breakthrough, Fault};
pub use self::loss::{Cause, Loss};
pub use self::mistake::Mistake;
use self::mistake_search::MistakeSearch;
pub use self::retry::Retried;
use self::survey::Survey;
use crate::{History, Move, RuleSet, Side, Verdict};

/// The node budget of the first look at all positions together, and the most for one of them.
const SURVEY_NODES: u64 = 2_400_000;
const POSITION_NODES: u64 = 12_000;
/// A suspect is searched again with this budget, before and after the move.
const SCRUTINY_NODES: u64 = 80_000;
const MOST_SUSPECTS: usize = 6;

/// A move that costs this much of the balance has surely changed the result; a whole step, from
/// a win to a draw or from a draw to a loss, is 1.
const BLUNDER: f32 = 0.7;
/// A move that costs less is not worth showing.
const SLIP: f32 = 0.15;
/// The `classic` network seldom doubts a position that is truly lost. So a move that gives up even
/// this much, and leaves the mover hopeless, has nearly always thrown a draw away.
const LAST_CHANCE: f32 = 0.03;
const HOPELESS: f32 = -0.99;
/// A fall as small as this may be a blunder that the first look all but missed.
const TREMOR: f32 = 0.01;
/// Estimates wobble by about this much, which is held against nobody.
const WOBBLE: f32 = 0.02;
/// A player is shown at most this many mistakes.
const MOST_SHOWN: usize = 3;
/// The same advice within this many plies is about the same mistake.
const SAME_MISTAKE_PLIES: usize = 6;

/// The engine's view of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, the start first.
    pub verdicts: Vec<Verdict>,
    /// The engine's choice before each ply.
    pub best: Vec<Option<Move>>,
    /// For each position, the index at which it first came up. A later visit is judged as the first
    /// is, but for the effect of a nearer draw.
    pub first_visits: Vec<usize>,
    /// From 0 to 100, where that means something.
    pub fox_accuracy: Option<f32>,
    /// Likewise.
    pub geese_accuracy: Option<f32>,
    /// The move that decided the round. There is none if the side that ends up worse, or in a
    /// level round either side, never let anything slip.
    pub turning_point: Option<TurningPoint>,
    /// Both sides' mistakes in the order of play, the turning point among them.
    pub mistakes: Vec<Mistake>,
    /// One for each move that took geese.
    pub losses: Vec<Loss>,
}

impl Review {
    /// The mistake made at `ply`.
    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        self.mistakes.iter().find(|it| it.ply == ply).copied()
    }

    /// At most three different mistakes of `side`, the costliest first. Only the first can be a bare
    /// estimate, and a small one is included only if no other has a reason.
    pub fn costliest(&self, side: Side) -> Vec<Mistake> {
        let mut all = self.mistakes.clone();
        all.retain(|mistake| mistake.side == side);
        let is_deciding = |it: &Mistake| self.turning_point.is_some_and(|turn| turn.ply == it.ply);
        let rank = |it: &Mistake| (is_deciding(it), it.fault != Fault::Estimate);
        all.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.cost.total_cmp(&a.cost)));
        let mut shown: Vec<Mistake> = Vec::new();
        for mistake in all {
            let is_like = |other: &Mistake| {
                let is_near = other.ply.abs_diff(mistake.ply) <= SAME_MISTAKE_PLIES;
                other.fault == mistake.fault || (is_near && other.better == mistake.better)
            };
            let has_reason = |it: &Mistake| it.fault != Fault::Estimate;
            let matters = mistake.cost >= SLIP || !shown.iter().any(has_reason);
            if shown.is_empty() || (has_reason(&mistake) && matters && !shown.iter().any(is_like)) {
                shown.push(mistake);
            }
        }
        shown.truncate(MOST_SHOWN);
        shown
    }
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
        let Some(ply) = doubt(&survey) else { break };
        survey.deepen(ply, SCRUTINY_NODES);
    }
    let deciding = suspect(&survey);
    let mut search = MistakeSearch::new(&survey, deciding);
    let losses = loss::losses(history, &mut search);
    let mistakes = search.finish();
    for mistake in &mistakes {
        survey.advise(mistake.ply, mistake.better);
        if let Fault::AllowsWin { moves, .. } = mistake.fault {
            survey.prove(
                mistake.ply + 1,
                mistake.side.other(),
                2 * u16::from(moves) - 1,
            );
        }
    }
    let turning_point = deciding.and_then(|ply| {
        Some(TurningPoint {
            ply,
            better: mistakes.iter().find(|it| it.ply == ply)?.better,
            forced: survey.verdicts()[ply + 1].winner() == Some(survey.mover(ply).other()),
        })
    });
    Review {
        verdicts: survey.verdicts().to_vec(),
        best: survey.plies().map(|ply| survey.best(ply)).collect(),
        first_visits: survey.first_visits().to_vec(),
        fox_accuracy: accuracy(&survey, Side::Fox, &mistakes),
        geese_accuracy: accuracy(&survey, Side::Geese, &mistakes),
        turning_point,
        mistakes,
        losses,
    }
}

/// The last blunder, since the game recovered from any earlier one; or else the costliest slip.
fn suspect(survey: &Survey) -> Option<usize> {
    let slips = plies_to_blame(survey).filter(|&ply| gravity(survey, ply) >= SLIP);
    slips.max_by(|&a, &b| gravity(survey, a).total_cmp(&gravity(survey, b)))
}

/// What a move cost, with all blunders alike.
fn gravity(survey: &Survey, ply: usize) -> f32 {
    let is_solved = survey.history.start().rule_set == RuleSet::Classic;
    let is_lost = survey.verdicts()[ply + 1].for_side(survey.mover(ply)) <= HOPELESS;
    match survey.cost(ply) {
        LAST_CHANCE.. if is_solved && is_lost => BLUNDER,
        cost => cost.min(BLUNDER),
    }
}

/// The ply that most needs a second look: the suspect, and then any that might take its place.
fn doubt(survey: &Survey) -> Option<usize> {
    let suspect = suspect(survey);
    if suspect.is_some_and(|ply| !survey.is_deepened(ply)) {
        return suspect;
    }
    let blunder = suspect.filter(|&ply| gravity(survey, ply) >= BLUNDER);
    plies_to_blame(survey)
        .filter(|&ply| Some(ply) > blunder && !survey.is_deepened(ply))
        .filter(|&ply| survey.fall(ply) >= TREMOR)
        .max_by(|&a, &b| survey.fall(a).total_cmp(&survey.fall(b)))
}

/// The plies of the side that ends up worse, or of both if the round ends level.
fn plies_to_blame<'a>(survey: &'a Survey) -> impl Iterator<Item = usize> + 'a {
    let last = survey.verdicts()[survey.plies().end];
    survey
        .plies()
        .filter(move |&ply| last.for_side(survey.mover(ply)) <= 0.5)
}
