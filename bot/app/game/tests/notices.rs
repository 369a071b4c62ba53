//! What a player is told of, and when.

use super::fixture::*;
use crate::game::NoticeKind::{Accepted, Challenged, Declined, Offer, Result, Turn};
use crate::game::Seat::{First, Second};
use crate::game::{Action, Extent, NoticeKind, OfferKind, Pace, Seat};

/// The notice that waits for `seat`, and the seconds until it is due.
fn waiting(fixture: &Fixture, seat: Seat) -> Option<(NoticeKind, u64)> {
    let notice = fixture.game.seats[seat].notice?;
    Some((notice.kind, notice.due.since(fixture.now).as_secs()))
}

#[test]
fn an_invited_player_is_told_at_once_unless_the_challenge_is_cancelled() {
    let mut fixture = Fixture::new(unrated());
    assert_eq!(waiting(&fixture, Second), Some((Challenged, 0)));
    fixture.allows(First, Action::CancelChallenge);
    assert_eq!(waiting(&fixture, Second), None);
}

#[test]
fn a_challenger_is_told_sooner_if_away_or_if_a_rapid_clock_starts() {
    for (pace, idle, delay) in [
        (Pace::Relaxed, 599, 180),
        (Pace::Relaxed, 600, 0),
        (Pace::Rapid, 5, 15),
        (Pace::Rapid, 120, 0),
    ] {
        let mut fixture = Fixture::new(rated(pace));
        fixture.pass(seconds(idle));
        fixture.allows(Second, Action::AcceptChallenge);
        assert_eq!(
            waiting(&fixture, First),
            Some((Accepted, delay)),
            "{pace:?}"
        );
    }
}

#[test]
fn any_click_puts_a_notice_off_and_a_move_cancels_it() {
    let mut fixture = Fixture::after(unrated(), "a3-a4");
    fixture.pass(minutes(2));
    assert_eq!(waiting(&fixture, Second), Some((Turn, 60)));
    fixture.allows(Second, Action::Look);
    assert_eq!(waiting(&fixture, Second), Some((Turn, 180)));
    fixture.allows(Second, hop("d4-d5"));
    assert_eq!(waiting(&fixture, Second), None);
}

#[test]
fn a_newer_notice_replaces_a_waiting_one_and_keeps_its_time() {
    let mut fixture = Fixture::after(unrated(), "a3-a4");
    fixture.pass(minutes(1));
    for (action, kind) in [
        (Action::OfferDraw, Offer),
        (Action::Withdraw(OfferKind::Draw), Turn),
        (Action::Resign(Extent::Round), Result),
        (Action::PlayAgain, Offer),
    ] {
        fixture.allows(First, action);
        assert_eq!(waiting(&fixture, Second), Some((kind, 120)));
    }
}

#[test]
fn a_player_hears_that_an_offer_was_declined_by_button_or_by_a_move() {
    for answer in [Action::Decline(OfferKind::Draw), hop("d4-d5")] {
        let mut fixture = Fixture::after(unrated(), "a3-a4");
        fixture.allows(First, Action::OfferDraw);
        fixture.allows(Second, answer);
        assert_eq!(waiting(&fixture, First), Some((Declined, 180)));
    }
}

#[test]
fn a_warning_is_not_put_off_for_a_player_who_clicked_lately() {
    let mut fixture = Fixture::playing(rated(Pace::Live));
    fixture.game.seats[First].notice = None;
    fixture.pass(minutes(8));
    assert_eq!(waiting(&fixture, First), Some((NoticeKind::Warning, 0)));
}

#[test]
fn nobody_is_told_of_their_turn_where_the_bot_is_absent() {
    let mut fixture = Fixture::playing(unrated());
    fixture.game.bot_present = false;
    fixture.play("a3-a4");
    assert_eq!(waiting(&fixture, Second), None);
}
