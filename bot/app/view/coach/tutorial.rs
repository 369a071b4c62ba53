//! The tutorial: four lessons of one move each.

use foxgeese_engine::{History, Move, Point};
use strum::VariantArray;

use super::{CoachControl, exercise};
use crate::game::Settings;
use crate::training::{Lesson, Miss, Tap};
use crate::view::help::easy_game_buttons;
use crate::view::words::{self, captures_needed, points};
use crate::view::{Button, Card, Message, Style};

/// Follows a player's first game, whose clock may be running.
pub fn offer() -> Message {
    Message::plain("New to Fox and Geese? Learn it in a minute.").with_buttons([button()])
}

pub fn button() -> Button {
    Button::new("Tutorial", CoachControl::Tutorial)
        .emoji("🎓")
        .style(Style::Blue)
}

pub fn lesson(lesson: Lesson, picked: Option<Point>, settings: Settings) -> Message {
    asking(
        lesson,
        format!("{} {}", teaching(lesson), task(lesson)),
        picked,
        settings,
    )
}

/// What comes of playing `played` in the lesson.
pub fn answer(lesson: Lesson, played: Move, settings: Settings) -> Message {
    match lesson.judge(played) {
        Ok(after) => passed(lesson, &after, settings),
        Err(miss) => {
            let news = format!("❌ {} Try again. {}", reason(miss, played), task(lesson));
            asking(lesson, news, None, settings)
        }
    }
}

fn asking(lesson: Lesson, news: String, picked: Option<Point>, settings: Settings) -> Message {
    let control = |tap: Tap| CoachControl::Lesson(lesson, tap);
    exercise::to_play(
        card(lesson, news),
        (&lesson.start(), picked),
        goal(lesson),
        settings,
        control,
    )
}

fn passed(lesson: Lesson, after: &History, settings: Settings) -> Message {
    let card = card(lesson, format!("✅ {}", praise(lesson)));
    let message = Message::with_board(
        card,
        exercise::scene(after, goal(lesson), settings),
        settings.text_board,
    );
    match lesson.next() {
        Some(next) => {
            message.with_buttons([
                Button::new("Next", CoachControl::Lesson(next, Tap::Look)).style(Style::Green)
            ])
        }
        None => message.with_buttons(easy_game_buttons(|side| {
            CoachControl::FirstGame(side).into()
        })),
    }
}

fn card(lesson: Lesson, news: String) -> Card {
    let title = match lesson {
        Lesson::Step => "Step",
        Lesson::Jump => "Jump",
        Lesson::Wall => "Keep the wall",
        Lesson::Trap => "Close the trap",
    };
    let body = format!(
        "Tutorial · lesson {} of {} · {} rules",
        lesson.number(),
        Lesson::VARIANTS.len(),
        Lesson::RULE_SET
    );
    Card::new(format!("🎓 {title}"), body).footer(news)
}

fn teaching(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Step => {
            "You are the fox. Pieces stand on points, and step along the lines, one point a turn."
        }
        Lesson::Jump => {
            "The fox takes a goose by jumping over it, onto the empty point right behind it."
        }
        Lesson::Wall => {
            "Now you are the geese. They step forward or sideways, never back, and cannot jump. \
             The point behind d3 is empty, so the fox could jump that goose."
        }
        Lesson::Trap => {
            "The geese win when the fox can neither step nor jump. It is in the top corner."
        }
    }
}

fn task(lesson: Lesson) -> String {
    match lesson {
        Lesson::Step => format!("Step up to {}.", Lesson::DESTINATION),
        Lesson::Jump => "Take the goose that has strayed.".to_owned(),
        Lesson::Wall => "Close the gap.".to_owned(),
        Lesson::Trap => "Trap the fox in one move.".to_owned(),
    }
}

/// The task, as short as the picture needs it.
fn goal(lesson: Lesson) -> [String; 2] {
    match lesson {
        Lesson::Step => ["Step up".to_owned(), format!("to {}", Lesson::DESTINATION)],
        Lesson::Jump => ["Jump over", "a goose"].map(String::from),
        Lesson::Wall => ["Close", "the gap"].map(String::from),
        Lesson::Trap => ["Trap the fox", "in 1 move"].map(String::from),
    }
}

fn praise(lesson: Lesson) -> String {
    let rule_set = Lesson::RULE_SET;
    match lesson {
        Lesson::Step => "That is a step. The fox may go up, down, left or right.".to_owned(),
        Lesson::Jump => format!(
            "Taken! The fox wins when it has taken {}.",
            words::geese(captures_needed(rule_set, rule_set.rules().geese.into()))
        ),
        Lesson::Wall => "The wall holds. A goose is safe while the point behind it is filled, so advance together.".to_owned(),
        Lesson::Trap => "Trapped! The geese win.\nThat is the whole game. Try it against the easy computer.".to_owned(),
    }
}

fn reason(miss: Miss, played: Move) -> String {
    match miss {
        Miss::WrongWay => format!(
            "That steps to {}. {} is the point right above the fox.",
            played.to(),
            Lesson::DESTINATION
        ),
        Miss::OnlyAStep => {
            format!("{played} is only a step, and takes nothing. A jump's button says Jump.")
        }
        Miss::Hangs(jump) => format!(
            "After {played} the fox jumps the goose on {}, because {} is empty.",
            points(jump.captures()),
            jump.to()
        ),
        Miss::Escapes(step) => format!("After {played} the fox can still step to {}.", step.to()),
    }
}
