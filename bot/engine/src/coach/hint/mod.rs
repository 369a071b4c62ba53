//! The best move, and a true reason for it.
//!
//! Proofs come first: a forced win is taken, and a move that loses by force is shunned. The
//! review's search chooses among the rest.

mod explain;
mod reason;

use std::cell::LazyCell;

use self::explain::explain;
pub use self::reason::Reason;
use super::facts::after;
use super::judge::{best_of, judge};
use super::proofs::Defences;
use super::prover::{Aim, Prover};
use crate::{History, Move, Verdict};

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

/// What an analysis board says of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// How the game stands with best play.
    pub verdict: Verdict,
    /// `None` if the game is over.
    pub hint: Option<Hint>,
}

/// Advice for the side to move, going on from the jumps in `half_played` if there are any.
/// `None` if the game is over, or no legal move begins so.
pub fn hint(history: &History, half_played: Option<Move>) -> Option<Hint> {
    hint_favouring(history, half_played, || judge(history, CHOICE_NODES).1)
}

/// The same hint as [`hint`] gives, with a verdict that agrees with what its reason proves.
pub fn advise(history: &History, half_played: Option<Move>) -> Advice {
    let searched = LazyCell::new(|| judge(history, CHOICE_NODES));
    let hint = hint_favouring(history, half_played, || searched.1);
    let mover = history.position().turn;
    let forced = |winner, plies| Verdict::Forced { winner, plies };
    let verdict = match hint.map(|hint| (hint.best, hint.reason)) {
        Some((_, Reason::Ends(outcome))) if outcome.winner() == Some(mover) => forced(mover, 1),
        Some((_, Reason::Wins { moves })) => forced(mover, 2 * u16::from(moves) - 1),
        Some((_, Reason::HoldsOut { moves })) => forced(mover.other(), 2 * u16::from(moves)),
        // The search of the position knows nothing of the jumps that have been made.
        Some((best, _)) if half_played.is_some() => {
            match judge(&after(history, best), CHOICE_NODES).0 {
                Verdict::Forced { winner, plies } => forced(winner, plies + 1),
                verdict => verdict,
            }
        }
        _ => searched.0,
    };
    Advice { verdict, hint }
}

/// `favourite` is the search's choice, which is asked for only if the proofs leave one.
fn hint_favouring(
    history: &History,
    half_played: Option<Move>,
    favourite: impl FnOnce() -> Option<Move>,
) -> Option<Hint> {
    let mut options = history.legal_moves();
    options.retain(|whole| half_played.is_none_or(|half| whole.starts_with(half)));
    let (best, proved) = match (quickest_win(history, &options), &options[..]) {
        (Some((best, moves)), _) => (best, Some(Reason::Wins { moves })),
        (None, []) => return None,
        (None, &[only]) => (only, Some(Reason::OnlyMove)),
        (None, _) => {
            let position = history.position();
            let mut prover = Prover::new(history, Aim::Win(position.turn.other()), PROOF_NODES);
            let defences = Defences::of(&mut prover, &position, options, MOST_MOVES);
            let best = choose(history, &defences.best, favourite)?;
            (best, forced(&defences))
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

/// The reason for the best defences, if they leave no real choice.
fn forced(defences: &Defences) -> Option<Reason> {
    match (&defences.best[..], defences.others_fail) {
        _ if defences.all_fail => Some(Reason::HoldsOut {
            moves: defences.survive + 1,
        }),
        ([_], Some(moves)) => Some(Reason::OnlyDefence { moves }),
        _ => None,
    }
}

fn choose(
    history: &History,
    options: &[Move],
    favourite: impl FnOnce() -> Option<Move>,
) -> Option<Move> {
    if let [only] = options {
        return Some(*only);
    }
    favourite()
        .filter(|play| options.contains(play))
        .or_else(|| {
            let nodes = CHOICE_NODES / options.len() as u64;
            best_of(history, options.iter().copied(), nodes).map(|(play, _)| play)
        })
}
