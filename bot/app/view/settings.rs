//! A player's settings.

use super::{Card, Message};
use crate::language::{Language, t};
use crate::settings::Settings;

pub fn settings(language: Language, settings: Settings, changed: bool) -> Message {
    let body = [
        match settings.colour {
            Some(colour) => t!(language, settings_colour, colour),
            None => t!(language, settings_usual_colour),
        },
        match settings.rules {
            Some(rule_set) => t!(language, settings_rules, rule_set),
            None => t!(language, settings_server_rules),
        },
        t!(language, settings_one_tap, on = settings.one_tap),
        match settings.danger {
            Some(on) => t!(language, settings_danger, on),
            None => t!(language, settings_danger_by_level),
        },
        t!(language, settings_text_board, on = settings.text_board),
        t!(language, settings_notify, notify = settings.notify),
        t!(language, settings_challenges, on = settings.challenges),
        match settings.language {
            Some(chosen) => t!(language, settings_language, name = chosen.name()),
            None => t!(language, settings_client_language),
        },
    ];
    let card = Card::new(t!(language, settings_title, changed), body.join("\n"));
    card.footer(t!(language, settings_footer)).into()
}
