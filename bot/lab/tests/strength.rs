//! Quick seeded samples of the measures in `docs/engine.md`. None of them needs the tables.

use foxgeese_engine::{History, Level, Move, RuleSet, Side};
use foxgeese_lab::arena::{Player, Report, Series, Share};
use foxgeese_lab::solver::Value;
use foxgeese_lab::{accuracy, reference, train};

const EASY: Player = Player::Level(Level::Easy);
const MEDIUM: Player = Player::Level(Level::Medium);
const HARD: Player = Player::Level(Level::Hard);

fn series(rule_set: RuleSet, player: Player, opponent: Player, games: u32) -> Series<'static> {
    Series {
        rule_set,
        player,
        opponent,
        side: None,
        games,
        opening: 0,
        tables: None,
        seed: 1,
    }
}

fn play_as(side: Side, series: Series) -> Report {
    let side = Some(side);
    Series { side, ..series }.play().unwrap()
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn hard_keeps_the_value_where_the_baseline_often_does_not() {
    let positions: Vec<_> = reference::positions()
        .unwrap()
        .into_iter()
        .step_by(5)
        .collect();
    let misses = |player| accuracy::misses(player, &positions, None, 1).unwrap();
    let by_hard = misses(HARD);
    assert!(by_hard.len() <= 1, "{by_hard:?}");
    assert!(misses(Player::Baseline(1_000)).len() > 20);
}

#[test]
fn fresh_positions_are_chosen_by_the_rule_that_the_reference_positions_meet() {
    for mut solved in reference::positions().unwrap() {
        assert!(solved.is_hard(), "{solved:?}");
        solved.keepers = History::new(solved.position).legal_moves();
        assert!(!solved.is_hard());
    }
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn hard_geese_win_and_finish() {
    for rule_set in RuleSet::ALL {
        for opponent in [Player::Random, Player::Baseline(10_000)] {
            let report = play_as(Side::Geese, series(rule_set, HARD, opponent, 2));
            assert_eq!(
                report.count(Value::Win),
                2,
                "{rule_set}, {opponent}: {report}"
            );
            assert!(report.median_plies() <= 100, "{rule_set}: {report}");
        }
    }
}

#[test]
fn the_hard_fox_punishes_weak_geese() {
    let weak = series(RuleSet::Classic, HARD, Player::Baseline(300), 6);
    let report = play_as(Side::Fox, weak);
    assert!(report.count(Value::Win) >= 4, "{report}");
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn each_level_beats_the_one_below() {
    for rule_set in RuleSet::ALL {
        for (player, below, games) in [
            (EASY, Player::Random, 200),
            (MEDIUM, EASY, 40),
            (HARD, MEDIUM, 2),
        ] {
            let report = series(rule_set, player, below, games).play().unwrap();
            assert!(
                report.score().mean >= 0.7,
                "{player} in {rule_set}: {report}"
            );
        }
    }
}

/// A search of 100 nodes, about two plies, stands in for a newcomer.
#[test]
fn a_short_sighted_player_beats_easy_within_a_few_games_from_either_side() {
    for rule_set in RuleSet::ALL {
        for side in Side::ALL {
            let report = play_as(side, series(rule_set, Player::Baseline(100), EASY, 60));
            let wins = report.count(Value::Win);
            assert!(wins >= 10, "as {side} in {rule_set}: {report}");
        }
    }
}

#[test]
fn medium_can_be_beaten_from_either_side() {
    for rule_set in RuleSet::ALL {
        for side in Side::ALL {
            let beaten = (1..20).any(|seed| {
                let game = series(rule_set, Player::Baseline(3_000), MEDIUM, 2);
                play_as(side, Series { seed, ..game }).count(Value::Win) > 0
            });
            assert!(beaten, "by the {side} in {rule_set}");
        }
    }
}

#[test]
fn easy_geese_leave_a_goose_hanging_far_less_often_than_chance_would() {
    for rule_set in RuleSet::ALL {
        let (mut hung, mut by_chance) = (0.0, 0.0);
        for game in play_as(Side::Geese, series(rule_set, EASY, EASY, 40)).games {
            for (&position, &play) in game.history.positions().iter().zip(game.history.moves()) {
                let hangs = |play: &Move| {
                    let replies = History::new(position.after(*play)).legal_moves();
                    replies.iter().any(|reply| reply.is_jump())
                };
                let moves = History::new(position).legal_moves();
                if position.turn() == Side::Geese && !moves.iter().all(hangs) {
                    hung += f64::from(hangs(&play));
                    by_chance +=
                        moves.iter().filter(|m| hangs(m)).count() as f64 / moves.len() as f64;
                }
            }
        }
        assert!(
            hung < 0.7 * by_chance,
            "{rule_set}: {hung} against {by_chance}"
        );
    }
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| {
            let mut series = series(RuleSet::Fifteen, MEDIUM, EASY, 6);
            series.opening = 4;
            let games = series.play().unwrap().games.into_iter().map(|g| g.history);
            let trained = train::self_play(RuleSet::Seventeen, 1, 1).unwrap();
            (games.collect::<Vec<_>>(), trained.weights)
        })
    };
    assert!(on_threads(1) == on_threads(3));
}

#[test]
fn intervals_are_wilsons() {
    let text = |hits, trials| Share::new(hits, trials).to_string();
    assert_eq!(text(200.0, 200), "100.00% (95% interval 98.1 to 100.0)");
    assert_eq!(text(50.0, 100), "50.00% (95% interval 40.4 to 59.6)");
}
