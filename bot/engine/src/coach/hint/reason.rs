//! What can truthfully be said for a move.

use crate::coach::Tactic;
use crate::{Bitboard, Move, Outcome, Point};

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
    WinsGoose(Tactic),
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
    /// The fox steps to a lower rank, and so behind geese that may never retreat.
    SlipsBehind {
        /// The geese on the rank that it leaves.
        geese: Bitboard,
    },
    /// After `other` the geese can shut the fox into `room` points and leave it no jump. After
    /// this move any such reply leaves it at least twice as many.
    KeepsRoom {
        /// The fox's other step.
        other: Move,
        /// The points that it could then walk to, its own included.
        room: u8,
    },
    /// After the fox's step, `goose` hangs if `guard` makes any of its moves, and it has one.
    Pins {
        /// The goose beside the fox.
        goose: Point,
        /// The goose behind that one.
        guard: Point,
    },
    /// The fox stands in an arm of the cross, and steps toward the middle.
    LeavesArm,
    /// If the geese stand still, the fox can step on to `next`, where these geese hang.
    Stalks {
        /// Not the point that it has just left.
        next: Point,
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
    /// A step of the fox would make these geese hang. The move brings a goose beside them, and then
    /// no step does, and none hangs.
    BacksUp {
        /// Where they stand.
        geese: Bitboard,
    },
    /// A goose steps sideways and none hangs, while every step forward would lose one by force.
    Waits,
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

impl Reason {
    /// The geese that the reason speaks of.
    pub fn geese(self) -> Bitboard {
        match self {
            Self::Takes { geese }
            | Self::Threatens { geese }
            | Self::SlipsBehind { geese }
            | Self::Stalks { geese, .. }
            | Self::Saves { geese }
            | Self::CannotSave { geese }
            | Self::Offers { geese }
            | Self::BacksUp { geese } => geese,
            Self::WinsGoose(tactic) if tactic.moves == 2 => tactic.attacked,
            Self::Pins { goose, guard } => [goose, guard].into_iter().collect(),
            _ => Bitboard::EMPTY,
        }
    }
}
