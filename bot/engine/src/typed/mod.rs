//! Resolves loosely typed text against a position.

mod hops;
pub(crate) mod text;
pub(crate) mod tokens;
mod vocabulary;

pub use self::vocabulary::{Meaning, Vocabulary};

use self::hops::{Reading, landing_behind};
use self::tokens::{Token, Typed};
use crate::legality::Walk;
use crate::{Bitboard, Illegal, Move, Point, Position, Side};

/// The longest text that [`History::read_move`](crate::History::read_move) reads.
pub const MAX_TYPED_CHARS: usize = 200;

/// `example` is a legal move to offer if the text makes no sense.
pub(crate) fn read(
    vocabulary: &Vocabulary,
    position: &Position,
    text: &str,
    half_played: Option<Move>,
    example: Move,
) -> Result<Move, Illegal> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(Illegal::TooLong);
    }
    let not_a_move = Illegal::NotAMove { example };
    let mut typed = Typed::scan(vocabulary, text, position.turn, not_a_move)?;
    if position.turn == Side::Geese {
        typed.tokens = origin_first(&typed).ok_or(not_a_move)?;
    }
    if typed.tokens.is_empty() && !typed.stops {
        return Err(not_a_move);
    }
    let (walk, targets) = match (position.turn, &typed.tokens[..]) {
        (Side::Fox, _) => pick_up_fox(position, &typed, half_played)?,
        (Side::Geese, &[Token::Point(_)]) if typed.captures => return Err(Illegal::GooseTooFar),
        (Side::Geese, &[Token::Point(to)]) if !typed.names_origin => {
            return goose_bound_for(position, to);
        }
        (Side::Geese, &[Token::Point(from), ref rest @ ..]) => (Walk::new(position, from)?, rest),
        (Side::Geese, _) => return Err(not_a_move),
    };
    let reading = Reading {
        captures: typed.captures,
        not_a_move,
    };
    let read = reading.only_move(walk, targets)?;

    // `take left` does not mean a step. Only naming both of its points leaves no doubt.
    let is_spelt_out = matches!(typed.tokens[..], [Token::Point(_), Token::Point(_)]);
    match position.turn {
        _ if !typed.captures || read.is_jump() || is_spelt_out => Ok(read),
        Side::Fox => Err(Illegal::NothingToJump { over: read.to() }),
        Side::Geese => Err(Illegal::GooseTooFar),
    }
}

/// A goose's step, with its starting point first wherever the words say which point that is.
fn origin_first(typed: &Typed) -> Option<Vec<Token>> {
    use Token::{Direction, Point};
    let (from, to) = match typed.tokens[..] {
        [Point(to), Point(from)] if typed.opens_with_destination => (from, to),
        [Point(to), Direction(way)] if typed.opens_with_destination => (
            crate::Point::all().find(|from| from.step(way) == Some(to))?,
            to,
        ),
        [_, _, ..] if typed.opens_with_destination => return None,
        // Many languages put "advance" before or after both points.
        [Direction(way), Point(from), Point(to)] | [Point(from), Point(to), Direction(way)]
            if from.step(way) == Some(to) =>
        {
            (from, to)
        }
        _ => return Some(typed.tokens.clone()),
    };
    Some(vec![Point(from), Point(to)])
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

/// The fox where it stands now, and the tokens that take it on from there.
fn pick_up_fox<'a>(
    position: &Position,
    typed: &'a Typed,
    half_played: Option<Move>,
) -> Result<(Walk, &'a [Token]), Illegal> {
    let mut walk = Walk::new(position, half_played.map_or(position.fox, Move::from))?;
    let mut visited = vec![Token::Point(walk.at)];
    for hop in half_played.into_iter().flat_map(Move::hops) {
        walk.go_to(hop.to)?;
        visited.push(Token::Point(hop.to));
    }

    // The text may repeat the chain so far, or only the point that the fox has reached.
    let after_origin = (typed.tokens.strip_prefix(&visited[..]))
        .or_else(|| typed.tokens.strip_prefix(&[Token::Point(walk.at)]));
    if let Some(targets) = after_origin {
        return Ok((walk, targets));
    }
    let Some(&Token::Point(at)) = typed.tokens.first() else {
        return Ok((walk, &typed.tokens));
    };
    let (board, fox) = (walk.board(), walk.at);
    let (is_goose, is_alone) = (board.geese.contains(at), typed.tokens.len() == 1);
    let opens_with_jump = || {
        let mut trial = walk.clone();
        trial.go_to(at).is_ok() && trial.path.is_some_and(Move::is_jump)
    };
    // Without an origin, a list of points must open with a jump; else it names a wrong one.
    let is_target = is_alone
        || if is_goose {
            typed.captures
        } else {
            opens_with_jump()
        };
    match fox.bearing(at) {
        _ if typed.names_origin || !is_target => Err(match is_goose {
            true => Illegal::ThatIsAGoose { at },
            false => Illegal::NoFox { at, fox },
        }),
        Some((direction, 1)) if is_goose && is_alone => {
            walk.go_to(landing_behind(&board, at, direction)?)?;
            Ok((walk, &[]))
        }
        _ => Ok((walk, &typed.tokens)),
    }
}
