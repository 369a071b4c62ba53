//! What a player can see in a position without searching.

use crate::{Bitboard, History, Move, Point, Position, Side};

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

/// The number of points that the fox could walk to, its own included.
pub(super) fn room(position: &Position) -> u8 {
    position.fox_room().len() as u8
}

/// The geese's move that leaves the fox no jump and the least room, and that room.
pub(super) fn tightest(geese_to_move: &Position) -> Option<(Move, u8)> {
    let moves = moves_of(geese_to_move).into_iter();
    let safe = moves.filter(|&play| !geese_to_move.after(play).can_jump());
    safe.map(|play| (play, room(&geese_to_move.after(play))))
        .min_by_key(|&(_, room)| room)
}

/// How far the point lies inside one of the four arms of the cross: 0 in the middle square.
pub(super) fn depth_in_arm(point: Point) -> u8 {
    let from_centre = point.file().abs_diff(3).max(point.rank().abs_diff(3));
    from_centre.saturating_sub(1)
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
