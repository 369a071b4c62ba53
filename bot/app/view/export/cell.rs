//! Writing values so that a spreadsheet reads them as they are meant.

use std::sync::LazyLock;

use foxgeese_engine::fold;

use crate::basics::{Timestamp, UserId};
use crate::language::{DateWord, date_words_from};
use crate::view::markup::user_mention;

/// Spreadsheets take a cell that begins with one of these for a formula, some of them also in full width.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Letters that a number may have: an exponent, a half of the day, or a currency of the bot's languages.
const NUMBER_MARKS: [&str; 8] = ["e", "am", "pm", "r", "kr", "zl", "tl", "руб"];
/// What spreadsheets call true and false in the bot's languages.
static TRUTH_VALUES: LazyLock<String> = LazyLock::new(|| {
    fold(
        "TRUE FALSE WAHR FALSCH VERDADERO VERDADEIRO FALSO VRAI FAUX \
    PRAWDA FAŁSZ ИСТИНА ЛОЖЬ SANT FALSKT DOĞRU YANLIŞ",
    )
});

/// A user's text. An apostrophe goes before anything that would be read as a formula or a value.
pub fn text(typed: &str) -> String {
    let typed = typed.replace(char::is_control, "");
    // A spreadsheet that expects the other separator begins a new cell there.
    let pieces = typed.split_inclusive([',', ';']).enumerate();
    let guarded = pieces.map(|(index, piece)| {
        let start = piece.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        match start.starts_with(FORMULA_STARTS) || index == 0 && looks_like_value(&typed) {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    guarded.collect()
}

fn looks_like_value(typed: &str) -> bool {
    // Most languages begin a date with a digit, and errors such as `#N/A` begin with `#`.
    if typed
        .trim_start()
        .starts_with(|it: char| it.is_numeric() || it == '#')
    {
        return true;
    }
    let folded = fold(typed);
    let mut words = folded
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty());
    if !typed.contains(char::is_numeric) {
        let letters = String::from_iter(words);
        return TRUTH_VALUES.split(' ').any(|it| it == letters);
    }
    let begins = |word: &str, kind: fn(DateWord) -> bool| {
        word.chars().count() >= 3 && date_words_from(word).any(kind)
    };
    let is_month = |word| begins(word, |it| matches!(it, DateWord::Month(_)));
    let is_weekday = |word| begins(word, |it| matches!(it, DateWord::Weekday(_)));
    let has_month = words.clone().any(is_month);
    words
        .all(|word| NUMBER_MARKS.contains(&word) || is_month(word) || has_month && is_weekday(word))
}

/// A spreadsheet would round a bare id to 15 digits. A mention stays text, and can be pasted into Discord.
pub fn user_id(user: Option<UserId>) -> String {
    user.map(user_mention).unwrap_or_default()
}

/// Spreadsheets read this form as a time in every locale.
pub fn utc(time: Timestamp) -> String {
    let time = time.date();
    let (hour, minute, second) = time.as_hms();
    format!("{} {hour:02}:{minute:02}:{second:02}", time.date())
}

pub fn optional(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_ordinary_ones_are_unchanged() {
        for name in [
            "Ann",
            "Ann2",
            "きつね",
            "Гусь 7",
            "שועל",
            "🦊",
            "_x_",
            "May",
            "Santa",
            "Ann#1",
            "Sam2",
            "Jan Kowalski 2",
            "a-b, c",
        ] {
            assert_eq!(text(name), name);
        }
        for name in [
            "=1+1",
            "+x",
            "-x",
            "@x",
            " =x",
            "＝x",
            "007",
            "1/2",
            "1e5",
            "Mar 1",
            "7pm",
            "True",
            "3月4日",
            "1 Mai",
            "#N/A",
            "WAHR",
            "VRAI",
            "Prawda",
            "ложь",
            "yanlış",
            "Mai 1",
            "März 2020",
            "янв 5",
            "Oca 5",
            "Okt-20",
            "Mon Jan 5",
            "R$ 5",
            "kr 5",
            "zł5",
        ] {
            assert_eq!(text(name), format!("'{name}"));
        }
        assert_eq!(text("\t=x\r\n"), "'=x");
        assert_eq!(text("x;=1+1,\"@y"), "x;'=1+1,'\"@y");
    }

    #[test]
    fn a_time_is_written_from_the_year_to_the_second() {
        assert_eq!(utc(Timestamp(1_799_655_305_999)), "2027-01-11 08:15:05");
    }
}
