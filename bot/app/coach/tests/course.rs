//! The course's exercises, and a player's way through them.

use foxgeese_engine::Move;
use foxgeese_engine::coach::Lesson;

use crate::coach::{Answer, Basic, CourseProgress, Exercise};

fn progress(solved: &[(&str, usize)]) -> CourseProgress {
    let rows = solved.iter().map(|&(key, count)| (key.to_owned(), count));
    CourseProgress(rows.collect())
}

#[test]
fn hints_solve_every_position_and_a_wrong_move_begins_its_line() {
    for lesson in Lesson::all() {
        let first = CourseProgress::default().resume(lesson);
        for mut exercise in std::iter::successors(Some(first), |it| it.next()) {
            let mut wrong = 0;
            for tried in exercise.history().legal_moves() {
                if let Answer::Wrong { played, line } = exercise.answer(tried) {
                    assert_eq!((played, line.moves()[0]), (tried, tried));
                    wrong += 1;
                }
            }
            assert!(wrong > 0, "{}", exercise.key());
            let answer = loop {
                match exercise.answer(exercise.puzzle().hint(&exercise.history()).unwrap()) {
                    Answer::Continues(next) => exercise = next,
                    other => break other,
                }
            };
            assert!(matches!(answer, Answer::Solved(_)), "{}", exercise.key());
        }
    }
}

#[test]
fn a_button_with_moves_that_do_not_fit_the_position_names_no_exercise() {
    let lesson = Lesson::named("closing-the-net").unwrap();
    let (line, illegal) = (lesson.puzzles[0].solution(), "d1xd3".parse().unwrap());
    let exists = |index, moves: &[Move]| Exercise::new(lesson, index, moves).is_some();
    assert!(exists(0, &[]) && exists(0, &line[..2]));
    assert!(!exists(lesson.puzzles.len(), &[]));
    assert!(!exists(0, &line[..1]) && !exists(0, &line) && !exists(0, &[line[0], illegal]));
}

#[test]
fn a_lesson_resumes_where_it_was_left_and_comes_before_those_not_begun() {
    let [first, second, third, ..] = Lesson::all() else {
        panic!("the course is too short")
    };
    let done = (first.key, first.puzzles.len());
    assert_eq!(progress(&[]).next_lesson(), Some(first));
    assert_eq!(progress(&[done]).next_lesson(), Some(second));

    let so_far = progress(&[done, (third.key, 1), ("dropped", 3)]);
    assert_eq!(so_far.next_lesson(), Some(third));
    assert_eq!(so_far.lessons_done(), 1);
    assert_eq!([first, third].map(|it| so_far.resume(it).index()), [0, 1]);
}

#[test]
fn the_basics_resume_too_and_count_as_no_lesson() {
    assert!(Lesson::named(CourseProgress::BASICS).is_none());
    let begun = progress(&[(CourseProgress::BASICS, 2)]);
    assert_eq!(begun.next_basic(), Some(Basic::Wall));
    let passed = progress(&[(CourseProgress::BASICS, 4)]);
    assert_eq!(passed.next_basic(), None);
    assert!(!passed.has_begun_a_lesson());
}
