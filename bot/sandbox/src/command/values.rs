//! Turns a typed line into an interaction's `data`, with the checks of Discord's own app.

use serde::Deserialize;
use serde_json::{Value, json};

use super::line::Argument;
use super::{Choice, Line, OptionKind, Scene};
use crate::{Id, NotSent};

/// How a line is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// As Discord's app would.
    Checked,
    /// Whether or not the command is offered, and whatever its choices and bounds.
    Forced,
    /// While its last option is being typed.
    Autocomplete,
}

impl Line<'_> {
    pub fn data(&self, reading: Reading, scene: &Scene) -> Result<Value, NotSent> {
        let mut arguments = self.arguments.as_slice();
        let mut focused = None;
        if reading == Reading::Autocomplete {
            let split = arguments
                .split_last()
                .filter(|(last, _)| last.option.autocomplete);
            let (last, others) =
                split.ok_or_else(|| NotSent("The last option does not autocomplete.".into()))?;
            let (option, text) = (last.option, last.text);
            focused = Some(
                json!({ "name": option.name, "type": option.kind, "value": text, "focused": true }),
            );
            arguments = others;
        } else if reading == Reading::Checked
            && let Some(missing) = self.unused().find(|option| option.required)
        {
            return Err(NotSent(format!("The option {} is required.", missing.name)));
        }

        let command = self.leaf.command;
        let mut data = json!({ "id": command.id, "name": command.name, "type": 1 });
        let mut options = Vec::new();
        for argument in arguments {
            let option = argument.option;
            let value = match argument.value(reading, scene) {
                Err(_) if reading == Reading::Autocomplete => continue,
                value => value?,
            };
            if let Ok(id) = Id::deserialize(&value) {
                scene.resolve(option.kind, id, &mut data);
            }
            options.push(json!({ "name": option.name, "type": option.kind, "value": value }));
        }
        options.extend(focused);
        data["options"] = self.leaf.path.iter().rev().fold(
            options.into(),
            |inner: Value, step| json!([{ "name": step.name, "type": step.kind, "options": inner }]),
        );
        if let Some(guild) = command.guild_id {
            data["guild_id"] = json!(guild);
        }
        Ok(data)
    }
}

impl Argument<'_> {
    fn value(&self, reading: Reading, scene: &Scene) -> Result<Value, NotSent> {
        let Self { option, text } = *self;
        let wants = |what: &str| NotSent(format!("The option {} takes {what}.", option.name));
        let checked = reading != Reading::Forced;

        let is_typed = |it: &&Choice| it.text().eq_ignore_ascii_case(text) || it.name == text;
        if let Some(choice) = option.choices.iter().find(is_typed) {
            return Ok(choice.value.clone());
        }
        if checked && !option.choices.is_empty() {
            let choices: Vec<_> = option.choices.iter().map(Choice::text).collect();
            return Err(wants(&format!("one of: {}", choices.join(", "))));
        }
        match option.kind {
            OptionKind::Integer => {
                let number: i64 = text.parse().map_err(|_| wants("a whole number"))?;
                match (option.min_value, option.max_value) {
                    (Some(least), _) if checked && number < least => {
                        Err(wants(&format!("{least} or more")))
                    }
                    (_, Some(most)) if checked && number > most => {
                        Err(wants(&format!("{most} or less")))
                    }
                    _ => Ok(number.into()),
                }
            }
            OptionKind::Boolean => text
                .to_lowercase()
                .parse::<bool>()
                .map(Value::from)
                .map_err(|_| wants("true or false")),
            OptionKind::User | OptionKind::Channel | OptionKind::Role => {
                let found = scene.find(option, text, checked).map(|id| json!(id));
                found.ok_or_else(|| match option.kind {
                    OptionKind::User => wants("a user's name, after an @"),
                    OptionKind::Role => wants("the name of one of this server's roles, after an @"),
                    _ => wants("one of the channels that it lists, after a #"),
                })
            }
            _ => {
                let (least, most) = (
                    option.min_length.unwrap_or(1),
                    option.max_length.unwrap_or(6000),
                );
                if checked && !(least..=most).contains(&text.chars().count()) {
                    return Err(wants(&format!("{least} to {most} characters")));
                }
                Ok(text.into())
            }
        }
    }
}
