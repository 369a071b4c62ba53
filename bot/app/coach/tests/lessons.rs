//! What each lesson of the tutorial accepts.

use crate::basics::Key;
use crate::coach::{Lesson, Miss};

#[test]
fn each_lesson_takes_its_answer_and_says_what_is_wrong_with_another() {
    let reply = |text: &str| text.parse().unwrap();
    for (lesson, right, wrong, miss) in [
        (Lesson::Step, "d4-d5", "d4-c4", Miss::WrongWay),
        (Lesson::Jump, "d4xf4", "d4-d5", Miss::OnlyAStep),
        (Lesson::Wall, "e2-d2", "a4-a5", Miss::Hangs(reply("d4xd2"))),
        (
            Lesson::Trap,
            "d6-c6",
            "b5-a5",
            Miss::Escapes(reply("c7-c6")),
        ),
    ] {
        assert!(lesson.judge(reply(right)).is_ok(), "{lesson:?}");
        assert_eq!(lesson.judge(reply(wrong)), Err(miss));
    }
}

#[test]
fn each_lesson_leads_to_the_next_and_the_last_to_none() {
    let lessons = std::iter::successors(Some(Lesson::Step), |lesson| lesson.next());
    assert_eq!(Vec::from_iter(lessons), Lesson::ALL);
}
