//! Draw offers, rematches and playing again.

use foxgeese_engine::{Level, RuleSet};

use super::fixture::*;
use crate::game::Action::{Accept, Decline, OfferDraw, PlayAgain, Withdraw};
use crate::game::OfferKind::{Draw, Rematch, Undo};
use crate::game::Seat::{First, Second};
use crate::game::{
    Action, ComputerTask, Ending, Mode, Offer, OfferKind, Pace, Refusal, SideChoice, Terms,
};

/// Each kind of offer, just made by the first seat.
fn offers() -> [(OfferKind, Fixture); 3] {
    [
        (Draw, "a3-a4 d4-d5", OfferDraw),
        (Undo, "a3-a4 d4-d5", Action::Undo),
        (Rematch, FOX_WINS, PlayAgain),
    ]
    .map(|(kind, moves, action)| {
        let mut fixture = Fixture::after(unrated(), moves);
        fixture.allows(First, action);
        (kind, fixture)
    })
}

#[test]
fn only_the_other_player_answers_and_only_its_maker_withdraws() {
    for (kind, mut fixture) in offers() {
        fixture.refuses(First, Accept(kind), Refusal::OwnOffer(kind));
        fixture.refuses(First, Decline(kind), Refusal::OwnOffer(kind));
        fixture.refuses(
            Second,
            Withdraw(kind),
            Refusal::OfferPending { kind, yours: false },
        );
        let outsider = fixture.act_as(&onlooker(), Accept(kind), None);
        assert_eq!(outsider.err(), Some(Refusal::NotYourGame));
        assert_eq!(fixture.game.offer_to(Second), Some(kind));
    }
}

#[test]
fn a_declined_or_withdrawn_offer_is_gone_and_cannot_be_repeated_at_once() {
    for is_declined in [true, false] {
        for (kind, mut fixture) in offers() {
            match is_declined {
                true => fixture.allows(Second, Decline(kind)),
                false => fixture.allows(First, Withdraw(kind)),
            }
            fixture.refuses(Second, Accept(kind), Refusal::OfferGone);
            match kind {
                Draw => fixture.refuses(First, OfferDraw, Refusal::DrawOfferTooSoon(10)),
                Undo => fixture.refuses(First, Action::Undo, Refusal::AlreadyAsked(Undo)),
                Rematch => fixture.refuses(First, PlayAgain, Refusal::AlreadyAsked(Rematch)),
            }
        }
    }
}

#[test]
fn one_offer_is_pending_at_a_time() {
    let mut fixture = Fixture::after(unrated(), "a3-a4 d4-d5");
    fixture.allows(Second, Action::Undo);
    for (seat, yours) in [(First, false), (Second, true)] {
        fixture.refuses(seat, OfferDraw, Refusal::OfferPending { kind: Undo, yours });
    }
}

#[test]
fn a_move_declines_the_other_players_offer_and_only_a_draw_outlasts_its_makers() {
    let offer = |kind, by, declined| Some(Offer { kind, by, declined });
    for (maker, action, moves, left) in [
        (First, OfferDraw, "a4-a5", offer(Draw, First, false)),
        (First, Action::Undo, "a4-a5", None),
        (Second, OfferDraw, "a4-a5", offer(Draw, Second, true)),
        (Second, Action::Undo, "a4-a5", offer(Undo, Second, true)),
        (Second, OfferDraw, "a4-a5 d5-d6", None),
    ] {
        let mut fixture = Fixture::after(unrated(), "a3-a4 d4-d5");
        fixture.allows(maker, action);
        fixture.play(moves);
        assert_eq!(fixture.game.offer, left);
    }
}

#[test]
fn a_players_draw_offers_are_ten_moves_apart() {
    let mut fixture = Fixture::playing(unrated());
    let (nine, tenth) = split_last(TEN_PLIES);
    fixture.allows(First, OfferDraw);
    fixture.play(nine);
    fixture.refuses(First, OfferDraw, Refusal::DrawOfferTooSoon(1));
    fixture.allows(Second, OfferDraw);
    fixture.allows(First, Decline(Draw));
    fixture.play(tenth);
    fixture.allows(First, OfferDraw);
    assert_eq!(fixture.game.offer_to(Second), Some(Draw));
}

#[test]
fn the_computer_does_not_repeat_its_draw_offer_as_soon_as_a_player_may() {
    let mut fixture = Fixture::playing(solo());
    for (moves, offer) in [("", Some(Draw)), (TEN_PLIES, None)] {
        fixture.play(moves);
        fixture.game.offer_draw_as_computer(fixture.moment());
        assert_eq!(fixture.game.offer_to(First), offer);
    }
}

#[test]
fn a_draw_is_agreed_by_accepting_or_by_offering_too_and_in_hotseat_at_once() {
    for (terms, answer) in [
        (unrated(), Some(Accept(Draw))),
        (unrated(), Some(OfferDraw)),
        (hotseat(), None),
    ] {
        let mut fixture = Fixture::playing(terms);
        fixture.allows(First, OfferDraw);
        if let Some(answer) = answer {
            assert_eq!(fixture.ending(0), None);
            fixture.allows(Second, answer);
        }
        assert_eq!(fixture.ending(0), Some(Ending::DrawAgreed));
    }
}

#[test]
fn the_computer_answers_an_offer_before_it_moves() {
    let mut fixture = Fixture::after(solo(), "a3-a4");
    fixture.allows(First, OfferDraw);
    assert_eq!(fixture.game.computer_task(), Some(ComputerTask::AnswerDraw));
}

#[test]
fn a_rematch_swaps_sides_keeps_the_other_terms_and_begins_once() {
    for consent in [Accept(Rematch), PlayAgain] {
        let terms = rated(Pace::Live);
        let mut fixture = Fixture::after(terms, FOX_WINS);
        fixture.allows(First, PlayAgain);
        fixture.pass(minutes(60));
        let side = SideChoice::Fox;
        assert_eq!(
            fixture.next_game(Second, consent).terms,
            Terms { side, ..terms }
        );

        fixture.game.next_game = Some(fixture.game.id);
        fixture.refuses(First, PlayAgain, Refusal::NextGameBegun(fixture.game.id));
    }
}

#[test]
fn there_is_no_rematch_during_a_game_or_after_two_refusals() {
    let mut fixture = Fixture::playing(unrated());
    fixture.refuses(First, PlayAgain, Refusal::NoRematch);
    fixture.play(FOX_WINS);
    for maker in [First, Second] {
        fixture.allows(maker, PlayAgain);
        fixture.allows(maker.other(), Decline(Rematch));
    }
    fixture.refuses(First, PlayAgain, Refusal::NoRematch);
}

#[test]
fn there_is_no_rematch_of_a_declined_challenge_or_against_a_deleted_player() {
    let mut declined = Fixture::new(unrated());
    declined.allows(Second, Action::DeclineChallenge);
    declined.refuses(First, PlayAgain, Refusal::NoRematch);

    let mut deleted = Fixture::after(unrated(), FOX_WINS);
    deleted.game.seats[Second].user = None;
    deleted.refuses(First, PlayAgain, Refusal::NoRematch);
}

#[test]
fn a_player_whose_replies_are_hidden_neither_offers_nor_accepts_a_rematch() {
    let mut fixture = Fixture::after(unrated(), FOX_WINS);
    fixture.allows(First, PlayAgain);
    let mut unseen = caller(Second);
    unseen.seen_by_others = false;
    for action in [PlayAgain, Accept(Rematch)] {
        let acted = fixture.act_as(&unseen, action, None);
        assert_eq!(acted.err(), Some(Refusal::UnseenChallenge));
    }
}

#[test]
fn playing_again_alone_needs_no_consent_and_keeps_the_terms() {
    for terms in [solo(), hotseat()] {
        let terms = Terms {
            rules: RuleSet::Seventeen.into(),
            rounds: 3,
            ..terms
        };
        let mut fixture = Fixture::playing(terms);
        fixture.allows(First, Action::Abandon);
        assert_eq!(fixture.next_game(First, PlayAgain).terms, terms);
    }
}

#[test]
fn only_a_win_leads_to_the_next_level() {
    let next = Fixture::after(solo(), GEESE_WIN).next_game(First, Action::NextLevel);
    assert_eq!(next.terms, terms(Mode::Solo(Level::Easy.next().unwrap())));
    Fixture::after(solo(), FOX_WINS).refuses(First, Action::NextLevel, Refusal::Outdated);
}

#[test]
fn only_a_loss_leads_to_the_level_below() {
    let next = Fixture::after(solo(), FOX_WINS).next_game(First, Action::PreviousLevel);
    assert_eq!(next.terms, terms(Mode::Solo(Level::Beginner)));
    Fixture::after(solo(), GEESE_WIN).refuses(First, Action::PreviousLevel, Refusal::Outdated);
}
