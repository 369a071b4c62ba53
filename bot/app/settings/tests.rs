//! A change touches only the settings that it names.

use foxgeese_engine::Level;

use super::*;
use crate::basics::RulesChoice;
use crate::language::Language;

#[test]
fn setting_or_clearing_one_of_a_players_settings_keeps_the_others() {
    let old = Settings {
        colour: Some(Colour::Red),
        rules: Some(RulesChoice::Sprint),
        one_tap: false,
        danger: Some(true),
        text_board: true,
        notify: Notify::Off,
        challenges: false,
        language: Some(Language::ENGLISH),
    };
    for (index, setting) in old.each().into_iter().enumerate() {
        for value in setting.values() {
            let mut expected = old.each();
            expected[index] = value;
            assert_eq!(SettingsChange::from(value).applied_to(old).each(), expected);
        }
    }
}

#[test]
fn clearing_one_of_a_servers_settings_keeps_the_others() {
    let old = ServerSettings {
        rules: Some(RulesChoice::Sprint),
        channel: "1".parse().ok(),
        threads: true,
        puzzle_hour: Some(9),
        organisers: Organisers::Everyone,
        ..Default::default()
    };
    let change = ServerChange {
        clear: Some(ServerClearable::Rules),
        ..Default::default()
    };
    assert_eq!(
        change.applied_to(old),
        ServerSettings { rules: None, ..old }
    );
}

#[test]
fn danger_is_marked_up_to_casual_unless_the_player_has_chosen() {
    for (danger, expected) in [
        (None, [true, false]),
        (Some(true), [true, true]),
        (Some(false), [false, false]),
    ] {
        let settings = Settings {
            danger,
            ..Settings::default()
        };
        let marked = [Level::Casual, Level::Medium].map(|it| settings.marks_danger_against(it));
        assert_eq!(marked, expected);
    }
}
