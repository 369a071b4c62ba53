//! What is wrong with a move, and how the fox wins a goose, in words.

use foxgeese_engine::coach::{Breakthrough, Fault, Tactic};
use foxgeese_engine::{Move, Side};

use crate::language::{Language, t};
use crate::view::markup::points;

/// Why the move that `side` `played` is worse than the `better` one.
pub fn fault(language: Language, fault: Fault, side: Side, played: Move, better: Move) -> String {
    use Fault::*;
    match fault {
        IgnoresAttack(at) => t!(language, fault_ignores_attack, played, at, better),
        StepsIntoJump(_) => t!(language, fault_steps_into_jump, played, better),
        Unguards(at) => t!(language, fault_unguards, played, at, better),
        AllowsChain(chain) => {
            let at = points(chain.captures());
            t!(language, fault_allows_chain, played, at, better)
        }
        Allows(how) => t!(language, fault_allows, played, how = tactic(language, how)),
        MissesJump(geese) => t!(language, fault_misses_jump, better, at = points(geese)),
        Misses(how) => t!(language, fault_misses, better, how = tactic(language, how)),
        AllowsWin { moves, .. } => t!(language, fault_allows_win, side, played, moves, better),
        MissesWin { moves } => t!(language, fault_misses_win, side, better, moves),
        AllowsBreakthrough(Breakthrough { rank, moves }) => {
            t!(
                language,
                fault_allows_breakthrough,
                played,
                rank = rank + 1,
                moves,
                better
            )
        }
        MissesBreakthrough(Breakthrough { rank, moves }) => {
            t!(
                language,
                fault_misses_breakthrough,
                better,
                rank = rank + 1,
                moves,
                played
            )
        }
        StaysInArm => t!(language, fault_stays_in_arm, played, better),
        ShutIn { room, .. } => t!(language, fault_shut_in, played, room, better),
        LeavesRoom { room, instead } => {
            t!(language, fault_leaves_room, played, room, better, instead)
        }
        Estimate => t!(language, fault_estimate, better, played),
    }
}

pub fn tactic(language: Language, tactic: Tactic) -> String {
    let (to, moves, mut attacked) = (tactic.to, tactic.moves, tactic.attacked.into_iter());
    match (attacked.next_back(), attacked.len()) {
        _ if moves > 2 => t!(language, tactic_combination, to, moves),
        (None, _) => t!(language, tactic_forced_step, to),
        (Some(at), 0) => t!(language, tactic_attack, to, at),
        (Some(last), _) => {
            let at = points(attacked.collect());
            t!(language, tactic_double_attack, to, at, last)
        }
    }
}
