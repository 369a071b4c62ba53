//! Why each goose was lost.

use super::fault::{GOOSE_MOVES, Reach};
use super::mistake_search::MistakeSearch;
use crate::History;
use crate::coach::facts::{moves_of, until};
use crate::coach::prover::{Aim, Prover};

/// A move of the fox that took one goose or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// Its index in the round's moves.
    pub ply: usize,
    /// What led to it.
    pub cause: Cause,
}

/// The geese's part in a loss. Each variant holds the index of one of their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The review has a [`Mistake`](super::Mistake) there, whose fault is that the fox gets to jump.
    Mistake(usize),
    /// This move loses a goose by force and another does not, but the search rates none higher.
    Offered(usize),
    /// From this turn on, every move lost a goose by force. It is the jump's own index if the round
    /// began with it.
    Unavoidable(usize),
}

pub(super) fn losses(history: &History, search: &mut MistakeSearch) -> Vec<Loss> {
    let jumps = (0..history.moves().len()).filter(|&ply| history.moves()[ply].is_jump());
    let account = |ply| Loss {
        ply,
        cause: cause(history, ply, search),
    };
    jumps.map(account).collect()
}

/// Goes back from the `jump` to the last turn at which the geese could have kept every goose.
fn cause(history: &History, jump: usize, search: &mut MistakeSearch) -> Cause {
    let mut since = jump;
    for ply in (0..jump).rev().step_by(2) {
        let (position, played) = (history.positions()[ply], history.moves()[ply]);
        let mut prover = Prover::new(&until(history, ply), Aim::Capture, Reach::FAR.nodes);
        let mut loses = |play| prover.forces(&position.after(play), GOOSE_MOVES);
        if search.at(ply).is_some_and(|it| it.fault.loses_goose()) {
            return Cause::Mistake(ply);
        } else if !loses(played) {
            break;
        } else if !moves_of(&position).into_iter().all(loses) {
            return Cause::Offered(ply);
        }
        since = ply;
        // What came before belongs to the loss before.
        if history.moves()[..ply].last().is_some_and(|it| it.is_jump()) {
            break;
        }
    }
    Cause::Unavoidable(since)
}
