//! What can truthfully be said for a move.

use crate::{Bitboard, Outcome};

/// Why a [`Hint`](super::Hint)'s move is good. Each variant's claim is a fact about the position.
///
/// `moves` counts one side's moves. A goose *hangs* if the fox could jump it from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the game like this: a win for the mover, or a draw.
    Ends(Outcome),
    /// The mover wins against any defence, and no move wins sooner. The geese trap the fox.
    Wins {
        /// The mover's moves, this one included: at least 2.
        moves: u8,
    },
    /// No other move is legal, or no other goes on from the half-played chain.
    OnlyMove,
    /// Every move loses by force, and none later than this one.
    HoldsOut {
        /// The moves that the opponent then needs.
        moves: u8,
    },
    /// Every other move loses the game by force within `moves`, and this one does not.
    OnlyDefence {
        /// The opponent's moves.
        moves: u8,
    },
    /// The fox takes these geese: the whole chain's, if one is half played.
    Takes {
        /// Where they stand.
        geese: Bitboard,
    },
    /// The fox takes a goose against any defence.
    WinsGoose {
        /// The fox's moves, this one and the jump included: at least 2.
        moves: u8,
    },
    /// If the fox could pass, the geese would trap it within `moves`. After this move they cannot.
    EscapesTrap {
        /// The geese's moves.
        moves: u8,
    },
    /// These geese hang after the fox's step.
    Threatens {
        /// Where they stand.
        geese: Bitboard,
    },
    /// The fox steps to a point where it has more steps and jumps.
    Frees {
        /// How many it has now.
        from: u8,
        /// How many it will have if the geese stand still.
        to: u8,
    },
    /// These geese hang now, and none does after the move.
    Saves {
        /// Where they stand before the move.
        geese: Bitboard,
    },
    /// These geese hang after the move, and every other move leaves one hanging too.
    CannotSave {
        /// Where they stand after the move.
        geese: Bitboard,
    },
    /// These geese hang after the move, by choice. That it pays is an estimate.
    Offers {
        /// Where they stand after the move.
        geese: Bitboard,
    },
    /// If the geese could pass, the fox would take one by force within `moves`. After this move
    /// it cannot.
    Guards {
        /// The fox's moves, the jump included: at least 2.
        moves: u8,
    },
    /// The fox can walk to fewer points, its own included, and no goose hangs.
    ShrinksRoom {
        /// The points before the move.
        from: u8,
        /// The points after it.
        to: u8,
    },
    /// A goose that may never retreat steps forward, and none hangs.
    Advances,
    /// A goose steps nearer to the fox, and none hangs.
    ClosesIn,
    /// Nothing above applies: the move is the engine's choice, which is an estimate.
    Estimate,
}
