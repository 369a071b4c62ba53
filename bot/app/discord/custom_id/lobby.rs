//! The `custom_id` formats of the lobby's controls.

use super::read;
use crate::basics::Key;
use crate::game::{ChallengeChoice, SoloChoice};
use crate::view::lobby::LobbyControl::{self, *};

pub fn encode(control: LobbyControl) -> String {
    let solo = |it: SoloChoice| [it.side.key(), it.level.key(), it.rules.key()].join(":");
    let challenge = |it: ChallengeChoice| [it.rules.key(), it.pace.key()].join(":");
    match control {
        Show => "show".to_owned(),
        Commands => "commands".to_owned(),
        MoreCommands => "more-commands".to_owned(),
        Shortcut(to) => format!("open:{}", to.key()),
        Resume(game) => format!("resume:{game}"),
        Play => "play".to_owned(),
        ChooseSolo(None) => "solo".to_owned(),
        ChooseSolo(Some(choice)) => format!("solo:{}", solo(choice)),
        StartSolo(choice) => format!("play:{}", solo(choice)),
        ChooseChallenge(None) => "challenge".to_owned(),
        ChooseChallenge(Some(choice)) => format!("challenge:{}", challenge(choice)),
        ChallengeMember(choice) => format!("member:{}", challenge(choice)),
        ChallengeAnyone(choice) => format!("anyone:{}", challenge(choice)),
        QuickGame => "quick".to_owned(),
        StartAlerts => "alerts".to_owned(),
        StopAlerts(server) => format!("no-alerts:{server}"),
    }
}

pub fn decode(parts: &[&str]) -> Option<LobbyControl> {
    let solo = |side, level, rules| {
        Some(SoloChoice {
            side: Key::from_key(side)?,
            level: Key::from_key(level)?,
            rules: Key::from_key(rules)?,
        })
    };
    let challenge = |rules, pace| {
        Some(ChallengeChoice {
            rules: Key::from_key(rules)?,
            pace: Key::from_key(pace)?,
        })
    };
    Some(match *parts {
        ["show"] => Show,
        ["commands"] => Commands,
        ["more-commands"] => MoreCommands,
        ["open", to] => Shortcut(Key::from_key(to)?),
        ["resume", game] => Resume(read(game)?),
        ["play"] => Play,
        ["solo"] => ChooseSolo(None),
        ["solo", side, level, rules] => ChooseSolo(Some(solo(side, level, rules)?)),
        ["play", side, level, rules] => StartSolo(solo(side, level, rules)?),
        ["challenge"] => ChooseChallenge(None),
        ["challenge", rules, pace] => ChooseChallenge(Some(challenge(rules, pace)?)),
        ["member", rules, pace] => ChallengeMember(challenge(rules, pace)?),
        ["anyone", rules, pace] => ChallengeAnyone(challenge(rules, pace)?),
        ["quick"] => QuickGame,
        ["alerts"] => StartAlerts,
        ["no-alerts", server] => StopAlerts(read(server)?),
        _ => return None,
    })
}
