//! The commands that the bot has registered, globally and in each server.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Command;
use crate::Id;
use crate::application::Application;
use crate::error::{ApiResult, Code, require_count, require_unique};

const ENTRY_POINT: u8 = 4;

#[derive(Default)]
pub(crate) struct Registry {
    by_guild: BTreeMap<Option<Id>, Vec<Command>>,
    /// The global command that Discord adds when Activities are enabled.
    pub entry_point: Option<Value>,
}

impl Registry {
    pub fn all(&self) -> impl Iterator<Item = &Command> {
        self.by_guild.values().flatten()
    }

    pub fn replace(
        &mut self,
        guild: Option<Id>,
        json: Value,
        application: &Application,
    ) -> ApiResult {
        let mut sent: Vec<Value> = serde_json::from_value(json)?;
        let entry_point = sent.extract_if(.., |it| it["type"] == ENTRY_POINT).last();
        if guild.is_none() && self.entry_point.is_some() && entry_point.is_none() {
            return Err(Code::ENTRY_POINT_REMOVED.violation("the Entry Point command is left out"));
        }
        let mut commands: Vec<Command> = serde_json::from_value(sent.into())?;
        require_count("commands", commands.len(), 0..=100)?;
        require_unique(
            "the command name",
            commands.iter().map(|command| &command.name),
        )?;
        for command in &mut commands {
            command.check()?;
            let mut contexts = command.integration_types.iter().flatten();
            if guild.is_none() && !contexts.all(|&context| application.supports(context)) {
                // The owner may change the contexts at any time, so this is no violation.
                return Err(Code::INVALID_BODY.into());
            }
            // As on Discord, a command keeps its id, so that mentions of it keep working.
            command.id = Id::named(&format!("command {guild:?}"), &command.name);
            command.guild_id = guild;
        }
        self.by_guild.insert(guild, commands);
        if guild.is_none() {
            self.entry_point = entry_point;
        }
        Ok(())
    }

    pub fn json(&self, guild: Option<Id>, application: Id, translated: bool) -> Value {
        let with_extras = |command: &Command| {
            let mut json = match translated {
                true => json!(command),
                false => json!(command.in_locale("")),
            };
            json["type"] = json!(1);
            json["application_id"] = json!(application);
            json["version"] = json!(command.id);
            json
        };
        let entry_point = self.entry_point.clone().filter(|_| guild.is_none());
        let commands = self.by_guild.get(&guild).into_iter().flatten();
        (entry_point.into_iter().chain(commands.map(with_extras))).collect()
    }
}
