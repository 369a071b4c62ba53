//! A player's settings.

use super::{Card, Message};
use crate::game::{Notify, Settings};

pub fn settings(settings: Settings, changed: bool) -> Message {
    let colour = settings
        .colour
        .map_or("an orange fox, white geese".to_owned(), |colour| {
            colour.to_string()
        });
    let rules = settings
        .rule_set
        .map_or("the server's default".to_owned(), |rule_set| {
            rule_set.to_string()
        });
    let text_board = if settings.text_board { "on" } else { "off" };
    let notify = match settings.notify {
        Notify::Ping => "a ping in the channel",
        Notify::Dm => "a DM with a link",
        Notify::Off => "off",
    };
    let challenges = if settings.challenges {
        "accepted"
    } else {
        "refused"
    };
    let body = format!(
        "`colour` of your pieces: **{colour}**\n\
         `rules` of games that you start: **{rules}**\n\
         `text-board`, for screen readers: **{text_board}**\n\
         `notify` when a game awaits you: **{notify}**\n\
         `challenges` from others: **{challenges}**"
    );
    Card::new(if changed { "Settings saved" } else { "Your settings" }, body)
        .footer("To change one, add it as an option to /foxgeese settings. They follow you to every server.")
        .into()
}
