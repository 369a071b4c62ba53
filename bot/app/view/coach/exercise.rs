//! A position outside any game, with the real picture and the real buttons.

use foxgeese_engine::{History, RuleSet};

use super::CoachControl;
use crate::coach::Tap;
use crate::game::{Picked, Playable};
use crate::language::Language;
use crate::render::{Goal, Scene};
use crate::settings::Settings;
use crate::view::board::{colours_favouring, move_buttons, plain_scene, prompt, selection};
use crate::view::{Card, Message};

/// Adds what to tap to the footer of `card`, and the buttons for it. `scene` is the picture of `history`.
pub fn to_play(
    language: Language,
    mut card: Card,
    (history, picked): (&History, Option<Picked>),
    mut scene: Scene,
    settings: Settings,
    control: impl Fn(Tap) -> CoachControl,
) -> Message {
    let playable = Playable::from(history.clone());
    let picked = picked.filter(|picked| picked.applies_to(&playable));
    let one_tap = settings.one_tap;
    card.footer += &format!("\n{}", prompt(language, &playable, picked, one_tap, None));
    scene.selection = selection(&playable, picked);
    let buttons = move_buttons(language, &playable, picked, one_tap, |tap| {
        control(tap.into()).into()
    });
    Message::with_board(language, card, scene, settings.text_board).with_rows(buttons)
}

pub fn scene(history: &History, goal: Goal, settings: Settings) -> Scene {
    Scene {
        goal: Some(goal),
        ..scene_of(RuleSet::Classic, &history.clone().into(), settings)
    }
}

/// The player's colour goes to the side that moves first.
pub fn scene_of(rule_set: RuleSet, playable: &Playable, settings: Settings) -> Scene {
    Scene {
        colours: colours_favouring(playable.history.start().turn(), settings.colour, None),
        ..plain_scene(rule_set.into(), playable)
    }
}
