//! Strict notation for points, moves and positions.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Bitboard, Move, Point, Position, RuleSet, Side};

/// The text is not the notation of a point or of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text names no point of the cross.
    #[error("expected a point of the board, such as d4")]
    Point,
    /// The text is not one step, or one or more jumps, between points of the cross.
    #[error("expected a step such as c3-c4, or jumps such as d4xd2xb4")]
    Move,
}

/// Why text or pieces make no valid [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have three fields.
    #[error(
        "a position is a board, a side to move and a draw count, as in \
         \".../.../......./...F.../GGGGGGG/GGG/GGG g 0\""
    )]
    Fields,
    /// The board has this many ranks, not seven.
    #[error("the board needs 7 ranks separated by '/', not {0}")]
    Ranks(usize),
    /// A rank is not as wide as the board.
    #[error("rank {rank} needs {expected} points, not {found}")]
    Width {
        /// The rank, from 1.
        rank: u8,
        /// The board's width there.
        expected: usize,
        /// The number of characters given.
        found: usize,
    },
    /// A point holds an unknown character.
    #[error("a point is 'G', 'F' or '.', not {0:?}")]
    Piece(char),
    /// The board has this many foxes, not one.
    #[error("the board needs exactly one fox, not {0}")]
    Foxes(usize),
    /// The fox and a goose share a point.
    #[error("the fox and a goose are both on {0}")]
    Shared(Point),
    /// There are more geese than the rule set starts with.
    #[error("{rule_set} has at most {} geese, not {found}", .rule_set.rules().geese)]
    TooManyGeese {
        /// The rule set.
        rule_set: RuleSet,
        /// The number of geese given.
        found: usize,
    },
    /// The side to move is unknown.
    #[error("the side to move is 'g' or 'f'")]
    Turn,
    /// The draw count is not a number up to this limit.
    #[error("the draw count is a whole number from 0 to {0}")]
    Count(u16),
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_char(char::from(b'1' + self.rank()))
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
        .ok_or(NotationError::Point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_jump() { 'x' } else { '-' };
        write!(f, "{}", Self::from(*self))?;
        self.hops()
            .try_for_each(|hop| write!(f, "{separator}{}", hop.to))
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_once('-') {
            Some((from, to)) => parse_step(from, to),
            None => parse_jumps(text),
        }
        .ok_or(NotationError::Move)
    }
}

fn parse_step(from: &str, to: &str) -> Option<Move> {
    let from: Point = from.parse().ok()?;
    let (direction, distance) = from.bearing(to.parse().ok()?)?;
    (distance == 1).then(|| Move::step(from, direction))
}

fn parse_jumps(text: &str) -> Option<Move> {
    let (from, landings) = text.split_once('x')?;
    let mut at: Point = from.parse().ok()?;
    let mut chain = Move::chain_from(at);
    for landing in landings.split('x') {
        let landing = landing.parse().ok()?;
        let (direction, distance) = at.bearing(landing)?;
        if distance != 2 || at.step(direction).is_none() || !chain.has_room() {
            return None;
        }
        (chain, at) = (chain.then_jump(direction), landing);
    }
    Some(chain)
}

fn points_on(rank: u8) -> impl Iterator<Item = Point> {
    (0..7).filter_map(move |file| Point::new(file, rank))
}

impl Position {
    /// A position from its parts.
    ///
    /// # Errors
    ///
    /// If the fox stands on a goose, or the geese or the count exceed the rule set's limits.
    pub fn new(
        rule_set: RuleSet,
        fox: Point,
        geese: Bitboard,
        turn: Side,
        quiet_plies: u16,
    ) -> Result<Self, PositionError> {
        let (rules, found) = (rule_set.rules(), geese.len());
        if geese.contains(fox) {
            Err(PositionError::Shared(fox))
        } else if found > usize::from(rules.geese) {
            Err(PositionError::TooManyGeese { rule_set, found })
        } else if quiet_plies > rules.draw_limit {
            Err(PositionError::Count(rules.draw_limit))
        } else {
            Ok(Self {
                geese,
                fox,
                turn,
                quiet_plies,
                rule_set,
            })
        }
    }

    /// Reads what [`Display`](fmt::Display) writes: ranks 7 to 1, the side to move, and the
    /// plies counted toward a draw.
    ///
    /// ```
    /// use foxgeese_engine::{Position, RuleSet, Side};
    ///
    /// let start = Position::parse(RuleSet::Classic, ".../.../......./...F.../GGGGGGG/GGG/GGG g 0");
    /// assert_eq!(start, Ok(Position::start(RuleSet::Classic, Side::Geese)));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is malformed, or [`Position::new`] refuses what it describes.
    pub fn parse(rule_set: RuleSet, text: &str) -> Result<Self, PositionError> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [board, turn, count] = fields[..] else {
            return Err(PositionError::Fields);
        };
        let (fox, geese) = parse_board(board)?;
        let turn = match turn {
            "f" => Side::Fox,
            "g" => Side::Geese,
            _ => return Err(PositionError::Turn),
        };
        let bad_count = PositionError::Count(rule_set.rules().draw_limit);
        let count = count.parse().map_err(|_| bad_count)?;
        Self::new(rule_set, fox, geese, turn, count)
    }
}

fn parse_board(board: &str) -> Result<(Point, Bitboard), PositionError> {
    let rows: Vec<&str> = board.split('/').collect();
    if rows.len() != 7 {
        return Err(PositionError::Ranks(rows.len()));
    }
    let (mut foxes, mut geese) = (Vec::new(), Bitboard::EMPTY);
    for (rank, row) in (0..7).rev().zip(rows) {
        let (expected, found) = (points_on(rank).count(), row.chars().count());
        if found != expected {
            return Err(PositionError::Width {
                rank: rank + 1,
                expected,
                found,
            });
        }
        for (point, piece) in points_on(rank).zip(row.chars()) {
            match piece {
                'F' => foxes.push(point),
                'G' => geese = geese | point.into(),
                '.' => {}
                other => return Err(PositionError::Piece(other)),
            }
        }
    }
    match foxes[..] {
        [fox] => Ok((fox, geese)),
        _ => Err(PositionError::Foxes(foxes.len())),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..7).rev() {
            for point in points_on(rank) {
                f.write_char(match point {
                    _ if point == self.fox => 'F',
                    _ if self.geese.contains(point) => 'G',
                    _ => '.',
                })?;
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let turn = match self.turn {
            Side::Fox => 'f',
            Side::Geese => 'g',
        };
        write!(f, "{turn} {}", self.quiet_plies)
    }
}
