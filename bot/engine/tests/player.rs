//! The computer player and the analysis. Their strength is measured in the lab's tests.

use std::collections::HashSet;

use foxgeese_engine::{
    History, Level, Move, Outcome, Position, RuleSet, Side, Verdict, analyse, best_move, is_ahead,
};

fn start(rule_set: RuleSet) -> History {
    History::new(Position::start(rule_set, Side::Geese))
}

fn classic(position: &str) -> History {
    History::new(Position::parse(RuleSet::Classic, position).unwrap())
}

/// Plays until the game is over or `plies` long. `seeds` are the geese's and the fox's.
fn play_on(mut game: History, levels: [Level; 2], seeds: [u64; 2], plies: usize) -> History {
    while game.moves().len() < plies {
        let side = usize::from(game.position().turn() == Side::Fox);
        let Some(play) = best_move(&game, levels[side], seeds[side]) else {
            break;
        };
        game.play(play).unwrap();
    }
    game
}

fn winner(game: &History) -> Option<Side> {
    game.outcome().and_then(Outcome::winner)
}

/// Plain minimax over the public rules.
fn wins_within(game: &mut History, side: Side, plies: u16) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return winner(game) == Some(side);
    }
    let (attacks, mut moves) = (
        game.position().turn() == side,
        game.legal_moves().into_iter(),
    );
    let wins = |play: Move| {
        game.play(play).unwrap();
        let wins = wins_within(game, side, plies - 1);
        game.undo();
        wins
    };
    if attacks {
        moves.any(wins)
    } else {
        moves.all(wins)
    }
}

/// Short games that somebody won, in every rule set and by both sides.
fn won_games() -> Vec<History> {
    let mut games = Vec::new();
    for rule_set in RuleSet::ALL {
        for seed in 0..4 {
            for levels in [[Level::Medium, Level::Easy], [Level::Easy, Level::Medium]] {
                games.push(play_on(start(rule_set), levels, [seed; 2], 300));
            }
        }
    }
    games.retain(|game| winner(game).is_some());
    assert_eq!(games.iter().map(winner).collect::<HashSet<_>>().len(), 2);
    games
}

#[test]
fn a_finished_game_has_no_move_and_no_analysis() {
    for game in won_games() {
        assert_eq!(
            Level::ALL.map(|level| best_move(&game, level, 1)),
            [None; 7]
        );
        assert_eq!(analyse(&game, 1_000), None);
        for side in Side::ALL {
            assert_eq!(is_ahead(&game, side), winner(&game) == Some(side));
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    for mut game in won_games() {
        let side = winner(&game);
        game.undo();
        if side != Some(game.position().turn()) {
            continue;
        }
        for (level, seed) in Level::ALL.into_iter().cycle().zip(0..70) {
            game.play(best_move(&game, level, seed).unwrap()).unwrap();
            assert_eq!(winner(&game), side, "{level} in {game:?}");
            game.undo();
        }
    }
}

#[test]
fn the_seed_varies_every_level_on_either_side() {
    for rule_set in RuleSet::ALL {
        for level in Level::ALL {
            let as_geese = |seed| play_on(start(rule_set), [level, Level::Medium], [seed, 0], 16);
            let as_fox = |seed| play_on(start(rule_set), [Level::Medium, level], [0, seed], 24);
            let varies = |game: &dyn Fn(u64) -> History| {
                let first = game(0);
                (1..6).any(|seed| game(seed) != first)
            };
            assert!(varies(&as_geese), "{level} geese in {rule_set}");
            assert!(varies(&as_fox), "{level} fox in {rule_set}");
        }
    }
}

/// These lines change with the search or the weights, and must not change with the machine.
#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let lines = [RuleSet::Classic, RuleSet::Fifteen, RuleSet::Seventeen].map(|rule_set| {
        let game = play_on(start(rule_set), [Level::Hard; 2], [1, 2], 10);
        let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        moves.join(" ")
    });
    assert_eq!(
        lines,
        [
            "g3-g4 d4-d5 b3-b4 d5-c5 e3-e4 c5-d5 e2-e3 d5-d6 a3-a4 d6-d5",
            "a4-a5 d4-c4 f3-f4 c4-d4 b3-b4 d4-c4 e3-e4 c4xa4 e2-e3 a4-b4",
            "b3-b4 d4-e5 g5-f5 e5xg5 f3-f4 g5-f5 c3-d4 f5xf3 d2-c3 f3-f4"
        ]
    );
}

#[test]
fn what_is_called_forced_is_forced() {
    let mut proofs = 0;
    for mut game in won_games() {
        for _ in 0..7 {
            game.undo();
            let analysis = analyse(&game, 4_000).unwrap();
            if let Verdict::Forced {
                winner,
                plies: plies @ ..=6,
            } = analysis.verdict
            {
                game.play(analysis.best).unwrap();
                assert!(wins_within(&mut game, winner, plies - 1), "{game:?}");
                game.undo();
                proofs += 1;
            }
        }
    }
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn a_win_beyond_the_draw_limit_is_not_called_forced() {
    // Only a sideways step traps the fox, and only if the count leaves a ply for it.
    let trap = |turn_and_count| format!("GFG/..G/...G.../...G.../GG...GG/.../... {turn_and_count}");
    let forced = Verdict::Forced {
        winner: Side::Geese,
        plies: 1,
    };
    assert_eq!(
        analyse(&classic(&trap("g 59")), 1_000).unwrap().verdict,
        forced
    );
    let too_late = analyse(&classic(&trap("f 59")), 1_000).unwrap().verdict;
    assert_eq!(too_late, Verdict::Estimate(0.0));
}

#[test]
fn the_start_is_estimated_for_the_geese_who_would_not_take_a_draw() {
    let game = start(RuleSet::Classic);
    let analysis = analyse(&game, 10_000).unwrap();
    assert_eq!(analyse(&game, 10_000), Some(analysis));
    let Verdict::Estimate(balance) = analysis.verdict else {
        panic!("no search proves the start");
    };
    assert!(balance > 0.9);
    for game in RuleSet::ALL.map(start) {
        assert!(is_ahead(&game, Side::Geese) && !is_ahead(&game, Side::Fox));
    }
}

#[test]
fn any_budget_gives_a_legal_move_in_any_valid_position() {
    let crowded = ".G./GGG/.G.G.G./G.GFG.G/.G.G.G./.G./... f 0";
    for rule_set in [RuleSet::Fifteen, RuleSet::Seventeen] {
        let game = History::new(Position::parse(rule_set, crowded).unwrap());
        for nodes in [0, 1, 7, 1_000] {
            let best = analyse(&game, nodes).unwrap().best;
            assert!(game.legal_moves().contains(&best));
        }
    }
}

#[test]
fn a_budget_that_ends_on_a_refuted_move_is_no_forced_loss() {
    for position in [
        "F.G/.G./G.GG.../.GGGG../....G../G../... f 2",
        "GGG/GGG/GGG.GGG/...FG../......./.../... g 9",
    ] {
        for nodes in (2000..4000).step_by(100) {
            let verdict = analyse(&classic(position), nodes).unwrap().verdict;
            assert!(
                matches!(verdict, Verdict::Estimate(_)),
                "{position}, {nodes} nodes: {verdict:?}"
            );
        }
    }
}
