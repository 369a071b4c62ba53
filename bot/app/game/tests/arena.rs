//! An arena's match: the minute for a first move, and its points.

use std::num::NonZeroU64;

use foxgeese_engine::Side;

use super::fixture::*;
use crate::basics::TournamentId;
use crate::game::{
    Action, ArenaScore, BySeat, Ending, Extent, NoticeKind, OfferKind, Pace, Seat, Terms,
};

/// The first seat has the geese, and moves first. No board has been sent.
fn paired() -> Fixture {
    let mut fixture = Fixture::new(Terms {
        rounds: 2,
        tournament: Some(TournamentId(NonZeroU64::MIN)),
        arena: true,
        ..rated(Pace::Rapid)
    });
    fixture.game.call_players(fixture.moment());
    fixture
}

fn after(moves: &str) -> Fixture {
    let mut fixture = paired();
    send_board(&mut fixture);
    fixture.play(moves);
    fixture
}

fn send_board(Fixture { game, now }: &mut Fixture) {
    game.start_clock(game.display_version, *now);
}

fn over(points: [u32; 2], absent: Option<Seat>) -> Option<ArenaScore> {
    Some(ArenaScore {
        points: BySeat(points),
        is_over: true,
        absent,
    })
}

#[test]
fn the_minute_begins_when_the_board_is_up() {
    let mut fixture = paired();
    fixture.pass(minutes(5));
    assert!(fixture.game.is_open() && !fixture.game.has_running_clock());
    send_board(&mut fixture);
    fixture.pass(seconds(59));
    let notice = fixture.game.notice_due(Seat::First, fixture.now);
    assert_eq!(notice.map(|it| it.kind), Some(NoticeKind::Warning));
    fixture.pass(seconds(1));
    assert_eq!(fixture.game.arena_score(), over([0, 0], Some(Seat::First)));
}

#[test]
fn the_second_player_has_a_minute_of_their_own() {
    let mut fixture = after("");
    fixture.pass(seconds(50));
    fixture.play("a3-a4");
    fixture.pass(seconds(59));
    assert!(fixture.game.is_open());
    fixture.pass(seconds(1));
    assert_eq!(fixture.game.arena_score(), over([0, 0], Some(Seat::Second)));
    assert!(fixture.game.entry(0, Seat::First).is_none());
}

#[test]
fn a_first_move_costs_no_time_on_the_clock() {
    let mut fixture = after("");
    for played in ["a3-a4", "d4-d5"] {
        fixture.pass(seconds(50));
        fixture.play(played);
    }
    assert_eq!(Seat::BOTH.map(|it| fixture.time_left(it)), [minutes(10); 2]);
}

#[test]
fn after_a_first_move_absence_loses_the_round() {
    let mut fixture = after("a3-a4 d4-d5");
    fixture.pass(minutes(10));
    assert_eq!(fixture.ending(0), Some(Ending::TimedOut(Side::Geese)));
    let score = fixture.game.arena_score().unwrap();
    assert_eq!((score.points, score.is_over), (BySeat([0, 2]), false));
    fixture.play("a3-a4");
    fixture.pass(minutes(9));
    assert!(fixture.game.is_open());
    fixture.pass(minutes(1));
    assert_eq!(fixture.game.arena_score(), over([0, 4], None));
}

#[test]
fn sides_swap_and_a_win_is_two_points_and_a_draw_one() {
    let mut fixture = after(GEESE_WIN);
    assert_eq!(fixture.game.seat_to_move(), Some(Seat::Second));
    fixture.play(TEN_PLIES);
    fixture.allows(Seat::First, Action::OfferDraw);
    fixture.allows(Seat::Second, Action::Accept(OfferKind::Draw));
    assert_eq!(fixture.game.arena_score(), over([3, 1], None));
}

#[test]
fn giving_up_the_match_gives_up_both_rounds() {
    let mut fixture = after("a3-a4 d4-d5");
    fixture.allows(Seat::First, Action::Resign(Extent::Match));
    assert_eq!(fixture.game.arena_score(), over([0, 4], None));
}

#[test]
fn leaving_costs_the_match_only_after_ones_own_first_move() {
    for (leaver, expected) in [
        (Seat::First, over([0, 4], None)),
        (Seat::Second, over([0, 0], Some(Seat::Second))),
    ] {
        let mut fixture = after("a3-a4");
        fixture.game.give_up_pairing(leaver, fixture.now);
        assert_eq!(fixture.game.arena_score(), expected);
    }
}

#[test]
fn an_outage_is_given_back_to_the_first_minute() {
    let mut fixture = after("");
    let from = fixture.now + seconds(20);
    fixture.now = from + minutes(10);
    fixture.game.refund_time(from, fixture.now);
    assert_eq!(fixture.time_left(Seat::First), seconds(40));
}

#[test]
fn a_void_takes_the_points_back() {
    let mut fixture = after("a3-a4 d4-d5");
    fixture.allows(Seat::First, Action::Resign(Extent::Match));
    fixture.game.void();
    assert_eq!(fixture.game.arena_score(), over([0, 0], None));
}

#[test]
fn a_round_that_was_resigned_without_a_move_is_not_undone_by_staying_away() {
    let mut fixture = after("a3-a4");
    fixture.allows(Seat::Second, Action::Resign(Extent::Round));
    fixture.game.give_up_pairing(Seat::Second, fixture.now);
    assert_eq!(fixture.game.arena_score(), over([4, 0], None));
}

#[test]
fn a_match_that_is_level_when_a_player_leaves_has_no_winner() {
    let mut fixture = after(GEESE_WIN);
    fixture.game.give_up_pairing(Seat::First, fixture.now);
    assert_eq!(fixture.game.arena_score(), over([2, 2], None));
    assert_eq!(fixture.game.match_winner(), None);
}
