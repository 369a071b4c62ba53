//! When the next of a series starts, and when a series stops.

use std::time::Duration;

use super::*;
use crate::basics::Zone;

const TOO_FEW: Progress = Progress::Cancelled(Cancellation::TooFew);

fn utc(text: &str) -> Timestamp {
    let time: jiff::Timestamp = format!("{text}Z").parse().unwrap();
    Timestamp(time.as_millisecond())
}

fn first(repeat: Repeat, zone: &str, start: &str) -> Tournament {
    let mut terms = terms(Format::Swiss);
    terms.starts_at = Some(utc(start));
    let place = (Scope(id(0)), ChannelId(id(0)));
    let new = Tournament::new(
        TournamentId(id(0)),
        place,
        UserId(id(0)),
        terms,
        Timestamp(0),
    );
    let (at, zone) = (utc(start), Zone::read(zone).ok());
    let series = Series::asked(
        Some(repeat),
        Some(Start {
            at,
            zone,
            repeat: None,
        }),
    )
    .unwrap();
    Tournament { series, ..new }
}

/// Ends it in that way at `now`, and gives the next.
fn follow(last: &mut Tournament, end: Progress, now: Timestamp) -> Option<Tournament> {
    let mut next = last.clone();
    (last.progress, last.announced) = (end, true);
    let played = Pairing {
        outcome: Some(MatchOutcome::Drawn),
        ..Pairing::between(0, 0, 0, Some(1))
    };
    last.pairings
        .extend((end == Progress::Finished).then_some(played));
    let (series, start) = last.decide_sequel(None, now)?;
    assert_eq!(last.decide_sequel(None, now), None, "only one follows");
    (next.series, next.terms.starts_at) = (Some(series), Some(start));
    Some(next)
}

#[test]
#[rustfmt::skip]
fn each_starts_at_the_same_local_time_across_summer_time() {
    for (repeat, zone, starts) in [
        (Repeat::Weekly, "Berlin", ["2027-03-26 18:00", "2027-04-02 17:00", "2027-04-09 17:00"]),
        (Repeat::Weekly, "Sydney", ["2027-04-02 08:00", "2027-04-09 09:00", "2027-04-16 09:00"]),
        (Repeat::Weekly, "UTC+1", ["2027-03-26 18:00", "2027-04-02 18:00", "2027-04-09 18:00"]),
        // On the second day, 02:30 does not come at all, or comes twice.
        (Repeat::Daily, "Berlin", ["2027-03-27 01:30", "2027-03-28 01:30", "2027-03-29 00:30"]),
        (Repeat::Daily, "Berlin", ["2027-10-30 00:30", "2027-10-31 00:30", "2027-11-01 01:30"]),
    ] {
        let mut tournament = first(repeat, zone, starts[0]);
        for start in &starts[1..] {
            let end = tournament.entries_close_at() + Duration::from_mins(20);
            tournament = follow(&mut tournament, Progress::Finished, end).unwrap();
            assert_eq!(tournament.entries_close_at(), utc(start), "{zone}");
        }
    }
}

#[test]
fn the_next_start_is_neither_this_ones_nor_in_the_past() {
    for (end, next) in [
        ("2027-01-11 12:00", "2027-01-22 18:00"),
        ("2027-02-05 17:59", "2027-02-05 18:00"),
        ("2027-02-05 18:00", "2027-02-12 18:00"),
    ] {
        let mut last = first(Repeat::Weekly, "Berlin", "2027-01-15 18:00");
        let found = follow(&mut last, Progress::Finished, utc(end)).unwrap();
        assert_eq!(found.entries_close_at(), utc(next));
    }
}

#[test]
fn it_stops_at_the_third_in_a_row_with_too_few_not_counting_those_called_off() {
    let [missed, cancelled] =
        [Cancellation::Missed, Cancellation::ByOrganiser].map(Progress::Cancelled);
    let mut last = first(Repeat::Daily, "UTC", "2027-01-15 18:00");
    for end in [
        TOO_FEW,
        TOO_FEW,
        Progress::Finished,
        TOO_FEW,
        missed,
        TOO_FEW,
        cancelled,
    ] {
        last = follow(&mut last, end, Timestamp(0)).unwrap();
    }
    assert_eq!(follow(&mut last, TOO_FEW, Timestamp(0)), None);
    let told = Announcement::SeriesStopped(SeriesStop::TooFew);
    assert_eq!(last.announcement(), Some(told.clone()));
    last.note_announced(&told, None);
    assert_eq!((last.announcement(), last.awaits_sequel()), (None, false));
}

#[test]
fn cancelling_all_stops_a_series_whose_tournament_has_just_ended() {
    let mut last = first(Repeat::Daily, "UTC", "2027-01-15 18:00");
    (last.progress, last.announced) = (Progress::Finished, true);
    assert_eq!(last.cancel_series(), Ok(()));
    assert_eq!(last.progress, Progress::Finished);
    assert_eq!(last.decide_sequel(None, Timestamp(0)), None);
}

#[test]
fn one_in_which_no_match_was_played_had_too_few() {
    let mut last = first(Repeat::Daily, "UTC", "2027-01-15 18:00");
    (last.progress, last.announced) = (Progress::Finished, true);
    let (next, _) = last.decide_sequel(None, Timestamp(0)).unwrap();
    assert_eq!(next.too_few_before, 1);
}
