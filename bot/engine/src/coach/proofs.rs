//! What the prover finds about a choice of moves, for hints and reviews.

use std::cmp::Reverse;

use super::facts::{hanging, moves_of};
use super::prover::{Aim, Prover};
use crate::{Bitboard, History, Move, Point, Position};

/// How the fox wins a goose against any defence, when it has to step first.
///
/// A goose *hangs* if the fox could jump it from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    /// Where the fox steps.
    pub to: Point,
    /// The geese that then hang. If none does and `moves` is 2, the geese lose one by having to move.
    pub attacked: Bitboard,
    /// The fox's moves, the step and the jump included: at least 2.
    pub moves: u8,
}

impl Tactic {
    /// The tactic that begins with the fox's `step`, if it takes at most `most` moves.
    pub(super) fn of(
        prover: &mut Prover,
        position: &Position,
        step: Move,
        most: u8,
    ) -> Option<Self> {
        let moves = (2..=most).find(|&moves| prover.works(position, step, moves))?;
        Some(Self {
            to: step.to(),
            attacked: hanging(&position.after(step)),
            moves,
        })
    }
}

/// The mover's options, sorted by how long they hold out against an aim.
pub(super) struct Defences {
    /// The options that are not proved to fail, or else those that fail last.
    pub(super) best: Vec<Move>,
    /// The opponent cannot reach the aim within this many moves after any of `best`.
    pub(super) survive: u8,
    /// Whether the opponent reaches it with one move more.
    pub(super) all_fail: bool,
    /// The moves within which it reaches the aim after every other option, if there is one.
    pub(super) others_fail: Option<u8>,
}

impl Defences {
    /// Looks up to `most` of the opponent's moves ahead, or until the prover gives up.
    pub(super) fn of(
        prover: &mut Prover,
        position: &Position,
        options: Vec<Move>,
        most: u8,
    ) -> Self {
        let mut found = Self {
            best: options,
            survive: 0,
            all_fail: false,
            others_fail: None,
        };
        for moves in 1..=most {
            let fails = |play: &Move| prover.forces(&position.after(*play), moves);
            let (failed, alive): (Vec<_>, Vec<_>) = found.best.iter().copied().partition(fails);
            found.all_fail = alive.is_empty();
            if found.all_fail || !prover.is_exact() {
                break;
            }
            if !failed.is_empty() {
                found.others_fail = Some(moves);
            }
            (found.best, found.survive) = (alive, moves);
        }
        found
    }
}

/// How the attacker reaches `aim` within `most` moves, against the longest defence. It is the
/// attacker's turn if `attacks_first`.
pub(super) fn forced_line(history: &History, aim: Aim, attacks_first: bool, most: u8) -> Vec<Move> {
    let mut prover = Prover::new(history, aim, u64::MAX);
    let (mut position, mut line, mut left) = (history.position(), Vec::new(), most);
    let mut attacks = attacks_first;
    while left > 0 {
        let options = moves_of(&position).into_iter();
        let chosen = if attacks {
            let Some(needed) = prover.distance(&position, left) else {
                break;
            };
            left = needed - 1;
            let wins = options.filter(|&play| prover.works(&position, play, needed));
            wins.min_by_key(|play| Reverse(play.jumps()))
        } else {
            // Of equal defences, one that answers the visible threat shows best why none helps.
            options.max_by_key(|&play| {
                let next = position.after(play);
                let ignored = hanging(&position) & hanging(&next);
                (prover.distance(&next, left), Reverse(ignored.len()))
            })
        };
        let Some(play) = chosen else { break };
        line.push(play);
        (position, attacks) = (position.after(play), !attacks);
    }
    line
}
