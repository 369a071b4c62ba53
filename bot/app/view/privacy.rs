//! What is stored about a player, and the way to get or delete it.

use super::{Button, Card, Control, Document, Message, Style};
use crate::language::{Language, t};
use crate::records::{COPIES_KEPT_DAYS, DataFile};

pub fn privacy(language: Language) -> Message {
    let card = Card::new(t!(language, privacy_title), t!(language, privacy_stored));
    Message::from(card).with_buttons([
        Button::new(t!(language, button_send_data), Control::ExportData),
        Button::new(t!(language, button_delete_data), Control::AskToDeleteData).style(Style::Red),
    ])
}

/// `number` counts the files of one export from 1.
pub fn export(language: Language, file: DataFile, number: u32, has_more: bool) -> Message {
    let (name, description, content) = match file {
        DataFile::Json(content) => (
            DataFile::JSON_NAME.to_owned(),
            t!(language, privacy_json),
            content,
        ),
        DataFile::Zip(content) => {
            let name = match (number, has_more) {
                (1, false) => "foxgeese-data.zip".to_owned(),
                _ => format!("foxgeese-data-{number}.zip"),
            };
            (name, t!(language, privacy_zip), content)
        }
    };
    let text = match has_more {
        true => t!(language, privacy_more_follows),
        false => t!(language, privacy_export),
    };
    Message {
        document: Some(Document {
            name,
            description,
            content,
            stand_in: None,
        }),
        ..Message::plain(text)
    }
}

pub fn confirm_deletion(language: Language) -> Message {
    Message::plain(t!(language, privacy_confirm)).with_buttons([
        Button::new(t!(language, button_confirm), Control::DeleteData).style(Style::Red),
        Button::new(t!(language, button_keep_data), Control::Dismiss),
    ])
}

pub fn deleted(language: Language) -> Message {
    Message::plain(t!(language, privacy_deleted, days = COPIES_KEPT_DAYS))
}
