//! What the bot may do where an interaction came from.

use crate::language::Language;
use crate::view::Message;
use crate::view::permissions::{self, Permission};

#[derive(Clone, Debug)]
pub enum Abilities {
    /// Each permission needed in the channel, and whether the bot has it. It is empty outside its servers.
    Permissions(Vec<(Permission, bool)>),
    /// The server has the app's commands and not its bot, so no permission can be granted.
    WithoutBot { invite: String },
}

impl Abilities {
    /// Returns the permissions that play needs and the bot lacks.
    pub fn missing(&self) -> Vec<Permission> {
        let mut missing = self.all_missing();
        missing.retain(|&permission| permission != Permission::ReadMessageHistory);
        missing
    }

    pub fn all_missing(&self) -> Vec<Permission> {
        let Self::Permissions(all) = self else {
            return Vec::new();
        };
        all.iter()
            .filter(|(_, granted)| !granted)
            .map(|(permission, _)| *permission)
            .collect()
    }

    pub fn can_attach(&self) -> bool {
        !self.missing().contains(&Permission::AttachFiles)
    }

    /// Returns the message that tells a player what the bot lacks, if it lacks anything.
    pub fn lack(&self, language: Language) -> Option<Message> {
        match (self, self.missing()) {
            (Self::WithoutBot { invite }, _) => Some(permissions::without_bot(language, invite)),
            (_, missing) => (!missing.is_empty()).then(|| permissions::lacking(language, &missing)),
        }
    }

    /// Returns the full report that a manager sees.
    pub fn report(&self, language: Language) -> Message {
        match self {
            Self::Permissions(all) => permissions::check(language, all),
            Self::WithoutBot { invite } => permissions::without_bot(language, invite),
        }
    }
}
