//! What is stored about a player, and the way to get or delete it.

use super::{Button, Card, Control, Document, Message, Style};
use crate::language::{Language, t};
use crate::records::DataFile;

pub fn privacy(language: Language) -> Message {
    let card = Card::new(t!(language, privacy_title), t!(language, privacy_stored));
    Message::from(card).with_buttons([
        Button::new(t!(language, button_send_data), Control::ExportData),
        Button::new(t!(language, button_delete_data), Control::AskToDeleteData).style(Style::Red),
    ])
}

pub fn export(language: Language, file: DataFile) -> Message {
    let (name, description, content) = match file {
        DataFile::Json(content) => (DataFile::JSON_NAME, t!(language, privacy_json), content),
        DataFile::Zip(content) => ("foxgeese-data.zip", t!(language, privacy_zip), content),
        DataFile::TooLarge => return Message::plain(t!(language, privacy_too_large)),
    };
    Message {
        document: Some(Document {
            name: name.to_owned(),
            description,
            content,
            stand_in: None,
        }),
        ..Message::plain(t!(language, privacy_export))
    }
}

pub fn confirm_deletion(language: Language) -> Message {
    Message::plain(t!(language, privacy_confirm)).with_buttons([
        Button::new(t!(language, button_confirm), Control::DeleteData).style(Style::Red),
        Button::new(t!(language, button_keep_data), Control::Dismiss),
    ])
}

pub fn deleted(language: Language) -> Message {
    Message::plain(t!(language, privacy_deleted))
}
