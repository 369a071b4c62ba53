//! A move that a player can learn from.

use super::Fault;
use super::fault::longest_jump;
use crate::coach::Theme;
use crate::coach::facts::{after, depth_in_arm, until};
use crate::coach::proofs::forced_line;
use crate::coach::prover::Aim;
use crate::searches::best_play;
use crate::{History, Move, Point, Side};

/// Where nothing is proved, the engine plays on for this many plies, with this many nodes each.
const PLAY_ON_PLIES: usize = 9;
const PLAY_ON_NODES: u64 = 10_000;

/// A move that another would have improved on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Its index in the round's moves.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// The move to play instead.
    pub better: Move,
    /// What sets the two apart.
    pub fault: Fault,
    /// How far the verdict fell, and more for a goose or a trap at stake.
    pub cost: f32,
}

impl Mistake {
    /// The moves that show the fault, from the position before the mistake in `round`. They begin
    /// with the better move if the fault is to have missed it.
    pub fn line(&self, round: &History) -> Vec<Move> {
        use Fault::*;
        let first = match self.fault {
            MissesJump(_) | Misses(_) | MissesWin { .. } | MissesBreakthrough(_) => self.better,
            _ => self.played,
        };
        let game = after(&until(round, self.ply), first);
        let rest = match self.fault {
            IgnoresAttack(_) | StepsIntoJump(_) | Unguards(_) | AllowsChain(_) => {
                Vec::from_iter(longest_jump(&game.position()))
            }
            Allows(tactic) => {
                let mut steps = game.legal_moves();
                steps.retain(|step| step.to() == tactic.to);
                let game = steps.iter().fold(game, |game, &step| after(&game, step));
                steps.extend(forced_line(&game, Aim::Capture, false, tactic.moves - 1));
                steps
            }
            MissesJump(_) => Vec::new(),
            Misses(tactic) => forced_line(&game, Aim::Capture, false, tactic.moves - 1),
            AllowsWin { moves, .. } => forced_line(&game, Aim::Win(self.side.other()), true, moves),
            MissesWin { moves } => forced_line(&game, Aim::Win(self.side), false, moves - 1),
            AllowsBreakthrough(it) => forced_line(&game, Aim::Rank(it.rank), true, it.moves),
            MissesBreakthrough(it) => forced_line(&game, Aim::Rank(it.rank), false, it.moves - 1),
            ShutIn { reply, .. } => vec![reply],
            LeavesRoom { .. } | StaysInArm | Estimate => play_on(game),
        };
        [vec![first], rest].concat()
    }

    /// The theme of the lesson that teaches how to avoid it.
    pub fn lesson(&self, round: &History) -> Theme {
        use Fault::*;
        let is_corner = |point: Point| matches!((point.file(), point.rank()), (2 | 4, 2 | 4));
        let goes_forward = |play: Move| play.to().rank() > play.from().rank();
        let offers_goose = || self.line(round).iter().any(|play| play.is_jump());
        match (self.side, self.fault) {
            (Side::Geese, MissesWin { .. }) if offers_goose() => Theme::Sacrifice,
            (Side::Geese, MissesWin { .. }) => Theme::ClosingTheNet,
            (Side::Geese, IgnoresAttack(_) | StepsIntoJump(_) | Unguards(_) | AllowsChain(_)) => {
                Theme::BackingUp
            }
            (Side::Geese, Allows(tactic)) if tactic.attacked.into_iter().any(is_corner) => {
                Theme::Corners
            }
            (Side::Geese, Allows(tactic)) if !tactic.attacked.is_empty() => Theme::BackingUp,
            (Side::Geese, Allows(tactic)) if tactic.moves == 2 => Theme::WaitingMove,
            (Side::Geese, Estimate) if goes_forward(self.played) && !goes_forward(self.better) => {
                Theme::WaitingMove
            }
            (Side::Geese, _) => Theme::Wall,
            (Side::Fox, Misses(tactic)) => match tactic.attacked.len() {
                0 => Theme::ForcedStep,
                1 => Theme::LooseGoose,
                _ => Theme::DoubleAttack,
            },
            (Side::Fox, MissesJump(_) | MissesWin { .. }) => Theme::LooseGoose,
            (Side::Fox, MissesBreakthrough(_)) => Theme::BehindTheLine,
            (Side::Fox, _) if depth_in_arm(self.played.to()) > depth_in_arm(self.better.to()) => {
                Theme::OutOfTheArms
            }
            (Side::Fox, _) => Theme::EscapingTheNet,
        }
    }
}

fn play_on(mut game: History) -> Vec<Move> {
    let start = game.moves().len();
    while game.moves().len() < start + PLAY_ON_PLIES
        && let Some(choice) = best_play(&game, PLAY_ON_NODES, 0)
        && game.play(choice.play).is_ok()
    {}
    game.moves()[start..].to_vec()
}
