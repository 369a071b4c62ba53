//! Reading the `starts` option.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::time::Duration;

use foxgeese_engine::fold;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, SpanRelativeTo};

use crate::basics::Timestamp;
use crate::game::BadStart;

pub const MAX_START_CHARS: usize = 100;
const FURTHEST: Duration = Duration::from_hours(366 * 24);
const CLOCK_FORMATS: [&str; 3] = ["%H:%M", "%I:%M%p", "%I%p"];

/// Parses a duration from now, a Discord timestamp, or a date and time with a zone.
pub fn read_start(typed: &str, now: Timestamp) -> Result<Timestamp, BadStart> {
    let folded = fold(typed).replace("a.m.", "am").replace("p.m.", "pm");
    let unquoted = folded
        .trim_matches(['`', '"', '\'', ' '])
        .trim_end_matches('.');
    let words: Vec<&str> = unquoted.split_whitespace().collect();
    let start = match words[..] {
        [stamp] if stamp.starts_with("<t:") => discord_timestamp(stamp)?,
        ["in", ref wait @ ..] => after(now, wait).ok_or(BadStart::Unreadable)?,
        _ => after(now, &words).map_or_else(|| date_and_time(&words), Ok)?,
    };
    match start {
        _ if start <= now => Err(BadStart::Past),
        _ if start > now + FURTHEST => Err(BadStart::TooFar),
        _ => Ok(start),
    }
}

/// Parses `<t:1799460000>`, with or without a style letter as in `<t:1799460000:R>`.
fn discord_timestamp(stamp: &str) -> Result<Timestamp, BadStart> {
    let inside = stamp.strip_suffix('>').unwrap_or_default();
    let seconds = match inside.split(':').collect::<Vec<_>>()[..] {
        [_, seconds] => seconds,
        [_, seconds, style] if style.len() == 1 => seconds,
        _ => return Err(BadStart::Unreadable),
    };
    let seconds: i64 = seconds.parse().map_err(|_| BadStart::Unreadable)?;
    Ok(Timestamp(seconds.saturating_mul(1000)))
}

fn after(now: Timestamp, words: &[&str]) -> Option<Timestamp> {
    let text = words.join(" ").replace(" and ", " ");
    // The library would take `19:00:00` for nineteen hours, and `1,500 minutes` for 90 seconds.
    let is_thousands = |digits: &str| digits.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let mut marks = text.split([',', '.']).skip(1);
    if text.contains(':') || marks.any(is_thousands) {
        return None;
    }
    let span: Span = text.parse().ok()?;
    let wait = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(Timestamp(
        now.0.saturating_add(wait.as_millis().try_into().ok()?),
    ))
}

fn date_and_time(words: &[&str]) -> Result<Timestamp, BadStart> {
    let [date, rest @ ..] = words else {
        return Err(BadStart::Unreadable);
    };
    let numbers: Vec<&str> = date.trim_end_matches(',').split(['/', '.', '-']).collect();
    let clock = time_of_day(rest.strip_prefix(&["at"]).unwrap_or(rest));
    // Two numbers need not be a date at all, as in `1.5 hourz`.
    if numbers.len() == 2 && clock.is_none() {
        return Err(BadStart::Unreadable);
    }
    let date = read_date(&numbers)?;
    let (time, zone) = clock.ok_or(BadStart::Unreadable)?;
    let instant = time_zone(zone)?.to_ambiguous_timestamp(date.to_datetime(time));
    if instant.is_ambiguous() {
        return Err(BadStart::ClockChange);
    }
    let instant = instant.unambiguous().map_err(|_| BadStart::TooFar)?;
    Ok(Timestamp(instant.as_millisecond()))
}

/// Parses a date that begins with a four-digit year. For any other, the error says what is wrong.
fn read_date(numbers: &[&str]) -> Result<Date, BadStart> {
    let date = |year: &str, month: &str, day: &str| {
        let century = if year.len() == 2 { 2000 } else { 0 };
        let year = number::<i16>(year, &[2, 4])? + century;
        Date::new(year, number(month, &[1, 2])?, number(day, &[1, 2])?).ok()
    };
    const LEAP_YEAR: &str = "2000";
    let readings = match *numbers {
        [year, month, day] if year.len() == 4 => {
            return date(year, month, day).ok_or(BadStart::Unreadable);
        }
        [a, b, c] => vec![date(a, b, c), date(c, b, a), date(c, a, b)],
        [a, b] => vec![date(LEAP_YEAR, a, b), date(LEAP_YEAR, b, a)],
        _ => Vec::new(),
    };
    match BTreeSet::from_iter(readings.into_iter().flatten()).len() {
        0 => Err(BadStart::Unreadable),
        1 => Err(BadStart::YearNotFirst),
        _ => Err(BadStart::AmbiguousDate),
    }
}

/// Parses the time that `words` begin with, and returns it with the remaining words.
fn time_of_day<'a>(words: &'a [&'a str]) -> Option<(Time, &'a [&'a str])> {
    let (clock, rest) = match words {
        [clock, half @ ("am" | "pm"), rest @ ..] => (format!("{clock}{half}"), rest),
        [clock, rest @ ..] => (clock.to_string(), rest),
        [] => return None,
    };
    // The library would take `19:3` for three minutes past.
    if let Some((_, minutes)) = clock.split_once(':') {
        number::<u8>(minutes.trim_end_matches(char::is_alphabetic), &[2])?;
    }
    let read = |format| Time::strptime(format, clock.to_uppercase()).ok();
    Some((CLOCK_FORMATS.into_iter().find_map(read)?, rest))
}

fn time_zone(words: &[&str]) -> Result<TimeZone, BadStart> {
    let (name, spaced) = (words.join("_"), words.join(" "));
    let offset = spaced.strip_prefix("utc").or(spaced.strip_prefix("gmt"));
    let offset = offset.unwrap_or(&spaced).trim_start();
    let is_abbreviation = (3..=5).contains(&name.len()) && name.ends_with('t');
    match offset {
        _ if words.is_empty() => Err(BadStart::NoZone),
        "" | "z" => Ok(TimeZone::UTC),
        _ if offset.starts_with(['+', '-']) => fixed_zone(offset).ok_or(BadStart::UnknownZone),
        // `Etc/GMT+1` is an hour behind, which is not what it looks like.
        _ if name.starts_with("etc/gmt") && name.contains(['+', '-']) => {
            Err(BadStart::AmbiguousZone)
        }
        _ if name.contains('/') => TimeZone::get(&name).map_err(|_| BadStart::UnknownZone),
        _ if is_abbreviation => Err(BadStart::AmbiguousZone),
        _ => Err(BadStart::UnknownZone),
    }
}

/// Parses `+1`, `-05:30` or `+0100`.
fn fixed_zone(offset: &str) -> Option<TimeZone> {
    let (sign, digits) = offset.split_at(1);
    let digits = digits.trim_start();
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "00"),
    };
    let hours = number::<i32>(hours, &[1, 2]).filter(|&hours| hours <= 14)?;
    let minutes = number::<i32>(minutes, &[2]).filter(|&minutes| minutes < 60)?;
    let seconds = hours * 3600 + minutes * 60;
    let offset = Offset::from_seconds(if sign == "-" { -seconds } else { seconds });
    Some(TimeZone::fixed(offset.ok()?))
}

/// Parses a string of digits whose length is one of `lengths`.
fn number<T: FromStr>(digits: &str, lengths: &[usize]) -> Option<T> {
    let fits = lengths.contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
    digits.parse().ok().filter(|_| fits)
}
