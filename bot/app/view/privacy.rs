//! What is stored about a player, and the way to get or delete it.

use serde_json::Value;

use super::{Button, Card, Control, Document, Message, Style};

/// Under the 10 MiB that Discord takes in one file.
const LARGEST_FILE: usize = 9 << 20;

pub fn privacy() -> Message {
    let card = Card::new(
        "Your data",
        "This bot stores only what it needs to run your games:\n\
         - your Discord id, and your name in each server or chat where you played or were challenged\n\
         - your settings\n\
         - your games: their moves, times and results, and the channel that they are in\n\
         - your scores, ratings and puzzle results\n\n\
         It cannot read your messages, and shares nothing. Data is kept until you delete it.",
    );
    Message::from(card).with_buttons([
        Button::new("Send my data", Control::ExportData),
        Button::new("Delete my data", Control::AskToDeleteData).style(Style::Red),
    ])
}

pub fn export(data: &Value) -> Message {
    let mut content = format!("{data:#}");
    if content.len() > LARGEST_FILE {
        content = data.to_string();
    }
    if content.len() > LARGEST_FILE {
        return Message::plain(
            "Your data is too large for a Discord file. Please ask whoever runs this bot for a copy.",
        );
    }
    let document = Document {
        name: "foxgeese-data.json".to_owned(),
        description: "All that this bot stores about you, as JSON.".to_owned(),
        content: content.into(),
    };
    Message {
        document: Some(document),
        ..Message::plain(
            "This is all that I store about you. Times are in milliseconds since 1970, UTC.",
        )
    }
}

pub fn confirm_deletion() -> Message {
    Message::plain(
        "Delete all your data, in every server? This cannot be undone.\n\
         Your open games are resigned. Your settings, scores, ratings, puzzle results and solo games are erased. \
         Your opponents keep their results, against an anonymous player.",
    )
    .with_buttons([
        Button::new("Confirm", Control::DeleteData).style(Style::Red),
        Button::new("Keep my data", Control::Dismiss),
    ])
}

pub fn deleted() -> Message {
    Message::plain(
        "Your data has been deleted. Messages that are already in channels stay there, like any others.",
    )
}
