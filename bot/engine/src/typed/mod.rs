//! Resolves loosely typed text against a position.

mod tokens;

use self::tokens::{Token, Typed};
use crate::legality::Walk;
use crate::{Bitboard, Direction, Illegal, Move, Point, Position, Side};

/// The longest text that [`History::read_move`](crate::History::read_move) reads.
pub const MAX_TYPED_CHARS: usize = 200;

/// `example` is a legal move to offer if the text makes no sense.
pub(crate) fn read(
    position: &Position,
    text: &str,
    half_played: Option<Move>,
    example: Move,
) -> Result<Move, Illegal> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(Illegal::TooLong);
    }
    let not_a_move = Illegal::NotAMove { example };
    let typed = Typed::scan(text, not_a_move)?;
    if typed.tokens.is_empty() && !typed.stops {
        return Err(not_a_move);
    }
    let walk = match (position.turn, &typed.tokens[..]) {
        (Side::Fox, _) => walk_fox(position, &typed, half_played)?,
        (Side::Geese, &[Token::Point(to)]) => return goose_bound_for(position, to),
        (Side::Geese, &[Token::Point(from), ref rest @ ..]) => {
            follow(Walk::new(position, from)?, rest)?
        }
        (Side::Geese, _) => return Err(not_a_move),
    };
    let path = walk.path.ok_or(not_a_move)?;
    walk.finish(path).map(|()| path)
}

/// The step of the only goose that can go to `to`.
fn goose_bound_for(position: &Position, to: Point) -> Result<Move, Illegal> {
    let mut steps = Vec::new();
    position.for_each_move(|step| steps.extend((step.to() == to).then_some(step)));
    match steps[..] {
        [only] => Ok(only),
        [] if position.empty().contains(to) => Err(Illegal::Unreachable { to }),
        [] => Err(Illegal::Occupied { at: to }),
        _ => {
            let from: Bitboard = steps.iter().map(|&step| step.from()).collect();
            Err(Illegal::Ambiguous { from, to })
        }
    }
}

fn walk_fox(
    position: &Position,
    typed: &Typed,
    half_played: Option<Move>,
) -> Result<Walk, Illegal> {
    let mut walk = Walk::new(position, half_played.map_or(position.fox, Move::from))?;
    let mut visited = vec![Token::Point(walk.at)];
    for hop in half_played.into_iter().flat_map(Move::hops) {
        walk.go_to(hop.to)?;
        visited.push(Token::Point(hop.to));
    }

    // The text may repeat the chain so far, or only the point that the fox has reached.
    let after_origin = (typed.tokens.strip_prefix(&visited[..]))
        .or_else(|| typed.tokens.strip_prefix(&[Token::Point(walk.at)]));
    let targets = after_origin.unwrap_or(&typed.tokens);
    let (board, fox) = (walk.board(), walk.at);
    match *targets {
        [Token::Point(over)]
            if board.geese.contains(over) && (after_origin.is_none() || typed.captures) =>
        {
            let landing = match fox.bearing(over) {
                Some((direction, 1)) => landing_behind(&board, over, direction)?,
                _ => over,
            };
            walk.go_to(landing).map(|()| walk)
        }
        // Without an origin, a list of points must open with a jump; else it names a wrong one.
        [Token::Point(at), _, ..] if after_origin.is_none() => {
            if board.geese.contains(at) {
                Err(Illegal::ThatIsAGoose { at })
            } else if walk.go_to(at).is_ok() && walk.path.is_some_and(Move::is_jump) {
                follow(walk, &targets[1..])
            } else {
                Err(Illegal::NoFox { at, fox })
            }
        }
        _ => follow(walk, targets),
    }
}

fn follow(mut walk: Walk, targets: &[Token]) -> Result<Walk, Illegal> {
    for &target in targets {
        let to = match target {
            Token::Point(point) => point,
            Token::Direction(direction) => point_toward(&walk, direction)?,
        };
        walk.go_to(to)?;
    }
    Ok(walk)
}

/// Where a direction leads: to the next point, or for the fox over a goose that stands there.
fn point_toward(walk: &Walk, direction: Direction) -> Result<Point, Illegal> {
    let (board, from) = (walk.board(), walk.at);
    let next = from.step(direction).ok_or(Illegal::OffBoard { from })?;
    if from == board.fox && board.geese.contains(next) {
        landing_behind(&board, next, direction)
    } else {
        Ok(next)
    }
}

fn landing_behind(board: &Position, over: Point, direction: Direction) -> Result<Point, Illegal> {
    let landing = over.step(direction);
    landing
        .filter(|&landing| board.empty().contains(landing))
        .ok_or(Illegal::NoLanding { over })
}
