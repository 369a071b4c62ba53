//! Why a move is refused.

use crate::{Bitboard, MAX_TYPED_CHARS, Move, Point};

/// The rule that a move breaks, or why typed text is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The text is longer than [`MAX_TYPED_CHARS`].
    #[error("a move is at most {MAX_TYPED_CHARS} characters")]
    TooLong,
    /// The text does not read as a move.
    #[error("not a move; one that can be played is {example}")]
    NotAMove {
        /// A legal move.
        example: Move,
    },
    /// The text names a place that is not on the cross.
    #[error("{file}{rank} is not a point of the board")]
    NotAPoint {
        /// The letter typed, always `a` to `z`.
        file: char,
        /// The number typed.
        rank: u8,
    },
    /// A direction leads off the board.
    #[error("the board ends that way from {from}")]
    OffBoard {
        /// The last point on the board.
        from: Point,
    },
    /// Only a destination was given, and several geese can step there.
    #[error("more than one goose can go to {to}: {}", list(*.from))]
    Ambiguous {
        /// The geese that can.
        from: Bitboard,
        /// The destination.
        to: Point,
    },
    /// Only a destination was given, and no goose is next to it.
    #[error("no goose can go to {to}")]
    Unreachable {
        /// The destination.
        to: Point,
    },
    /// The geese are to move, and the move starts on the fox.
    #[error("{at} is the fox, and the geese are to move")]
    ThatIsTheFox {
        /// Where the move starts.
        at: Point,
    },
    /// The fox is to move, and the move starts on a goose.
    #[error("{at} is a goose, and the fox is to move")]
    ThatIsAGoose {
        /// Where the move starts.
        at: Point,
    },
    /// The geese are to move, and the move starts on an empty point.
    #[error("no goose stands on {at}")]
    NoGoose {
        /// Where the move starts.
        at: Point,
    },
    /// The fox is to move, and the move starts on an empty point.
    #[error("the fox is on {fox}, not {at}")]
    NoFox {
        /// Where the move starts.
        at: Point,
        /// Where the fox stands.
        fox: Point,
    },
    /// The piece would land on another.
    #[error("{at} is occupied")]
    Occupied {
        /// The landing point.
        at: Point,
    },
    /// The move is diagonal, on a board without diagonals.
    #[error("there are no diagonals in these rules")]
    NoDiagonals,
    /// No straight line joins the two points.
    #[error("no line joins {from} and {to}")]
    NoLine {
        /// Where the hop starts.
        from: Point,
        /// Where it would end.
        to: Point,
    },
    /// A goose would step backward, which the rules forbid.
    #[error("geese do not move backward")]
    Backward,
    /// A goose would jump, or go further than one point.
    #[error("a goose moves one point")]
    GooseTooFar,
    /// The fox would go further than one jump without naming each landing.
    #[error("{to} is more than one step or jump from {from}")]
    FoxTooFar {
        /// Where the hop starts.
        from: Point,
        /// Where it would end.
        to: Point,
    },
    /// The fox would jump an empty point.
    #[error("there is no goose on {over} to jump")]
    NothingToJump {
        /// The point passed over.
        over: Point,
    },
    /// The goose named has no empty point behind it.
    #[error("the goose on {over} has no empty point behind it")]
    NoLanding {
        /// The goose.
        over: Point,
    },
    /// The move is a chain, where the rules have none.
    #[error("the fox jumps once a turn in these rules")]
    OneJumpATurn,
    /// A step is joined to another step or to a jump.
    #[error("a step is a whole turn, and only jumps make a chain")]
    StepInChain,
    /// The fox would step where it must jump.
    #[error("a capture is compulsory, such as {example}")]
    MustCapture {
        /// A legal capture.
        example: Move,
    },
    /// The chain stops where it must go on.
    #[error("the chain must go on, as in {example}")]
    MustContinue {
        /// Where the chain stopped.
        at: Point,
        /// A legal move that continues it.
        example: Move,
    },
}

fn list(points: Bitboard) -> String {
    let names: Vec<String> = points.into_iter().map(|point| point.to_string()).collect();
    names.join(", ")
}
