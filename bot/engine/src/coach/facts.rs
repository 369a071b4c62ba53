//! What a player can see in a position without searching.

use crate::{Bitboard, History, Move, Position, Side};

/// The same pieces with `side` to move, which shows what that side threatens.
pub(super) fn with_turn(position: &Position, side: Side) -> Position {
    Position {
        turn: side,
        ..*position
    }
}

/// The geese that the fox could jump from where it stands, if it were its turn.
pub(super) fn hanging(position: &Position) -> Bitboard {
    let mut geese = Bitboard::EMPTY;
    position.for_each_jump(&mut |jump| geese = geese | jump.truncated(1).captures());
    geese
}

/// The moves of the side to move, whether or not the game is over.
pub(super) fn moves_of(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_move(|play| moves.push(play));
    moves
}

/// The number of steps and jumps that the fox would have on its turn.
pub(super) fn fox_moves(position: &Position) -> usize {
    with_turn(position, Side::Fox).count_moves() as usize
}

/// The game after a move that is known to be legal.
pub(super) fn after(history: &History, legal: Move) -> History {
    let mut next = history.clone();
    let played = next.play(legal);
    debug_assert_eq!(played, Ok(()));
    next
}

/// The game as it stood after `plies`.
pub(super) fn until(history: &History, plies: usize) -> History {
    let mut earlier = history.clone();
    while earlier.moves().len() > plies {
        earlier.undo();
    }
    earlier
}
