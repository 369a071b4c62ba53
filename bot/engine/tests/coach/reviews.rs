use foxgeese_engine::coach::{Review, Verdict, review};
use foxgeese_engine::{History, Level, Outcome, Position, RuleSet, Side, best_move};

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
        assert!(one_move.fox_accuracy.is_none() && one_move.geese_accuracy.is_some());
    }
}

#[test]
fn the_stronger_side_is_the_more_accurate() {
    for rule_set in RuleSet::ALL {
        let review = checked(&played(rule_set, Level::Hard, Level::Easy, 60));
        assert!(
            review.fox_accuracy > review.geese_accuracy,
            "{rule_set}: {review:?}"
        );
        assert!(review.turning_point.is_some(), "{rule_set}: {review:?}");
    }
}

#[test]
fn a_game_that_the_geese_never_let_slip_has_no_turning_point() {
    let game = played(RuleSet::Classic, Level::Easy, Level::Hard, 200);
    assert_eq!(game.outcome(), Some(Outcome::FoxTrapped));
    let first = checked(&game);
    assert_eq!(first.turning_point, None);
    assert!(first.geese_accuracy > Some(95.0));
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
    assert!(review.fox_accuracy.unwrap() < 70.0);
}
