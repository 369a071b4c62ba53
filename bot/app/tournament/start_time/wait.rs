//! A length of time from now, as in `30m` or `dans 2 heures`.

use jiff::{Span, SpanRelativeTo};

use crate::basics::Timestamp;
use crate::language::{DateWord, date_word};

pub struct Wait {
    /// Negative for `2 hours ago`.
    millis: i64,
    /// Whether a word such as "in" rules out a time of day.
    pub is_marked: bool,
}

impl Wait {
    /// Reads the folded `text`.
    pub fn read(text: &str) -> Option<Self> {
        let (mut text, is_marked) = with_unit_letters(&text.replace(" and ", " "));
        let hours = text.split_once('h').unwrap_or_default().0.trim();
        let hour_digits = hours.replace([',', '.'], "");
        // `1900hrs` and `19.30h` are times of day.
        let is_clock = hour_digits.len() == 4 && hour_digits.parse::<u16>().is_ok();
        // The library would take `19:00:00` for nineteen hours, and `1,500 minutes` for 90 seconds.
        let is_thousands =
            |digits: &str| digits.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let has_thousands = text.split([',', '.']).skip(1).any(is_thousands);
        if is_clock && !is_marked || text.contains(':') || has_thousands {
            return None;
        }
        // As in `dans 1h30`.
        if is_marked && !hours.is_empty() && text.ends_with(|it: char| it.is_ascii_digit()) {
            text.push('m');
        }
        let span: Span = text.trim().parse().ok()?;
        let length = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
        let millis = length.as_millis().try_into().ok()?;
        Some(Self { millis, is_marked })
    }

    pub fn end(&self, now: Timestamp) -> Timestamp {
        Timestamp(now.0.saturating_add(self.millis))
    }

    /// Nobody starts a tournament before six in the morning, so `2h` is a wait in any language.
    pub fn is_short(&self) -> bool {
        self.millis < 6 * 3_600_000
    }
}

/// Puts each language's units in the library's letters, and takes out the word that marks a wait.
fn with_unit_letters(mut rest: &str) -> (String, bool) {
    let (mut text, mut is_marked) = (String::new(), false);
    while let Some(first) = rest.chars().next() {
        let (meanings, after) = date_word(rest).unwrap_or_default();
        let marks = meanings.contains(&DateWord::In);
        let unit = meanings.iter().find_map(|meaning| match meaning {
            DateWord::Unit(letter) => Some(letter),
            _ => None,
        });
        if marks || unit.is_some() {
            text.extend(unit);
            (is_marked, rest) = (is_marked || marks, after);
        } else {
            let letters = rest.len() - rest.trim_start_matches(char::is_alphabetic).len();
            let other;
            (other, rest) = rest.split_at(letters.max(first.len_utf8()));
            text.push_str(other);
        }
    }
    (text, is_marked)
}
