//! One position of a lesson: to be played, or solved.

use foxgeese_engine::coach::Goal;
use foxgeese_engine::{Bitboard, History, Move, RuleSet};

use super::{CourseControl, lessons_button, name, onward_button, tally};
use crate::coach::{CourseProgress, Exercise, Tap};
use crate::game::Picked;
use crate::language::{Language, t};
use crate::render::Scene;
use crate::settings::Settings;
use crate::view::coach::{CoachControl, TrainerControl, exercise, puzzle};
use crate::view::markup::{points, sentences};
use crate::view::sides::side_emoji;
use crate::view::{Button, Card, Message, Style};

/// An exercise, as one person sees it.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub language: Language,
    pub exercise: Exercise,
    pub settings: Settings,
}

impl Sheet {
    pub fn asking(self, picked: Option<Picked>, hint: Option<Move>) -> Message {
        let (language, history) = (self.language, self.exercise.history());
        let news = match (hint, history.moves()) {
            (Some(best), _) => format!("💡 {}", t!(language, hint_play, best)),
            (None, &[.., played, reply]) => self.going_on(&history, played, reply),
            (None, _) => {
                let task = t!(language, course_task, exercise = self.exercise.key());
                format!("{} {task}", side_emoji(self.exercise.lesson().side()))
            }
        };
        let scene = Scene {
            arrow: hint,
            ..self.scene(&history, self.exercise.puzzle().moves_left(&history))
        };
        let control = |tap| CoachControl::Course(CourseControl::Tap(self.exercise, tap));
        let (card, position) = (self.card(news), (&history, picked));
        exercise::to_play(language, card, position, scene, self.settings, control)
            .with_buttons([self.hint_button(), lessons_button(language)])
    }

    /// What the right move `played` did, and what is left to do after the `reply`.
    fn going_on(self, history: &History, played: Move, reply: Move) -> String {
        let (language, goal) = (self.language, self.exercise.puzzle().goal);
        let (side, attacked) = (goal.side(), attacked(history, history.moves().len() - 1));
        if goal == Goal::WinGoose && !attacked.is_empty() {
            return t!(
                language,
                course_attacks,
                played,
                at = points(attacked),
                reply
            );
        }
        sentences([
            Some(t!(language, puzzle_right, played, side, reply)),
            (goal.is_defence()).then(|| t!(language, course_hold_on, side)),
        ])
    }

    pub fn solved(self, end: &History, progress: &CourseProgress) -> Message {
        let (language, exercise) = (self.language, self.exercise);
        let why = t!(language, course_why, exercise = exercise.key());
        let show = |news| {
            let scene = self.scene(end, exercise.puzzle().moves);
            Message::with_board(language, self.card(news), scene, self.settings.text_board)
        };
        if let Some(next) = exercise.next() {
            let next = CourseControl::Tap(next, Tap::Look);
            let next = Button::new(t!(language, button_next_lesson), next).style(Style::Green);
            return show(format!("✅ {why}")).with_buttons([next, lessons_button(language)]);
        }
        let train = exercise.lesson().theme().map(|theme| {
            let open = TrainerControl::Open(Some(theme));
            Button::new(t!(language, button_more_like_this), open)
        });
        let tally = tally(language, progress.lessons_done());
        show(format!("✅ {why}\n🎓 {tally}"))
            .with_buttons([onward_button(language, progress)])
            .with_buttons(train.into_iter().chain([lessons_button(language)]))
    }

    pub(super) fn hint_button(self) -> Button {
        let hint = CourseControl::Hint(self.exercise);
        Button::new(t!(self.language, button_hint), hint).emoji("💡")
    }

    /// The goal in the picture names this many `moves`.
    pub(super) fn scene(self, history: &History, moves: u8) -> Scene {
        let goal = puzzle::goal(self.exercise.puzzle().goal, moves);
        exercise::scene(history, goal, self.settings).with_danger()
    }

    pub(super) fn card(self, news: String) -> Card {
        let (language, lesson) = (self.language, self.exercise.lesson());
        let (number, positions) = (self.exercise.index() + 1, lesson.puzzles.len());
        let side = t!(language, course_side, side = lesson.side());
        let place = t!(language, course_position, number, positions);
        let title = format!("🎓 {}", name(language, lesson));
        Card::new(title, format!("{side} · {place}")).footer(news)
    }
}

/// The geese that the fox could jump after this many `plies`.
pub(super) fn attacked(history: &History, plies: usize) -> Bitboard {
    let scene = Scene::after(RuleSet::Classic, history, plies);
    scene.with_danger().in_danger
}
