//! The time to accept a challenge.

use super::fixture::{Fixture, rated, seconds};
use crate::game::{Action, Closure, Pace, Phase, Refusal, Seat};

#[test]
fn a_challenge_stands_until_its_deadline_is_enforced() {
    // The bot may have been down meanwhile, and not yet have given that time back.
    let mut late = Fixture::new(rated(Pace::Live));
    late.now = late.now + seconds(601);
    late.act(Seat::Second, Action::AcceptChallenge).unwrap();
    assert_eq!(late.game.phase, Phase::Playing);

    let mut expired = Fixture::new(rated(Pace::Live));
    expired.pass(seconds(601));
    let refused = expired.act(Seat::Second, Action::AcceptChallenge);
    assert!(matches!(refused, Err(Refusal::GameOver(Closure::Expired))));
}
