//! The menus that set up a game. Each entry holds the whole choice, so nothing is stored.

use foxgeese_engine::Level;

use super::{LobbyControl, back_button, play_button};
use crate::basics::{Key, RulesChoice};
use crate::game::{ChallengeChoice, Pace, SideChoice, SoloChoice};
use crate::language::{Language, t};
use crate::view::shared::{pace_choice, rules_choice};
use crate::view::{Button, Card, Message, Row};

pub fn choose_solo(language: Language, choice: SoloChoice) -> Message {
    let show = |choice| LobbyControl::ChooseSolo(Some(choice));
    let side = |side| {
        (
            t!(language, choice_side, side),
            show(SoloChoice { side, ..choice }),
        )
    };
    let level = |level| {
        (
            t!(language, choice_level, level),
            show(SoloChoice { level, ..choice }),
        )
    };
    let rules = |rules| {
        (
            rules_choice(language, rules),
            show(SoloChoice { rules, ..choice }),
        )
    };
    let rows = vec![
        menu(SideChoice::ALL, choice.side, side),
        menu(&Level::ALL, choice.level, level),
        menu(RulesChoice::ALL, choice.rules, rules),
    ];
    let card = Card::new(t!(language, button_play_computer), "");
    let play = play_button(language, LobbyControl::StartSolo(choice));
    Message {
        rows,
        ..card.into()
    }
    .with_buttons([play, back_button(language)])
}

/// Without the bot there are no deadlines, so there is no pace to choose.
pub fn choose_challenge(language: Language, choice: ChallengeChoice, bot_present: bool) -> Message {
    let show = |choice| LobbyControl::ChooseChallenge(Some(choice));
    let rules = |rules| {
        (
            rules_choice(language, rules),
            show(ChallengeChoice { rules, ..choice }),
        )
    };
    let pace = |pace| {
        (
            pace_choice(language, pace),
            show(ChallengeChoice { pace, ..choice }),
        )
    };
    let mut rows = vec![menu(RulesChoice::ALL, choice.rules, rules)];
    rows.extend(bot_present.then(|| menu(Pace::ALL, choice.pace, pace)));
    rows.push(Row::Members {
        prompt: t!(language, lobby_pick_member),
        control: LobbyControl::ChallengeMember(choice).into(),
    });
    let card = Card::new(
        t!(language, challenge_title, open = false),
        t!(language, lobby_challenge),
    );
    let anyone = Button::new(
        t!(language, button_challenge_anyone),
        LobbyControl::ChallengeAnyone(choice),
    );
    Message {
        rows,
        ..card.into()
    }
    .with_buttons([anyone, back_button(language)])
}

fn menu<T: Copy + PartialEq>(
    all: &[T],
    chosen: T,
    entry: impl Fn(T) -> (String, LobbyControl),
) -> Row {
    let entries = all.iter().map(|&value| entry(value));
    Row::Select {
        prompt: None,
        options: entries
            .map(|(label, control)| (label, control.into()))
            .collect(),
        chosen: all.iter().position(|&value| value == chosen),
    }
}
