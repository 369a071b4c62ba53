//! The trainer's pool, its themes, and the puzzles that are made of blunders.

use std::collections::HashSet;

use foxgeese_engine::coach::{
    Attempt, Blunder, Calendar, Goal, PoolError, PoolPuzzle, Puzzle, PuzzleError, Theme,
};
use foxgeese_engine::{
    Bitboard, Direction, History, Level, Move, Point, Position, RuleSet, Side, best_move,
};

use crate::plain::{Exhaustive, Target, game, hanging, room, with_turn};

/// A search for what `side` sets out to force.
pub fn search(side: Side, position: Position) -> Exhaustive {
    let target = match side {
        Side::Geese => Target::Win(Side::Geese),
        Side::Fox => Target::Goose,
    };
    Exhaustive::new(target, &History::new(position))
}

pub fn forces(position: Position, moves: u8) -> bool {
    search(position.turn(), position).forces_in(position, moves)
}

/// The first moves that solve the puzzle.
fn keys(puzzle: &Puzzle) -> Vec<Move> {
    let (start, mut moves) = (puzzle.position, History::new(puzzle.position).legal_moves());
    let mut own = search(start.turn(), start);
    moves.retain(|&play| match puzzle.goal {
        Goal::TrapFox | Goal::WinGoose => own.works(play, puzzle.moves),
        Goal::SaveGeese | Goal::Escape => !forces(start.after(play), Puzzle::SAFE_MOVES),
    });
    moves
}

/// Whether the theme is true of the solution that has been played out in `game`.
pub fn shows(theme: Theme, puzzle: &Puzzle, game: &History) -> bool {
    let (moves, positions) = (game.moves(), game.positions());
    let (key, start, next) = (moves[0], positions[0], positions[1]);
    let is = |goal| puzzle.goal == goal;
    let also = |theme| shows(theme, puzzle, game);
    let among = |names: &str, point: Point| names.contains(&point.to_string());
    let in_middle = |play: &Move| among("c3 d3 e3 c4 d4 e4 c5 d5 e5", play.to());
    let attacked = |ply: usize| positions.get(ply).map_or(0, |&it| hanging(it).len());
    let before_last = positions[moves.len() - 1];
    match theme {
        Theme::BackingUp => {
            let is_backed = |way: Direction| {
                let goose = start
                    .fox()
                    .step(way)
                    .filter(|&it| hanging(start).contains(it));
                goose.is_some_and(|it| next.geese().contains(it) && !hanging(next).contains(it))
            };
            is(Goal::SaveGeese) && Direction::ALL.into_iter().any(is_backed)
        }
        Theme::Wall => is(Goal::SaveGeese) && !also(Theme::BackingUp),
        Theme::WaitingMove => {
            is(Goal::TrapFox)
                && puzzle.moves > 1
                && room(next) >= room(start)
                && !forces(with_turn(next, Side::Geese), puzzle.moves - 1)
        }
        Theme::Corners => start.turn() == Side::Geese && among("c3 e3 c5 e5", key.to()),
        Theme::Sacrifice => {
            is(Goal::TrapFox) && game.position().geese().len() < start.geese().len()
        }
        Theme::ClosingTheNet => {
            is(Goal::TrapFox) && !also(Theme::Sacrifice) && !also(Theme::WaitingMove)
        }
        Theme::LooseGoose => {
            let (rules, left) = (start.rule_set().rules(), game.position().geese());
            let has_neighbour = |goose| {
                (Direction::ALL
                    .into_iter()
                    .filter_map(|way| rules.line(goose, way)))
                .any(|it| left.contains(it))
            };
            let is_alone = !(before_last.geese() ^ left).into_iter().any(has_neighbour);
            is(Goal::WinGoose)
                && (is_alone || !(also(Theme::DoubleAttack) || also(Theme::ForcedStep)))
        }
        Theme::DoubleAttack => {
            is(Goal::WinGoose) && (1..moves.len()).step_by(2).any(|ply| attacked(ply) > 1)
        }
        Theme::ForcedStep => {
            is(Goal::WinGoose) && moves.len() > 2 && (attacked(1), attacked(2)) == (1, 0)
        }
        Theme::BehindTheLine => {
            let (passed, rest): (Vec<Point>, Vec<Point>) = (before_last.geese().into_iter())
                .partition(|goose| goose.rank() > before_last.fox().rank());
            is(Goal::WinGoose) && passed.len() > rest.len()
        }
        Theme::OutOfTheArms => {
            let choices = History::new(start).legal_moves();
            let from_centre = |it: Point| it.file().abs_diff(3) + it.rank().abs_diff(3);
            let mut into_arms = choices.into_iter().filter(|play| !in_middle(play));
            is(Goal::Escape)
                && from_centre(key.to()) < from_centre(key.from())
                && into_arms.any(|play| forces(start.after(play), Puzzle::SAFE_MOVES))
        }
        Theme::EscapingTheNet => is(Goal::Escape),
    }
}

fn prove(entry: &PoolPuzzle) {
    let (puzzle, line) = (&entry.puzzle, entry.puzzle.solution());
    assert_eq!(keys(puzzle), line[..1], "{entry}");
    assert_eq!(line.len(), 2 * usize::from(puzzle.moves) - 1, "{entry}");
    let is_flawed = match puzzle.goal.is_defence() {
        true => forces(puzzle.position.after(line[0]), Puzzle::SAFE_MOVES + 1),
        false => forces(puzzle.position, puzzle.moves - 1),
    };
    assert!(!is_flawed, "{entry} is shorter, or only puts the end off");
    let mut game = History::new(puzzle.position);
    line.iter().for_each(|&play| game.play(play).unwrap());
    let shown = Theme::ALL
        .into_iter()
        .filter(|&theme| shows(theme, puzzle, &game));
    assert_eq!(entry.themes, Vec::from_iter(shown), "{entry}");
}

/// The first few with each theme.
fn sample() -> impl Iterator<Item = &'static PoolPuzzle> {
    Theme::ALL.into_iter().flat_map(|theme| {
        let pool = PoolPuzzle::shipped().iter();
        pool.filter(move |entry| entry.themes.contains(&theme))
            .take(10)
    })
}

#[test]
fn a_sample_of_each_theme_has_one_key_and_exactly_its_themes() {
    for entry in sample() {
        prove(entry);
        assert_eq!(entry.puzzle.themes(), entry.themes, "{entry}");
    }
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn the_whole_pool_has_one_key_and_exactly_its_themes() {
    PoolPuzzle::shipped().iter().for_each(prove);
}

#[test]
fn the_pool_has_both_sides_every_length_and_every_theme() {
    let pool = PoolPuzzle::shipped();
    let count = |wanted: &dyn Fn(&PoolPuzzle) -> bool| pool.iter().filter(|it| wanted(it)).count();
    for side in [Side::Fox, Side::Geese] {
        assert!(count(&|it| it.puzzle.goal.side() == side) >= 1_500);
        for moves in 1..=5 {
            assert!(
                count(&|it| (it.puzzle.goal, it.puzzle.moves) == (Goal::of(side), moves)) >= 90
            );
        }
    }
    for theme in Theme::ALL {
        assert!(count(&|it| it.themes.contains(&theme)) >= 50, "{theme}");
    }
}

#[test]
fn no_puzzle_of_the_pool_is_in_it_twice_or_in_the_calendar_mirrored_or_not() {
    let mut seen = HashSet::new();
    let pool = PoolPuzzle::shipped().iter().map(|entry| entry.puzzle);
    for puzzle in Calendar::shipped().puzzles().chain(pool) {
        let (fox, geese) = (
            Bitboard::from(puzzle.position.fox()),
            puzzle.position.geese(),
        );
        assert!(
            !seen.contains(&(fox.mirrored(), geese.mirrored())),
            "{puzzle}"
        );
        assert!(seen.insert((fox, geese)), "{puzzle}");
    }
}

/// Players' results are stored by place. If this fails, restore the order and add at the end instead.
#[test]
fn the_pools_places_never_change() {
    let pool = PoolPuzzle::shipped()[..3_200].iter();
    let text = String::from_iter(pool.map(|entry| entry.puzzle.to_string()));
    let fold = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(text.bytes().fold(0, fold), 17_446_544_492_424_081_577);
}

#[test]
fn a_pools_text_round_trips_and_bad_text_names_its_cause() {
    for entry in sample() {
        assert_eq!(entry.to_string().parse().as_ref(), Ok(entry));
    }
    let refusal = |text: &str| text.parse::<PoolPuzzle>().unwrap_err();
    assert_eq!(refusal("wall save 1"), PoolError::Difficulty);
    assert!(matches!(
        refusal("900 wall,fork save 1"),
        PoolError::Theme(_)
    ));
    assert_eq!(refusal("900 wall save 7"), PuzzleError::Moves.into());
}

#[test]
fn a_defence_is_solved_by_a_safe_move_and_any_other_meets_a_reply_that_wins() {
    for PoolPuzzle { puzzle, .. } in sample().filter(|it| it.puzzle.goal.is_defence()) {
        let (game, keys) = (History::new(puzzle.position), keys(puzzle));
        for play in game.legal_moves() {
            let next = puzzle.position.after(play);
            match puzzle.attempt(&game, play) {
                Attempt::Fails {
                    refutation: Some(reply),
                } => {
                    assert!(
                        search(next.turn(), next).works(reply, Puzzle::SAFE_MOVES),
                        "{puzzle}"
                    )
                }
                other => assert_eq!((other, vec![play]), (Attempt::Solved, keys.clone())),
            }
        }
    }
}

#[test]
fn a_blunder_is_the_players_own_move_which_fails_a_puzzle_that_can_be_solved() {
    let mut goals = HashSet::new();
    for seed in 0..30 {
        let mut game = History::new(Position::start(RuleSet::Classic, Side::Geese));
        let level = [Level::Beginner, Level::Easy, Level::Casual][seed as usize % 3];
        while let Some(play) = best_move(&game, level, seed) {
            // The computer seldom misses a short win, so some moves are just the last legal one.
            let slip = game
                .legal_moves()
                .pop()
                .filter(|_| game.moves().len() % 7 == 6);
            game.play(slip.unwrap_or(play)).unwrap();
        }
        for side in [Side::Fox, Side::Geese] {
            for Blunder { puzzle, played } in Blunder::find_in(&game, side) {
                let pieces = |it: &Position| (it.fox(), it.geese(), it.turn());
                let mut turns = game.positions().iter().zip(game.moves());
                assert!(turns.any(|(it, &play)| (pieces(it), play) == (pieces(&puzzle.position), played)));
                assert_eq!(puzzle.goal.side(), side);
                let keys = keys(&puzzle);
                assert!(!keys.is_empty() && !keys.contains(&played), "{puzzle}");
                assert!(!search(side, puzzle.position).works(played, 5), "{puzzle}");
                goals.insert(puzzle.goal);
            }
        }
    }
    assert_eq!(goals, Goal::ALL.into());
}

#[test]
fn no_blunder_is_from_the_calendar_another_rule_set_or_a_game_about_to_be_drawn() {
    let count = |game: History| Blunder::find_in(&game, game.start().turn()).len();
    let missed_jump = |rule_set, quiet_plies: u16| {
        let position = format!(".../.../......./...F.../GGGGGGG/G.G/GGG f {quiet_plies}");
        count(game(rule_set, &position, "d4-d5"))
    };
    assert_eq!(missed_jump(RuleSet::Classic, 0), 1);
    assert_eq!(missed_jump(RuleSet::Classic, 55), 0);
    assert_eq!(missed_jump(RuleSet::Thirteen, 0), 0);

    for daily in Calendar::shipped().puzzles().take(4).map(|it| it.position) {
        let fox = Bitboard::from(daily.fox())
            .mirrored()
            .into_iter()
            .next()
            .unwrap();
        let mirrored = Position::new(
            RuleSet::Classic,
            fox,
            daily.geese().mirrored(),
            daily.turn(),
            3,
        );
        for start in [daily, mirrored.unwrap()] {
            for play in History::new(start).legal_moves() {
                assert_eq!(
                    count(game(
                        RuleSet::Classic,
                        &start.to_string(),
                        &play.to_string()
                    )),
                    0
                );
            }
        }
    }
}
