//! A list's page number, and the buttons that turn its pages.

use super::{Button, Control};
use crate::language::{Language, t};
use crate::lists::Paging;

pub fn page_number(language: Language, Paging { page, pages }: Paging) -> String {
    t!(language, leaderboard_page, number = page + 1, pages)
}

/// Returns no buttons for a list of one page.
pub fn page_buttons(
    language: Language,
    paging: Paging,
    turn_to: impl Fn(u32) -> Control,
) -> Vec<Button> {
    if paging.pages == 1 {
        return Vec::new();
    }
    vec![
        Button::optional(
            t!(language, button_previous_page),
            paging.previous().map(&turn_to),
        ),
        Button::optional(t!(language, button_next_page), paging.next().map(&turn_to)),
    ]
}
