//! What a finished round counts for: ratings, scoreboards and the survival board.

use foxgeese_engine::{Level, Position, RuleSet, Side};

use super::fixture::*;
use crate::game::Seat::{First, Second};
use crate::game::{
    Action, Counting, Extent, LeftOut, Mode, OfferKind, Pace, Refusal, SideChoice, Terms,
};
use crate::records::{Finish, Score, SurvivalScore};

const RESIGN: Action = Action::Resign(Extent::Round);

fn from_a_position(terms: Terms) -> Terms {
    let position = Some(Position::start(RuleSet::Classic, Side::Geese));
    Terms { position, ..terms }
}

fn fox_against(level: Level) -> Terms {
    let side = SideChoice::Fox;
    Terms {
        side,
        ..terms(Mode::Solo(level))
    }
}

#[test]
fn a_round_is_ranked_if_rated_and_long_enough_or_played_unaided_against_the_computer() {
    let (nine_plies, _) = split_last(TEN_PLIES);
    for (terms, moves, counting) in [
        (rated(Pace::Live), TEN_PLIES, Counting::Ranked),
        (rated(Pace::Live), nine_plies, Counting::TooShort),
        (unrated(), TEN_PLIES, Counting::Unrated),
        (hotseat(), TEN_PLIES, Counting::Unrated),
        (solo(), "", Counting::Ranked),
        (from_a_position(solo()), TEN_PLIES, Counting::SetPosition),
    ] {
        let mut fixture = Fixture::after(terms, moves);
        fixture.allows(First, RESIGN);
        assert_eq!(fixture.counting(0), Some(counting));
        let entry = fixture.game.entry(0, First).unwrap();
        assert_eq!(entry.ranked, counting == Counting::Ranked);
        assert_eq!(entry.key.assisted, counting == Counting::SetPosition);
    }
}

#[test]
fn a_round_over_the_daily_limit_is_not_ranked() {
    let mut fixture = Fixture::playing(rated(Pace::Live));
    fixture.game.over_daily_limit = true;
    fixture.play(GEESE_WIN);
    assert_eq!(fixture.counting(0), Some(Counting::OverDailyLimit));
}

#[test]
fn a_hint_assists_its_own_round_only_and_a_rated_game_has_none() {
    let mut fixture = Fixture::playing(Terms {
        rounds: 2,
        ..solo()
    });
    fixture.allows(First, Action::Hint);
    fixture.play(GEESE_WIN);
    fixture.play(GEESE_WIN);
    let keys = [0, 1].map(|round| fixture.game.entry(round, First).unwrap().key);
    assert_eq!(keys.map(|key| key.assisted), [true, false]);
    assert_eq!(fixture.counting(0), Some(Counting::Assisted));

    Fixture::playing(rated(Pace::Live)).refuses(First, Action::Hint, Refusal::NoHintsWhenRated);
}

#[test]
fn each_account_scores_for_its_side_and_in_hotseat_for_the_geese() {
    let (lost, won) = (
        Some((Side::Geese, Score::Loss)),
        Some((Side::Fox, Score::Win)),
    );
    let side = SideChoice::Fox;
    for (terms, expected) in [
        (unrated(), [lost, won]),
        (fox_against(Level::Easy), [won, None]),
        (Terms { side, ..hotseat() }, [lost, None]),
    ] {
        let game = Fixture::after(terms, FOX_WINS).game;
        let scores =
            [First, Second].map(|seat| game.entry(0, seat).map(|it| (it.key.side, it.score)));
        assert_eq!(scores, expected);
    }
}

#[test]
fn voiding_takes_back_every_result_once() {
    let mut fixture = Fixture::playing(Terms {
        rounds: 3,
        ..rated(Pace::Live)
    });
    assert!(!fixture.game.void());
    fixture.play(GEESE_WIN);
    fixture.play(FOX_WINS);
    let game = &mut fixture.game;
    assert!(game.void());
    assert_eq!([0, 1].map(|round| game.entry(round, First)), [None, None]);
    assert_eq!(game.match_winner(), None);
    assert!(!game.void());
}

#[test]
fn survival_counts_the_foxs_moves_and_how_the_round_ended() {
    let survival_score = |fixture: &Fixture| fixture.game.entry(0, First).unwrap().survival_score;
    let expected = |finish, moves| Some(SurvivalScore { finish, moves });
    let hard = |moves: &str| Fixture::after(fox_against(Level::Hard), moves);
    let to_and_fro = format!("a3-a4 {}", "d4-d5 a4-b4 d5-d4 b4-a4 ".repeat(15));
    assert_eq!(survival_score(&hard(FOX_WINS)), expected(Finish::Won, 9));
    assert_eq!(
        survival_score(&hard(GEESE_WIN)),
        expected(Finish::Lasted, 12)
    );
    assert_eq!(
        survival_score(&hard(&to_and_fro)),
        expected(Finish::DrawnByRules, 30)
    );

    let mut agreed = hard(TEN_PLIES);
    agreed.game.offer_draw_as_computer(agreed.moment());
    agreed.allows(First, Action::Accept(OfferKind::Draw));
    assert_eq!(survival_score(&agreed), expected(Finish::Lasted, 5));
}

#[test]
fn survival_says_why_a_round_is_left_out() {
    let (hard, rule_set) = (fox_against(Level::Hard), RuleSet::Thirteen);
    for (terms, actions, left_out) in [
        (hard, vec![RESIGN], None),
        (hard, vec![Action::Hint, RESIGN], Some(LeftOut::Assisted)),
        (hard, vec![Action::Abandon], Some(LeftOut::NoResult)),
        (
            from_a_position(hard),
            vec![RESIGN],
            Some(LeftOut::OtherStart),
        ),
        (
            Terms {
                rules: rule_set.into(),
                ..hard
            },
            vec![RESIGN],
            Some(LeftOut::OtherRules),
        ),
    ] {
        let mut fixture = Fixture::after(terms, "a3-a4 d4-d5 a4-a5");
        for action in actions {
            fixture.allows(First, action);
        }
        let survival = fixture.game.survival(0).unwrap();
        assert_eq!(survival.left_out, left_out);
        assert_eq!(survival.counted().is_some(), left_out.is_none());
    }
}

#[test]
fn survival_needs_a_fox_that_moved_against_hard() {
    for (terms, moves) in [
        (fox_against(Level::Hard), "a3-a4"),
        (fox_against(Level::Tough), TEN_PLIES),
        (terms(Mode::Solo(Level::Hard)), TEN_PLIES),
    ] {
        let mut fixture = Fixture::after(terms, moves);
        fixture.allows(First, RESIGN);
        assert_eq!(fixture.game.survival(0), None, "{terms:?}");
    }
}
