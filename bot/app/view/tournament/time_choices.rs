//! What autocomplete suggests for `starts` and `timezone`.

use jiff::civil::Weekday;

use crate::basics::{Timestamp, Zone};
use crate::game::BadStart;
use crate::language::{DateWord, Language, t};
use crate::tournament::{Start, StartReader};
use crate::view::choices::{Choice, MOST, REMARK};
use crate::view::markup::{cut_to, shortened};

/// This much of a label is left for the typed text beside a refusal's cause.
const TYPED_BESIDE_CAUSE: usize = 30;

/// Shows how the text is read, or how it could be completed, or else why it cannot be read.
pub fn starts(reader: StartReader, typed: &str) -> Vec<Choice> {
    let language = reader.language;
    let evening = |day| format!("{} 19:00", language.date_word(day));
    let cause = reader.read(typed).err();
    let texts = match cause {
        _ if typed.is_empty() => vec![
            "30m".to_owned(),
            "2 hours".to_owned(),
            "19:00".to_owned(),
            evening(DateWord::DaysFromToday(1)),
            evening(DateWord::Weekday(Weekday::Friday)),
        ],
        None => vec![typed.to_owned()],
        Some(BadStart::NoTime) => vec![format!("{typed} 19:00")],
        Some(BadStart::WaitOrTime) => {
            let [at, wait] = [DateWord::At, DateWord::In].map(|it| language.date_word(it));
            let as_time = [format!("{at} {typed}"), format!("{typed} pm")]
                .into_iter()
                .find(|it| reader.read(it).is_ok());
            as_time
                .into_iter()
                .chain([format!("{wait} {typed}")])
                .collect()
        }
        Some(_) => vec![format!("{typed} pm"), format!("{typed} am")],
    };
    let choice = |value: String| {
        let reading = reading(language, reader.read(&value).ok()?);
        let label = shortened([&value[..], &reading].join(REMARK));
        (value == shortened(value.clone())).then_some(Choice { label, value })
    };
    let mut choices = Vec::from_iter(texts.into_iter().filter_map(choice));
    if let Some(cause) = cause.filter(|_| choices.is_empty()) {
        let shown = cut_to(typed.to_owned(), TYPED_BESIDE_CAUSE);
        let cause = t!(language, start_time_fault, cause);
        choices.push(Choice {
            label: shortened([shown, cause].join(REMARK)),
            value: shortened(typed.to_owned()),
        });
    }
    choices
}

fn reading(language: Language, start: Start) -> String {
    let zone = start.zone.unwrap_or(Zone::UTC);
    let date = language.date(zone.local(start.at).date());
    let repeats = start.repeat.map_or("", |_| "🔁 ");
    format!("{repeats}{date}, {} {zone}", zone.clock(start.at))
}

/// The zones whose name or city fits what has been typed, each with its time now.
pub fn zones(language: Language, typed: &str, now: Timestamp) -> Vec<Choice> {
    let choice = |zone: Zone| {
        let time = t!(language, suggestion_time_now, time = zone.clock(now));
        let value = zone.to_string();
        let label = [&value[..], &time].join(REMARK);
        Choice { label, value }
    };
    Zone::matching(typed, MOST)
        .into_iter()
        .map(choice)
        .collect()
}
