//! The basics: four lessons of one move each.

use foxgeese_engine::{History, Move};

use super::course::{CourseControl, lessons_button};
use super::{CoachControl, exercise};
use crate::basics::Key;
use crate::coach::{Basic, Miss, Tap};
use crate::game::{Picked, captures_needed};
use crate::language::{Language, t};
use crate::render::Goal;
use crate::settings::Settings;
use crate::view::markup::points;
use crate::view::shared::play_buttons;
use crate::view::{Button, Card, Message, Style};

/// Offers the tutorial to a newcomer who joins a tournament.
pub fn offer(language: Language) -> Message {
    Message::plain(t!(language, tutorial_offer)).with_buttons([button(language)])
}

pub fn button(language: Language) -> Button {
    let button = Button::new(t!(language, button_tutorial), CoachControl::Tutorial);
    button.emoji("🎓").style(Style::Blue)
}

pub fn lesson(
    language: Language,
    lesson: Basic,
    picked: Option<Picked>,
    settings: Settings,
) -> Message {
    let teaching = t!(language, tutorial_teaching, lesson);
    // Those who know the rules can skip them.
    let skip = (lesson == Basic::Step).then(|| lessons_button(language));
    asking(language, lesson, teaching, picked, settings).with_buttons(skip)
}

/// Asks again, and says what was wrong with `played`.
pub fn missed(
    language: Language,
    lesson: Basic,
    played: Move,
    miss: Miss,
    settings: Settings,
) -> Message {
    let reason = match miss {
        Miss::WrongWay => {
            let (to, target) = (played.to(), Basic::DESTINATION);
            t!(language, tutorial_wrong_way, to, target)
        }
        Miss::OnlyAStep => t!(language, tutorial_only_a_step, played),
        Miss::Hangs(jump) => {
            let (at, to) = (points(jump.captures()), jump.to());
            t!(language, tutorial_hangs, played, at, to)
        }
        Miss::Escapes(step) => t!(language, tutorial_escapes, played, to = step.to()),
    };
    asking(language, lesson, reason, None, settings)
}

fn asking(
    language: Language,
    lesson: Basic,
    news: String,
    picked: Option<Picked>,
    settings: Settings,
) -> Message {
    let target = Basic::DESTINATION;
    let task = t!(language, tutorial_task, lesson, target);
    let (card, start) = (
        card(language, lesson, format!("{news} {task}")),
        lesson.start(),
    );
    let control = |tap| CoachControl::Basic(lesson, tap);
    exercise::to_play(
        language,
        card,
        (&start, picked),
        exercise::scene(&start, goal(lesson), settings).with_danger(),
        settings,
        control,
    )
}

fn goal(lesson: Basic) -> Goal {
    match lesson {
        Basic::Step => Goal::StepUp {
            to: Basic::DESTINATION,
        },
        Basic::Jump => Goal::JumpGoose,
        Basic::Wall => Goal::CloseGap,
        Basic::Trap => Goal::TrapFox { moves: 1 },
    }
}

pub fn passed(language: Language, lesson: Basic, after: &History, settings: Settings) -> Message {
    let geese = captures_needed(Basic::RULE_SET, usize::from(Basic::RULE_SET.rules().geese));
    let card = card(
        language,
        lesson,
        t!(language, tutorial_passed, lesson, geese),
    );
    let scene = exercise::scene(after, goal(lesson), settings).with_danger();
    let message = Message::with_board(language, card, scene, settings.text_board);
    let Some(next) = lesson.next() else {
        let first_game = |side| CoachControl::FirstGame(side).into();
        let course = Button::new(t!(language, course_title), CourseControl::Lessons);
        return (message.with_buttons(play_buttons(language, first_game)))
            .with_buttons([course.style(Style::Blue)]);
    };
    let next = CoachControl::Basic(next, Tap::Look);
    message.with_buttons([Button::new(t!(language, button_next_lesson), next).style(Style::Green)])
}

fn card(language: Language, lesson: Basic, news: String) -> Card {
    let (number, lessons, rule_set) = (lesson.number(), Basic::ALL.len(), Basic::RULE_SET);
    let body = t!(language, tutorial_progress, number, lessons, rule_set);
    Card::new(t!(language, tutorial_title, lesson), body).footer(news)
}
