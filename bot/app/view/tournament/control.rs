//! What a tournament's button means.

use crate::basics::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentControl {
    Join,
    /// On the card, where a thumb can slip: it asks first if that would forfeit anything.
    AskToLeave,
    Leave,
    Start,
    /// `Start`, in answer to the question which tournament was meant.
    StartThis,
    Cancel,
    Remove(UserId),
    /// The standings, in a new message.
    Show,
    /// A page of them from 0, in place.
    Page(usize),
}
