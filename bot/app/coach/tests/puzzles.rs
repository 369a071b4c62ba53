//! Solving a puzzle, and the streak of solved days.

use foxgeese_engine::Move;
use foxgeese_engine::coach::{Attempt, Puzzle};

use crate::basics::{Day, Timestamp};
use crate::coach::PuzzleStatus::{GivenUp, Open, Solved, SolvedLate};
use crate::coach::{PuzzleId, PuzzleSession, WrongTry};
use crate::game::tests::fixture::minutes;
use crate::records::Streak;

const DAY: Day = Day(20_829);

fn begin(id: PuzzleId) -> PuzzleSession {
    PuzzleSession::new(id, Puzzle::daily(20_829))
}

fn attempt(session: &mut PuzzleSession, played: Move, now: Timestamp) -> Option<WrongTry> {
    let judged = session.puzzle.attempt(&session.history, played);
    session.record(played, judged, now).unwrap()
}

#[test]
fn a_wrong_try_is_counted_and_taken_back_and_a_right_one_is_answered() {
    let mut session = begin(PuzzleId::Daily(DAY));
    let (puzzle, start) = (session.puzzle, session.history.clone());
    let fails = |&it: &Move| matches!(puzzle.attempt(&start, it), Attempt::Fails { .. });
    let wrong = start.legal_moves().into_iter().find(fails).unwrap();
    assert_eq!(
        attempt(&mut session, wrong, DAY.start()).unwrap().played,
        wrong
    );
    assert_eq!((session.wrong_tries, &session.history), (1, &start));

    assert_eq!(
        attempt(&mut session, puzzle.solution()[0], DAY.start()),
        None
    );
    assert_eq!(session.history.moves(), &puzzle.solution()[..2]);
    assert_eq!((session.wrong_tries, session.progress), (1, Open));
}

#[test]
fn a_day_counts_until_an_hour_after_midnight_and_training_never() {
    for (id, after_midnight, progress, day) in [
        (PuzzleId::Daily(DAY), 59, Solved, Some(DAY)),
        (PuzzleId::Daily(DAY), 60, SolvedLate, None),
        (PuzzleId::Training(0), 60, Solved, None),
    ] {
        let (mut session, now) = (begin(id), DAY.next().start() + minutes(after_midnight));
        for played in session.puzzle.solution().into_iter().step_by(2) {
            assert_eq!(attempt(&mut session, played, now), None);
        }
        assert_eq!((session.progress, session.solved_day()), (progress, day));
    }
}

#[test]
fn only_giving_up_a_daily_puzzle_needs_a_second_tap() {
    assert!(begin(PuzzleId::Daily(DAY)).asks_before_giving_up());
    assert!(!begin(PuzzleId::Training(0)).asks_before_giving_up());
}

#[test]
fn a_streak_grows_by_the_day_and_ends_at_any_day_not_solved_in_time() {
    for (settled, today, current, best) in [
        (vec![], 1, 0, 0),
        (vec![(1, Solved), (2, Solved)], 2, 2, 2),
        (vec![(1, Solved), (2, Solved)], 3, 2, 2),
        (vec![(1, Solved), (2, Solved)], 4, 0, 2),
        (vec![(1, Solved), (2, Solved), (4, Solved)], 4, 1, 2),
        (vec![(1, Solved), (2, GivenUp)], 2, 0, 1),
        (vec![(1, Solved), (2, SolvedLate), (3, Solved)], 3, 1, 1),
    ] {
        let days = Vec::from_iter(settled.iter().map(|&(day, progress)| (Day(day), progress)));
        let streak = Streak::of_puzzles(&days, Day(today));
        assert_eq!(
            streak,
            Streak { current, best },
            "{settled:?} on day {today}"
        );
    }
}
