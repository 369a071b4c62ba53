//! Reading the `starts` option.

use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, SpanRelativeTo};

use crate::basics::Timestamp;
use crate::game::BadStart;

pub const MAX_START_CHARS: usize = 100;
const FURTHEST: Duration = Duration::from_hours(366 * 24);
/// What is left once the spaces are out, and the letters are capitals.
const CLOCK_FORMATS: [&str; 3] = ["%H:%M", "%I:%M%p", "%I%p"];

/// A time from now, a Discord timestamp, or a date and time with a zone.
pub fn read_start(typed: &str, now: Timestamp) -> Result<Timestamp, BadStart> {
    let tidy = typed.to_lowercase().replace(['‐', '‑', '–', '—', '−'], "-");
    let words: Vec<&str> = tidy.trim_matches(['`', ' ']).split_whitespace().collect();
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

fn discord_timestamp(stamp: &str) -> Result<Timestamp, BadStart> {
    let seconds = stamp.strip_suffix('>').and_then(|it| it.split(':').nth(1));
    let seconds: Option<i64> = seconds.and_then(|digits| digits.parse().ok());
    let seconds = seconds.ok_or(BadStart::Unreadable)?;
    Ok(Timestamp(seconds.saturating_mul(1000)))
}

fn after(now: Timestamp, words: &[&str]) -> Option<Timestamp> {
    let text = words.join(" ").replace(" and ", " ");
    // The library would take `19:00:00` for nineteen hours.
    let span: Span = text.parse().ok().filter(|_| !text.contains(':'))?;
    let wait = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(Timestamp(
        now.0.saturating_add(wait.as_millis().try_into().ok()?),
    ))
}

fn date_and_time(words: &[&str]) -> Result<Timestamp, BadStart> {
    let [date, rest @ ..] = words else {
        return Err(BadStart::Unreadable);
    };
    let is_day_or_month = |part: &str| part.parse::<u8>().is_ok_and(|number| number <= 12);
    let parts: Vec<&str> = date.split(['/', '.', '-']).collect();
    if parts.len() > 1 && parts[..2].iter().all(|part| is_day_or_month(part)) {
        return Err(BadStart::AmbiguousDate);
    }
    let date = date.trim_end_matches(',').replace(['/', '.'], "-");
    let rest = rest.strip_prefix(&["at"]).unwrap_or(rest);
    let read = |clock: &[&str]| {
        let text = format!("{date} {}", clock.concat().to_uppercase());
        let formats = CLOCK_FORMATS
            .iter()
            .map(|clock| format!("%Y-%m-%d {clock}"));
        formats
            .filter_map(|format| DateTime::strptime(format, &text).ok())
            .next()
    };
    // The longer first, or the `pm` of `7:00 pm` would be taken for a zone.
    let (time, zone) = [2, 1]
        .into_iter()
        .filter_map(|length| rest.split_at_checked(length))
        .find_map(|(clock, zone)| Some((read(clock)?, zone)))
        .ok_or(BadStart::Unreadable)?;
    let instant = time_zone(zone)?.to_ambiguous_timestamp(time).unambiguous();
    Ok(Timestamp(
        instant.map_err(|_| BadStart::ClockChange)?.as_millisecond(),
    ))
}

fn time_zone(words: &[&str]) -> Result<TimeZone, BadStart> {
    let (name, compact) = (words.join("_"), words.concat());
    let offset = compact.trim_start_matches("utc").trim_start_matches("gmt");
    match offset {
        _ if words.is_empty() => Err(BadStart::NoZone),
        "" | "z" => Ok(TimeZone::UTC),
        _ if offset.starts_with(['+', '-']) => fixed_zone(offset).ok_or(BadStart::UnknownZone),
        // `Etc/GMT+1` is an hour behind, which is not what it looks like.
        _ if name.starts_with("etc/gmt") => Err(BadStart::AmbiguousZone),
        _ if name.contains('/') => TimeZone::get(&name).map_err(|_| BadStart::UnknownZone),
        _ if name.len() <= 4 => Err(BadStart::AmbiguousZone),
        _ => Err(BadStart::UnknownZone),
    }
}

/// `+1`, `-05:30` or `+0100`.
fn fixed_zone(offset: &str) -> Option<TimeZone> {
    let (sign, digits) = offset.split_at(1);
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "0"),
    };
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
    let offset = Offset::from_seconds(if sign == "-" { -seconds } else { seconds });
    Some(TimeZone::fixed(offset.ok()?))
}
