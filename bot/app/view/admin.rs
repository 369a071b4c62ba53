//! Replies to those who manage a server.

use super::markup::sentences;
use super::{Button, Control, Message, Style};
use crate::basics::GameId;
use crate::language::{Language, t};
use crate::tournament::Replay;

pub fn ended(language: Language, game: GameId, replay: Option<Replay>) -> Message {
    with_replay(language, t!(language, admin_ended, game), replay)
}

pub fn voided(language: Language, game: GameId, replay: Option<Replay>) -> Message {
    with_replay(language, t!(language, admin_voided, game), replay)
}

fn with_replay(language: Language, done: String, replay: Option<Replay>) -> Message {
    let replay = replay.map(|replay| match replay {
        Replay::PlayedAgain => t!(language, tournament_played_again),
        Replay::Forfeited => t!(language, tournament_replay_forfeited),
        Replay::ForfeitedByBoth => t!(language, tournament_replay_forfeited_by_both),
        Replay::NeverInArena => t!(language, arena_not_replayed),
        Replay::Stands => t!(language, tournament_result_stands),
    });
    Message::plain(sentences([Some(done), replay]))
}

pub fn confirm_reset(language: Language) -> Message {
    Message::plain(t!(language, admin_confirm_reset)).with_buttons([
        Button::new(t!(language, button_confirm), Control::ResetLeaderboard).style(Style::Red),
        Button::new(t!(language, button_keep_leaderboard), Control::Dismiss),
    ])
}

pub fn was_reset(language: Language) -> Message {
    Message::plain(t!(language, admin_was_reset))
}
