//! A server's games, leaderboard or tournament as a CSV file, and the message that carries it.

mod cell;
mod sheet;
pub mod tables;

pub use sheet::{Sheet, SheetFile};

use super::markup::lines;
use super::names::{bold, plain_text};
use super::{Document, Message};
use crate::language::{Language, t};
use crate::tournament::Tournament;

pub fn games(language: Language, file: SheetFile, has_hidden_channels: bool) -> Message {
    let text = lines([
        Some(t!(language, export_games, rows = file.rows)),
        has_hidden_channels.then(|| t!(language, export_hidden_channels)),
    ]);
    with_file(language, text, file)
}

pub fn leaderboard(language: Language, file: SheetFile) -> Message {
    let text = t!(language, export_leaderboard, rows = file.rows);
    with_file(language, text, file)
}

pub fn tournament(language: Language, tournament: &Tournament, file: SheetFile) -> Message {
    let (name, id) = (bold(&plain_text(&tournament.terms.name)), tournament.id);
    with_file(language, t!(language, export_tournament, name, id), file)
}

fn with_file(language: Language, text: String, file: SheetFile) -> Message {
    Message {
        document: Some(Document {
            name: file.name,
            description: t!(language, export_description),
            content: file.content,
            stand_in: None,
        }),
        ..Message::plain(text)
    }
}
