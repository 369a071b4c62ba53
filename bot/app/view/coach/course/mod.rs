//! The course after the basics: its list of lessons, and their positions.

mod refutation;
mod sheet;

use foxgeese_engine::Side;
use foxgeese_engine::coach::Lesson;

pub use sheet::Sheet;

use super::{CoachControl, trainer};
use crate::coach::{Basic, CourseProgress, Exercise, Tap};
use crate::language::{Language, t};
use crate::view::markup::joined;
use crate::view::sides::side_emoji;
use crate::view::{Button, Card, Control, Message, Row, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseControl {
    /// Shows the list of lessons in place of the message that was clicked.
    Lessons,
    /// Opens the lesson where the player left it, in a message of its own.
    Open(&'static Lesson),
    /// The same, in place of the message that was clicked.
    Begin(&'static Lesson),
    Tap(Exercise, Tap),
    Hint(Exercise),
}

impl From<CourseControl> for Control {
    fn from(control: CourseControl) -> Self {
        CoachControl::Course(control).into()
    }
}

pub fn lessons(language: Language, progress: &CourseProgress) -> Message {
    let tick = |is_done| if is_done { "✅" } else { "▫️" };
    let ticked = |lesson| {
        format!(
            "{} {}",
            tick(progress.is_done(lesson)),
            name(language, lesson)
        )
    };
    let mut card = Card::new(t!(language, course_title), t!(language, course_about))
        .footer(tally(language, progress.lessons_done()));
    for side in [Side::Geese, Side::Fox] {
        let own = Lesson::all().iter().filter(|lesson| lesson.side() == side);
        card = card.field(
            t!(language, course_side, side),
            joined(own.map(ticked), "\n"),
        );
    }
    let basics = (
        format!("🎓 {}", t!(language, course_basics)),
        CoachControl::Basic(Basic::Step, Tap::Look).into(),
    );
    let option = |lesson: &'static Lesson| {
        let label = format!("{} {}", side_emoji(lesson.side()), name(language, lesson));
        (label, CourseControl::Begin(lesson).into())
    };
    let mut message = Message::from(card).with_buttons([onward_button(language, progress)]);
    message.rows.push(Row::Select {
        prompt: Some(t!(language, course_pick)),
        options: ([basics].into_iter().chain(Lesson::all().iter().map(option))).collect(),
        chosen: None,
    });
    message
}

pub fn tally(language: Language, done: usize) -> String {
    t!(language, course_tally, done, lessons = Lesson::all().len())
}

pub fn lessons_button(language: Language) -> Button {
    Button::new(t!(language, button_lessons), CourseControl::Lessons)
}

/// Leads from a mistake to the lesson that teaches how to avoid it.
pub fn open_button(language: Language, lesson: &'static Lesson) -> Button {
    Button::new(name(language, lesson), CourseControl::Open(lesson)).emoji("🎓")
}

/// Leads to the next lesson, and after the last to the trainer.
fn onward_button(language: Language, progress: &CourseProgress) -> Button {
    let to_lesson = |lesson: &'static Lesson| {
        let label = t!(language, button_next_theme, theme = lesson.key);
        Button::new(label, CourseControl::Begin(lesson))
    };
    let button = progress.next_lesson().map(to_lesson);
    (button.unwrap_or_else(|| trainer::open_button(language))).style(Style::Green)
}

fn name(language: Language, lesson: &Lesson) -> String {
    t!(language, theme_name, theme = lesson.key)
}
