//! The best move, and a true reason for it.
//!
//! Proofs come first: a forced win is taken, and a move that loses by force is shunned. The
//! review's search chooses among the rest.

mod explain;
mod reason;

use self::explain::explain;
pub use self::reason::Reason;
use super::facts::after;
use super::judge::{best_of, judge};
use super::prover::{Aim, Prover};
use crate::{History, Move};

/// The longest win or loss that is looked for, in the winner's moves.
const MOST_MOVES: u8 = 5;
/// For each of those two searches.
const PROOF_NODES: u64 = 1_000_000;
/// For the search's choice, and again to compare the moves that are left if it is not among them.
const CHOICE_NODES: u64 = 100_000;

/// Advice for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A whole legal move. If it equals the half-played chain, the advice is to stop there.
    pub best: Move,
    /// Why.
    pub reason: Reason,
}

/// Advice for the side to move, going on from the jumps in `half_played` if there are any.
/// `None` if the game is over, or no legal move begins so.
pub fn hint(history: &History, half_played: Option<Move>) -> Option<Hint> {
    let mut options = history.legal_moves();
    options.retain(|whole| half_played.is_none_or(|half| whole.starts_with(half)));
    let (best, proved) = match (quickest_win(history, &options), &options[..]) {
        (Some((best, moves)), _) => (best, Some(Reason::Wins { moves })),
        (None, []) => return None,
        (None, &[only]) => (only, Some(Reason::OnlyMove)),
        (None, _) => {
            let (safest, proved) = safest(history, options);
            (choose(history, &safest)?, proved)
        }
    };
    let ending = after(history, best).outcome().map(Reason::Ends);
    let reason = ending.or(proved).unwrap_or_else(|| explain(history, best));
    Some(Hint { best, reason })
}

fn quickest_win(history: &History, options: &[Move]) -> Option<(Move, u8)> {
    let position = history.position();
    let mut prover = Prover::new(history, Aim::Win(position.turn), PROOF_NODES);
    (1..=MOST_MOVES).find_map(|moves| {
        let mut options = options.iter().copied();
        let win = options.find(|&play| prover.works(&position, play, moves))?;
        Some((win, moves))
    })
}

/// The options that are not proved to lose, or else those that lose last; and the reason for
/// playing one of them, if that proof is a reason.
fn safest(history: &History, mut options: Vec<Move>) -> (Vec<Move>, Option<Reason>) {
    let position = history.position();
    let mut prover = Prover::new(history, Aim::Win(position.turn.other()), PROOF_NODES);
    let mut reason = None;
    for moves in 1..=MOST_MOVES {
        let mut alive = options.clone();
        alive.retain(|&play| !prover.forces(&position.after(play), moves));
        if !prover.is_exact() {
            break;
        }
        if alive.is_empty() {
            return (options, Some(Reason::HoldsOut { moves }));
        }
        if alive.len() == 1 && options.len() > 1 {
            reason = Some(Reason::OnlyDefence { moves });
        }
        options = alive;
    }
    (options, reason)
}

fn choose(history: &History, options: &[Move]) -> Option<Move> {
    if let [only] = options {
        return Some(*only);
    }
    let favourite = judge(history, CHOICE_NODES).1;
    favourite.filter(|play| options.contains(play)).or_else(|| {
        let nodes = CHOICE_NODES / options.len() as u64;
        best_of(history, options.iter().copied(), nodes).map(|(play, _)| play)
    })
}
