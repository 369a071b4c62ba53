//! Which puzzle belongs to which day.
//!
//! The text of a calendar is a row of seasons. Each has the header `season DAY COUNT`, and then one
//! puzzle to a line from Monday `DAY` on, in whole weeks. They go round until a later season begins.
//!
//! A day depends only on its own season, whose header fixes its length. So puzzles can be added
//! only as a new season, which leaves every day before that season's first as it was.

use std::str::FromStr;
use std::sync::LazyLock;

use super::{Puzzle, PuzzleError};
use crate::Position;

/// 1970-01-05.
const A_MONDAY: i64 = 4;

/// The daily puzzles, of which there is at least a week.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// In order of their first days.
    seasons: Vec<Season>,
}

#[derive(Clone, Debug)]
struct Season {
    first_day: i64,
    puzzles: Vec<Puzzle>,
}

/// Why text is no [`Calendar`]. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalendarError {
    /// A season should begin on this line.
    #[error("line {0}: expected \"season DAY COUNT\"")]
    Header(usize),
    /// The season on this line does not fit the weeks.
    #[error("line {0}: a season has whole weeks, from a Monday after the last season's first")]
    Weeks(usize),
    /// The text ends within the season that begins on this line.
    #[error("line {0}: the season has fewer puzzles than its header says")]
    Short(usize),
    /// This line is no puzzle.
    #[error("line {0}: {1}")]
    Puzzle(usize, PuzzleError),
    /// The text has no season.
    #[error("a calendar needs a season")]
    Empty,
}

impl Calendar {
    /// The text of the calendar that is built in.
    pub const SHIPPED: &str = include_str!("puzzles.txt");

    /// The calendar that is built in.
    pub fn shipped() -> &'static Self {
        static PARSED: LazyLock<Calendar> =
            LazyLock::new(|| Calendar::SHIPPED.parse().expect("a test reads this text"));
        &PARSED
    }

    /// The puzzle of a UTC day, counted from 1970-01-01. The first season also reaches back.
    pub fn daily(&self, day: i64) -> Puzzle {
        let begun = self.seasons.partition_point(|s| s.first_day <= day);
        let Season { first_day, puzzles } = &self.seasons[begun.saturating_sub(1)];
        let days_in = i128::from(day) - i128::from(*first_day);
        puzzles[days_in.rem_euclid(puzzles.len() as i128) as usize]
    }

    /// Every puzzle, in order.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        (self.seasons.iter()).flat_map(|season| season.puzzles.iter().copied())
    }

    /// Whether a puzzle starts with these pieces and this side to move, mirrored or not.
    pub fn has(&self, position: &Position) -> bool {
        let mirrored = Position {
            fox: position.fox.mirrored(),
            geese: position.geese.mirrored(),
            ..*position
        };
        let keys = [position.key(), mirrored.key()];
        self.puzzles().any(|it| keys.contains(&it.position.key()))
    }

    /// The first Monday after `today` by which the last season has been played through, unless
    /// that is beyond counting.
    pub fn next_season(&self, today: i64) -> Option<i64> {
        let last = self.seasons.last()?;
        let played_through = last.first_day.checked_add(last.puzzles.len() as i64)?;
        let free = played_through.max(today.checked_add(1)?);
        free.checked_add((A_MONDAY - free.rem_euclid(7)).rem_euclid(7))
    }
}

impl FromStr for Calendar {
    type Err = CalendarError;

    fn from_str(text: &str) -> Result<Self, CalendarError> {
        let mut seasons = Vec::<Season>::new();
        let mut lines = (1..).zip(text.lines());
        while let Some((at, header)) = lines.next() {
            let (first_day, count) = parse_header(header).ok_or(CalendarError::Header(at))?;
            let parse = |(at, line): (usize, &str)| {
                line.parse().map_err(|why| CalendarError::Puzzle(at, why))
            };
            let section = lines.by_ref().take(count).map(parse);
            let puzzles = section.collect::<Result<Vec<Puzzle>, _>>()?;
            if puzzles.len() < count {
                return Err(CalendarError::Short(at));
            }
            let in_order = seasons.last().is_none_or(|last| last.first_day < first_day);
            if !in_order || first_day.rem_euclid(7) != A_MONDAY || count == 0 || count % 7 != 0 {
                return Err(CalendarError::Weeks(at));
            }
            seasons.push(Season { first_day, puzzles });
        }
        if seasons.is_empty() {
            return Err(CalendarError::Empty);
        }
        Ok(Self { seasons })
    }
}

/// The first day, and the number of puzzles.
fn parse_header(line: &str) -> Option<(i64, usize)> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["season", day, count] => Some((day.parse().ok()?, count.parse().ok()?)),
        _ => None,
    }
}
