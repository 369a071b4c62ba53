//! Whether the board has reached the player to move.

use super::{GameDetails, Posting, Relocation};
use crate::game::{Game, Reach, Seat};
use crate::settings::Notify;

impl Reach {
    /// `server` is the result of asking Discord whether the bot is still in the game's server.
    pub fn of(game: &Game, posting: &Posting, server: Self) -> Self {
        let is_mid_turn = posting.has_shown_turn(game) && game.has_running_clock();
        let left = posting.left_at_failure.filter(|_| is_mid_turn);
        let is_trying = posting.is_retrying() && (posting.unreached || left.is_some());
        match server {
            Self::Reached if !is_trying && posting.unreached => Self::Unreachable,
            Self::Reached if !is_trying => Self::Reached,
            Self::Reached | Self::Pending if is_mid_turn => {
                Self::Interrupted(left.unwrap_or_default())
            }
            Self::Reached => Self::Pending,
            _ => server,
        }
    }
}

impl GameDetails {
    /// Whether the player to move is excused if the board's channel has closed. They are not if their
    /// warning came by DM, since that says how to bring the board elsewhere.
    pub fn is_excused_by_closed_channel(&self) -> bool {
        let Self { game, posting, .. } = self;
        let (Some(seat), Some(pace), Some(deadline)) =
            (game.seat_to_move(), game.terms.mode.pace(), game.deadline)
        else {
            return false;
        };
        let has_seen_board = posting.pinged == Some(seat)
            || game.seats[seat].active_at >= Some(deadline.at - pace.warning(game.terms.rules));
        let has_had_dm = self.settings(seat).notify != Notify::Off
            && !game.terms.board_stays()
            && !has_seen_board;
        !has_had_dm && !game.has_taken_board_away(seat, posting)
    }
}

impl Game {
    /// Whether this player moved the board to its channel. If so, that channel closing is no excuse.
    pub fn has_taken_board_away(&self, seat: Seat, posting: &Posting) -> bool {
        let was_there = |seat: Seat| {
            self.seats[seat]
                .last_channel
                .map(|last| last == posting.channel)
        };
        posting.routing.relocation == Relocation::OnCommand
            && was_there(seat) == Some(true)
            && was_there(seat.other()) == Some(false)
    }
}
