//! Keeps the computer from repeating itself, and from waiting for nothing.
//!
//! A short search sees no harm in moving one piece to and fro, and often none in anything else.

use super::styles::Style;
use crate::eval::CERTAIN;
use crate::search::Choice;
use crate::search::score::plies_to_end;
use crate::{History, Move, Outcome, Position, Side};

/// The most that an expert gives up in order to press on. Others' scores are too rough to heed.
const SMALL_LOSS: i32 = CERTAIN / 16;

/// A safe move that gets on with the game, if `usual` does not and there is one.
pub(super) fn instead_of(
    usual: Choice,
    history: &History,
    style: Style,
    best_of: impl Fn(&[Move]) -> Option<Choice>,
) -> Option<Move> {
    let position = history.position();
    let is_impatient = !goes_forward(&position, usual.play) && waited(history) >= style.patience;
    let is_repeat = repeats(history, usual.play);
    let wins_by_force = usual.score > 0 && plies_to_end(usual.score).is_some();
    if wins_by_force || !(is_impatient || is_repeat) {
        return None;
    }
    let is_affordable = |other: &Choice| match style.judgement.is_expert() {
        true => other.score >= usual.score - SMALL_LOSS,
        false => other.score > 0 || plies_to_end(other.score).is_none(),
    };
    let best_that = |is_wanted: &dyn Fn(Move) -> bool| {
        let mut moves = history.legal_moves();
        moves
            .retain(|&play| is_wanted(play) && !repeats(history, play) && is_safe(&position, play));
        best_of(&moves).filter(is_affordable)
    };
    let forward = is_impatient.then(|| best_that(&|play| goes_forward(&position, play)));
    let other = (forward.flatten()).or_else(|| is_repeat.then(|| best_that(&|_| true))?);
    other.map(|choice| choice.play)
}

/// A capture or a forward step. Geese that may retreat go forward by closing in on the fox.
fn goes_forward(position: &Position, play: Move) -> bool {
    if position.turn == Side::Geese && position.rules().geese_retreat {
        play.to().distance(position.fox) < play.from().distance(position.fox)
    } else {
        position.after(play).quiet_plies == 0
    }
}

/// How many moves running the side to move has made without going forward.
fn waited(history: &History) -> usize {
    let turns = history.positions().iter().zip(history.moves());
    let own = turns.rev().skip(1).step_by(2);
    own.take_while(|&(before, &play)| !goes_forward(before, play))
        .count()
}

/// Whether the flock would stand as it has before. The fox cannot help coming back to a point, so
/// it repeats itself only with the whole position, or by making its last step but one again.
fn repeats(history: &History, play: Move) -> bool {
    let position = history.position();
    let (next, mut earlier) = (position.after(play), history.reversible().iter());
    match position.turn {
        Side::Geese => earlier.any(|earlier| earlier.geese == next.geese),
        Side::Fox => {
            let last_but_one = history.moves().iter().rev().nth(3);
            (last_but_one == Some(&play) && !play.is_jump())
                || earlier.any(|earlier| earlier.key() == next.key())
        }
    }
}

/// Whether no reply takes a goose or traps the fox.
fn is_safe(position: &Position, play: Move) -> bool {
    let (next, mut is_safe) = (position.after(play), true);
    next.for_each_move(|reply| {
        is_safe &= !reply.is_jump() && next.after(reply).outcome() != Some(Outcome::FoxTrapped);
    });
    is_safe
}
