//! The `custom_id` format of a setting with its value.

use crate::basics::Key;
use crate::settings::{Setting, Settings};

pub fn encode(setting: Setting) -> String {
    let switch = |on| if on { "on" } else { "off" };
    let (name, value) = match setting {
        Setting::Colour(colour) => ("colour", colour.map(Key::key)),
        Setting::Rules(rules) => ("rules", rules.map(Key::key)),
        Setting::OneTap(on) => ("one-tap", Some(switch(on))),
        Setting::Danger(on) => ("danger", on.map(switch)),
        Setting::TextBoard(on) => ("text-board", Some(switch(on))),
        Setting::Notify(notify) => ("notify", Some(notify.key())),
        Setting::Challenges(on) => ("challenges", Some(switch(on))),
        Setting::Language(language) => ("language", language.map(Key::key)),
    };
    format!("{name}:{}", value.unwrap_or("unset"))
}

pub fn decode(parts: &[&str]) -> Option<Setting> {
    let (text, each) = (parts.join(":"), Settings::default().each());
    let mut all = each.into_iter().flat_map(Setting::values);
    all.find(|&setting| encode(setting) == text)
}
