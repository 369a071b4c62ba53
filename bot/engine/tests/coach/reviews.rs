use foxgeese_engine::coach::{Fault, Review, Verdict, review};
use foxgeese_engine::{History, Level, Move, Outcome, Position, RuleSet, Side, best_move};

use crate::mistakes::check_mistakes;
use crate::plain::{Exhaustive, Target, after, game, traps};

fn played(rule_set: RuleSet, fox: Level, geese: Level, plies: u64) -> History {
    let mut game = History::new(Position::start(rule_set, Side::Geese));
    for seed in 0..plies {
        let level = if game.position().turn() == Side::Fox {
            fox
        } else {
            geese
        };
        match best_move(&game, level, seed) {
            Some(play) => game.play(play).unwrap(),
            None => break,
        }
    }
    game
}

/// Checks a verdict that promises the end within three moves.
fn check_proof(game: &History, verdict: Verdict) {
    let Verdict::Forced {
        winner,
        plies: plies @ 1..=6,
    } = verdict
    else {
        return;
    };
    let (position, moves) = (game.position(), plies.div_ceil(2) as u8);
    let mut search = Exhaustive::new(Target::Win(winner), game);
    let mut legal = game.legal_moves().into_iter();
    let is_true = if position.turn() == winner {
        legal.any(|play| search.works(play, moves))
    } else {
        legal.all(|play| search.forces_in(position.after(play), moves))
    };
    assert!(is_true, "{verdict:?} in {position:?}");
}

/// Reviews a game, and checks all that must hold of any review.
fn checked(game: &History) -> Review {
    let review = review(game);
    assert_eq!(review.verdicts.len(), game.positions().len());
    assert_eq!(review.best.len(), game.moves().len());
    assert!(
        review
            .verdicts
            .iter()
            .all(|verdict| verdict.balance().abs() <= 1.0)
    );
    let mut accuracies = review.fox_accuracy.into_iter().chain(review.geese_accuracy);
    assert!(accuracies.all(|accuracy| (0.0..=100.0).contains(&accuracy)));

    let mut so_far = History::new(game.start());
    for (ply, &play) in game.moves().iter().enumerate() {
        assert!(so_far.legal_moves().contains(&review.best[ply].unwrap()));
        assert_ne!(review.verdicts[ply], Verdict::Drawn);
        check_proof(&so_far, review.verdicts[ply]);
        so_far.play(play).unwrap();
    }
    check_proof(game, review.verdicts[game.moves().len()]);
    if let Some(outcome) = game.outcome() {
        let ending = outcome
            .winner()
            .map_or(Verdict::Drawn, |winner| Verdict::Forced {
                winner,
                plies: 0,
            });
        assert_eq!(review.verdicts.last(), Some(&ending));
    }
    if let Some(point) = review.turning_point {
        let opponent = game.positions()[point.ply].turn().other();
        assert_eq!(Some(point.better), review.best[point.ply]);
        assert_ne!(point.better, game.moves()[point.ply]);
        assert_eq!(
            point.forced,
            review.verdicts[point.ply + 1].winner() == Some(opponent)
        );
        assert_ne!(
            game.outcome().and_then(Outcome::winner),
            Some(opponent.other())
        );
    }
    check_mistakes(game, &review);
    review
}

#[test]
fn a_round_given_up_at_once_has_nothing_to_judge() {
    for rule_set in RuleSet::ALL {
        let empty = checked(&played(rule_set, Level::Easy, Level::Easy, 0));
        assert_eq!(
            (
                empty.fox_accuracy,
                empty.geese_accuracy,
                empty.turning_point
            ),
            (None, None, None)
        );
        let one_move = checked(&played(rule_set, Level::Easy, Level::Easy, 1));
        assert_eq!(
            (one_move.fox_accuracy, one_move.geese_accuracy),
            (None, None)
        );
    }
}

#[test]
fn a_routed_side_has_a_turning_point_and_no_high_accuracy() {
    for rule_set in RuleSet::ALL {
        let review = checked(&played(rule_set, Level::Hard, Level::Easy, 60));
        assert!(review.geese_accuracy < Some(85.0), "{rule_set}: {review:?}");
        assert!(review.turning_point.is_some(), "{rule_set}: {review:?}");
    }
}

#[test]
fn a_game_that_the_geese_never_let_slip_has_no_turning_point() {
    let game = played(RuleSet::Classic, Level::Easy, Level::Hard, 200);
    assert_eq!(game.outcome(), Some(Outcome::FoxTrapped));
    let first = checked(&game);
    assert_eq!(first.turning_point, None);
    assert!(first.geese_accuracy > Some(90.0), "{first:?}");
    assert_eq!(first.fox_accuracy, None, "it was lost at every move");
    assert_eq!(review(&game), first);
}

#[test]
fn a_loss_is_forced_only_if_every_move_loses() {
    // A search can run out of nodes just as its favourite move is refuted.
    checked(&game(
        RuleSet::Classic,
        ".F./.GG/GGGGGG./..G.G../......./.G./G.G f 0",
        "",
    ));
    for trap in traps(5).take(40) {
        let mut game = History::new(trap.position);
        game.play(game.legal_moves()[0]).unwrap();
        checked(&game);
    }
}

#[test]
fn giving_away_the_ninth_goose_is_a_proved_turning_point() {
    let game = game(
        RuleSet::Classic,
        ".../.../...F.../......./..GGG../GGG/GGG g 0",
        "d3-d4 d5xd3",
    );
    let point = checked(&game).turning_point.unwrap();
    assert_eq!((point.ply, point.forced), (0, true));
}

#[test]
fn a_win_thrown_away_on_the_last_ply_before_the_draw_is_the_turning_point() {
    let position = "GFG/G../.GGGGG./...G.../......./.../... g 59";
    let game = game(RuleSet::Classic, position, "b5-a5");
    assert_eq!(game.outcome(), Some(Outcome::MoveLimit));
    let point = checked(&game).turning_point.unwrap();
    assert_eq!((point.ply, point.better.to_string()), (0, "c6-d6".into()));
}

#[test]
fn a_fox_that_is_already_lost_still_pays_for_hurrying_into_the_trap() {
    let hurried = traps(4).find_map(|puzzle| {
        let game = after(&History::new(puzzle.position), puzzle.solution()[0]);
        let mut search = Exhaustive::new(Target::Win(Side::Geese), &game);
        let mut replies = game.legal_moves().into_iter();
        let hasty = replies.find(|&reply| search.forces_in(game.position().after(reply), 1))?;
        Some(after(&game, hasty))
    });
    let review = checked(&hurried.unwrap());
    assert_eq!(review.turning_point, None);
    let fault = review.costliest(Side::Fox)[0].fault;
    assert!(
        matches!(fault, Fault::AllowsWin { moves: 1, .. }),
        "{fault:?}"
    );
}

/// Pairs of plies that start from the same pieces, with the same side to move.
fn revisits(game: &History) -> Vec<(usize, usize)> {
    let pieces = |ply: usize| {
        let position = game.positions()[ply];
        (position.fox(), position.geese(), position.turn())
    };
    let first = |ply: usize| (0..ply).find(|&earlier| pieces(earlier) == pieces(ply));
    let plies = 0..game.moves().len();
    plies.filter_map(|ply| Some((first(ply)?, ply))).collect()
}

#[test]
fn a_position_that_comes_round_again_far_from_a_draw_keeps_its_judgement() {
    let mut compared = 0;
    for rule_set in [RuleSet::Classic, RuleSet::Seventeen] {
        for plies in (4..40).step_by(4) {
            let mut game = played(rule_set, Level::Easy, Level::Easy, plies);
            let Some(circle) = circle(&game) else {
                continue;
            };
            for play in circle.repeat(2) {
                game.play(play).unwrap();
            }
            let review = checked(&game);
            for (first, again) in revisits(&game) {
                if game.positions()[again].quiet_plies() <= 12 {
                    let judgement = |ply: usize| (review.verdicts[ply], review.best[ply]);
                    assert_eq!(judgement(first), judgement(again), "{again} of {game:?}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared >= 30, "{compared}");
}

/// Four moves that lead back to the game's position.
fn circle(game: &History) -> Option<[Move; 4]> {
    let back = |play: Move| format!("{}-{}", play.to(), play.from()).parse().unwrap();
    game.legal_moves().into_iter().find_map(|out| {
        let replies = after(game, out).legal_moves().into_iter();
        let mut circles = replies
            .filter(|reply| !out.is_jump() && !reply.is_jump())
            .map(|reply| [out, reply, back(out), back(reply)]);
        circles.find(|circle| {
            let mut game = game.clone();
            circle.iter().all(|&play| game.play(play).is_ok())
        })
    })
}

#[test]
fn a_win_that_the_draw_count_has_overtaken_is_no_longer_promised() {
    let (puzzle, circle) = traps(3)
        .find_map(|puzzle| Some((puzzle, circle(&History::new(puzzle.position))?)))
        .unwrap();
    let mut game = History::new(puzzle.position);
    for play in circle.into_iter().cycle() {
        if game.play(play).is_err() {
            break;
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::MoveLimit));
    let review = checked(&game);
    assert_eq!(review.verdicts[0].winner(), Some(Side::Geese));
    assert_eq!(review.verdicts[0], review.verdicts[4]);
    assert_eq!(review.first_visits[56], 0);
    assert_eq!(review.verdicts[56].winner(), None);
}

#[test]
fn a_fox_that_never_had_a_chance_is_shown_where_it_could_have_held_out() {
    let held_out = |seed: &u64| {
        let mut game = History::new(Position::start(RuleSet::Classic, Side::Geese));
        for level in [Level::Hard, Level::Easy].into_iter().cycle() {
            let Some(play) = best_move(&game, level, *seed) else {
                break;
            };
            game.play(play).unwrap();
        }
        !checked(&game).costliest(Side::Fox).is_empty()
    };
    assert!((0..8).filter(held_out).count() >= 6);
}
