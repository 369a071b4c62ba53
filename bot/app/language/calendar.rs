//! The words of typed dates, from `calendar.ftl`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foxgeese_engine::fold;
use jiff::civil::{Date, Weekday};

use super::{Language, t};
use crate::basics::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateWord {
    Weekday(Weekday),
    /// January is 1.
    Month(i8),
    DaysFromToday(i8),
    Tonight,
    /// As in "next Friday", which some take for this week's and some for the next.
    Next,
    /// The word stands before an hour.
    At,
    /// The word stands after an hour.
    OClock,
    HalfPast,
    Am,
    Pm,
    Morning,
    Afternoon,
    Evening,
    Noon,
    /// The word stands before a weekday.
    Every,
    EveryDay,
    /// As in "Fridays".
    Weekly(Weekday),
    /// The word marks a wait from now.
    In,
    /// A unit of a wait: `m`, `h` or `d`.
    Unit(char),
    Filler,
}

/// The folded words of every language, since a server's members need not share one.
static WORDS: LazyLock<BTreeMap<String, Vec<DateWord>>> = LazyLock::new(|| {
    let mut words = BTreeMap::<_, Vec<_>>::new();
    for (meaning, list) in Language::ALL.iter().copied().flat_map(lists) {
        for word in list.split(',').map(fold).filter(|word| !word.is_empty()) {
            let meanings = words.entry(word).or_default();
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
        }
    }
    words
});

/// Finds the longest word that the folded `text` begins with. Returns its meanings and the rest of the text.
pub fn date_word(text: &str) -> Option<(&'static [DateWord], &str)> {
    // Japanese has no spaces between words.
    let joins = |letter: char| letter.is_alphabetic() && letter < '\u{3000}';
    let found = WORDS.iter().filter_map(|(word, meanings)| {
        let rest = text.strip_prefix(word)?;
        (!(word.ends_with(joins) && rest.starts_with(joins))).then_some((&meanings[..], rest))
    });
    found.min_by_key(|(_, rest)| rest.len())
}

/// The meanings of every word that begins with the folded `start`.
pub fn date_words_from(start: &str) -> impl Iterator<Item = DateWord> {
    let words = WORDS
        .iter()
        .filter(move |(word, _)| word.starts_with(start));
    words.flat_map(|(_, meanings)| meanings.iter().copied())
}

impl Language {
    /// The usual word with that meaning.
    pub fn date_word(self, meaning: DateWord) -> String {
        let list = lists(self).into_iter().find(|(it, _)| *it == meaning);
        let (_, list) = list.unwrap_or((meaning, String::new()));
        list.split(',').next().unwrap_or_default().trim().to_owned()
    }

    /// The date in words, with its weekday.
    pub fn date(self, date: Date) -> String {
        let weekday = self.date_word(DateWord::Weekday(date.weekday()));
        let month = self.date_word(DateWord::Month(date.month()));
        let (day, year) = (date.day().to_string(), date.year().to_string());
        t!(self, calendar_date, weekday, day, month, year)
    }

    /// Whether the folded `word` is one of this language's own.
    pub fn has_date_word(self, word: &str) -> bool {
        let has = |list: &str| list.split(',').any(|it| fold(it) == word);
        lists(self).iter().any(|(_, list)| has(list))
    }

    pub fn writes_weekday_last(self) -> bool {
        let date = Date::default();
        let weekday = self.date_word(DateWord::Weekday(date.weekday()));
        self.date(date).ends_with(&weekday)
    }

    /// Whether `19h` is a time of day to the language's speakers, as well as a length of time.
    pub fn writes_hours_with_h(self) -> bool {
        t!(self, calendar_o_clock)
            .split(',')
            .any(|word| word.trim() == "h")
    }
}

fn lists(language: Language) -> Vec<(DateWord, String)> {
    use DateWord::*;
    let mut lists = vec![
        (Tonight, t!(language, calendar_tonight)),
        (Next, t!(language, calendar_next)),
        (At, t!(language, calendar_at)),
        (OClock, t!(language, calendar_o_clock)),
        (HalfPast, t!(language, calendar_half_past)),
        (Noon, t!(language, calendar_noon)),
        (Filler, t!(language, calendar_filler)),
    ];
    let mut add = |meanings: &mut dyn Iterator<Item = DateWord>, all: String| {
        lists.extend(meanings.zip(all.split(';').map(str::to_owned)));
    };
    add(&mut [Morning, Am].into_iter(), t!(language, calendar_am));
    add(
        &mut [Afternoon, Evening, Pm].into_iter(),
        t!(language, calendar_pm),
    );
    add(
        &mut [Every, EveryDay].into_iter(),
        t!(language, calendar_every),
    );
    add(
        &mut [In, Unit('m'), Unit('h'), Unit('d')].into_iter(),
        t!(language, calendar_wait),
    );
    let weekdays = || jiff::civil::Weekday::Monday.cycle_forward();
    add(
        &mut weekdays().map(Weekday),
        t!(language, calendar_weekdays),
    );
    add(&mut weekdays().map(Weekly), t!(language, calendar_weekly));
    add(&mut (1..=12).map(Month), t!(language, calendar_months));
    add(&mut (0..=2).map(DaysFromToday), t!(language, calendar_days));
    lists
}
