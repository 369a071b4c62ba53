//! Reading the `starts` option.
//!
//! jiff reads lengths of time and knows the calendar. The words are ours, because the crates that read
//! dates know few of our languages, and guess where we have to refuse.

mod date;
mod tokens;
mod wait;

use std::time::Duration;

use foxgeese_engine::fold;
use jiff::Span;

use super::Repeat;
use crate::basics::{Timestamp, Zone};
use crate::game::BadStart;
use crate::language::Language;
use date::SaidDate;
use wait::Wait;

pub const MAX_START_CHARS: usize = 100;
/// A wait counts from when the command is sent, which is a little after its suggestion was shown.
const TIME_TO_SEND: Duration = Duration::from_mins(10);
const FURTHEST: Duration = Duration::from_hours(366 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Timestamp,
    /// The zone that was typed, or else the server's.
    pub zone: Option<Zone>,
    /// As in `every friday 7pm`.
    pub repeat: Option<Repeat>,
}

/// What a typed start is read against.
#[derive(Clone, Copy, Debug)]
pub struct StartReader {
    pub now: Timestamp,
    /// The server's zone.
    pub zone: Option<Zone>,
    /// The language of whoever types.
    pub language: Language,
}

impl StartReader {
    /// Parses a wait from now, a Discord timestamp, or a time of day with perhaps a date and a zone.
    pub fn read(self, typed: &str) -> Result<Start, BadStart> {
        // Discord may send a suggestion's whole label, and either half of it may have been edited.
        let Some((value, reading)) = typed.split_once(" · ") else {
            return self.read_value(typed);
        };
        let (start, shown) = (self.read_value(value)?, self.date(&fold(reading))?);
        let drift = start.at.since(shown.at).max(shown.at.since(start.at));
        match drift.is_zero() || Wait::read(&fold(value)).is_some() && drift < TIME_TO_SEND {
            true => Ok(start),
            false => Err(BadStart::AmbiguousDate),
        }
    }

    fn read_value(self, typed: &str) -> Result<Start, BadStart> {
        let folded = fold(typed);
        let text = folded.trim_matches(['`', '"', '\'', ' ', '.', '!']);
        let here = |at| Start {
            at,
            zone: self.zone,
            repeat: None,
        };
        let start = match Wait::read(text) {
            Some(wait) if self.may_be_time(text, &wait) => return Err(BadStart::WaitOrTime),
            Some(wait) => here(wait.end(self.now)),
            None if text.starts_with("<t:") => here(discord_timestamp(text)?),
            None => self.date(text)?,
        };
        match start.at {
            at if at <= self.now => Err(BadStart::Past),
            at if at > self.now + FURTHEST => Err(BadStart::TooFar),
            _ => Ok(start),
        }
    }

    /// Whether the text of a wait is also a time of day to whoever types it, as `19h` is in French.
    fn may_be_time(self, text: &str, wait: &Wait) -> bool {
        let is_english = text.parse::<Span>().is_ok() && !text.contains('.');
        if wait.is_marked || is_english && !self.language.writes_hours_with_h() {
            return false;
        }
        match self.date(text) {
            Ok(_) | Err(BadStart::NoZone | BadStart::ClockChange) => true,
            Err(BadStart::AmbiguousHour) => !wait.is_short(),
            Err(_) => false,
        }
    }

    /// Tries each meaning of the words, and accepts the text only if all that make sense agree.
    fn date(self, text: &str) -> Result<Start, BadStart> {
        use BadStart::{AmbiguousDate, AmbiguousHour, ClockChange, NoTime};
        let (readings, typed_zone) = tokens::split(text)?;
        let zone = typed_zone.or(self.zone);
        let (mut found, mut cause) = (None, BadStart::Unreadable);
        for tokens in readings {
            let said = SaidDate::read(&tokens, self.language);
            let has_time = said.as_ref().is_ok_and(SaidDate::has_time);
            let has_weekday = said.as_ref().is_ok_and(SaidDate::has_weekday);
            match said.and_then(|said| said.first_after(self.now, zone)) {
                Ok(start) if *found.get_or_insert(start) != start => return Err(AmbiguousDate),
                // This reading makes sense too, and may be the one that was meant.
                Err(why @ (AmbiguousDate | AmbiguousHour | ClockChange)) if has_time => {
                    return Err(why);
                }
                // If 15 January is a Friday, `Fr 15.01` is hardly a minute past three.
                Err(NoTime) if has_weekday => return Err(NoTime),
                Err(why) if cause == BadStart::Unreadable => cause = why,
                _ => {}
            }
        }
        found.ok_or(cause)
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
