//! Matches of several rounds.

use foxgeese_engine::{Position, RuleSet, Side};

use super::fixture::*;
use crate::game::Seat::{First, Second};
use crate::game::{Action, Closure, Ending, Extent, OfferKind, Phase, Refusal, Terms};

#[test]
fn a_match_ends_when_the_lead_is_safe_or_no_round_is_left() {
    // Each letter is a round, which the first seat wins, loses or draws.
    for (rounds, results, winner) in [
        (1, "w", Some(First)),
        (1, "d", None),
        (2, "wl", None),
        (2, "dl", Some(Second)),
        (3, "ww", Some(First)),
        (3, "wll", Some(Second)),
        (3, "wdd", Some(First)),
        (4, "lll", Some(Second)),
        (5, "wwdd", Some(First)),
    ] {
        let mut fixture = Fixture::playing(Terms {
            rounds,
            ..unrated()
        });
        for result in results.chars() {
            assert!(fixture.game.is_open(), "{results}");
            match result {
                'w' => fixture.allows(Second, Action::Resign(Extent::Round)),
                'l' => fixture.allows(First, Action::Resign(Extent::Round)),
                _ => {
                    fixture.allows(First, Action::OfferDraw);
                    fixture.allows(Second, Action::Accept(OfferKind::Draw));
                }
            }
        }
        let game = &fixture.game;
        assert_eq!(game.phase, Phase::Over(Closure::PlayedOut), "{results}");
        assert_eq!(game.match_winner(), winner, "{results}");
    }
}

#[test]
fn sides_swap_each_round() {
    for terms in [unrated(), solo(), hotseat()] {
        let mut fixture = Fixture::playing(Terms { rounds: 3, ..terms });
        for moves in [GEESE_WIN, GEESE_WIN, FOX_WINS] {
            fixture.play(moves);
        }
        let rounds = fixture.game.rounds.iter();
        assert_eq!(
            Vec::from_iter(rounds.map(|round| (round.fox_seat, round.winner()))),
            [
                (Second, Some(First)),
                (First, Some(Second)),
                (Second, Some(Second))
            ]
        );
    }
}

#[test]
fn resigning_the_match_loses_it_whatever_the_score() {
    let mut fixture = Fixture::playing(Terms {
        rounds: 5,
        ..unrated()
    });
    fixture.allows(Second, Action::Resign(Extent::Round));
    fixture.allows(Second, Action::Resign(Extent::Round));
    fixture.allows(First, Action::Resign(Extent::Match));
    assert_eq!(fixture.game.wins_through(2).0, [2, 1]);
    assert_eq!(fixture.game.match_winner(), Some(Second));
    fixture.refuses(First, hop("a3-a4"), Refusal::GameOver(Closure::Forfeited));
}

#[test]
fn dice_say_who_starts_each_round_of_fifteen_unless_a_position_is_set() {
    let fifteen = Terms {
        rules: RuleSet::Fifteen.into(),
        rounds: 3,
        ..solo()
    };
    let mut fixture = Fixture::playing(fifteen);
    fixture.allows(First, Action::Resign(Extent::Round));
    for round in &fixture.game.rounds {
        let dice = round.dice.unwrap();
        assert_ne!(dice.fox, dice.geese);
        assert_eq!(round.turn() == Side::Fox, dice.fox > dice.geese);
    }

    let position = Some(Position::start(RuleSet::Fifteen, Side::Fox));
    let set = Fixture::playing(Terms {
        position,
        ..fifteen
    })
    .game;
    assert_eq!(
        (set.rounds[0].dice, set.rounds[0].turn()),
        (None, Side::Fox)
    );
}

#[test]
fn in_hotseat_it_is_the_side_to_move_that_resigns() {
    for (moves, loser) in [("", Side::Geese), ("a3-a4", Side::Fox)] {
        let mut fixture = Fixture::after(hotseat(), moves);
        fixture.allows(First, Action::Resign(Extent::Round));
        assert_eq!(fixture.ending(0), Some(Ending::Resigned(loser)));
    }
}
