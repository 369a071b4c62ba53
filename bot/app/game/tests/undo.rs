//! Taking moves back: against the computer, between people and in hot-seat.

use foxgeese_engine::RuleSet;

use super::fixture::*;
use crate::game::Action::{Accept, AcceptChallenge, Decline, Hint, Resign, Undo, UndoEnding};
use crate::game::Seat::{First, Second};
use crate::game::{Counting, Extent, OfferKind, Refusal, SideChoice, Terms, TournamentRefusal};

fn solo_as_fox() -> Terms {
    let side = SideChoice::Fox;
    Terms { side, ..solo() }
}

#[test]
fn undo_returns_to_before_the_players_own_last_move() {
    for (terms, moves, left, assisted) in [
        (solo(), "e3-e4", "", true),
        (solo(), "e3-e4 d4xf4", "", true),
        (solo(), "e3-e4 d4xf4 e2-e3 f4-e4", "e3-e4 d4xf4", true),
        (solo_as_fox(), "a3-a4 d4-d5 a4-a5", "a3-a4", true),
        (unrated(), "e3-e4", "", false),
        (unrated(), "e3-e4 d4xf4", "", false),
        (hotseat(), "e3-e4", "", false),
        (hotseat(), "e3-e4 d4xf4", "e3-e4", false),
    ] {
        let mut fixture = Fixture::after(terms, moves);
        fixture.allows(First, Undo);
        if terms.mode.is_versus() {
            assert_eq!(fixture.moves(), moves, "the opponent has yet to agree");
            fixture.allows(Second, Accept(OfferKind::Undo));
        }
        let (round, expected) = (&fixture.game.rounds[0], Fixture::after(terms, left));
        assert_eq!(round.history, expected.game.rounds[0].history, "{moves}");
        assert_eq!(round.assisted, assisted, "{:?}", terms.mode);
    }
}

#[test]
fn a_player_who_has_not_moved_has_nothing_to_undo() {
    for (terms, moves, seat) in [
        (solo(), "", First),
        (solo_as_fox(), "a3-a4", First),
        (hotseat(), "", First),
        (unrated(), "a3-a4", Second),
    ] {
        Fixture::after(terms, moves).refuses(seat, Undo, Refusal::NothingToUndo);
    }
}

#[test]
fn a_declined_undo_can_be_asked_for_again_after_a_move() {
    let mut fixture = Fixture::after(unrated(), "a3-a4");
    fixture.allows(First, Undo);
    fixture.allows(Second, Decline(OfferKind::Undo));
    fixture.play("d4-d5");
    fixture.allows(First, Undo);
    assert_eq!(fixture.game.moves_to_undo(First).len(), 2);
}

#[test]
fn a_chain_is_undone_whole_whether_finished_or_half_played() {
    let rule_set = RuleSet::Seventeen;
    let mut fixture = Fixture::after(
        Terms {
            rules: rule_set.into(),
            ..hotseat()
        },
        BEFORE_A_CHAIN,
    );
    fixture.play("c5xc3xe3xg3xe5xe3");
    fixture.allows(First, Undo);
    assert_eq!(fixture.moves(), BEFORE_A_CHAIN);
    fixture.allows(First, hop("c5xc3"));
    fixture.allows(First, Undo);
    assert_eq!(fixture.moves(), BEFORE_A_CHAIN);
    assert_eq!(fixture.game.rounds[0].chain, None);
}

#[test]
fn a_loss_to_the_computer_stands_and_play_goes_on_in_an_assisted_game() {
    let mut fixture = Fixture::after(
        Terms {
            rounds: 3,
            ..solo()
        },
        FOX_WINS,
    );
    let next_game = fixture.next_game(First, UndoEnding(0));
    let round = next_game.round.unwrap();
    assert_eq!(next_game.terms, solo());
    assert_eq!((round.plies(), round.assisted, round.end), (16, true, None));
    assert_eq!(fixture.counting(0), Some(Counting::Ranked));
}

#[test]
fn a_win_against_the_computer_and_a_result_between_people_are_final() {
    for (terms, moves) in [(solo(), GEESE_WIN), (unrated(), FOX_WINS)] {
        Fixture::after(terms, moves).refuses(First, UndoEnding(0), Refusal::NothingToUndo);
    }
}

#[test]
fn in_hotseat_a_rounds_last_move_is_taken_back_with_its_result() {
    for rounds in [1, 2] {
        let mut fixture = Fixture::after(
            Terms {
                rounds,
                ..hotseat()
            },
            FOX_WINS,
        );
        fixture.allows(First, Undo);
        let game = &fixture.game;
        assert_eq!(fixture.moves(), split_last(FOX_WINS).0);
        assert_eq!(fixture.counting(0), Some(Counting::TakenBack));
        assert_eq!(game.round_number(game.round_index()), 1);
        assert_eq!(game.wins_through(game.round_index()).0, [0, 0]);
        assert_eq!(game.entry(0, First), None);
    }
}

#[test]
fn in_hotseat_a_result_is_final_once_the_next_round_has_a_move() {
    let mut fixture = Fixture::after(
        Terms {
            rounds: 2,
            ..hotseat()
        },
        FOX_WINS,
    );
    fixture.play("a3-a4");
    fixture.refuses(First, UndoEnding(0), Refusal::RoundOver);
}

#[test]
fn in_hotseat_a_resignation_is_final() {
    let mut fixture = Fixture::after(hotseat(), "a3-a4");
    fixture.allows(First, Resign(Extent::Round));
    fixture.refuses(First, UndoEnding(0), Refusal::NothingToUndo);
}

#[test]
fn the_geese_may_ask_for_an_undo_while_the_fox_is_in_mid_chain() {
    let rules = RuleSet::Seventeen.into();
    let mut fixture = Fixture::after(Terms { rules, ..unrated() }, BEFORE_A_CHAIN);
    fixture.allows(Second, hop("c5xc3"));
    fixture.allows(First, Undo);
    assert_eq!(fixture.game.offer_to(Second), Some(OfferKind::Undo));
    assert!(fixture.game.rounds[0].chain.is_some());
}

#[test]
fn a_tournaments_match_has_no_undo_and_no_hint_even_if_it_is_unrated() {
    let tournament = "1".parse().ok();
    let mut fixture = Fixture::playing(Terms {
        tournament,
        ..unrated()
    });
    fixture.allows(First, AcceptChallenge);
    fixture.play("a3-a4 d4-d5");
    fixture.refuses(First, Undo, TournamentRefusal::NoUndo.into());
    fixture.refuses(First, Hint, TournamentRefusal::NoAdvice.into());
}
