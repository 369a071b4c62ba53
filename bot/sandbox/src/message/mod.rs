//! Messages: what they hold, what Discord allows in them, and where they are kept.

mod component;
mod draft;
mod embed;
mod file;
mod mentions;
mod posting;
mod store;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use component::{Button, ButtonStyle, Emoji, Row, Select, SelectOption, UserSelect};
pub(crate) use draft::{Draft, Upload};
pub use embed::{Author, Embed, Field, Footer, Media};
pub use file::File;
pub(crate) use file::MAX_FILE_BYTES;
pub(crate) use store::Store;

use crate::Id;

/// One of the bot's messages, as it was at some moment.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    /// All files, those shown in an embed too.
    pub files: Vec<File>,
    /// The only user who can see it, if it is ephemeral.
    pub private_to: Option<Id>,
    /// Who was notified when it was posted. Edits notify nobody.
    pub pinged: Vec<Id>,
    /// Whether it is the placeholder of a deferred answer.
    pub thinking: bool,
    /// How often it has been edited.
    pub edits: u32,
    /// Whether it is Discord's own notice of a new thread, whose id and name it has.
    #[serde(default)]
    pub announces_thread: bool,
    pub(crate) origin: Option<Origin>,
    pub(crate) nonce: Option<String>,
}

/// The interaction that a message answers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub interaction: Id,
    pub user: Id,
    /// The command with its subcommand; a click has none.
    pub command: Option<String>,
    /// The user whose installation of the app allowed the interaction, if any.
    pub installer: Option<Id>,
}

impl Message {
    /// The content and the words of all embeds, a part to a line.
    pub fn text(&self) -> String {
        let parts = self.embeds.iter().flat_map(Embed::texts);
        let parts = [self.content.as_str()].into_iter().chain(parts);
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Whether only one user can see it.
    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    /// Whether this user, being in the channel, can see it.
    pub fn is_visible_to(&self, user: Id) -> bool {
        self.private_to.is_none_or(|viewer| viewer == user)
    }

    /// All buttons, disabled ones too, row by row.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(Row::buttons)
    }

    /// The button with this label, or else this emoji. One that is enabled is preferred.
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons()
            .filter(|button| button.label == label || button.emoji() == Some(label))
            .min_by_key(|button| (button.disabled, button.label != label))
    }

    /// The labels of the enabled buttons, row by row.
    pub fn labels(&self) -> Vec<&str> {
        self.buttons()
            .filter(|button| !button.disabled)
            .map(|button| &*button.label)
            .collect()
    }

    /// All select menus.
    pub fn selects(&self) -> impl Iterator<Item = &Select> {
        self.rows.iter().filter_map(|row| match row {
            Row::Select(select) => Some(select),
            Row::Buttons(_) | Row::UserSelect(_) => None,
        })
    }

    /// All menus of people.
    pub fn user_selects(&self) -> impl Iterator<Item = &UserSelect> {
        self.rows.iter().filter_map(|row| match row {
            Row::UserSelect(select) => Some(select),
            Row::Buttons(_) | Row::Select(_) => None,
        })
    }

    /// The first file that is a picture.
    pub fn picture(&self) -> Option<&File> {
        self.files.iter().find(|file| file.dimensions.is_some())
    }

    /// The file that an embed's `attachment://` address names.
    pub(crate) fn file_for(&self, media: &Media) -> Option<&File> {
        let name = media.file_name()?;
        self.files.iter().find(|file| file.name == name)
    }
}

/// The message as a user would see it, without ids, so that it suits a snapshot.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_private() {
            writeln!(f, "(private)")?;
        }
        if self.thinking {
            writeln!(f, "(thinking)")?;
        }
        self.text()
            .lines()
            .try_for_each(|line| writeln!(f, "{line}"))?;
        for file in &self.files {
            writeln!(f, "<{}: {}>", file.name, file.description)?;
        }
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "message {}, pinging {:?}:\n{self}", self.id, self.pinged)
    }
}
