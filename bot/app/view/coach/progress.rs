//! The part of a player's stats that says how far they have come.

use super::{TrainerControl, course};
use crate::language::{Language, t};
use crate::records::{Progress, ThemeScore};
use crate::view::markup::{lines, marked_rating};
use crate::view::{Button, Style};

/// The heading and the text, which is empty for a player who has not begun.
pub fn section(language: Language, progress: &Progress) -> (String, String) {
    let done = progress.lessons_done;
    let lessons = (done > 0).then(|| course::tally(language, done));
    let rating = (progress.puzzle_rating)
        .map(|rating| t!(language, trainer_rating, rating = marked_rating(rating)));
    let weakest = progress.weakest_theme.map(|score| {
        let ThemeScore {
            theme,
            solved,
            tried,
        } = score;
        t!(language, progress_weakest, theme, solved, tried)
    });
    (
        t!(language, progress_title),
        lines([lessons, rating, weakest]),
    )
}

pub fn train_button(language: Language, progress: &Progress) -> Option<Button> {
    let theme = progress.weakest_theme?.theme;
    let label = t!(language, button_train_theme, theme);
    Some(Button::new(label, TrainerControl::Open(Some(theme))).style(Style::Blue))
}
