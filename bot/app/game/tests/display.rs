//! Which changes make a board due.

use super::fixture::*;
use crate::game::Seat::{First, Second};
use crate::game::{Action, Extent, OfferKind, Pace, Reach, Terms};

fn is_redrawn(fixture: &mut Fixture, change: impl FnOnce(&mut Fixture)) -> bool {
    let before = fixture.game.clone();
    change(fixture);
    let has_changed = fixture.game.update_display_version(&before);
    let raised_by = fixture.game.display_version - before.display_version;
    assert_eq!(raised_by, u32::from(has_changed));
    has_changed
}

#[test]
fn an_action_raises_the_display_version_only_if_the_board_changes() {
    let mut fixture = Fixture::new(unrated());
    for (seat, action, expected) in [
        (First, Action::Look, false),
        (Second, Action::AcceptChallenge, true),
        (First, Action::SetOneTap(true), true),
        (Second, Action::SetOneTap(true), false),
        (First, Action::Hint, true),
        (First, Action::Hint, false),
        (First, hop("a3-a4"), true),
        (First, Action::OfferDraw, true),
        (Second, Action::Decline(OfferKind::Draw), true),
        (Second, Action::Resign(Extent::Match), true),
    ] {
        let redrawn = is_redrawn(&mut fixture, |it| it.allows(seat, action.clone()));
        assert_eq!(redrawn, expected, "{action:?}");
    }
    assert!(is_redrawn(&mut fixture, |it| assert!(it.game.void())));
}

#[test]
fn a_clock_raises_it_when_it_gains_noticeably_or_waits_for_a_board() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    let start = fixture.now;
    assert!(!is_redrawn(&mut fixture, |it| it.pass(minutes(9))));
    for (from, until, expected) in [(0, 2, false), (2, 5, true)] {
        let (from, until) = (start + seconds(from), start + seconds(until));
        let redrawn = is_redrawn(&mut fixture, |it| it.game.refund_time(from, until));
        assert_eq!(redrawn, expected);
    }
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    assert!(is_redrawn(&mut fixture, |it| it
        .game
        .resolve_deadline(Reach::Pending, it.now)));
}

#[test]
fn each_ready_raises_it_and_the_start_of_the_time_to_get_ready_does_not() {
    let mut fixture = Fixture::new(Terms {
        tournament: "1".parse().ok(),
        ..unrated()
    });
    assert!(!is_redrawn(&mut fixture, |it| it.allows(First, Action::Look)));
    assert!(fixture.game.deadline.is_some());
    for seat in [First, Second] {
        assert!(fixture.game.round().is_none());
        assert!(is_redrawn(&mut fixture, |it| it.allows(seat, Action::AcceptChallenge)));
    }
    assert!(fixture.game.round().is_some());
}
