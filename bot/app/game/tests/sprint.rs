//! Where a sprint's rounds start, its clock, and what it counts toward.

use foxgeese_engine::{History, Level, Position, Side, best_move, sprint_starts};

use super::fixture::*;
use crate::basics::{Moment, RulesChoice, TournamentId};
use crate::game::{
    Action, Counting, Ending, Extent, Mode, NoticeKind, Pace, STARTS_REMEMBERED, Seat, Terms,
};

fn sprints(rounds: u8, terms: Terms) -> Fixture {
    let rules = RulesChoice::Sprint;
    Fixture::playing(Terms {
        rules,
        rounds,
        ..terms
    })
}

fn play_plies(fixture: &mut Fixture, plies: usize) {
    for _ in 0..plies {
        let chosen = best_move(&fixture.game.round().unwrap().history, Level::Medium, 1);
        fixture.play(&chosen.unwrap().to_string());
    }
}

fn play_out(fixture: &mut Fixture) {
    let index = fixture.game.round_index();
    while fixture.ending(index).is_none() {
        play_plies(fixture, 1);
    }
}

fn starts(fixture: &Fixture) -> Vec<Position> {
    let rounds = fixture.game.rounds.iter();
    rounds.map(|round| round.history.start()).collect()
}

/// The geese resign, so the match stays level. `seed` draws the next start.
fn resign(fixture: &mut Fixture, seed: u64) {
    let seat = fixture.game.round().unwrap().seat_of(Side::Geese);
    let now = fixture.now;
    (fixture
        .game
        .resign(seat, Extent::Round, Moment { now, seed }))
    .unwrap();
}

#[test]
fn each_pair_has_one_start_from_the_book_with_the_sides_swapped() {
    let mut fixture = sprints(5, rated(Pace::Live));
    (1..5).for_each(|seed| resign(&mut fixture, seed));
    let starts = starts(&fixture);
    assert!(starts.iter().all(|start| sprint_starts().contains(start)));
    let repeats = Vec::from_iter(starts.windows(2).map(|two| two[0] == two[1]));
    assert_eq!(repeats, [true, false, true, false]);
    let foxes = Vec::from_iter(fixture.game.rounds.iter().map(|round| round.fox_seat));
    assert!(foxes.windows(2).all(|two| two[0] != two[1]));
}

#[test]
fn a_result_taken_back_in_hot_seat_does_not_split_a_pair() {
    let mut fixture = sprints(2, hotseat());
    play_out(&mut fixture);
    fixture.allows(Seat::First, Action::Undo);
    assert!(!fixture.game.has_new_sprint_start());
    resign(&mut fixture, 7);
    assert_eq!(starts(&fixture), [starts(&fixture)[0]; 3]);
}

#[test]
fn only_a_new_start_gives_way_to_one_that_was_not_met() {
    let book = sprint_starts();
    assert!(book.len() > 2 * STARTS_REMEMBERED as usize);
    let mut fixture = sprints(2, unrated());
    let drawn = starts(&fixture);
    fixture.game.settle_start(&[]);
    assert_eq!(starts(&fixture), drawn);
    fixture
        .game
        .settle_start(&[book[1..9].to_vec(), book[9..].to_vec()]);
    assert_eq!(starts(&fixture), [book[0]]);

    resign(&mut fixture, 1);
    fixture.game.settle_start(&[book[..1].to_vec()]);
    assert_eq!(starts(&fixture), [book[0]; 2]);

    let mut retried = sprints(1, solo());
    retried.game.mark_assisted();
    retried.game.settle_start(std::slice::from_ref(&drawn));
    assert_eq!(starts(&retried), drawn);
}

#[test]
fn a_first_sprint_has_a_goose_to_spare_and_so_have_the_geese_against_beginner() {
    let book = sprint_starts().iter().copied();
    let (ten, nine): (Vec<_>, Vec<_>) = book.partition(|it| it.geese().len() == 10);
    let against = |level, side: Side| Terms {
        side: side.into(),
        ..terms(Mode::Solo(level))
    };
    let some = ten[..5].to_vec();
    for (terms, met, geese) in [
        (against(Level::Hard, Side::Geese), vec![vec![]], 10),
        (rated(Pace::Rapid), vec![some.clone(), vec![]], 10),
        (
            against(Level::Beginner, Side::Geese),
            vec![some.clone()],
            10,
        ),
        (against(Level::Beginner, Side::Geese), vec![ten], 9),
        (against(Level::Beginner, Side::Fox), vec![some.clone()], 9),
        (against(Level::Easy, Side::Geese), vec![some], 9),
    ] {
        for &drawn in &nine {
            let mut fixture = sprints(1, terms);
            fixture.game.rounds[0].history = History::new(drawn);
            fixture.game.settle_start(&met);
            let start = starts(&fixture)[0];
            assert_eq!(start.geese().len(), geese, "{terms:?}");
            assert!(!met.concat().contains(&start));
        }
    }
}

#[test]
fn rapid_gives_three_minutes_and_five_seconds_a_move_with_one_warning_at_30_seconds() {
    let mut fixture = sprints(1, rated(Pace::Rapid));
    let is_warned = |fixture: &mut Fixture| {
        let notice = fixture.game.seats[Seat::First].notice.take();
        notice.is_some_and(|notice| notice.kind == NoticeKind::Warning)
    };
    assert_eq!(Seat::BOTH.map(|it| fixture.time_left(it)), [minutes(3); 2]);
    fixture.pass(seconds(149));
    assert!(!is_warned(&mut fixture));
    fixture.pass(seconds(1));
    assert!(is_warned(&mut fixture));
    play_plies(&mut fixture, 2);
    assert_eq!(fixture.time_left(Seat::First), seconds(35));
    fixture.pass(seconds(34));
    assert!(!is_warned(&mut fixture));
    fixture.pass(seconds(1));
    assert_eq!(fixture.ending(0), Some(Ending::TimedOut(Side::Geese)));
    assert_eq!(fixture.counting(0), Some(Counting::Ranked));
}

#[test]
fn it_is_rated_once_both_have_moved_within_the_daily_limit() {
    for (plies, over_daily_limit, counting) in [
        (1, false, Counting::TooShort),
        (2, false, Counting::Ranked),
        (2, true, Counting::OverDailyLimit),
    ] {
        let mut fixture = sprints(1, rated(Pace::Relaxed));
        fixture.game.over_daily_limit = over_daily_limit;
        play_plies(&mut fixture, plies);
        resign(&mut fixture, 0);
        assert_eq!(fixture.counting(0), Some(counting));
    }
}

#[test]
fn against_the_computer_it_is_scored_but_on_no_leaderboard() {
    let side = Side::Fox.into();
    let hard = terms(Mode::Solo(Level::Hard));
    let mut fixture = sprints(1, Terms { side, ..hard });
    assert!(!fixture.game.is_played_for_survival());
    play_plies(&mut fixture, 2);
    resign(&mut fixture, 0);
    assert_eq!(fixture.game.survival(0), None);
    let entry = fixture.game.entry(0, Seat::First).unwrap();
    assert_eq!(entry.key.rules, RulesChoice::Sprint);
    assert!(!entry.ranked && !entry.key.assisted);
}

#[test]
fn advice_waits_for_the_end_of_a_pair_only_where_none_is_allowed() {
    let mut pairing = sprints(4, unrated());
    pairing.game.terms.tournament = Some(TournamentId(1.try_into().unwrap()));
    let mut whole_games = sprints(4, rated(Pace::Live));
    whole_games.game.terms.rules = RulesChoice::CLASSIC;
    for (mut fixture, waits) in [
        (sprints(4, rated(Pace::Live)), true),
        (pairing, true),
        (sprints(4, unrated()), false),
        (sprints(4, solo()), false),
        (whole_games, false),
    ] {
        for finished in 1..=4 {
            resign(&mut fixture, finished as u64);
            let withheld = (0..finished).filter(|&it| fixture.game.withholds_advice_on(it));
            let first_of_pair = (waits && finished % 2 == 1).then_some(finished - 1);
            assert_eq!(Vec::from_iter(withheld), Vec::from_iter(first_of_pair));
        }
    }
}

#[test]
fn a_pair_is_rated_whole_or_not_at_all() {
    for (plies, counted) in [
        ([2, 0], [Counting::Ranked; 2]),
        ([0, 2], [Counting::TooShort, Counting::Unrated]),
    ] {
        let mut fixture = sprints(2, rated(Pace::Live));
        for plies in plies {
            play_plies(&mut fixture, plies);
            resign(&mut fixture, 1);
        }
        assert_eq!(
            [0, 1].map(|index| fixture.counting(index).unwrap()),
            counted
        );
    }
}
