//! The most instructive reason for a move that proves no win and is not forced.

use super::Reason;
use crate::coach::Tactic;
use crate::coach::facts::{depth_in_arm, fox_moves, hanging, moves_of, room, tightest, with_turn};
use crate::coach::prover::{Aim, Prover};
use crate::{Bitboard, Direction, History, Move, Point, Position, Side};

/// A threat further off than this many moves explains nothing to a learner.
const THREAT_MOVES: u8 = 3;
const GOOSE_MOVES: u8 = 4;
const NODES: u64 = 500_000;

pub(super) fn explain(history: &History, best: Move) -> Reason {
    match history.position().turn {
        Side::Fox => for_fox(history, best).unwrap_or(Reason::Estimate),
        Side::Geese => for_geese(history, best),
    }
}

fn for_fox(history: &History, best: Move) -> Option<Reason> {
    let before = history.position();
    let after = before.after(best);
    if best.is_jump() {
        let geese = best.captures();
        return Some(Reason::Takes { geese });
    }
    let mut prover = Prover::new(history, Aim::Capture, NODES);
    let escapes = || parried(history, &after, Aim::Win(Side::Geese));
    let leaves_arm = depth_in_arm(best.to()) < depth_in_arm(best.from());
    let (from, to) = (fox_moves(&before) as u8, fox_moves(&after) as u8);
    Tactic::of(&mut prover, &before, best, GOOSE_MOVES)
        .map(Reason::WinsGoose)
        .or_else(|| escapes().map(|moves| Reason::EscapesTrap { moves }))
        .or(some(hanging(&after)).map(|geese| Reason::Threatens { geese }))
        .or(some(passed(&before, best)).map(|geese| Reason::SlipsBehind { geese }))
        .or_else(|| keeps_room(&before, best))
        .or_else(|| pins(&after))
        .or(leaves_arm.then_some(Reason::LeavesArm))
        .or_else(|| stalks(&after, best.from()))
        .or((to > from).then_some(Reason::Frees { from, to }))
}

fn some(geese: Bitboard) -> Option<Bitboard> {
    (!geese.is_empty()).then_some(geese)
}

/// The geese that the fox's step leaves behind for good.
fn passed(before: &Position, step: Move) -> Bitboard {
    let goes_behind = step.to().rank() < step.from().rank() && !before.rules().geese_retreat;
    let is_passed = |goose: &Point| goes_behind && goose.rank() == step.from().rank();
    before.geese.into_iter().filter(is_passed).collect()
}

fn keeps_room(before: &Position, best: Move) -> Option<Reason> {
    let least_room = |play| Some(tightest(&before.after(play))?.1);
    let kept = least_room(best)?;
    let steps = moves_of(before).into_iter().filter(|play| !play.is_jump());
    let (other, room) = steps
        .filter_map(|other| Some((other, least_room(other)?)))
        .min_by_key(|&(_, room)| room)?;
    (2 * room <= kept).then_some(Reason::KeepsRoom { other, room })
}

fn pins(after: &Position) -> Option<Reason> {
    let (rules, moves) = (after.rules(), moves_of(after));
    Direction::ALL.into_iter().find_map(|direction| {
        let goose = rules.line(after.fox, direction)?;
        let guard = rules.line(goose, direction)?;
        let is_pinned = after.geese.contains(goose) && moves.iter().any(|it| it.from() == guard);
        is_pinned.then_some(Reason::Pins { goose, guard })
    })
}

fn stalks(after: &Position, left: Point) -> Option<Reason> {
    let onward = attacks(after).filter(|&(next, geese)| next != left && !geese.is_empty());
    let (next, geese) = onward.max_by_key(|(_, geese)| geese.len())?;
    Some(Reason::Stalks { next, geese })
}

/// Each point that the fox could step to, and the geese that would hang there.
fn attacks(position: &Position) -> impl Iterator<Item = (Point, Bitboard)> {
    let free = position.rules().neighbours(position.fox.into()) & position.empty();
    let from = move |fox| (fox, hanging(&Position { fox, ..*position }));
    free.into_iter().map(from)
}

fn for_geese(history: &History, best: Move) -> Reason {
    let before = history.position();
    let after = before.after(best);
    let geese = hanging(&after);
    if !geese.is_empty() {
        let is_safe = |play| !before.after(play).can_jump();
        return match moves_of(&before).into_iter().any(is_safe) {
            true => Reason::Offers { geese },
            false => Reason::CannotSave { geese },
        };
    }
    let geese = hanging(&before);
    if !geese.is_empty() {
        return Reason::Saves { geese };
    }
    if let Some(moves) = parried(history, &after, Aim::Capture) {
        return Reason::Guards { moves };
    }
    let loose = |position| attacks(position).fold(Bitboard::EMPTY, |all, (_, geese)| all | geese);
    let beside = before.rules().neighbours(best.to().into()) & after.geese;
    let (from, to) = (room(&before), room(&after));
    if let Some(geese) = some(loose(&before) & !loose(&after) & beside) {
        Reason::BacksUp { geese }
    } else if is_waiting(history, best) {
        Reason::Waits
    } else if to + 1 < from {
        Reason::ShrinksRoom { from, to }
    } else if best.direction(0).is_forward() && !before.rules().geese_retreat {
        Reason::Advances
    } else if squared_distance(best.to(), &before) < squared_distance(best.from(), &before) {
        Reason::ClosesIn
    } else if to < from {
        Reason::ShrinksRoom { from, to }
    } else {
        Reason::Estimate
    }
}

fn is_waiting(history: &History, best: Move) -> bool {
    let position = history.position();
    let mut forward = moves_of(&position);
    forward.retain(|play| play.direction(0).is_forward());
    let mut prover = Prover::new(history, Aim::Capture, NODES);
    let mut loses = |play: Move| prover.forces(&position.after(play), THREAT_MOVES);
    best.from().rank() == best.to().rank()
        && !forward.is_empty()
        && !loses(best)
        && forward.into_iter().all(loses)
}

/// The moves in which the opponent threatens to reach `aim`, if `after` puts a stop to that.
fn parried(history: &History, after: &Position, aim: Aim) -> Option<u8> {
    let mut prover = Prover::new(history, aim, NODES);
    let passed = with_turn(&history.position(), after.turn);
    let moves = prover.distance(&passed, THREAT_MOVES)?;
    // Putting a threat off by a move is not stopping it.
    let stopped = !prover.forces(after, moves + 1) && prover.is_exact();
    stopped.then_some(moves)
}

fn squared_distance(goose: Point, position: &Position) -> u8 {
    let fox = position.fox;
    goose.file().abs_diff(fox.file()).pow(2) + goose.rank().abs_diff(fox.rank()).pow(2)
}
