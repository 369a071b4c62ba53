//! Who may answer a challenge, and what each answer does.

use super::fixture::*;
use crate::basics::Moment;
use crate::game::Action::{AcceptChallenge, CancelChallenge, DeclineChallenge, Resign};
use crate::game::Seat::{First, Second};
use crate::game::{Closure, Extent, Pace, Phase, Refusal, SideChoice, Terms};

#[test]
fn only_the_right_player_gives_each_answer() {
    for (caller, action, refusal) in [
        (caller(First), AcceptChallenge, Refusal::OwnChallenge),
        (caller(First), DeclineChallenge, Refusal::OwnChallenge),
        (caller(First), hop("a3-a4"), Refusal::NotBegun),
        (caller(Second), CancelChallenge, Refusal::NotTheChallenger),
        (onlooker(), AcceptChallenge, Refusal::NotYourChallenge),
        (onlooker(), DeclineChallenge, Refusal::NotYourChallenge),
        (onlooker(), CancelChallenge, Refusal::NotTheChallenger),
    ] {
        let mut fixture = Fixture::new(unrated());
        assert_eq!(fixture.act_as(&caller, action, None).err(), Some(refusal));
        assert_eq!(fixture.game.phase, Phase::Challenge);
    }
}

#[test]
fn a_challenge_that_is_called_off_cannot_be_accepted() {
    for (seat, action, closure) in [
        (First, CancelChallenge, Closure::Withdrawn),
        (First, Resign(Extent::Round), Closure::Withdrawn),
        (Second, DeclineChallenge, Closure::Declined),
        (Second, Resign(Extent::Round), Closure::Declined),
    ] {
        let mut fixture = Fixture::new(unrated());
        fixture.allows(seat, action);
        fixture.refuses(Second, AcceptChallenge, Refusal::GameOver(closure));
        assert!(fixture.game.rounds.is_empty());
    }
}

#[test]
fn an_open_challenge_goes_to_the_first_who_accepts() {
    let mut fixture = Fixture::new(unrated());
    fixture.game.seats[Second].user = None;
    fixture.act_as(&onlooker(), AcceptChallenge, None).unwrap();
    fixture.refuses(Second, AcceptChallenge, Refusal::AlreadyAccepted);
    fixture.refuses(First, CancelChallenge, Refusal::AlreadyAccepted);
    assert_eq!(fixture.game.seat_of(onlooker().user), Some(Second));
}

#[test]
fn nobody_accepts_unseen_or_starts_rapid_where_the_bot_is_absent() {
    let (mut unseen, mut without_bot) = (caller(Second), caller(Second));
    unseen.seen_by_others = false;
    without_bot.place.bot_present = false;
    for (caller, pace, refusal) in [
        (&unseen, Pace::Live, Some(Refusal::UnseenChallenge)),
        (&without_bot, Pace::Rapid, Some(Refusal::RapidNeedsBot)),
        (&without_bot, Pace::Live, None),
    ] {
        let accepted = Fixture::new(rated(pace)).act_as(caller, AcceptChallenge, None);
        assert_eq!(accepted.err(), refusal);
    }
}

#[test]
fn sides_are_random_unless_chosen() {
    for (side, expected) in [
        (SideChoice::Fox, 100..=100),
        (SideChoice::Geese, 0..=0),
        (SideChoice::default(), 35..=65),
    ] {
        let has_fox = |&seed: &u64| {
            let Fixture { mut game, now } = Fixture::new(Terms { side, ..unrated() });
            game.begin(Moment { now, seed });
            game.rounds[0].fox_seat == First
        };
        let as_fox = (0..100).filter(has_fox).count();
        assert!(expected.contains(&as_fox), "{side:?}: {as_fox}");
    }
}
