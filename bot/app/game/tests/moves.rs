//! Turns, chains of jumps, and buttons that have gone out of date.

use foxgeese_engine::{Level, Position, RuleSet, Side};

use super::fixture::*;
use crate::game::Seat::{First, Second};
use crate::game::{
    Action, Closure, ComputerTask, Extent, OfferKind, Origin, Picked, Refusal, Terms,
};

const RESIGN: Action = Action::Resign(Extent::Round);

fn before_a_chain(rule_set: RuleSet) -> Fixture {
    let position = Some(Position::start(rule_set, Side::Geese));
    Fixture::after(
        Terms {
            rules: rule_set.into(),
            position,
            ..unrated()
        },
        BEFORE_A_CHAIN,
    )
}

#[test]
fn only_the_player_to_move_moves() {
    let mut fixture = Fixture::after(unrated(), "a3-a4");
    fixture.refuses(First, hop("d4-d5"), Refusal::NotYourTurn(Side::Geese));
    let outsider = fixture.act_as(&onlooker(), hop("d4-d5"), None);
    assert_eq!(outsider.err(), Some(Refusal::NotYourGame));
    fixture.allows(Second, hop("d4-d5"));
    assert_eq!(fixture.moves(), "a3-a4 d4-d5");
}

#[test]
fn only_the_player_to_move_picks_a_goose_or_takes_a_hint() {
    let mut fixture = Fixture::playing(unrated());
    for action in [Action::Pick(Picked::MoreMoves), Action::Hint] {
        fixture.refuses(Second, action.clone(), Refusal::NotYourTurn(Side::Fox));
        fixture.allows(First, action);
    }
}

#[test]
fn an_onlooker_cannot_call_up_the_board() {
    let looked = Fixture::playing(unrated()).act_as(&onlooker(), Action::Look, None);
    assert_eq!(looked.err(), Some(Refusal::NotYourGame));
}

#[test]
fn only_the_player_to_move_puts_a_picked_goose_back() {
    let game = Fixture::playing(unrated()).game;
    let back = |seat| game.check_back(caller(seat).user);
    assert_eq!(back(First), Ok(()));
    assert_eq!(back(Second), Err(Refusal::NotYourTurn(Side::Fox)));
}

#[test]
fn the_player_waits_while_the_computer_owes_a_move() {
    let mut fixture = Fixture::playing(solo());
    assert_eq!(fixture.game.computer_task(), None);
    fixture.play("a3-a4");
    assert_eq!(
        fixture.game.computer_task(),
        Some(ComputerTask::Move(Level::Easy))
    );
    fixture.refuses(First, hop("a4-a5"), Refusal::ComputerThinking);
}

#[test]
fn a_chain_is_one_move_that_can_be_started_again() {
    let mut fixture = before_a_chain(RuleSet::Seventeen);
    fixture.refuses(Second, Action::RestartChain, Refusal::Outdated);
    fixture.allows(Second, hop("c5xc3"));
    assert!(fixture.act(Second, Action::StopChain).is_err());
    fixture.allows(Second, Action::RestartChain);
    for jump in ["c5xc3", "c3xe3", "e3xg3", "g3xe5", "e5xe3"] {
        assert_eq!(fixture.moves(), BEFORE_A_CHAIN);
        fixture.allows(Second, hop(jump));
    }
    assert_eq!(split_last(&fixture.moves()).1, "c5xc3xe3xg3xe5xe3");
}

#[test]
fn a_chain_may_stop_early_where_the_rules_allow() {
    let mut fixture = before_a_chain(RuleSet::Fifteen);
    fixture.allows(Second, hop("c5xc3"));
    fixture.allows(Second, Action::StopChain);
    assert_eq!(split_last(&fixture.moves()).1, "c5xc3");
}

#[test]
fn an_old_button_works_only_if_it_still_means_the_same() {
    let (outdated, two_moves) = (Some(Refusal::Outdated), "a3-a4 d4-d5");
    let (round_over, game_over) = (Refusal::RoundOver, Refusal::GameOver(Closure::PlayedOut));
    let long_match = Terms {
        rounds: 3,
        ..unrated()
    };
    for (terms, played_since, action, refusal) in [
        (unrated(), "", hop("g3-g4"), None),
        (unrated(), two_moves, hop("g3-g4"), outdated.clone()),
        (unrated(), two_moves, Action::Undo, outdated.clone()),
        (unrated(), two_moves, Action::Hint, outdated.clone()),
        (
            unrated(),
            two_moves,
            Action::Accept(OfferKind::Draw),
            outdated.clone(),
        ),
        (unrated(), two_moves, Action::OfferDraw, None),
        (unrated(), two_moves, RESIGN, None),
        (hotseat(), "a3-a4", RESIGN, outdated),
        (long_match, GEESE_WIN, RESIGN, Some(round_over)),
        (unrated(), GEESE_WIN, RESIGN, Some(game_over)),
        (unrated(), GEESE_WIN, Action::PlayAgain, None),
    ] {
        let mut fixture = Fixture::playing(terms);
        let seen = Some(fixture.game.seen());
        fixture.play(played_since);
        let acted = fixture.act_as(&caller(First), action.clone(), seen);
        assert_eq!(acted.err(), refusal, "{action:?} after {played_since:?}");
    }
}

#[test]
fn an_offer_does_not_outdate_the_move_buttons() {
    let mut fixture = Fixture::playing(unrated());
    let seen = fixture.game.seen();
    fixture.allows(Second, Action::OfferDraw);
    assert_eq!(fixture.game.seen(), seen);
}

#[test]
fn each_jump_of_a_chain_outdates_the_move_buttons() {
    let mut fixture = before_a_chain(RuleSet::Fifteen);
    let seen = Some(fixture.game.seen());
    fixture.allows(Second, hop("c5xc3"));
    let stopped = fixture.act_as(&caller(Second), Action::StopChain, seen);
    assert_eq!(stopped.err(), Some(Refusal::Outdated));
}

#[test]
fn a_board_that_has_been_replaced_takes_no_move() {
    let mut fixture = Fixture::playing(unrated());
    let (origin, moment) = (Origin::ReplacedBoard(fixture.game.seen()), fixture.moment());
    let moved = fixture
        .game
        .act(&caller(First), &hop("a3-a4"), origin, moment);
    assert_eq!(moved.err(), Some(Refusal::Outdated));
}
