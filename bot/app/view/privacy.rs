//! What is stored about a player, and the way to get or delete it.

use super::{Button, Card, Control, Document, Message, Style};
use crate::records::DataFile;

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

pub fn export(file: DataFile) -> Message {
    let (name, form, content) = match file {
        DataFile::Json(content) => (DataFile::JSON_NAME, "JSON", content),
        DataFile::Zip(content) => ("foxgeese-data.zip", "JSON in a ZIP archive", content),
        DataFile::TooLarge => {
            return Message::plain(
                "Your data is too large for a Discord file. Please ask whoever runs this bot for a copy.",
            );
        }
    };
    let document = Document {
        name: name.to_owned(),
        description: format!("All that this bot stores about you, as {form}."),
        content,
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
