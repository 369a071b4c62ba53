//! A player's settings, and the menus that change them.

use super::markup::{joined, shortened};
use super::{Card, Control, Message, Row};
use crate::language::{Language, t};
use crate::settings::{Setting, Settings};

pub fn settings(language: Language, settings: Settings, changed: bool) -> Message {
    with_menu(language, settings, changed, None)
}

/// The settings, with a second menu for the values of the `open` one.
pub fn values(language: Language, settings: Settings, open: Setting) -> Message {
    let (each, values) = (settings.each(), open.values());
    let chosen = each.iter().position(|own| values.contains(own));
    let mut message = with_menu(language, settings, false, chosen);
    let entry = |&value| (labels(language, value).1, Control::Set(value));
    message.rows.push(Row::Select {
        prompt: None,
        options: values.iter().map(entry).collect(),
        chosen: values.iter().position(|value| each.contains(value)),
    });
    message
}

fn with_menu(
    language: Language,
    settings: Settings,
    changed: bool,
    chosen: Option<usize>,
) -> Message {
    let body = joined(settings.each().map(|it| line(language, it)), "\n");
    let card = Card::new(t!(language, settings_title, changed), body);
    let entry = |setting| (labels(language, setting).0, Control::OpenSetting(setting));
    let mut message = Message::from(card.footer(t!(language, settings_footer)));
    message.rows.push(Row::Select {
        prompt: Some(t!(language, settings_change)),
        options: settings.each().map(entry).into(),
        chosen,
    });
    message
}

/// The name and the value from a setting's line, without Markdown, which a menu does not show.
fn labels(language: Language, setting: Setting) -> (String, String) {
    let line = line(language, setting).replace('`', "");
    let (name, value) = line.split_once("**").unwrap_or((&line, &line));
    let name = name.trim_end_matches([' ', '\u{a0}', ':', '：']);
    (
        shortened(name.to_owned()),
        shortened(value.replace("**", "")),
    )
}

fn line(language: Language, setting: Setting) -> String {
    match setting {
        Setting::Colour(Some(colour)) => t!(language, settings_colour, colour),
        Setting::Colour(None) => t!(language, settings_usual_colour),
        Setting::Rules(Some(rule_set)) => t!(language, settings_rules, rule_set),
        Setting::Rules(None) => t!(language, settings_server_rules),
        Setting::OneTap(on) => t!(language, settings_one_tap, on),
        Setting::Danger(Some(on)) => t!(language, settings_danger, on),
        Setting::Danger(None) => t!(language, settings_danger_by_level),
        Setting::TextBoard(on) => t!(language, settings_text_board, on),
        Setting::Notify(notify) => t!(language, settings_notify, notify),
        Setting::Challenges(on) => t!(language, settings_challenges, on),
        Setting::Language(Some(chosen)) => t!(language, settings_language, name = chosen.name()),
        Setting::Language(None) => t!(language, settings_client_language),
    }
}
