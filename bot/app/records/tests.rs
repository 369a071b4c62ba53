//! How results add up to scoreboards and standings.

use foxgeese_engine::Level::{self, Easy, Hard};
use foxgeese_engine::Side::{self, Fox, Geese};

use super::Score::{Draw, Loss, Win};
use super::*;
use crate::basics::{RulesChoice, Timestamp};

fn entry(opposition: Opposition, side: Side, score: Score) -> Entry {
    Entry {
        scope: "1".parse().unwrap(),
        player: "2".parse().unwrap(),
        opponent: None,
        key: ScoreKey {
            opposition,
            rules: RulesChoice::CLASSIC,
            side,
            assisted: false,
        },
        score,
        ranked: true,
        rating: None,
        survival_score: None,
        at: Timestamp(0),
    }
}

fn against(level: Level, side: Side, score: Score) -> Entry {
    entry(Opposition::Computer(level), side, score)
}

fn standing(entries: impl IntoIterator<Item = Entry>) -> Standing {
    let mut all_time = Standing::default();
    for entry in entries {
        Standing::add_to_both(&entry, &mut all_time, &mut Standing::default());
    }
    all_time
}

#[test]
fn an_assisted_win_is_in_no_record_and_beats_no_level() {
    for (assisted, wins) in [(false, 1), (true, 0)] {
        let key = against(Easy, Fox, Win).key;
        let board = Scoreboard(vec![(ScoreKey { assisted, ..key }, Win.into())]);
        assert_eq!(board.against(key.opposition).wins, wins);
        let ladder = board.ladder(Ladder::Full(Fox)).map(|(_, it)| it.wins);
        assert_eq!(ladder.iter().sum::<u32>(), wins);
    }
}

#[test]
fn the_best_streak_outlasts_a_loss() {
    let streak = Streak::of([true, true, false, true].into_iter());
    assert_eq!((streak.current, streak.best), (1, 2));
}

#[test]
fn the_best_win_is_at_the_highest_level_and_then_as_the_fox() {
    for (next, best, times) in [
        (against(Easy, Fox, Win), (Easy, Fox), 2),
        (against(Easy, Geese, Win), (Easy, Fox), 1),
        (against(Hard, Geese, Win), (Hard, Geese), 1),
        (against(Hard, Fox, Draw), (Easy, Fox), 1),
        (against(Hard, Fox, Loss), (Easy, Fox), 1),
    ] {
        let (win, count) = standing([against(Easy, Fox, Win), next]).best_win.unwrap();
        assert_eq!(((win.level, win.side), count), (best, times), "{next:?}");
    }
}

#[test]
fn the_best_survival_score_stays_and_a_draw_beats_any_loss() {
    let scores = [(Finish::DrawnByRules, 30), (Finish::Lasted, 90)]
        .map(|(finish, moves)| Some(SurvivalScore { finish, moves }));
    let entries = scores.map(|survival_score| Entry {
        survival_score,
        ..against(Hard, Fox, Draw)
    });
    assert_eq!(standing(entries).survival_score, scores[0]);
}

#[test]
fn a_place_by_wins_is_shared_only_with_as_many_losses() {
    let of =
        |scores: &[Score]| standing(scores.iter().map(|&it| entry(Opposition::People, Fox, it)));
    assert!(Ranking::Wins.ties(&of(&[Win]), &of(&[Win, Draw])));
    assert!(!Ranking::Wins.ties(&of(&[Win]), &of(&[Win, Loss])));
}

#[test]
fn a_settled_rating_is_not_provisional_again_in_a_new_month() {
    let (mut all_time, mut month) = (Standing::default(), Standing::default());
    (
        all_time.ratings.fox.deviation,
        all_time.ratings.geese.deviation,
    ) = (60.0, 60.0);
    let won = Entry {
        rating: Some(all_time.ratings.change(Fox, Win, SideRatings::default())),
        ..entry(Opposition::People, Fox, Win)
    };
    Standing::add_to_both(&won, &mut all_time, &mut month);
    assert!(!month.ratings.overall().is_provisional());
}
