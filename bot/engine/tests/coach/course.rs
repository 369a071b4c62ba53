//! The course: every move in every position, and the idea that each lesson claims to teach.

use std::collections::HashSet;

use foxgeese_engine::coach::{Attempt, Calendar, Goal, Lesson, PoolPuzzle, Puzzle, Theme};
use foxgeese_engine::{Bitboard, Direction, History, Move, Outcome, Point, Side};

use crate::plain::{after, hanging, with_turn};
use crate::pool::{forces, search, shows};

fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    Lesson::all().iter().flat_map(|lesson| &lesson.puzzles)
}

/// Checks the answer to every move after `game`, and returns each way in which it can be solved.
fn solutions(puzzle: &Puzzle, game: &History) -> Vec<History> {
    let (now, left) = (game.position(), puzzle.moves_left(game));
    let (mut own, mut solved) = (search(now.turn(), now), Vec::new());
    for play in game.legal_moves() {
        let (next, about) = (
            after(game, play),
            format!("{puzzle}: {:?} {play}", game.moves()),
        );
        let reaches_goal = match puzzle.goal.is_defence() {
            true => !forces(next.position(), Puzzle::SAFE_MOVES),
            false => own.works(play, left),
        };
        let attempt = puzzle.attempt(game, play);
        assert_eq!(
            !matches!(attempt, Attempt::Fails { .. }),
            reaches_goal,
            "{about}"
        );
        if puzzle.goal.is_defence() && reaches_goal {
            let only_delays = forces(next.position(), Puzzle::SAFE_MOVES + 1);
            assert!(!only_delays, "{about} only puts the end off");
        }
        match attempt {
            Attempt::Solved => solved.push(next),
            Attempt::Continues { reply } => {
                assert!(is_best_reply(puzzle, &next, reply), "{about} {reply}");
                solved.extend(solutions(puzzle, &after(&next, reply)));
            }
            Attempt::Fails { refutation } => assert!(refutes(puzzle, &next, refutation), "{about}"),
        }
    }
    let hint = puzzle.hint(game).unwrap();
    let begins_with_hint = |it: &History| it.moves()[game.moves().len()] == hint;
    assert!(solved.iter().any(begins_with_hint), "{puzzle}");
    solved
}

/// Against an attack, no reply lasts longer. Against a defence, none that keeps the geese leaves fewer safe moves.
fn is_best_reply(puzzle: &Puzzle, game: &History, reply: Move) -> bool {
    let ease = |reply: Move| {
        let next = after(game, reply);
        let (position, moves) = (next.position(), next.legal_moves().into_iter());
        if puzzle.goal.is_defence() {
            let is_gift = puzzle.goal == Goal::Escape && !hanging(position).is_empty();
            let safe = moves.filter(|&play| !forces(position.after(play), Puzzle::SAFE_MOVES));
            (is_gift, safe.count())
        } else {
            let limits = 1..=puzzle.moves_left(&next);
            (false, limits.filter(|&n| forces(position, n)).count())
        }
    };
    game.legal_moves().into_iter().map(ease).min() == Some(ease(reply))
}

/// Whether what is shown after the wrong move that ends `game` proves it wrong.
fn refutes(puzzle: &Puzzle, game: &History, reply: Option<Move>) -> bool {
    let left = puzzle.moves_left(game);
    if !puzzle.goal.is_defence() {
        return reply.map_or(left == 0, |reply| {
            left == 0 || !forces(game.position().after(reply), left)
        });
    }
    let line = puzzle.punishment(game);
    let end = line.iter().fold(game.clone(), |it, &play| after(&it, play));
    let is_lost = match puzzle.goal {
        Goal::Escape => end.outcome() == Some(Outcome::FoxTrapped),
        _ => end.position().geese().len() < game.position().geese().len(),
    };
    let moves = line.len().div_ceil(2) as u8;
    is_lost && search(game.position().turn(), game.position()).works(line[0], moves)
}

/// As the trainer's theme, but the wall is taken more narrowly, and a waiting move may be a defence.
fn teaches(theme: Theme, puzzle: &Puzzle, game: &History) -> bool {
    let (key, start) = (game.moves()[0], puzzle.position);
    let is_forward = |play: &Move| play.to().rank() > play.from().rank();
    match theme {
        // The fox could step into a gap between two geese of one row.
        Theme::Wall => {
            let has_goose =
                |point: Option<Point>| point.is_some_and(|it| start.geese().contains(it));
            let is_gap = |it: Point| {
                has_goose(it.step(Direction::Left)) && has_goose(it.step(Direction::Right))
            };
            let steps = History::new(with_turn(start, Side::Fox)).legal_moves();
            shows(theme, puzzle, game) && steps.iter().any(|step| is_gap(step.to()))
        }
        // No step forward keeps the geese, though there are some.
        Theme::WaitingMove if puzzle.goal == Goal::SaveGeese => {
            !is_forward(&key) && History::new(start).legal_moves().iter().any(is_forward)
        }
        _ => shows(theme, puzzle, game),
    }
}

#[test]
fn just_the_moves_that_reach_the_goal_are_accepted_and_each_solution_shows_the_idea() {
    for lesson in Lesson::all() {
        for puzzle in &lesson.puzzles {
            let is_shorter = !puzzle.goal.is_defence() && forces(puzzle.position, puzzle.moves - 1);
            assert!(!is_shorter, "{puzzle}");
            let solutions = solutions(puzzle, &History::new(puzzle.position));
            assert!(
                solutions.iter().any(|it| it.moves() == puzzle.solution()),
                "{puzzle}"
            );
            for game in solutions {
                let is_shown = (lesson.theme()).is_none_or(|theme| teaches(theme, puzzle, &game));
                assert!(is_shown, "{}, {puzzle}: {:?}", lesson.key, game.moves());
                let is_bait =
                    puzzle.goal == Goal::WinGoose && forces(game.position(), Puzzle::SAFE_MOVES);
                assert!(!is_bait, "{puzzle} wins a goose only to be trapped");
            }
        }
    }
}

#[test]
fn every_theme_has_a_lesson_of_two_to_four_short_positions_for_its_side() {
    for theme in Theme::ALL {
        let lesson = Lesson::named(theme.as_str()).unwrap();
        assert_eq!((lesson.theme(), lesson.side()), (Some(theme), theme.side()));
    }
    for side in Side::ALL {
        assert!(Lesson::all().iter().filter(|it| it.side() == side).count() >= 6);
    }
    let mut keys = HashSet::new();
    for lesson in Lesson::all() {
        let fits = |it: &Puzzle| it.goal.side() == lesson.side() && it.moves <= 4;
        assert!((2..=4).contains(&lesson.puzzles.len()), "{}", lesson.key);
        assert!(
            lesson.puzzles.iter().all(fits) && keys.insert(lesson.key),
            "{}",
            lesson.key
        );
    }
}

#[test]
fn no_position_of_a_solution_is_a_rated_or_daily_puzzle_mirrored_or_not() {
    let pool = PoolPuzzle::shipped().iter().map(|entry| entry.puzzle);
    let set = (Calendar::shipped().puzzles().chain(pool)).map(|it| it.position);
    let set: HashSet<_> =
        (set.map(|it| (Bitboard::from(it.fox()), it.geese(), it.turn()))).collect();
    for puzzle in puzzles() {
        let mut position = puzzle.position;
        for play in puzzle.solution() {
            let (fox, geese, turn) = (
                Bitboard::from(position.fox()),
                position.geese(),
                position.turn(),
            );
            let views = [(fox, geese, turn), (fox.mirrored(), geese.mirrored(), turn)];
            assert!(!views.iter().any(|it| set.contains(it)), "{puzzle}");
            position = position.after(play);
        }
    }
}
