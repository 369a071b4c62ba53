use std::collections::HashSet;

use foxgeese_engine::coach::{Attempt, Calendar, CalendarError, Goal, Puzzle, PuzzleError};
use foxgeese_engine::{History, Move, Outcome, PositionError, Side};

use crate::plain::{Exhaustive, Target, after, hanging, room};

/// Monday 2026-12-21.
const FIRST_DAY: i64 = 20_808;
const FIRST_SEASON: i64 = 735;

fn exhaustive(puzzle: &Puzzle, game: &History) -> Exhaustive {
    let target = match puzzle.goal {
        Goal::TrapFox | Goal::Escape => Target::Win(Side::Geese),
        Goal::WinGoose | Goal::SaveGeese => Target::Goose,
    };
    Exhaustive::new(target, game)
}

fn prove_all(goal: Goal) {
    let puzzles: Vec<_> = Calendar::shipped()
        .puzzles()
        .filter(|p| p.goal == goal)
        .collect();
    assert!(puzzles.len() > 360);
    for puzzle in puzzles {
        let game = History::new(puzzle.position);
        let mut search = exhaustive(&puzzle, &game);
        let mut keys = game.legal_moves();
        keys.retain(|&play| search.works(play, puzzle.moves));
        assert_eq!(keys.len(), 1, "{puzzle} is solved by {keys:?}");
        assert!(
            !search.works(keys[0], puzzle.moves - 1),
            "{puzzle} is shorter"
        );
        assert_eq!(puzzle.position.quiet_plies(), 0, "{puzzle}");
    }
}

#[test]
fn every_trap_is_forced_by_exactly_one_first_move_and_no_sooner() {
    prove_all(Goal::TrapFox);
}

#[test]
fn every_goose_is_won_by_exactly_one_first_move_and_no_sooner() {
    prove_all(Goal::WinGoose);
}

#[test]
fn two_years_have_no_repeat() {
    let daily: HashSet<_> = (FIRST_DAY..FIRST_DAY + 731).map(Puzzle::daily).collect();
    assert_eq!(daily.len(), 731);
}

#[test]
fn every_week_mixes_the_goals_and_gets_longer_toward_sunday() {
    let far = [i64::MIN + 5, -3, i64::MAX - 10];
    for monday in (FIRST_DAY..FIRST_DAY + 2_000).step_by(7).chain(far) {
        assert_eq!(monday.rem_euclid(7), FIRST_DAY % 7);
        let week: Vec<_> = (monday..monday + 7).map(Puzzle::daily).collect();
        let moves: Vec<_> = week.iter().map(|puzzle| puzzle.moves).collect();
        assert_eq!(moves, [2, 2, 3, 3, 4, 4, 5]);
        assert!(week.windows(2).all(|days| days[0].goal != days[1].goal));
    }
    assert_ne!(Puzzle::daily(i64::MIN), Puzzle::daily(i64::MAX));
}

/// Whether only the solution attacks a goose, or only it takes the most room and is safe.
fn is_obvious(puzzle: &Puzzle) -> bool {
    let appeal = |play: Move| {
        let next = puzzle.position.after(play);
        match (puzzle.goal.side(), hanging(next).is_empty()) {
            (Side::Fox, is_quiet) => usize::from(!is_quiet),
            (Side::Geese, is_safe) => 100 * usize::from(is_safe) + 33 - room(next),
        }
    };
    let key = appeal(puzzle.solution()[0]);
    let choices = History::new(puzzle.position).legal_moves();
    assert!(choices.len() >= 3, "{puzzle} can be guessed");
    choices
        .into_iter()
        .filter(|&play| appeal(play) >= key)
        .count()
        == 1
}

#[test]
fn of_two_days_with_as_many_moves_only_the_first_has_an_obvious_solution() {
    for (day, puzzle) in (0..7).cycle().zip(Calendar::shipped().puzzles()) {
        assert_eq!(is_obvious(&puzzle), [0, 2, 4].contains(&day), "{puzzle}");
    }
}

/// Players have streaks on these days. If this fails, restore them and add a season instead.
#[test]
fn the_first_season_never_changes() {
    let days = (FIRST_DAY..FIRST_DAY + FIRST_SEASON).map(|day| Puzzle::daily(day).to_string());
    let text: String = days.collect();
    let fold = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(text.bytes().fold(0, fold), 16_868_955_763_755_257_500);
}

fn week() -> String {
    (0..7)
        .map(|n| format!("{}\n", Puzzle::daily(FIRST_DAY + n)))
        .collect()
}

#[test]
fn a_new_season_changes_no_day_before_it_even_after_the_old_one_went_round() {
    let old = Calendar::shipped();
    for today in [FIRST_DAY, 30_000, 30_001, 30_005, 30_006] {
        let first = old.next_season(today).unwrap();
        assert!(first > today);
        let text = format!("{}season {first} 7\n{}", Calendar::SHIPPED, week());
        let new: Calendar = text.parse().unwrap();
        assert!((FIRST_DAY - 10..first).all(|day| new.daily(day) == old.daily(day)));
        assert_eq!(new.daily(first + 8), Puzzle::daily(FIRST_DAY + 1));
    }
    assert_eq!(old.next_season(i64::MAX), None);
}

#[test]
fn a_calendar_refuses_what_would_move_a_day() {
    let week = week();
    let refusal = |text: String| text.parse::<Calendar>().unwrap_err();
    let longer = format!("season 4 7\n{week}{week}");
    assert_eq!(refusal(longer), CalendarError::Header(9));
    assert_eq!(
        refusal(format!("season 4 14\n{week}")),
        CalendarError::Short(1)
    );
    for header in ["season 5 7", "season 4 6", "season 4 0"] {
        assert_eq!(
            refusal(format!("{header}\n{week}")),
            CalendarError::Weeks(1)
        );
    }
    let earlier = format!("season 11 7\n{week}season 4 7\n{week}");
    assert_eq!(refusal(earlier), CalendarError::Weeks(9));
    assert_eq!(refusal(String::new()), CalendarError::Empty);
    let no_puzzle = CalendarError::Puzzle(2, PuzzleError::Goal);
    assert_eq!(refusal("season 4 7\n\n".into()), no_puzzle);
}

#[test]
fn text_round_trips_and_bad_text_names_its_cause() {
    for puzzle in Calendar::shipped().puzzles() {
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
    let board = ".../.../......./...F.../GGGGGGG/GGG/GGG";
    for (text, why) in [
        (String::new(), PuzzleError::Goal),
        (format!("trap 0 {board} g 0"), PuzzleError::Moves),
        (format!("trap 7 {board} g 0"), PuzzleError::Moves),
        ("trap 2".into(), PositionError::Fields.into()),
        (format!("goose 2 {board} g 0"), PuzzleError::Turn(Side::Fox)),
        (
            format!("trap 2 {board} g 60"),
            PuzzleError::Turn(Side::Geese),
        ),
    ] {
        assert_eq!(text.parse::<Puzzle>(), Err(why), "{text}");
    }
}

#[test]
fn every_solution_takes_all_the_moves_and_is_what_a_solver_meets() {
    for puzzle in Calendar::shipped().puzzles() {
        let line = puzzle.solution();
        assert_eq!(line.len(), 2 * usize::from(puzzle.moves) - 1, "{puzzle}");
        let mut game = History::new(puzzle.position);
        for pair in line.chunks(2) {
            let expected = pair
                .get(1)
                .map_or(Attempt::Solved, |&reply| Attempt::Continues { reply });
            assert_eq!(puzzle.attempt(&game, pair[0]), expected, "{puzzle}");
            pair.iter().for_each(|&play| game.play(play).unwrap());
        }
        match puzzle.goal.side() {
            Side::Geese => assert_eq!(game.outcome(), Some(Outcome::FoxTrapped)),
            Side::Fox => assert!(line.last().unwrap().is_jump()),
        }
    }
}

/// Checks every move of every line that still solves the puzzle; returns how many lines do.
fn check_attempts(puzzle: &Puzzle, game: &History, left: u8) -> usize {
    assert_eq!(puzzle.moves_left(game), left);
    let mut lines = 0;
    let mut search = exhaustive(puzzle, game);
    for play in game.legal_moves() {
        let next = after(game, play);
        let context = format!("{puzzle} after {:?}", next.moves());
        let attempt = puzzle.attempt(game, play);
        let fails = matches!(attempt, Attempt::Fails { .. });
        assert_eq!(fails, !search.works(play, left), "{context}");
        assert_eq!(
            attempt == Attempt::Solved,
            search.works(play, 1),
            "{context}"
        );
        match attempt {
            Attempt::Solved => lines += 1,
            Attempt::Continues { reply } => {
                let mut lasts = |reply| {
                    let position = after(&next, reply).position();
                    (1..left).find(|&n| search.forces_in(position, n))
                };
                let longest = next.legal_moves().into_iter().map(&mut lasts).max();
                assert_eq!(Some(lasts(reply)), longest, "{context}");
                lines += check_attempts(puzzle, &after(&next, reply), left - 1);
            }
            Attempt::Fails {
                refutation: Some(reply),
            } => {
                assert!(
                    !search.forces_in(after(&next, reply).position(), left - 1),
                    "{context}"
                );
            }
            Attempt::Fails { refutation: None } => {
                let out_of_moves = puzzle.goal == Goal::WinGoose && left == 1;
                assert!(out_of_moves || next.outcome().is_some(), "{context}");
            }
        }
    }
    lines
}

#[test]
fn any_move_that_solves_in_time_counts_and_meets_the_longest_defence() {
    let lines =
        |puzzle: Puzzle| check_attempts(&puzzle, &History::new(puzzle.position), puzzle.moves);
    let counts: Vec<usize> = Calendar::shipped().puzzles().take(28).map(lines).collect();
    assert!(counts.iter().all(|&count| count > 0));
    assert!(counts.iter().any(|&count| count > 1));
}

#[test]
fn a_move_out_of_turn_or_from_another_game_fails() {
    let (puzzle, other) = (Puzzle::daily(FIRST_DAY), Puzzle::daily(FIRST_DAY + 2));
    let (line, game) = (puzzle.solution(), History::new(puzzle.position));
    let fails = Attempt::Fails { refutation: None };
    assert_eq!(puzzle.attempt(&game, line[1]), fails);
    assert_eq!(puzzle.attempt(&after(&game, line[0]), line[1]), fails);
    assert_eq!(other.attempt(&game, line[0]), fails);
}
