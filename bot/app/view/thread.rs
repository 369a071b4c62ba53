//! A game's thread: its name, and the short message that stands for it in the channel.

use super::board::{outcome, pairing_heading, why_not_played};
use super::markup::{joined, shortened, url};
use super::names::{plain_player, player};
use super::{Button, Message};
use crate::basics::Link;
use crate::game::{Phase, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;

pub fn name(language: Language, details: &GameDetails) -> String {
    let [first, second] = Seat::BOTH.map(|seat| plain_player(language, details, seat));
    shortened(t!(language, thread_name, first, second))
}

/// The placeholder that is shown until the thread exists.
pub fn opening(language: Language, details: &GameDetails) -> Message {
    let lines = [players(language, details), t!(language, thread_opening)];
    Message::plain(lines.join("\n"))
}

/// `games` are the thread's latest, the oldest first.
pub fn summary(language: Language, games: &[GameDetails]) -> Option<Message> {
    let latest = games.last()?;
    let line = |details: &GameDetails| {
        let game = details.game.id;
        match outcome(language, details) {
            _ if details.game.phase == Phase::AwaitingReady => t!(language, pairing_awaits_ready),
            _ if details.game.is_open() => t!(language, thread_in_play, game),
            Some(result) => t!(language, thread_result, game, result),
            None => why_not_played(language, details)
                .unwrap_or_else(|| t!(language, thread_not_played, game)),
        }
    };
    let lines = [players(language, latest)].into_iter();
    let text = joined(lines.chain(games.iter().map(line)), "\n");
    let channel = Link {
        message: None,
        ..latest.link()
    };
    let link = Button::link(t!(language, button_go_to_game), url(channel));
    Some(Message::plain(text).with_buttons([link]))
}

fn players(language: Language, details: &GameDetails) -> String {
    if details.game.terms.is_pairing() {
        return pairing_heading(language, details);
    }
    let [first, second] = Seat::BOTH.map(|seat| player(language, details, seat));
    t!(language, thread_players, first, second)
}
