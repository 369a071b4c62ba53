//! The names of the bot's own copies of the database, by which it tells them from the operator's files.

use std::path::Path;
use std::time::SystemTime;

use jiff::civil::Date;

use crate::basics::Timestamp;

/// An unfinished copy that is made without the database's lock has six random letters or digits between these.
pub(super) const PARTIAL_PREFIX: &str = "foxgeese-";
pub(super) const PARTIAL_SUFFIX: &str = ".partial";

/// What a copy is named after the database's name. If that is taken, `.2` follows, and so on.
pub(super) const RESCUE: &str = ".rescue";

pub(super) fn daily(now: SystemTime) -> String {
    format!(".daily-{}.bak", Timestamp::from(now).date().date())
}

pub(super) fn replaced(now: SystemTime) -> String {
    format!(".replaced-{}.bak", Timestamp::from(now).date().date())
}

pub(super) fn before_upgrade(schema: usize) -> String {
    format!(".schema-{schema}.bak")
}

/// The work for which the holder of the database's lock writes `DATABASE.WORK.partial`.
#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Work {
    Daily,
    Upgrade,
    Restore,
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Daily,
    Upgrade,
    Rescue,
    /// What a restore replaced, which may be damaged and have a log.
    Replaced,
    /// An unfinished copy for a [`Work`].
    LockedPartial,
    /// An unfinished rescue copy, or one of `foxgeese backup`.
    Partial,
}

/// Returns what kind of own copy has this name, and the date in the name if it has one.
pub(super) fn parse(database: &Path, file: &Path) -> Option<(Kind, Option<Date>)> {
    let (database, name) = (name_of(database), name_of(file));
    let (name, is_sidecar) = match name.rsplit_once('-') {
        Some((main, "journal" | "wal" | "shm")) => (main, true),
        _ => (&name[..], false),
    };
    let Some(suffix) = (name.strip_prefix(&database)).filter(|it| it.starts_with('.')) else {
        return (name != database && is_partial(name)).then_some((Kind::Partial, None));
    };
    let suffix = match suffix.rsplit_once('.') {
        Some((first, number)) if is_counter(number) => first,
        _ => suffix,
    };
    let between = |start, end| suffix.strip_prefix(start)?.strip_suffix(end);
    // The parser takes more forms of a date than we write.
    let dated = |start| {
        between(start, ".bak")
            .filter(|it: &&str| it.len() == 10)?
            .parse()
            .ok()
    };
    if between(".", PARTIAL_SUFFIX).is_some_and(|work: &str| work.parse::<Work>().is_ok()) {
        Some((Kind::LockedPartial, None))
    } else if let Some(date) = dated(".replaced-") {
        Some((Kind::Replaced, Some(date)))
    } else if is_sidecar {
        None
    } else if let Some(date) = dated(".daily-") {
        Some((Kind::Daily, Some(date)))
    } else if between(".schema-", ".bak").is_some_and(is_counter) {
        Some((Kind::Upgrade, None))
    } else {
        (suffix == RESCUE).then_some((Kind::Rescue, None))
    }
}

/// A longer number is a date, which an operator has added.
fn is_counter(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn is_partial(name: &str) -> bool {
    let random = (name.strip_prefix(PARTIAL_PREFIX)).and_then(|it| it.strip_suffix(PARTIAL_SUFFIX));
    random.is_some_and(|it| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub(super) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}
