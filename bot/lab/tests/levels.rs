//! Quick seeded samples of `ladder` and `prove`, and of how the levels press on.

use foxgeese_engine::{Direction, History, Level, Move, Position, RuleSet, Side, is_dead};
use foxgeese_lab::arena::{Game, Player};
use foxgeese_lab::ladder::{Ladder, PANEL, Row};
use foxgeese_lab::prove::Prove;
use foxgeese_lab::solver::Value;

fn row(rules: RuleSet, level: Level, side: Side, against: &[Player], games: u32) -> Row {
    let ladder = Ladder {
        rules,
        level: vec![level],
        side: vec![side],
        against: against.to_vec(),
        games,
        seed: 1,
    };
    ladder.row(level, side).unwrap()
}

/// Two levels are told apart soonest by an opponent of about their strength.
#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn each_level_scores_more_than_the_one_below_in_classic() {
    use Level::*;
    use Side::{Fox, Geese};
    let [random, shallow, deeper, deepest, _] = PANEL;
    for (side, below, opponent, games) in [
        (Geese, Beginner, random, 100),
        (Geese, Easy, random, 20),
        (Geese, Casual, shallow, 30),
        (Geese, Medium, deeper, 30),
        (Geese, Tricky, deeper, 30),
        (Geese, Tough, deepest, 8),
        (Fox, Beginner, shallow, 100),
        (Fox, Easy, shallow, 40),
        (Fox, Casual, deeper, 40),
        (Fox, Medium, deeper, 20),
        (Fox, Tricky, deepest, 6),
    ] {
        let level = below.next().unwrap();
        let score = |level| row(RuleSet::Classic, level, side, &[opponent], games).score;
        let (lower, higher) = (score(below), score(level));
        assert!(
            lower.mean < higher.mean,
            "{side}: {below} {lower}, {level} {higher}"
        );
    }
}

#[test]
fn the_geese_of_the_three_lowest_levels_come_to_an_end() {
    // Casual judges as medium does, and can pass a shallow fox without trapping it.
    for (level, most_drawn, most_plies) in [
        (Level::Beginner, 0.1, 110),
        (Level::Easy, 0.1, 110),
        (Level::Casual, 0.25, 130),
    ] {
        let games = row(RuleSet::Classic, level, Side::Geese, &PANEL[1..3], 30).in_earnest;
        assert!(
            games.share(Value::Draw).mean <= most_drawn,
            "{level}: {games}"
        );
        assert!(games.median_plies() <= most_plies, "{level}: {games}");
    }
}

/// The turns on which the geese took back their last move, and had a forward step that hung nothing.
fn needless_returns(game: &Game) -> impl Iterator<Item = Position> {
    let (positions, moves) = (game.history.positions(), game.history.moves());
    let is_safe_and_forward = |position: Position, play: Move| {
        let replies = History::new(position.after(play)).legal_moves();
        play.from().step(Direction::Up) == Some(play.to()) && !replies.iter().any(|m| m.is_jump())
    };
    (2..moves.len()).filter_map(move |ply| {
        let (position, last, play) = (positions[ply], moves[ply - 2], moves[ply]);
        let mut others = History::new(position).legal_moves().into_iter();
        let is_needless = position.turn() == Side::Geese
            && !moves[ply - 1].is_jump()
            && (last.from(), last.to()) == (play.to(), play.from())
            && positions[ply + 1].outcome().is_none()
            && others.any(|other| is_safe_and_forward(position, other));
        is_needless.then_some(position)
    })
}

#[test]
fn geese_that_look_one_ply_ahead_never_step_back_while_they_can_safely_step_forward() {
    for level in [Level::Beginner, Level::Easy] {
        let games = row(RuleSet::Classic, level, Side::Geese, &PANEL[1..2], 100).in_earnest;
        let returns: Vec<_> = games.games.iter().flat_map(needless_returns).collect();
        assert_eq!(returns, [], "{level}");
    }
}

#[test]
fn no_level_shuffles() {
    for rules in RuleSet::ALL {
        for side in Side::ALL {
            // The best foxes wait for the geese, and the best geese take long to think.
            for &level in &Level::ALL[..5] {
                let shuffle = row(rules, level, side, &PANEL[1..2], 4)
                    .in_earnest
                    .longest_shuffle();
                assert!(shuffle <= 5, "{level} {side} in {rules}: {shuffle}");
            }
        }
    }
}

/// Whether the player that is being measured would have offered a draw.
fn was_called_dead(game: &Game) -> bool {
    let mut so_far = History::new(game.history.start());
    game.history.moves().iter().any(|&play| {
        so_far.play(play).unwrap();
        so_far.position().turn() != game.side && is_dead(&so_far)
    })
}

#[test]
fn most_drawn_games_are_called_dead_before_their_end_and_few_others_ever() {
    let row = row(
        RuleSet::Classic,
        Level::Medium,
        Side::Geese,
        &PANEL[1..3],
        20,
    );
    let games = row.in_earnest.games.iter();
    let (drawn, decided): (Vec<_>, Vec<_>) = games.partition(|game| game.result() == Value::Draw);
    let share = |games: &[&Game]| {
        games.iter().filter(|game| was_called_dead(game)).count() as f64 / games.len() as f64
    };
    let (drawn, decided) = (share(&drawn), share(&decided));
    assert!(drawn > 0.8 && decided < 0.25, "{drawn} and {decided}");
}

fn prove(rules: RuleSet, budget: u32, seed: u64) -> Prove {
    Prove {
        rules,
        budget,
        seed,
    }
}

#[test]
fn seventeen_is_a_forced_win() {
    let proof = prove(RuleSet::Seventeen, 500, 1).proof().unwrap();
    assert!((100..300).contains(&proof.positions), "{proof:?}");
    assert_eq!(proof.moves, 13);
}

#[test]
fn a_spent_budget_is_no_proof() {
    for rules in RuleSet::ALL {
        let error = prove(rules, 5, 1).proof().unwrap_err().to_string();
        assert!(error.contains("budget of 5 positions"), "{rules}: {error}");
    }
}
