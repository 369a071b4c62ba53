//! Mines puzzles, and adds them to a calendar or to the trainer's pool.

mod command;
mod difficulty;
mod games;
mod kind;
mod mine;
mod pool;

use std::fmt::Write;

use anyhow::Context;
use foxgeese_engine::coach::{Calendar, PoolPuzzle};
use time::{Date, Duration, Month, OffsetDateTime};

pub use self::command::{Command, PoolCommand};
pub(crate) use self::games::looks_played;
use self::kind::Kind;

/// What to add to a calendar.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// The length of the new season.
    pub weeks: u16,
    /// The last day that players may meet before the new calendar is in use.
    pub today: Date,
    pub seed: u64,
}

/// A calendar with a new season.
#[derive(Clone, Debug)]
pub struct Extended {
    /// The old calendar's text, and then the new season.
    pub text: String,
    /// The Monday on which the season begins.
    pub first_day: Date,
    /// How many games it took.
    pub games: u64,
}

const EPOCH: Date = OffsetDateTime::UNIX_EPOCH.date();

/// Adds a season to the calendar in `old`, after today and after its last season. Without `old`,
/// makes a calendar that begins with the week of today.
pub fn extend(old: Option<&str>, order: Order) -> anyhow::Result<Extended> {
    let calendar = old.map(str::parse::<Calendar>).transpose()?;
    let today = (order.today - EPOCH).whole_days();
    let monday = match &calendar {
        Some(calendar) => calendar.next_season(today),
        None => Some(today - i64::from(order.today.weekday().number_days_from_monday())),
    };
    let (monday, first_day) = monday
        .and_then(|day| Some((day, date_of(day)?)))
        .context("the new season would begin after the year 9999")?;

    let wanted = Vec::from_iter((0..order.weeks).flat_map(Kind::week));
    let pool = PoolPuzzle::shipped().iter().map(|it| it.puzzle);
    let known = calendar.iter().flat_map(Calendar::puzzles).chain(pool);
    let (season, games) = mine::mine(&wanted, known.map(|it| it.position), order.seed)?;

    let mut text = with_line_end(old);
    writeln!(text, "season {monday} {}", season.len())?;
    for puzzle in season {
        writeln!(text, "{puzzle}")?;
    }
    text.parse::<Calendar>()?;
    Ok(Extended {
        text,
        first_day,
        games,
    })
}

/// The old text, ready for more lines.
fn with_line_end(old: Option<&str>) -> String {
    let lines = old.unwrap_or_default().lines();
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn date_of(day: i64) -> Option<Date> {
    EPOCH.checked_add(Duration::seconds(day.checked_mul(24 * 60 * 60)?))
}

/// Reads a date such as `2026-12-25`.
pub fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = || {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
    };
    date().ok_or("expected a date such as 2026-12-25")
}
