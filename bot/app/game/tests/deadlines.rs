//! The time to accept a challenge, and the time to move.

use foxgeese_engine::{RuleSet, Side};

use super::fixture::*;
use crate::game::{
    Action, Closure, Counting, Ending, NoticeKind, Pace, Phase, Refusal, Seat, Terms,
};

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

#[test]
fn a_challenge_expires_by_its_pace() {
    for (pace, allowed) in [
        (Pace::Relaxed, 24 * 60),
        (Pace::Live, 10),
        (Pace::Rapid, 10),
    ] {
        let mut fixture = Fixture::new(rated(pace));
        fixture.pass(minutes(allowed) - seconds(1));
        assert_eq!(fixture.game.phase, Phase::Challenge, "{pace:?}");
        fixture.pass(seconds(1));
        assert_eq!(
            fixture.game.phase,
            Phase::Over(Closure::Expired),
            "{pace:?}"
        );
    }
}

#[test]
fn one_warning_comes_and_then_the_round_and_the_match_are_lost() {
    for (pace, allowed, warned_after) in [(Pace::Relaxed, 48 * 60, 36 * 60), (Pace::Live, 10, 8)] {
        let mut fixture = Fixture::after(
            Terms {
                rounds: 3,
                ..rated(pace)
            },
            TEN_PLIES,
        );
        let mut is_warned_after = |time| {
            fixture.pass(time);
            let notice = fixture.game.seats[Seat::First].notice.take();
            notice.is_some_and(|it| it.kind == NoticeKind::Warning)
        };
        assert!(!is_warned_after(minutes(warned_after) - seconds(1)));
        assert!(is_warned_after(seconds(1)));
        assert!(!is_warned_after(
            minutes(allowed - warned_after) - seconds(1)
        ));
        assert_eq!(fixture.game.phase, Phase::Playing);

        fixture.pass(seconds(1));
        assert_eq!(fixture.ending(0), Some(Ending::TimedOut(Side::Geese)));
        assert_eq!(fixture.counting(0), Some(Counting::Ranked));
        assert_eq!(fixture.game.match_winner(), Some(Seat::Second));
    }
}

#[test]
fn each_move_restarts_the_clock_and_a_half_played_chain_does_not() {
    let rule_set = RuleSet::Seventeen;
    let mut fixture = Fixture::playing(Terms {
        rules: rule_set.into(),
        ..rated(Pace::Live)
    });
    for played in BEFORE_A_CHAIN.split(' ') {
        fixture.pass(minutes(7));
        fixture.play(played);
    }
    fixture.pass(minutes(7));
    fixture.allows(Seat::Second, hop("c5xc3"));
    fixture.pass(minutes(3));
    assert_eq!(fixture.ending(0), Some(Ending::TimedOut(Side::Fox)));
}

#[test]
fn nobody_loses_on_time_before_both_have_moved() {
    for (moves, closure, counting) in [
        ("", Closure::NeverStarted, Counting::NoResult),
        ("a3-a4", Closure::NeverStarted, Counting::NoResult),
        ("a3-a4 d4-d5", Closure::Forfeited, Counting::TooShort),
    ] {
        let mut fixture = Fixture::after(rated(Pace::Live), moves);
        fixture.pass(minutes(10));
        assert_eq!(fixture.game.phase, Phase::Over(closure), "{moves}");
        assert_eq!(fixture.counting(0), Some(counting), "{moves}");
    }
}

#[test]
fn solo_and_hotseat_games_wait_for_ever_and_tell_nobody() {
    for terms in [solo(), hotseat()] {
        let mut fixture = Fixture::after(terms, "a3-a4 d4-d5");
        fixture.pass(minutes(999 * 24 * 60));
        assert_eq!(fixture.game.deadline, None);
        assert!(fixture.game.seats.0.iter().all(|it| it.notice.is_none()));
        fixture.allows(Seat::First, hop("a4-a5"));
    }
}

#[test]
fn a_player_who_stays_away_from_a_later_round_loses_the_match() {
    let terms = Terms {
        rounds: 3,
        ..rated(Pace::Live)
    };
    let mut fixture = Fixture::after(terms, FOX_WINS);
    fixture.pass(minutes(10));
    assert_eq!(fixture.ending(1), Some(Ending::TimedOut(Side::Geese)));
    assert_eq!(fixture.game.match_winner(), Some(Seat::First));
}

#[test]
fn an_action_beats_the_deadline_only_if_it_moves_it() {
    let typed = Action::Type("a3-a4".to_owned());
    for action in [
        hop("a3-a4"),
        typed,
        Action::Look,
        Action::Hint,
        Action::OfferDraw,
    ] {
        let mut fixture = Fixture::playing(unrated());
        let before = fixture.game.deadline;
        fixture.pass(minutes(1));
        fixture.allows(Seat::First, action.clone());
        let has_moved = fixture.game.deadline != before;
        assert_eq!(action.beats_deadline(), has_moved, "{action:?}");
    }
}
