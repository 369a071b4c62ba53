//! A server's role.

use crate::Permissions;

/// A role. Every server has `@everyone`, `Manager`, and one that is named after the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Role {
    pub name: String,
    pub permissions: Permissions,
    /// A role is above those with a lower position. `@everyone` has 0.
    pub position: u16,
    /// Whether it belongs to an app, so that nobody can give it.
    pub managed: bool,
    /// Whether a mention notifies its holders, even from somebody without Mention Everyone.
    pub mentionable: bool,
    pub(crate) first_holders: Vec<String>,
}

impl Role {
    /// The position of the bot's own role.
    pub const BOT_POSITION: u16 = 10;
    /// The position of `Manager`.
    pub const STAFF_POSITION: u16 = 20;

    /// A role without permissions, below the bot's.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            permissions: Permissions::empty(),
            position: 1,
            managed: false,
            mentionable: false,
            first_holders: Vec::new(),
        }
    }

    pub(crate) fn of_bot(name: &str) -> Self {
        let role = Self::new(name).managed().held_by(name);
        role.position(Self::BOT_POSITION)
    }

    pub fn permissions(mut self, permissions: Permissions) -> Self {
        self.permissions = permissions;
        self
    }

    pub fn position(mut self, position: u16) -> Self {
        self.position = position;
        self
    }

    pub fn managed(mut self) -> Self {
        self.managed = true;
        self
    }

    pub fn mentionable(mut self) -> Self {
        self.mentionable = true;
        self
    }

    /// Gives it to a user from the start.
    pub fn held_by(mut self, user: impl Into<String>) -> Self {
        self.first_holders.push(user.into());
        self
    }
}
