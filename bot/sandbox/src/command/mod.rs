//! Slash commands: what the bot registers, who is offered it, and what users type.

mod limits;
mod line;
mod registry;
mod scene;
mod values;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use line::Line;
pub(crate) use registry::Registry;
pub(crate) use scene::Scene;
pub(crate) use values::Reading;

use crate::world::{Person, Place, World};
use crate::{Id, Permissions, Translations};

const GUILD_INSTALL: u8 = 0;
const USER_INSTALL: u8 = 1;

/// A registered slash command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    #[serde(default)]
    pub id: Id,
    /// The server that it is registered in, unless it is global.
    pub guild_id: Option<Id>,
    pub name: String,
    pub description: String,
    #[serde(default, skip_serializing_if = "Translations::is_unset")]
    pub description_localizations: Translations,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    pub default_member_permissions: Option<Permissions>,
    /// 0 for a server's installation, 1 for a user's. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub integration_types: Option<Vec<u8>>,
    /// 0 for servers, 1 for the bot's DMs, 2 for other DMs. The default is all.
    pub contexts: Option<Vec<u8>>,
}

/// An option, a subcommand or a group of subcommands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: OptionKind,
    pub name: String,
    pub description: String,
    #[serde(default, skip_serializing_if = "Translations::is_unset")]
    pub description_localizations: Translations,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub autocomplete: bool,
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    /// The kinds of channel that can be picked, by Discord's numbers. Empty means all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub channel_types: Vec<u8>,
    pub min_value: Option<i64>,
    pub max_value: Option<i64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

/// The kinds of option that the sandbox serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum OptionKind {
    Subcommand = 1,
    Group,
    String,
    Integer,
    Boolean,
    User,
    Channel,
    Role,
}

/// A fixed choice or an autocomplete suggestion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    #[serde(default, skip_serializing_if = "Translations::is_unset")]
    pub name_localizations: Translations,
    /// A string or an integer; it compares with either.
    pub value: Value,
}

impl Choice {
    /// The value as one would type it.
    pub fn text(&self) -> String {
        self.value
            .as_str()
            .map_or_else(|| self.value.to_string(), Into::into)
    }
}

/// Something that can be run: a command without subcommands, or one of its subcommands.
#[derive(Clone)]
pub(crate) struct Leaf<'a> {
    pub command: &'a Command,
    /// The group, if any, and the subcommand, if any.
    pub path: Vec<&'a CommandOption>,
}

impl<'a> Leaf<'a> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        [&*self.command.name]
            .into_iter()
            .chain(self.path.iter().map(|step| &*step.name))
    }

    pub fn name(&self) -> String {
        self.words().collect::<Vec<_>>().join(" ")
    }

    pub fn options(&self) -> &'a [CommandOption] {
        self.path
            .last()
            .map_or(&self.command.options, |subcommand| &subcommand.options)
    }
}

impl Command {
    /// As somebody whose app has that locale reads it.
    #[must_use]
    pub fn in_locale(&self, locale: &str) -> Self {
        let mut read = self.clone();
        (read.description_localizations).apply(&mut read.description, locale);
        read.options.iter_mut().for_each(|it| it.translate(locale));
        read
    }

    pub(crate) fn leaves(&self) -> Vec<Leaf<'_>> {
        fn collect<'a>(leaf: Leaf<'a>, found: &mut Vec<Leaf<'a>>) {
            if !leaf.options().iter().any(CommandOption::is_branch) {
                return found.push(leaf);
            }
            for branch in leaf.options() {
                let mut deeper = leaf.clone();
                deeper.path.push(branch);
                collect(deeper, found);
            }
        }
        let mut found = Vec::new();
        collect(
            Leaf {
                command: self,
                path: Vec::new(),
            },
            &mut found,
        );
        found
    }

    /// Whether `person` has this command through their own installation of the app.
    pub(crate) fn is_installed_by(&self, person: &Person) -> bool {
        person.installed_app && self.guild_id.is_none() && self.installs_as(USER_INSTALL)
    }

    pub(crate) fn is_offered(&self, person: &Person, place: &Place, world: &World) -> bool {
        let reaches = match self.guild_id {
            Some(guild) => place.guild == Some(guild),
            None => {
                let by_membership = world.has_commands(place) && self.installs_as(GUILD_INSTALL);
                self.contexts
                    .as_ref()
                    .is_none_or(|contexts| contexts.contains(&place.context()))
                    && (by_membership || self.is_installed_by(person))
            }
        };
        let needed = match self.default_member_permissions {
            Some(none) if none.is_empty() => Permissions::ADMINISTRATOR,
            needed => {
                needed.unwrap_or(Permissions::empty()) | Permissions::USE_APPLICATION_COMMANDS
            }
        };
        reaches && (place.guild.is_none() || world.permissions(person.id, place).allow(needed))
    }

    fn installs_as(&self, kind: u8) -> bool {
        self.integration_types
            .as_deref()
            .unwrap_or(&[GUILD_INSTALL])
            .contains(&kind)
    }
}

impl CommandOption {
    fn translate(&mut self, locale: &str) {
        (self.description_localizations).apply(&mut self.description, locale);
        for choice in &mut self.choices {
            choice.name_localizations.apply(&mut choice.name, locale);
        }
        self.options.iter_mut().for_each(|it| it.translate(locale));
    }

    fn is_branch(&self) -> bool {
        matches!(self.kind, OptionKind::Subcommand | OptionKind::Group)
    }
}

impl TryFrom<u8> for OptionKind {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        [
            Self::Subcommand,
            Self::Group,
            Self::String,
            Self::Integer,
            Self::Boolean,
            Self::User,
            Self::Channel,
            Self::Role,
        ]
        .into_iter()
        .find(|kind| *kind as u8 == number)
        .ok_or_else(|| format!("the sandbox has no options of type {number}"))
    }
}

impl From<OptionKind> for u8 {
    fn from(kind: OptionKind) -> Self {
        kind as u8
    }
}
