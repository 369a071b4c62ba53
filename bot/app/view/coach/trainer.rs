//! What the trainer adds to a puzzle: where it is from, the rating, and the way to the next.

use foxgeese_engine::coach::{PoolPuzzle, Theme};

use super::CoachControl;
use crate::coach::{Origin, Stake, Training};
use crate::language::{Language, t};
use crate::view::markup::{joined, lines, marked_rating, signed};
use crate::view::sides::side_emoji;
use crate::view::{Button, Card, Control, Message, Row, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainerControl {
    /// Opens today's puzzle, or the trainer once that is finished.
    Puzzles,
    /// Opens the trainer in a message of its own.
    Open(Option<Theme>),
    /// Shows the next puzzle in place of the one that was clicked.
    Next(Option<Theme>),
}

impl From<TrainerControl> for Control {
    fn from(control: TrainerControl) -> Self {
        CoachControl::Trainer(control).into()
    }
}

/// Themes would give a puzzle away, so they are named only once it `is_over`.
pub(super) fn card(language: Language, training: Training, is_over: bool, news: String) -> Card {
    let Training { trainee, origin } = training;
    let picked = trainee.theme.map(|theme| t!(language, theme_name, theme));
    let title = joined(
        [format!("🧩 {}", t!(language, trainer_title))]
            .into_iter()
            .chain(picked),
        " · ",
    );
    let rating = t!(
        language,
        trainer_rating,
        rating = marked_rating(trainee.rating)
    );
    let about = match origin {
        Origin::Pool(place, _) if is_over => lines([PoolPuzzle::shipped()
            .get(place)
            .map(|it| described(language, it))]),
        Origin::Pool(_, Stake::Open) => format!("{rating}\n{}", t!(language, trainer_about_rated)),
        Origin::Pool(_, Stake::Settled(_)) => t!(language, trainer_about_rated),
        Origin::Pool(_, Stake::Repeat) => t!(language, trainer_about_repeat),
        Origin::Blunder { game, played } => t!(language, trainer_about_blunder, game, played),
        Origin::Practice => t!(language, puzzle_about_practice),
    };
    let remark = match origin {
        Origin::Pool(_, Stake::Settled(gain)) => Some(format!("{rating} ({})", signed(gain))),
        _ => (training.is_too_hard()).then(|| t!(language, trainer_too_hard)),
    };
    Card::new(title, about).footer(lines([Some(news), remark]))
}

fn described(language: Language, puzzle: &PoolPuzzle) -> String {
    let names = (puzzle.themes.iter()).map(|&theme| t!(language, theme_name, theme));
    let (themes, difficulty) = (joined(names, " · "), puzzle.difficulty.to_string());
    t!(language, trainer_about_finished, themes, difficulty)
}

pub(super) fn open_button(language: Language) -> Button {
    Button::new(t!(language, button_trainer), TrainerControl::Open(None))
}

/// Leaves the picked theme, and its open puzzle unrated.
pub(super) fn leave_button(language: Language) -> Button {
    Button::new(t!(language, trainer_any_theme), TrainerControl::Next(None))
}

/// Adds the button for the next puzzle, and the menu of themes.
pub(super) fn with_next(language: Language, message: Message, picked: Option<Theme>) -> Message {
    let next = Button::new(
        t!(language, button_next_puzzle),
        TrainerControl::Next(picked),
    );
    let mut message = message.with_buttons([next.style(Style::Blue)]);
    let option = |theme: Option<Theme>| {
        let label = theme.map_or(t!(language, trainer_any_theme), |theme| {
            format!(
                "{} {}",
                side_emoji(theme.side()),
                t!(language, theme_name, theme)
            )
        });
        (label, TrainerControl::Next(theme).into())
    };
    let themes = [None].into_iter().chain(Theme::ALL.map(Some));
    message.rows.push(Row::Select {
        prompt: Some(t!(language, trainer_pick_theme)),
        options: themes.map(option).collect(),
        chosen: None,
    });
    message
}
