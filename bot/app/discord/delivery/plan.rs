//! Decides what to send next for a game's boards. It does no I/O.

use crate::game::Seat;

/// All that the choice of the next step depends on.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// What has to be done before any board is sent.
    pub preparation: Option<Preparation>,
    pub round: ShownRound,
    pub board: BoardState,
    /// A player who is due a ping in the channel.
    pub ping: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preparation {
    /// Look in the channel's history for a board that may have been posted.
    FindPendingPost,
    StartThread,
    AddPlayers,
    TakeTable,
}

#[derive(Clone, Copy, Debug)]
pub enum ShownRound {
    Earlier,
    Latest,
}

#[derive(Clone, Copy, Debug)]
pub enum BoardState {
    Current,
    Behind,
    /// An interaction token can edit the board, which does not count against the channel's rate limit.
    BehindWithToken,
    /// Both players of a pairing must be pinged, which takes a new message, since an edit never pings.
    OwesReadyPing,
    /// Discord will archive the board's thread unless a new message is posted there.
    InQuietThread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Prepare(Preparation),
    /// Edit the live board, or post one if there is none.
    Draw,
    /// Leave the finished round's board where it is.
    AdvanceRound,
    /// Replace the board with a new one that pings this player.
    Ping(Seat),
    PostReady,
    KeepThreadActive,
    Done,
}

impl Situation {
    pub fn next(self) -> Next {
        use {BoardState::*, ShownRound::*};
        match (self.preparation, self.round, self.board, self.ping) {
            (Some(first), ..) => Next::Prepare(first),
            (_, Earlier, Current, _) => Next::AdvanceRound,
            (_, Earlier, ..) | (_, _, BehindWithToken, _) | (_, _, Behind, None) => Next::Draw,
            (_, _, Current, _) => Next::Done,
            // A ping posts a new board, so no edit is needed.
            (.., Some(seat)) => Next::Ping(seat),
            (_, _, OwesReadyPing, None) => Next::PostReady,
            (_, _, InQuietThread, None) => Next::KeepThreadActive,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{BoardState::*, Next::*, Preparation::*, ShownRound::*, *};

    #[test]
    fn the_next_step() {
        let (seat, ping) = (Seat::Second, Some(Seat::Second));
        #[rustfmt::skip]
        let table = [
            (None,                  Latest,  Current,         None, Done),
            (None,                  Latest,  Current,         ping, Done),
            (None,                  Latest,  Behind,          None, Draw),
            (None,                  Latest,  Behind,          ping, Ping(seat)),
            (None,                  Latest,  BehindWithToken, ping, Draw),
            (None,                  Latest,  OwesReadyPing,   None, PostReady),
            (None,                  Latest,  InQuietThread,   None, KeepThreadActive),
            (None,                  Latest,  InQuietThread,   ping, Ping(seat)),
            (None,                  Earlier, Behind,          ping, Draw),
            (None,                  Earlier, Current,         ping, AdvanceRound),
            (Some(FindPendingPost), Latest,  Behind,          ping, Prepare(FindPendingPost)),
            (Some(StartThread),     Latest,  OwesReadyPing,   None, Prepare(StartThread)),
            (Some(AddPlayers),      Earlier, Current,         None, Prepare(AddPlayers)),
        ];
        for (preparation, round, board, ping, wanted) in table {
            let situation = Situation {
                preparation,
                round,
                board,
                ping,
            };
            assert_eq!(situation.next(), wanted, "{situation:?}");
        }
    }
}
