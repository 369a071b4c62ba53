//! The most instructive reason for a move that proves no win and is not forced.

use super::Reason;
use crate::coach::facts::{fox_moves, hanging, moves_of, with_turn};
use crate::coach::prover::{Aim, Prover};
use crate::{History, Move, Point, Position, Side};

/// A threat further off than this many moves explains nothing to a learner.
const THREAT_MOVES: u8 = 3;
const GOOSE_MOVES: u8 = 4;
const NODES: u64 = 500_000;

pub(super) fn explain(history: &History, best: Move) -> Reason {
    match history.position().turn {
        Side::Fox => for_fox(history, best),
        Side::Geese => for_geese(history, best),
    }
}

fn for_fox(history: &History, best: Move) -> Reason {
    let before = history.position();
    let after = before.after(best);
    if best.is_jump() {
        let geese = best.captures();
        return Reason::Takes { geese };
    }
    let mut prover = Prover::new(history, Aim::Capture, NODES);
    if let Some(moves) = (2..=GOOSE_MOVES).find(|&moves| prover.works(&before, best, moves)) {
        return Reason::WinsGoose { moves };
    }
    if let Some(moves) = parried(history, &after, Aim::Win(Side::Geese)) {
        return Reason::EscapesTrap { moves };
    }
    let geese = hanging(&after);
    let (from, to) = (fox_moves(&before) as u8, fox_moves(&after) as u8);
    if !geese.is_empty() {
        Reason::Threatens { geese }
    } else if to > from {
        Reason::Frees { from, to }
    } else {
        Reason::Estimate
    }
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
    let (from, to) = (before.fox_room().len() as u8, after.fox_room().len() as u8);
    if to < from {
        Reason::ShrinksRoom { from, to }
    } else if best.direction(0).is_forward() && !before.rules().geese_retreat {
        Reason::Advances
    } else if squared_distance(best.to(), &before) < squared_distance(best.from(), &before) {
        Reason::ClosesIn
    } else {
        Reason::Estimate
    }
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
