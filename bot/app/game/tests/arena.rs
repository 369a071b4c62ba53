//! An arena's match: the minute for a first move, and its points.

use std::num::NonZeroU64;

use foxgeese_engine::Side;

use super::fixture::*;
use crate::basics::TournamentId;
use crate::game::{
    Action, Closure, Ending, Extent, NoticeKind, OfferKind, Pace, Seat, Terms, TournamentRefusal,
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

type Score = ([u32; 2], bool, Option<Seat>);

fn score(fixture: &Fixture) -> Score {
    let score = fixture.game.arena_score().unwrap();
    (score.points.0, score.is_over, score.absent)
}

fn over(points: [u32; 2], absent: Option<Seat>) -> Score {
    (points, true, absent)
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
    assert_eq!(score(&fixture), over([0, 0], Some(Seat::First)));
}

#[test]
fn the_second_player_has_a_minute_of_their_own() {
    let mut fixture = after("");
    fixture.pass(seconds(50));
    fixture.play("a3-a4");
    fixture.pass(seconds(59));
    assert!(fixture.game.is_open());
    fixture.pass(seconds(1));
    assert_eq!(score(&fixture), over([0, 0], Some(Seat::Second)));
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
    assert_eq!(score(&fixture), ([0, 2], false, None));
    fixture.play("a3-a4");
    fixture.pass(minutes(9));
    assert!(fixture.game.is_open());
    fixture.pass(minutes(1));
    assert_eq!(score(&fixture), over([0, 4], None));
}

#[test]
fn sides_swap_and_a_win_is_two_points_and_a_draw_one() {
    let mut fixture = after(GEESE_WIN);
    assert_eq!(fixture.game.seat_to_move(), Some(Seat::Second));
    fixture.play(TEN_PLIES);
    fixture.allows(Seat::First, Action::OfferDraw);
    fixture.allows(Seat::Second, Action::Accept(OfferKind::Draw));
    assert_eq!(score(&fixture), over([3, 1], None));
}

#[test]
fn leaving_costs_the_match_only_after_ones_own_first_move() {
    for (leaver, expected) in [
        (Seat::First, over([0, 4], None)),
        (Seat::Second, over([0, 0], Some(Seat::Second))),
    ] {
        let mut fixture = after("a3-a4");
        fixture.game.give_up_pairing(leaver, fixture.now);
        assert_eq!(score(&fixture), expected);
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
    assert_eq!(score(&fixture), over([0, 0], None));
}

#[test]
fn nobody_can_give_points_away_before_their_first_move() {
    let mut fixture = after("a3-a4");
    fixture.allows(Seat::First, Action::OfferDraw);
    for action in [
        Action::Resign(Extent::Round),
        Action::Resign(Extent::Match),
        Action::OfferDraw,
        Action::Accept(OfferKind::Draw),
    ] {
        fixture.refuses(Seat::Second, action, TournamentRefusal::MoveFirst.into());
    }
}

#[test]
fn whoever_has_moved_gives_the_same_points_however_they_give_up() {
    let ways: [fn(&mut Fixture); 3] = [
        |it| it.allows(Seat::First, Action::Resign(Extent::Match)),
        |it| (0..2).for_each(|_| it.allows(Seat::First, Action::Resign(Extent::Round))),
        |it| it.game.give_up_pairing(Seat::First, it.now),
    ];
    for moves in ["a3-a4", "a3-a4 d4-d5"] {
        for give_up in ways {
            let mut fixture = after(moves);
            give_up(&mut fixture);
            assert_eq!(score(&fixture), over([0, 4], None));
        }
    }
}

#[test]
fn a_removal_gives_away_only_unfinished_rounds_and_only_after_a_first_move() {
    let at_stake = |fixture: &Fixture| fixture.game.arena_score().unwrap().at_stake.0;
    assert_eq!(at_stake(&after("a3-a4")), [4, 0]);
    let mut fixture = after(GEESE_WIN);
    fixture.game.void();
    fixture.game.stop(Closure::CalledOff, fixture.now);
    assert_eq!(at_stake(&fixture), [2, 2]);
}

#[test]
fn only_a_player_who_let_the_minute_pass_is_told_at_once_of_the_pause() {
    let told = |Fixture { game, now }: &Fixture| {
        Seat::BOTH.map(|seat| game.notice_due(seat, *now).map(|it| it.kind))
    };
    let [mut late, mut paused] = ["a3-a4"; 2].map(after);
    late.pass(minutes(1));
    assert_eq!(told(&late), [None, Some(NoticeKind::Paused)]);
    paused.game.give_up_pairing(Seat::Second, paused.now);
    assert_eq!(told(&paused), [None, None]);
}

#[test]
fn a_match_that_was_called_off_is_not_spoken_of_as_a_challenge() {
    for seat in Seat::BOTH {
        let mut fixture = after("");
        fixture.game.give_up_pairing(seat, fixture.now);
        for action in [hop("a3-a4"), Action::Resign(Extent::Round)] {
            fixture.refuses(Seat::First, action, TournamentRefusal::MatchOver.into());
        }
    }
}

#[test]
fn a_match_that_is_level_when_a_player_leaves_has_no_winner() {
    let mut fixture = after(GEESE_WIN);
    fixture.game.give_up_pairing(Seat::First, fixture.now);
    assert_eq!(score(&fixture), over([2, 2], None));
    assert_eq!(fixture.game.match_winner(), None);
}
