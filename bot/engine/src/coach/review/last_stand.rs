//! Where the loser of a round that no move decided could have held out longest.

use super::survey::Survey;
use super::trial::longest_lasting;
use crate::coach::facts::until;
use crate::coach::judge::best_of;
use crate::coach::prover::{Aim, Prover};
use crate::{History, Move};

/// The end is in sight once the winner can force it within this many moves.
const SIGHT: u8 = 5;
const PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 6_000;
/// How many of the loser's last choices are tried with the prover.
const MOST_PROVED: usize = 8;

/// The loser's turn that is most worth playing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastStand {
    /// Its index in the round's moves.
    pub ply: usize,
    /// What another move would have gained.
    pub reprieve: Reprieve,
}

/// Whether another move holds out longer, and how sure that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reprieve {
    /// The move played loses by force within `lost_in` of the winner's moves.
    Proved {
        /// It does not lose within `survives`.
        better: Move,
        /// No more than `survives`.
        lost_in: u8,
        /// In the winner's moves.
        survives: u8,
    },
    /// This move lasted longer when the engine played on from both.
    Estimated(Move),
    /// None was found anywhere. The ply is the last choice before the end was in sight.
    NotFound,
}

impl LastStand {
    /// The move that holds out longer.
    pub const fn better(self) -> Option<Move> {
        match self.reprieve {
            Reprieve::Proved { better, .. } | Reprieve::Estimated(better) => Some(better),
            Reprieve::NotFound => None,
        }
    }
}

/// `None` unless the round ends in a win, or a proof of one, that the loser could still put off.
pub(super) fn last_stand(survey: &Survey) -> Option<LastStand> {
    let history = survey.history;
    let winner = survey.verdicts()[survey.plies().end].winner()?;
    let had_choice = |&ply: &usize| history.positions()[ply].count_moves() > 1;
    let plies = survey.plies().rev();
    let choices: Vec<usize> = plies
        .filter(|&ply| survey.mover(ply) != winner)
        .filter(had_choice)
        .collect();

    let mut open = &choices[..];
    for &ply in choices.iter().take(MOST_PROVED) {
        let game = until(history, ply);
        let mut prover = Prover::new(&game, Aim::Win(winner), PROOF_NODES);
        let Some(lost_in) = prover.distance(&history.positions()[ply + 1], SIGHT) else {
            break;
        };
        if let Some(better) = escape(&game, survey.best(ply), &mut prover) {
            let reprieve = Reprieve::Proved {
                better,
                lost_in,
                survives: SIGHT,
            };
            return Some(LastStand { ply, reprieve });
        }
        open = &open[1..];
    }

    let (ply, reprieve) = match longest_lasting(history, open) {
        Some((ply, better)) => (ply, Reprieve::Estimated(better)),
        None => (*open.first()?, Reprieve::NotFound),
    };
    Some(LastStand { ply, reprieve })
}

/// A move after which the end is not in sight: the engine's `favourite`, if that is one.
fn escape(game: &History, favourite: Option<Move>, prover: &mut Prover) -> Option<Move> {
    let mut safe = game.legal_moves();
    safe.retain(|&play| !prover.forces(&game.position().after(play), SIGHT) && prover.is_exact());
    favourite
        .filter(|play| safe.contains(play))
        .or_else(|| Some(best_of(game, safe.into_iter(), ESTIMATE_NODES)?.0))
}
