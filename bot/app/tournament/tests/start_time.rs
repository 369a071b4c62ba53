//! Start times as people type them.

use super::*;
use crate::game::BadStart::*;

/// Midnight UTC on 9 January 2027.
const NOW: Timestamp = Timestamp(1_799_452_800_000);

#[test]
fn a_start_is_read_however_it_is_spaced_or_capitalised() {
    for (minutes, spellings) in [
        (30, "30m|30 min|in 30 minutes| 30M |`30m`"),
        (90, "1h30m|1h 30m|1.5 hours|1 hour and 30 minutes"),
        (120, "2 hours|2h|2 Hours|<t:1799460000>|<t:1799460000:R>"),
        (3 * 24 * 60, "3d|3 days"),
        (
            18 * 60,
            "2027-01-09 19:00 Europe/Berlin|2027-01-09  19:00\u{a0}europe/berlin|2027-01-09 19:00 UTC+1",
        ),
        (
            18 * 60,
            "2027/01/09 7pm GMT +1|2027–01–09 7:00 PM +01:00|2027-01-09 at 18:00 utc|2027-01-09 13:00 UTC−5",
        ),
        (
            18 * 60,
            "2027-01-09 13:00 America/New York|2027-01-09 23:30 UTC+0530|2027-1-9 18:00 Z",
        ),
    ] {
        let start = Timestamp(NOW.0 + minutes * 60_000);
        for typed in spellings.split('|') {
            assert_eq!(read_start(typed, NOW), Ok(start), "{typed}");
        }
    }
}

#[test]
fn a_start_that_is_past_or_unclear_names_its_cause() {
    for (cause, spellings) in [
        (
            Past,
            "0m|-5m|2 hours ago|2027-01-08 19:00 UTC|<t:1>|<t:-9223372036854775807>",
        ),
        (TooFar, "400d|<t:1799460000000>|<t:9223372036854775807>"),
        (NoZone, "2027-01-09 19:00|2027-01-09 7:00 pm"),
        (
            UnknownZone,
            "2027-01-09 19:00 Europe/Atlantis|2027-01-09 19:00 Berlin|2027-01-09 19:00 UTC+99",
        ),
        (
            AmbiguousZone,
            "2027-01-09 19:00 IST|2027-07-09 19:00 EST|2027-01-09 19:00 Etc/GMT+1",
        ),
        (AmbiguousDate, "09/01/2027 19:00 UTC|9.1.2027 19:00 UTC"),
        (
            ClockChange,
            "2027-03-28 02:30 Europe/Berlin|2027-10-31 02:30 Europe/Berlin",
        ),
        (
            Unreadable,
            "|30|soon|19:00|19:00:00|2027-01-09|2027-02-30 19:00 UTC|<t:x>|🦊 🦊 🦊|99999999999999999999h",
        ),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(read_start(typed, NOW), Err(cause), "{typed}");
        }
    }
}

#[test]
fn a_start_is_folded_like_any_typed_text() {
    let start = Ok(Timestamp(NOW.0 + 18 * 3_600_000));
    for typed in [
        "１８ｈ",
        "２０２７／０１／０９　１９：００　ＵＴＣ＋１",
        "2027-01-09 21:00 EUROPE/İSTANBUL",
        "2027-01-09 15:00 America/São Paulo",
        "“2027-01-09 7:00 p.m. Europe/Paris”",
        "2027-01-09 18:00 Etc/GMT",
    ] {
        assert_eq!(read_start(typed, NOW), start, "{typed}");
    }
}

#[test]
fn a_start_is_never_misread_or_refused_with_a_false_cause() {
    let mut faults = Vec::new();
    for (cause, spellings) in [
        (
            "ambiguous_date",
            "25/01/27 19:00 Europe/Paris|27-01-25 19:00 UTC|9/1 19:00 UTC",
        ),
        (
            "year_not_first",
            "25/01/2027 19:00 UTC|01/25/27 19:00 UTC|2.2.2027 19:00 UTC|25/01 19:00 UTC",
        ),
        ("too_far", "9999-12-31 23:00 UTC"),
        (
            "unknown_zone",
            "2027-01-09 19:00 Oslo|2027-01-09 19:00 UTC+1 0|2027-01-09 19:00 UTC+5:3|2027-01-09 19:00 UTC-+1",
        ),
        (
            "unreadable",
            "1.5 hourz|1,500 minutes|2027-01-09 1 9:00 UTC|2027-01-09 19:3 UTC|2027-01-09 19:00 pm UTC|<t:1799460000:R><t:1799470000:R>",
        ),
    ] {
        for typed in spellings.split('|') {
            let read = read_start(typed, NOW).map_err(crate::basics::Key::key);
            faults.extend((read != Err(cause)).then(|| format!("{typed}: {read:?}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
