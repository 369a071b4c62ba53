//! A quick game begins only when both of its players are there.

use std::time::Duration;

use super::fixture::*;
use crate::game::Action::{
    AcceptChallenge, CancelChallenge, DeclineChallenge, Look, PlayAgain, Resign,
};
use crate::game::Seat::{First, Second};
use crate::game::{Closure, Extent, NoticeKind, OfferKind, Pace, Phase, Refusal, Seat, Terms};
use crate::language::Language;

fn open(terms: Terms) -> Fixture {
    let mut fixture = Fixture::new(terms);
    fixture.game.seats[Second] = Default::default();
    fixture.game.invite(false, fixture.now);
    fixture
}

/// The guest comes when the host has waited this long.
fn joined_after(wait: Duration) -> Fixture {
    let mut fixture = open(Terms::of_quick_game(Language::ENGLISH));
    fixture.pass(wait);
    fixture.allows(Second, AcceptChallenge);
    fixture
}

fn told(fixture: &Fixture, seat: Seat) -> Option<NoticeKind> {
    fixture.game.notice_due(seat, fixture.now).map(|it| it.kind)
}

#[test]
fn how_long_an_open_challenge_stands() {
    for (terms, time) in [
        (Terms::of_quick_game(Language::ENGLISH), minutes(60)),
        (rated(Pace::Relaxed), minutes(7 * 24 * 60)),
        (rated(Pace::Live), minutes(10)),
        (rated(Pace::Rapid), minutes(10)),
    ] {
        let mut fixture = open(terms);
        fixture.pass(time - seconds(1));
        assert!(fixture.game.awaits_opponent());
        fixture.pass(seconds(1));
        assert_eq!(fixture.game.phase, Phase::Over(Closure::Expired));
    }
}

#[test]
fn a_host_who_tapped_within_a_minute_is_there_and_is_told_at_once() {
    let fixture = joined_after(minutes(1));
    assert_eq!(fixture.game.phase, Phase::Playing);
    assert_eq!(told(&fixture, First), Some(NoticeKind::Accepted));

    let mut fixture = open(Terms::of_quick_game(Language::ENGLISH));
    fixture.pass(minutes(30));
    fixture.allows(First, Look);
    fixture.allows(Second, AcceptChallenge);
    assert_eq!(fixture.game.phase, Phase::Playing);
}

#[test]
fn no_clock_starts_until_both_have_tapped_within_a_minute() {
    let mut fixture = joined_after(seconds(61));
    for (absent, delay) in [(First, 61), (Second, 60)] {
        assert_eq!(fixture.game.seat_to_get_ready(), Some(absent));
        assert_eq!(told(&fixture, absent), Some(NoticeKind::Challenged));
        assert!(fixture.game.awaits_user(caller(absent).user));
        assert!(!fixture.game.awaits_user(caller(absent.other()).user));
        // The other player cannot answer for them.
        fixture.allows(absent.other(), AcceptChallenge);
        assert!(fixture.game.rounds.is_empty());
        fixture.pass(seconds(delay));
        fixture.allows(absent, AcceptChallenge);
    }
    assert_eq!(fixture.game.phase, Phase::Playing);
    assert_eq!(fixture.time_left(First), minutes(3));
}

#[test]
fn nobody_else_takes_a_seat_while_a_player_gets_ready() {
    let mut fixture = joined_after(minutes(5));
    let accepted = fixture.act_as(&onlooker(), AcceptChallenge, None);
    assert_eq!(accepted.err(), Some(Refusal::AlreadyAccepted));
    let cancelled = fixture.act_as(&onlooker(), CancelChallenge, None);
    assert_eq!(cancelled.err(), Some(Refusal::NotTheChallenger));
}

#[test]
fn the_player_who_is_there_keeps_the_challenge_if_the_other_is_not() {
    for leaving in [None, Some(CancelChallenge), Some(Resign(Extent::Round))] {
        let mut fixture = joined_after(minutes(59));
        match leaving {
            Some(action) => fixture.allows(First, action),
            None => {
                fixture.pass(seconds(119));
                assert!(!fixture.game.awaits_opponent());
                fixture.pass(seconds(1));
            }
        }
        assert!(fixture.game.awaits_opponent());
        assert_eq!(fixture.game.seat_of(caller(Second).user), Some(First));
        assert_eq!(
            fixture.game.time_runs_out(),
            Some(fixture.now + minutes(60))
        );
    }
}

/// Otherwise a guest could ping the host again and again.
#[test]
fn the_challenge_closes_if_the_player_who_is_there_leaves() {
    for action in [CancelChallenge, DeclineChallenge, Resign(Extent::Round)] {
        let mut fixture = joined_after(minutes(5));
        fixture.allows(Second, action);
        assert_eq!(fixture.game.phase, Phase::Over(Closure::Declined));
        assert_eq!(told(&fixture, First), None);
    }
}

#[test]
fn a_rematch_goes_back_to_a_player_who_has_left() {
    let mut fixture = joined_after(seconds(1));
    fixture.allows(First, Resign(Extent::Match));
    fixture.allows(First, PlayAgain);
    fixture.pass(seconds(61));
    assert!(fixture.act(Second, PlayAgain).unwrap().is_none());
    assert_eq!(fixture.game.offer_to(First), Some(OfferKind::Rematch));
    assert!(fixture.act(First, PlayAgain).unwrap().is_some());
}
