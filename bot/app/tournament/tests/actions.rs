//! Which tournament a command means, what is asked about first, and who hears of a cancellation.

use super::*;
use TournamentAction::*;

/// The numbers of those that are meant, and whether the caller is asked which.
fn meant(
    all: &[(&str, Progress)],
    typed: &str,
    action: Option<TournamentAction>,
) -> (Vec<u64>, bool) {
    let summary = |(index, &(name, progress)): (usize, &(&str, Progress))| TournamentSummary {
        id: TournamentId(id(index)),
        name: name.to_owned(),
        progress,
    };
    let all = all.iter().enumerate().map(summary).collect();
    match find_tournament(all, Some(typed).filter(|it| !it.is_empty()), action) {
        Ok(TournamentLookup::One(only)) => (vec![only.0.get()], false),
        Ok(TournamentLookup::Perhaps(these)) => {
            (these.iter().map(|it| it.id.0.get()).collect(), true)
        }
        Err(_) => (Vec::new(), false),
    }
}

#[test]
fn an_exact_name_comes_before_a_number_and_doubt_asks() {
    let all =
        ["Tournament 2", "Friday Cup", "4", "Friday Cup Juniors"].map(|it| (it, Progress::Open));
    for (typed, numbers, asks) in [
        ("Tournament 2", &[1][..], false),
        ("2", &[2], false),
        ("2 · Friday Cup · open", &[2], false),
        ("2 · Finals", &[], false),
        ("tournament #3", &[3], false),
        ("friday cup", &[2], false),
        ("4", &[3, 4], true),
        ("friday", &[2, 4], true),
        ("juniors", &[4], true),
        ("monday", &[], false),
        ("\u{200b}", &[], false),
    ] {
        assert_eq!(
            meant(&all, typed, Some(Cancel)),
            (numbers.to_vec(), asks),
            "{typed}"
        );
    }
}

#[test]
fn a_name_is_found_whatever_its_case_accents_or_width() {
    let all = [("İzmir Kupası", Progress::Open), ("Cup", Progress::Open)];
    for typed in ["izmir", "IZMIR KUPASI", "ｉｚｍｉｒ  kupasi", "１"] {
        assert_eq!(meant(&all, typed, None), (vec![1], false), "{typed}");
    }
}

#[test]
fn a_removal_can_mean_a_finished_tournament() {
    let (remove, over) = (Some(Remove(UserId(id(0)))), ("Cup", Progress::Finished));
    let all = [("Cup", Progress::Open), over];
    assert_eq!(meant(&all, "Cup", remove), (vec![1, 2], true));
    assert_eq!(meant(&all, "Cup", Some(Cancel)), (vec![1], false));
    assert_eq!(meant(&[over], "", remove), (vec![1], false));
    assert_eq!(meant(&[over], "", Some(Cancel)), (vec![], false));
}

#[test]
fn leaving_asks_only_while_there_is_something_to_forfeit() {
    for (format, stages, asks_loser) in [
        (Format::Knockout, 1, false),
        (Format::Swiss, 1, true),
        (Format::Swiss, 2, false),
        (Format::League, 2, true),
        (Format::League, 3, false),
    ] {
        let mut hall = Hall::start(format, 4);
        let asks =
            |hall: &Hall| (hall.tournament).needs_confirmation(Leave, UserId(id(3)), Timestamp(0));
        assert!(asks(&hall));
        for stage in 0..stages {
            for pairing in hall
                .open()
                .into_iter()
                .filter(|it| it.has(3) || stage + 1 < stages)
            {
                hall.finish(pairing, PairingResult::Won(Seat::Second));
            }
        }
        assert_eq!(hall.tournament.progress, Progress::Running);
        assert_eq!(asks(&hall), asks_loser, "{format:?} {stages}");
    }
}

#[test]
fn every_entrant_is_told_of_a_cancellation_once() {
    use Announcement::{Cancellation as Part, CancellationToOrganiser};
    for (why, expected) in [
        (Cancellation::ByOrganiser, vec![Part(0..64), Part(64..100)]),
        (Cancellation::Expired, vec![Part(0..64), Part(64..100)]),
        (
            Cancellation::CannotPost,
            vec![CancellationToOrganiser, Part(0..64), Part(64..100)],
        ),
    ] {
        let mut tournament = Hall::start(Format::Swiss, 100).tournament;
        tournament.cancel(why).unwrap();
        let send = || {
            let owed = tournament.announcement()?;
            tournament.note_announced(&owed, None);
            Some(owed)
        };
        assert_eq!(Vec::from_iter(std::iter::from_fn(send).take(9)), expected);
    }
}
