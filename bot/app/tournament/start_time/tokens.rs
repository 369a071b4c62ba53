//! Splits a typed date into numbers, words and a zone.

use crate::basics::{BadZone, Zone};
use crate::game::BadStart;
use crate::language::{DateWord, Language, date_word};

/// No real date has so many words with two meanings.
const MOST_READINGS: usize = 32;
const SEPARATORS: [char; 10] = [' ', ',', '.', '-', '/', '(', ')', '@', '、', '🔁'];
pub const PARTS_OF_DAY: &[DateWord] = {
    use DateWord::*;
    &[Am, Pm, Morning, Afternoon, Evening]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(DateWord),
    Number(&'a str),
    /// Hours and minutes.
    Clock(&'a str, &'a str),
    /// Numbers joined by `-`, `/` or `.`.
    Date(&'a str),
}

/// Returns each way to read the folded `text`, and the zone that it ends in.
pub fn split(text: &str) -> Result<(Vec<Vec<Token<'_>>>, Option<Zone>), BadStart> {
    let (mut readings, mut rest) = (vec![Vec::new()], text);
    while !rest.is_empty() {
        let has_time = readings.iter().flatten().any(Token::is_of_time);
        let zone = (has_time && !may_begin_range(&readings[0], rest)).then(|| Zone::read(rest));
        match zone {
            Some(Ok(zone)) => return Ok((readings, Some(zone))),
            // After a time, this is more often Pacific Time than the Polish for Friday.
            Some(_) if rest == "pt" => return Err(BadStart::AmbiguousZone),
            _ => {}
        }
        let before = &text[..text.len() - rest.len()];
        if is_day_before_part_of_day(before, rest) {
            return Err(BadStart::Unreadable);
        }
        // The 12 in `Jan 12 noon` is no part of `12 noon`.
        let awaits_day = matches!(readings[0][..], [.., Token::Word(DateWord::Month(_))])
            && !readings[0].iter().any(|it| matches!(it, Token::Number(_)));
        let word = date_word(rest).filter(|_| !(awaits_day && rest.starts_with("12 ")));
        let meanings;
        (meanings, rest) = if let Some((words, after)) = word {
            let words = match words.contains(&DateWord::Am) && words.contains(&DateWord::Filler) {
                true => meanings_of_am(readings[0].last(), before, after),
                false => words,
            };
            let token = |&word| match word {
                DateWord::Noon => Token::Clock("12", "00"),
                word => Token::Word(word),
            };
            (words.iter().map(token).collect(), after)
        } else if rest.starts_with(|it: char| it.is_ascii_digit()) {
            numbers(rest, rest == text)?
        } else if let Some(rest) = rest.strip_prefix(SEPARATORS) {
            (Vec::new(), rest)
        } else {
            let has_day = readings.iter().flatten().any(Token::is_of_day);
            let is_name = !rest.contains(|it: char| it.is_ascii_digit());
            let at = Token::Word(DateWord::At);
            return Err(match zone {
                _ if readings.iter().any(|it| it.ends_with(&[at])) => BadStart::Unreadable,
                Some(Err(BadZone::Ambiguous)) => BadStart::AmbiguousZone,
                Some(_) if has_day && is_name || rest.contains(['/', '+']) => BadStart::UnknownZone,
                _ => BadStart::Unreadable,
            });
        };
        if readings.len() * meanings.len() > MOST_READINGS {
            return Err(BadStart::Unreadable);
        }
        if !meanings.is_empty() {
            let each = meanings.iter().flat_map(|&token| {
                readings
                    .iter()
                    .map(move |before| [&before[..], &[token]].concat())
            });
            readings = each.collect();
        }
    }
    Ok((readings, None))
}

/// Without its ending, the day in `friday the 22nd evening` would be taken for an hour.
fn is_day_before_part_of_day(before: &str, rest: &str) -> bool {
    let after_ending = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|it| rest.strip_prefix(it));
    let next = after_ending.and_then(|it| date_word(it.trim_start_matches(SEPARATORS)));
    before.ends_with(|it: char| it.is_ascii_digit())
        && next.is_some_and(|(words, _)| words.iter().any(|it| PARTS_OF_DAY.contains(it)))
}

/// A dash after a time is more often a range, as in `7pm - 9`, than an offset from UTC.
fn may_begin_range(before: &[Token<'_>], rest: &str) -> bool {
    let touches_time = rest.starts_with('-') && !before.contains(&Token::Word(DateWord::Filler));
    // Programs write `2027-01-09T13:00-05:00` or `2027-01-09 13:00 -05:00`.
    let is_offset = is_formal(before) && !touches_time && !rest.contains("- ");
    rest.trim_start().starts_with('-') && !is_offset
}

/// Whether the tokens begin with a date whose year comes first.
pub fn is_formal(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [Token::Date(date), ..] if date.find(['-', '/', '.']) == Some(4))
}

impl Token<'_> {
    fn is_of_time(&self) -> bool {
        match self {
            Self::Clock(..) | Self::Word(DateWord::At | DateWord::OClock) => true,
            Self::Word(word) => PARTS_OF_DAY.contains(word),
            Self::Number(_) | Self::Date(_) => false,
        }
    }

    fn is_of_day(&self) -> bool {
        use DateWord::*;
        matches!(
            self,
            Self::Date(_) | Self::Word(Weekday(_) | Month(_) | DaysFromToday(_) | Tonight)
        )
    }
}

/// The English `am` follows an hour up to 12. The German for "on" may too, and then what comes after it tells.
fn meanings_of_am(last: Option<&Token<'_>>, before: &str, after: &str) -> &'static [DateWord] {
    use DateWord::{Am, Filler};
    let follows_hour = matches!(last, Some(Token::Number(hour) | Token::Clock(hour, _))
        if hour.parse().is_ok_and(|hour: u8| hour <= 12));
    if !follows_hour {
        return &[Filler];
    }
    let after = after.trim_start();
    let after_day = after.trim_start_matches(|it: char| it.is_ascii_digit());
    let mut words = after_day
        .trim_start_matches([' ', '.'])
        .split(|it: char| !it.is_alphabetic());
    let word = words.next().unwrap_or_default();
    let is_in = |locale| Language::of_locale(locale).has_date_word(word);
    let is_german_date = after_day != after && (is_in("de") || after_day.starts_with('.'));
    match before.ends_with(' ') {
        true if is_in("de") && !is_in("en-US") => &[Filler],
        // `12:00 am 15 April` and `12:00 am 15.1.` are English as well.
        true if is_german_date => &[Am, Filler],
        _ => &[Am],
    }
}

/// Reads the digits that `text` begins with, and the marks between them.
fn numbers(text: &str, is_first: bool) -> Result<(Vec<Token<'_>>, &str), BadStart> {
    let length = |marks: &[char]| {
        let end = text.find(|it: char| !it.is_ascii_digit() && !marks.contains(&it));
        text[..end.unwrap_or(text.len())]
            .trim_end_matches(marks)
            .len()
    };
    let (clock, rest) = text.split_at(length(&[':']));
    match clock.split(':').collect::<Vec<_>>()[..] {
        [_] => {}
        [hour, minute] | [hour, minute, "00"] => {
            return Ok((vec![Token::Clock(hour, minute)], rest));
        }
        _ => return Err(BadStart::Unreadable),
    }
    let (run, rest) = text.split_at(length(&['-', '/', '.']));
    let tokens = match run.split_once('.') {
        _ if run == clock => vec![Token::Number(run)],
        // `19.30` is a time in much of Europe, but `19.10` by itself may as well be a date.
        Some((_, month))
            if is_first && rest.is_empty() && matches!(month.parse(), Ok(1..=12_u8)) =>
        {
            return Err(BadStart::AmbiguousDate);
        }
        Some((hour, minute)) if minute.len() == 2 => {
            vec![Token::Clock(hour, minute), Token::Date(run)]
        }
        _ => match run.split_once('-') {
            // Russian has `19-30`, which is neither a date nor a range of hours.
            Some((hour, minute @ ("00" | "30"))) if matches!(hour.parse(), Ok(13..=23_u8)) => {
                vec![Token::Clock(hour, minute)]
            }
            _ => vec![Token::Date(run)],
        },
    };
    Ok((tokens, rest))
}
