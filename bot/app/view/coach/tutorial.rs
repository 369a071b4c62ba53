//! The tutorial: four lessons of one move each.

use foxgeese_engine::{History, Move};

use super::{CoachControl, exercise};
use crate::basics::Key;
use crate::coach::{Lesson, Miss, Tap};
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
    lesson: Lesson,
    picked: Option<Picked>,
    settings: Settings,
) -> Message {
    let teaching = t!(language, tutorial_teaching, lesson);
    asking(language, lesson, teaching, picked, settings)
}

/// The reply to `played`: the lesson is passed, or is asked again with the reason.
pub fn answer(language: Language, lesson: Lesson, played: Move, settings: Settings) -> Message {
    let reason = match lesson.judge(played) {
        Ok(after) => return passed(language, lesson, &after, settings),
        Err(Miss::WrongWay) => {
            let (to, target) = (played.to(), Lesson::DESTINATION);
            t!(language, tutorial_wrong_way, to, target)
        }
        Err(Miss::OnlyAStep) => t!(language, tutorial_only_a_step, played),
        Err(Miss::Hangs(jump)) => {
            let (at, to) = (points(jump.captures()), jump.to());
            t!(language, tutorial_hangs, played, at, to)
        }
        Err(Miss::Escapes(step)) => t!(language, tutorial_escapes, played, to = step.to()),
    };
    asking(language, lesson, reason, None, settings)
}

fn asking(
    language: Language,
    lesson: Lesson,
    news: String,
    picked: Option<Picked>,
    settings: Settings,
) -> Message {
    let target = Lesson::DESTINATION;
    let task = t!(language, tutorial_task, lesson, target);
    let (card, start) = (
        card(language, lesson, format!("{news} {task}")),
        lesson.start(),
    );
    let control = |tap| CoachControl::Lesson(lesson, tap);
    exercise::to_play(
        language,
        card,
        (&start, picked),
        exercise::scene(&start, goal(lesson), settings).with_danger(),
        settings,
        control,
    )
}

fn goal(lesson: Lesson) -> Goal {
    match lesson {
        Lesson::Step => Goal::StepUp {
            to: Lesson::DESTINATION,
        },
        Lesson::Jump => Goal::JumpGoose,
        Lesson::Wall => Goal::CloseGap,
        Lesson::Trap => Goal::TrapFox { moves: 1 },
    }
}

fn passed(language: Language, lesson: Lesson, after: &History, settings: Settings) -> Message {
    let geese = captures_needed(
        Lesson::RULE_SET,
        usize::from(Lesson::RULE_SET.rules().geese),
    );
    let card = card(
        language,
        lesson,
        t!(language, tutorial_passed, lesson, geese),
    );
    let scene = exercise::scene(after, goal(lesson), settings).with_danger();
    let message = Message::with_board(language, card, scene, settings.text_board);
    let Some(next) = lesson.next() else {
        let first_game = |side| CoachControl::FirstGame(side).into();
        return message.with_buttons(play_buttons(language, first_game));
    };
    let next = CoachControl::Lesson(next, Tap::Look);
    message.with_buttons([Button::new(t!(language, button_next_lesson), next).style(Style::Green)])
}

fn card(language: Language, lesson: Lesson, news: String) -> Card {
    let (number, lessons, rule_set) = (lesson.number(), Lesson::ALL.len(), Lesson::RULE_SET);
    let body = t!(language, tutorial_progress, number, lessons, rule_set);
    Card::new(t!(language, tutorial_title, lesson), body).footer(news)
}
