//! A date and a time of day as they were said, and the moment that they mean.

use std::collections::BTreeSet;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::{Date, Time, Weekday};

use super::Start;
use super::tokens::Token::{self, Clock, Number, Word};
use super::tokens::{PARTS_OF_DAY, is_formal};
use crate::basics::{Timestamp, Zone};
use crate::game::BadStart::{self, Unreadable};
use crate::language::DateWord::{
    self, Afternoon, Am, At, Evening, Filler, HalfPast, Month, Morning, OClock, Pm, Tonight,
};
use crate::language::Language;
use crate::tournament::Repeat;

const LEAP_YEAR: i16 = 2000;

#[derive(Default)]
pub struct SaidDate {
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    weekday: Option<Weekday>,
    days_from_today: Option<i8>,
    time: Option<Time>,
    repeat: Option<Repeat>,
    /// Why a part could mean something else. It counts only if the parts make a date together.
    doubt: Option<BadStart>,
}

struct SaidTime {
    time: Time,
    /// Whether the half of the day is certain.
    is_clear: bool,
}

impl SaidDate {
    pub fn read(tokens: &[Token<'_>], language: Language) -> Result<Self, BadStart> {
        let tokens = without_fillers(tokens);
        // Nobody who writes the year first means the evening by `7:30`.
        let is_formal = is_formal(&tokens);
        let tonight = tokens.contains(&Word(Tonight)).then_some(Tonight);
        let (mut said, mut rest) = (Self::default(), &tokens[..]);
        let mut day_has_weekday = false;
        while let [first, others @ ..] = rest {
            if let Some((time, after)) = time_of_day(rest, is_formal, tonight) {
                let SaidTime { time, is_clear } = time?;
                set(&mut said.time, time)?;
                if !is_clear {
                    said.doubt.get_or_insert(BadStart::AmbiguousHour);
                }
                rest = after;
                continue;
            }
            match *first {
                Word(DateWord::Weekday(weekday)) => set(&mut said.weekday, weekday)?,
                Word(DateWord::Weekly(weekday)) => {
                    set(&mut said.weekday, weekday)?;
                    said.repeat = said.repeat.or(Some(Repeat::Weekly));
                }
                Word(DateWord::Every) => set(&mut said.repeat, Repeat::Weekly)?,
                Word(DateWord::EveryDay) => set(&mut said.repeat, Repeat::Daily)?,
                Word(Month(month)) => set(&mut said.month, month)?,
                Word(DateWord::DaysFromToday(days)) => set(&mut said.days_from_today, days)?,
                Word(Tonight) => set(&mut said.days_from_today, 0)?,
                Word(DateWord::Next) => return Err(BadStart::AmbiguousDate),
                Word(At | Filler) => {}
                Word(Morning | Afternoon | Evening) if others.is_empty() && said.time.is_none() => {
                }
                Number(year) if year.len() == 4 => set(&mut said.year, number(year, &[4])?)?,
                Number(day) => {
                    set(&mut said.day, number(day, &[1, 2])?)?;
                    // `12 mar` is in March even in Spanish, where `mar 12` is a Tuesday.
                    let after = others.first().filter(|_| language.writes_weekday_last());
                    let beside = [tokens[..tokens.len() - rest.len()].last(), after];
                    // `friday 7 15 pm` is hardly the 7th at 15:00.
                    let is_hour = matches!(others, [Number(next), Word(Pm), ..]
                        if matches!(next.parse(), Ok(13_u8..)));
                    day_has_weekday = !is_hour
                        && beside
                            .iter()
                            .any(|it| matches!(it, Some(Word(DateWord::Weekday(_)))));
                }
                Token::Date(numbers) => said.set_numbers(numbers)?,
                Word(_) | Clock(..) => return Err(Unreadable),
            }
            rest = others;
        }
        // The 21 in `friday 19:00 - 21` is no day.
        let has_stray_day = said.day.is_some() && said.month.is_none() && !day_has_weekday;
        // We cannot hold one `every 2nd friday`.
        let can_repeat = |repeat| {
            let has_date = said.day.or(said.days_from_today).is_some();
            !has_date && said.weekday.is_some() == (repeat == Repeat::Weekly)
        };
        match !has_stray_day && said.repeat.is_none_or(can_repeat) {
            true => Ok(said),
            false => Err(Unreadable),
        }
    }

    pub fn has_time(&self) -> bool {
        self.time.is_some()
    }

    pub fn has_weekday(&self) -> bool {
        self.weekday.is_some()
    }

    /// Takes the one date that the numbers can be, in any usual order.
    fn set_numbers(&mut self, text: &str) -> Result<(), BadStart> {
        let reading = |year: Option<&str>, month: &str, day: &str| {
            let year = year
                .map(|year| number::<i16>(year, &[2, 4]))
                .transpose()
                .ok()?;
            let year = year.map(|year| if year < 100 { year + 2000 } else { year });
            let (month, day) = (number(month, &[1, 2]).ok()?, number(day, &[1, 2]).ok()?);
            Date::new(year.unwrap_or(LEAP_YEAR), month, day).ok()?;
            Some((year, month, day))
        };
        let readings = match text.split(['-', '/', '.']).collect::<Vec<_>>()[..] {
            [a, b, c] => vec![
                reading(Some(a), b, c),
                reading(Some(c), b, a),
                reading(Some(c), a, b),
            ],
            [a, b] => vec![reading(None, a, b), reading(None, b, a)],
            _ => Vec::new(),
        };
        let mut readings = BTreeSet::from_iter(readings.into_iter().flatten());
        let (year, month, day) = readings.pop_first().ok_or(Unreadable)?;
        if !readings.is_empty() {
            self.doubt.get_or_insert(BadStart::AmbiguousDate);
        }
        year.map_or(Ok(()), |year| set(&mut self.year, year))?;
        set(&mut self.month, month)?;
        set(&mut self.day, day)
    }

    /// Whatever was left out is filled in with the first that is still to come.
    pub fn first_after(&self, now: Timestamp, zone: Option<Zone>) -> Result<Start, BadStart> {
        let local = zone.unwrap_or(Zone::UTC).local(now);
        let (today, time) = (local.date(), self.time.unwrap_or_default());
        let date = match (self.year, self.month, self.day, self.days_from_today) {
            (Some(year), Some(month), Some(day), None) => Date::new(year, month, day).ok(),
            (None, Some(month), Some(day), None) => (today.year()..today.year() + 9)
                .filter_map(|year| Date::new(year, month, day).ok())
                .find(|&date| date >= today),
            // Without a time, the number in `friday 19` is more likely an hour.
            (None, None, Some(day), None) if self.weekday.is_some() && self.has_time() => {
                // No day of the month stays away for longer.
                today
                    .series(1.day())
                    .take(62)
                    .find(|date| date.day() == day)
            }
            (None, None, None, Some(days)) => today.checked_add(days.days()).ok(),
            (None, None, None, None)
                if self.has_time() || self.has_weekday() || self.repeat.is_some() =>
            {
                let fits = |date: &Date| self.weekday.is_none_or(|it| it == date.weekday());
                let mut days = today.series(1.day()).filter(fits);
                days.find(|date| date.to_datetime(time) > local)
            }
            _ => None,
        };
        let date = date.ok_or(Unreadable)?;
        self.doubt.map_or(Ok(()), Err)?;
        if self
            .weekday
            .is_some_and(|weekday| weekday != date.weekday())
        {
            return Err(BadStart::WrongWeekday);
        }
        let said = date.to_datetime(self.time.ok_or(BadStart::NoTime)?);
        let instant = zone
            .ok_or(BadStart::NoZone)?
            .rules()
            .to_ambiguous_timestamp(said);
        if instant.is_ambiguous() {
            return Err(BadStart::ClockChange);
        }
        let instant = instant.unambiguous().map_err(|_| BadStart::TooFar)?;
        let (at, repeat) = (Timestamp(instant.as_millisecond()), self.repeat);
        Ok(Start { at, zone, repeat })
    }
}

/// One stays between an hour and a number, so that `19 Uhr am 15.` is not read as 19:15.
fn without_fillers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let follows_hour = matches!(kept[..], [.., Word(OClock)] | [.., Word(At), Number(_)]);
        let precedes_number = matches!(tokens.get(index + 1), Some(Number(_)));
        if token != Word(Filler) || follows_hour && precedes_number {
            kept.push(token);
        }
    }
    kept
}

/// Reads the time of day that `tokens` begin with, if they do, and returns it with the rest of them.
fn time_of_day<'a, 'b>(
    tokens: &'a [Token<'b>],
    is_formal: bool,
    tonight: Option<DateWord>,
) -> Option<(Result<SaidTime, BadStart>, &'a [Token<'b>])> {
    let mut rest = tokens;
    let mut take = |wanted: &[DateWord]| take_word(&mut rest, wanted);
    let (early_half, has_at) = (take(PARTS_OF_DAY).or(tonight), take(&[At]).is_some());
    let (hour, mut minute) = match *rest.split_off_first()? {
        Clock(hour, minute) => (hour, Some(minute)),
        Number(hour) if !matches!(rest, [Word(Month(_)), ..]) => (hour, None),
        _ => return None,
    };
    let has_mark = take_word(&mut rest, &[OClock]).is_some() || minute.is_some();
    match *rest {
        [Word(HalfPast), ..] if minute.is_none() => (minute, rest) = (Some("30"), &rest[1..]),
        [Number(_), Word(Month(_)), ..] => {}
        [Number(digits), ..] if (has_mark || has_at) && minute.is_none() => {
            (minute, rest) = (Some(digits), &rest[1..]);
        }
        _ => {}
    }
    // A word for the half of the day may belong to the next number, as in `9日午後7時`.
    let leads_on =
        !has_mark && matches!(rest, [_, Number(_), Word(OClock), ..] | [_, Clock(..), ..]);
    let late_half = take_word(&mut rest, if leads_on { &[] } else { PARTS_OF_DAY });
    // `pm` settles every hour but the one in `tonight 12pm`.
    let half = match hour {
        "12" => early_half.or(late_half),
        _ => late_half.or(early_half),
    };
    if !(has_at || has_mark || half.is_some()) {
        return None;
    }
    let read = || {
        let is_morning = |half| matches!(half, Am | Morning);
        if early_half
            .zip(late_half)
            .is_some_and(|(a, b)| is_morning(a) != is_morning(b))
        {
            return Err(Unreadable);
        }
        let is_plain = is_formal || hour.len() == 2 && (has_mark || !("10"..="12").contains(&hour));
        let hour: i8 = number(hour, &[1, 2])?;
        let (hour, is_clear) = match (hour, half) {
            (1..=12, Some(Am)) | (1..=11, Some(Morning)) => (hour % 12, true),
            (1..=12, Some(Pm))
            | (1..=9 | 12, Some(Afternoon))
            | (5..=11, Some(Evening))
            | (7..=11, Some(Tonight)) => (hour % 12 + 12, true),
            (13.., Some(Am | Morning)) | (0, Some(Pm | Afternoon | Evening | Tonight)) => {
                return Err(Unreadable);
            }
            // People differ on the hour, or the day, of "12 at night" and "12 in the morning".
            (1..=12, Some(_)) => (hour, false),
            (1..=12, None) => (hour, is_plain),
            _ => (hour, true),
        };
        let time = Time::new(hour, number(minute.unwrap_or("00"), &[2])?, 0, 0);
        let time = time.map_err(|_| Unreadable)?;
        Ok(SaidTime { time, is_clear })
    };
    Some((read(), rest))
}

fn take_word(tokens: &mut &[Token<'_>], wanted: &[DateWord]) -> Option<DateWord> {
    let found = *wanted
        .iter()
        .find(|&&it| tokens.first() == Some(&Word(it)))?;
    tokens.split_off_first();
    Some(found)
}

/// Nothing may be said twice.
fn set<T>(slot: &mut Option<T>, value: T) -> Result<(), BadStart> {
    slot.replace(value).map_or(Ok(()), |_| Err(Unreadable))
}

/// Parses a string of digits whose length is one of `lengths`.
fn number<T: FromStr>(digits: &str, lengths: &[usize]) -> Result<T, BadStart> {
    let fits = lengths.contains(&digits.len());
    digits.parse().ok().filter(|_| fits).ok_or(Unreadable)
}
