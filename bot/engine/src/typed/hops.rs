//! Follows points and directions across the board, in every way that they can be read.

use super::tokens::Token;
use crate::legality::Walk;
use crate::{Direction, Illegal, Move, Point, Position};

pub(super) struct Reading {
    /// A goose next to the fox may be named instead of the landing behind it.
    pub(super) captures: bool,
    pub(super) not_a_move: Illegal,
}

impl Reading {
    /// Refuses text that can be read as two different moves, as `down left` sometimes can.
    pub(super) fn only_move(&self, walk: Walk, targets: &[Token]) -> Result<Move, Illegal> {
        match self.moves(walk, targets)?[..] {
            [only] => Ok(only),
            _ => Err(self.not_a_move),
        }
    }

    /// Every legal reading, or else what is wrong with the likeliest.
    fn moves(&self, walk: Walk, targets: &[Token]) -> Result<Vec<Move>, Illegal> {
        match *targets {
            [] => {
                let path = walk.path.ok_or(self.not_a_move)?;
                walk.finish(path).map(|()| vec![path])
            }
            [Token::Then, ref rest @ ..] => self.moves(walk, rest),
            [Token::Point(point), ref rest @ ..] => self.go_to(walk, point, rest),
            [
                Token::Direction(first),
                Token::Direction(second),
                ref rest @ ..,
            ] => {
                let Some(diagonal) = diagonal(first, second) else {
                    return self.go(walk, first, &targets[1..]);
                };
                let joined = self.go(walk.clone(), diagonal, rest);
                match (joined, self.go(walk, first, &targets[1..])) {
                    (Ok(joined), Ok(apart)) => Ok([joined, apart].concat()),
                    (Err(_), Ok(apart)) => Ok(apart),
                    (joined, Err(_)) => joined,
                }
            }
            [Token::Direction(direction), ref rest @ ..] => self.go(walk, direction, rest),
        }
    }

    fn go_to(&self, mut walk: Walk, point: Point, rest: &[Token]) -> Result<Vec<Move>, Illegal> {
        let board = walk.board();
        if self.captures
            && walk.at == board.fox
            && board.geese.contains(point)
            && let Some((direction, 1)) = walk.at.bearing(point)
        {
            return self.go(walk, direction, rest);
        }
        walk.go_to(point)?;
        self.moves(walk, rest)
    }

    /// Goes to the next point that way, or for the fox over a goose that stands there.
    fn go(
        &self,
        mut walk: Walk,
        direction: Direction,
        rest: &[Token],
    ) -> Result<Vec<Move>, Illegal> {
        let (board, from) = (walk.board(), walk.at);
        let next = from.step(direction).ok_or(Illegal::OffBoard { from })?;
        let jumps = from == board.fox && board.geese.contains(next);
        let to = if jumps {
            landing_behind(&board, next, direction)?
        } else {
            next
        };
        walk.go_to(to)?;

        // The text may go on to name the same hop, as in `up to c4` and `down over d3 to d2`.
        let mut unread = rest;
        for named in [next, to] {
            unread = unread
                .strip_prefix(&[Token::Point(named)])
                .unwrap_or(unread);
        }
        match unread {
            // The direction and the point contradict each other.
            [Token::Point(_), ..] if !jumps && unread.len() == rest.len() => Err(self.not_a_move),
            _ => self.moves(walk, unread),
        }
    }
}

/// `up` and `left`, in either order, make one.
fn diagonal(first: Direction, second: Direction) -> Option<Direction> {
    match (first.vector(), second.vector()) {
        ((0, ranks), (files, 0)) | ((files, 0), (0, ranks)) => Direction::from_vector(files, ranks),
        _ => None,
    }
}

pub(super) fn landing_behind(
    board: &Position,
    over: Point,
    direction: Direction,
) -> Result<Point, Illegal> {
    let landing = over.step(direction);
    landing
        .filter(|&landing| board.empty().contains(landing))
        .ok_or(Illegal::NoLanding { over })
}
