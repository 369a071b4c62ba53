//! Ending a game before it is played out.

use super::fixture::*;
use crate::game::Seat::{First, Second};
use crate::game::{Action, Closure, Counting, OfferKind, Pace, Phase, Refusal, Terms, WayToEnd};

#[test]
fn abandoning_a_game_alone_leaves_earlier_rounds_standing() {
    for (terms, first) in [(solo(), Counting::Ranked), (hotseat(), Counting::Unrated)] {
        let mut fixture = Fixture::after(Terms { rounds: 3, ..terms }, FOX_WINS);
        fixture.allows(First, Action::Abandon);
        assert_eq!(fixture.game.phase, Phase::Over(Closure::Abandoned));
        assert_eq!(fixture.counting(0), Some(first));
        assert_eq!(fixture.counting(1), Some(Counting::NoResult));
        assert_eq!(fixture.game.match_winner(), None);
    }
}

#[test]
fn a_game_between_people_is_abandoned_only_after_a_week_with_no_deadline() {
    let mut fixture = Fixture::playing(rated(Pace::Relaxed));
    fixture.pass(minutes(60));
    fixture.play("a3-a4");
    let Fixture { mut game, now } = fixture;
    let week_over = now + minutes(7 * 24 * 60);
    let too_soon = Err(Refusal::OpponentMayReturn(week_over));
    for (bot_present, seat, at, expected) in [
        (true, First, week_over, Err(Refusal::CannotAbandon)),
        (false, Second, week_over, Err(Refusal::CannotAbandon)),
        (false, First, week_over - seconds(1), too_soon),
        (false, First, week_over, Ok(Closure::OpponentLeft)),
    ] {
        game.bot_present = bot_present;
        assert_eq!(game.check_abandon(seat, at), expected);
    }
}

#[test]
fn leaving_for_good_resigns_the_match_and_drops_a_rematch_offer() {
    let mut fixture = Fixture::playing(Terms {
        rounds: 5,
        ..unrated()
    });
    fixture
        .game
        .resign_or_withdraw(First, fixture.moment())
        .unwrap();
    assert_eq!(fixture.game.match_winner(), Some(Second));
    fixture.allows(First, Action::PlayAgain);
    fixture
        .game
        .resign_or_withdraw(First, fixture.moment())
        .unwrap();
    assert_eq!(fixture.game.offer, None);
}

#[test]
fn a_command_asks_first_only_if_it_might_not_be_meant() {
    let long_match = Terms {
        rounds: 3,
        ..unrated()
    };
    for (way, terms, is_guess, asks) in [
        (WayToEnd::Resign, unrated(), false, false),
        (WayToEnd::Resign, unrated(), true, true),
        (WayToEnd::Resign, long_match, false, true),
        (WayToEnd::Draw, unrated(), true, false),
        (WayToEnd::Draw, hotseat(), true, true),
        (WayToEnd::Abandon, solo(), false, false),
        (WayToEnd::Abandon, solo(), true, true),
    ] {
        let game = Fixture::playing(terms).game;
        assert_eq!(
            way.needs_asking(&game, First, is_guess),
            asks,
            "{way:?} in {terms:?}"
        );
    }
}

#[test]
fn a_draw_command_that_guessed_its_game_asks_before_it_accepts_an_offer() {
    let mut fixture = Fixture::playing(unrated());
    fixture.allows(Second, Action::OfferDraw);
    let (draw, game) = (WayToEnd::Draw, &fixture.game);
    assert!(draw.needs_asking(game, First, true));
    assert_eq!(draw.action(game, First), Action::Accept(OfferKind::Draw));
}

#[test]
fn calling_off_a_challenge_does_not_resign_a_game_that_has_begun_meanwhile() {
    let mut fixture = Fixture::new(unrated());
    let call_off = WayToEnd::Resign.action(&fixture.game, First);
    fixture.allows(Second, Action::AcceptChallenge);
    fixture.refuses(First, call_off, Refusal::AlreadyAccepted);
}
