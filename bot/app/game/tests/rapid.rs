//! The two clocks of a `rapid` round.

use foxgeese_engine::{RuleSet, Side};

use super::fixture::*;
use crate::game::{Action, Ending, Extent, NoticeKind, OfferKind, Pace, Seat, Terms};

fn undo(fixture: &mut Fixture, asker: Seat) {
    fixture.act(asker, Action::Undo).unwrap();
    let accept = Action::Accept(OfferKind::Undo);
    fixture.act(asker.other(), accept).unwrap();
}

fn clocks(fixture: &Fixture) -> [u64; 2] {
    Seat::BOTH.map(|seat| fixture.time_left(seat).as_secs())
}

#[test]
fn a_board_of_the_turn_before_starts_no_clock() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    let (before, moment) = (fixture.game.clone(), fixture.moment());
    let game = &mut fixture.game;
    (game.play(Seat::First, "a3-a4".parse().unwrap(), moment)).unwrap();
    game.update_display_version(&before);

    game.start_clock(before.display_version, moment.now);
    assert!(game.clock_awaits_board());
    game.start_clock(game.display_version, moment.now);
    assert!(game.has_running_clock());
}

#[test]
fn an_undone_move_takes_its_increment_with_it() {
    for moves in ["a3-a4", "a3-a4 d4-d5"] {
        let mut fixture = Fixture::playing(rated(Pace::Rapid));
        for _ in 0..4 {
            fixture.pass(seconds(1));
            fixture.play(moves);
            undo(&mut fixture, Seat::First);
        }
        assert_eq!(clocks(&fixture), [596, 600], "{moves}");
    }
}

#[test]
fn a_well_timed_consent_to_an_undo_does_not_win_on_time() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    fixture.play("a3-a4 d4-d5");
    fixture.pass(seconds(601));
    undo(&mut fixture, Seat::First);
    assert_eq!(clocks(&fixture), [3, 600]);
}

#[test]
fn each_clock_gets_back_only_its_own_part_of_an_outage() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    let start = fixture.now;
    fixture.pass(seconds(60));
    fixture.play("a3-a4");
    fixture.pass(seconds(30));
    let mut refund_time = |from, until| {
        let (from, until) = (start + seconds(from), start + seconds(until));
        fixture.game.refund_time(from, until);
        clocks(&fixture)
    };
    assert_eq!(refund_time(10, 14), [549, 570]);
    assert_eq!(refund_time(50, 70), [559, 580]);
    assert_eq!(refund_time(80, 85), [559, 585]);
}

#[test]
fn a_refund_puts_off_the_warning_and_the_wait_for_a_board_too() {
    let Fixture { mut game, now } = Fixture::playing(rated(Pace::Rapid));
    game.refund_time(now, now + minutes(1));
    assert_eq!(game.deadline.unwrap().warning_at, Some(now + minutes(9)));

    let now = now + minutes(1);
    game.restart_late_clock(now);
    let waits_until = game.deadline.unwrap().at;
    game.refund_time(now, now + minutes(1));
    assert_eq!(game.deadline.unwrap().at, waits_until + minutes(1));
}

#[test]
fn each_player_has_ten_minutes_and_gains_five_seconds_a_move() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    assert_eq!(clocks(&fixture), [600, 600]);
    for (time, played, left) in [(60, "a3-a4", [545, 600]), (2, "d4-d5", [545, 603])] {
        fixture.pass(seconds(time));
        fixture.play(played);
        assert_eq!(clocks(&fixture), left);
    }
    fixture.pass(seconds(544));
    assert_eq!(fixture.ending(0), None);
    fixture.pass(seconds(1));
    assert_eq!(fixture.ending(0), Some(Ending::TimedOut(Side::Geese)));
}

#[test]
fn a_player_is_warned_once_a_round_at_two_minutes() {
    let mut fixture = Fixture::after(rated(Pace::Rapid), "a3-a4 d4-d5");
    let mut is_warned_after = |moves, time| {
        fixture.play(moves);
        fixture.pass(seconds(time));
        let notice = fixture.game.seats[Seat::First].notice.take();
        notice.is_some_and(|it| it.kind == NoticeKind::Warning)
    };
    assert!(!is_warned_after("", 484));
    assert!(is_warned_after("", 1));
    assert!(!is_warned_after("a4-a5 d5-d6", 60));
}

#[test]
fn an_undo_gives_no_time_back_and_a_new_round_has_full_clocks() {
    let mut fixture = Fixture::playing(Terms {
        rounds: 3,
        ..rated(Pace::Rapid)
    });
    fixture.pass(seconds(100));
    fixture.play("a3-a4");
    fixture.pass(seconds(30));
    undo(&mut fixture, Seat::First);
    assert_eq!(clocks(&fixture), [500, 570]);
    fixture.allows(Seat::Second, Action::Resign(Extent::Round));
    assert_eq!(clocks(&fixture), [600, 600]);
}

#[test]
fn a_half_played_chain_neither_stops_the_clock_nor_gains_time() {
    let rule_set = RuleSet::Seventeen;
    let mut fixture = Fixture::after(
        Terms {
            rules: rule_set.into(),
            ..rated(Pace::Rapid)
        },
        BEFORE_A_CHAIN,
    );
    fixture.pass(seconds(15));
    fixture.allows(Seat::Second, hop("c5xc3"));
    fixture.pass(seconds(10));
    assert_eq!(clocks(&fixture), [620, 590]);
}
