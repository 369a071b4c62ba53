//! What each lesson of the basics accepts.

use crate::basics::Key;
use crate::coach::{Basic, Miss};

#[test]
fn each_lesson_takes_its_answer_and_says_what_is_wrong_with_another() {
    let reply = |text: &str| text.parse().unwrap();
    for (lesson, right, wrong, miss) in [
        (Basic::Step, "d4-d5", "d4-c4", Miss::WrongWay),
        (Basic::Jump, "d4xf4", "d4-d5", Miss::OnlyAStep),
        (Basic::Wall, "e2-d2", "a4-a5", Miss::Hangs(reply("d4xd2"))),
        (Basic::Trap, "d6-c6", "b5-a5", Miss::Escapes(reply("c7-c6"))),
    ] {
        assert!(lesson.judge(reply(right)).is_ok(), "{lesson:?}");
        assert_eq!(lesson.judge(reply(wrong)), Err(miss));
    }
}

#[test]
fn each_lesson_leads_to_the_next_and_the_last_to_none() {
    let lessons = std::iter::successors(Some(Basic::Step), |lesson| lesson.next());
    assert_eq!(Vec::from_iter(lessons), Basic::ALL);
}
