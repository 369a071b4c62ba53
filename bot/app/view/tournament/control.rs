//! What a tournament's button means.

use crate::tournament::TournamentAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentControl {
    // These four are on the card. `Leave` and `Start` may ask first.
    Join,
    Leave,
    Start,
    Pause,
    /// `Join`, on a message other than the card.
    ComeBack,
    /// Answers the question which tournament was meant. It may ask first, as the command would.
    Choose(TournamentAction),
    Confirm(TournamentAction),
    /// Shows the standings in a new message.
    Show,
    /// Turns the standings to this page, counting from 0.
    Page(usize),
}
