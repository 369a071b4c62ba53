//! Turns a typed line into an interaction's `data`, with the checks of Discord's own app.

use serde_json::{Value, json};

use super::line::Argument;
use super::{Choice, Line, OptionKind};
use crate::world::{Person, Place, World};
use crate::{Id, NotSent, wire};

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
    pub fn data(&self, reading: Reading, world: &World, place: &Place) -> Result<Value, NotSent> {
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
            let value = match argument.value(reading, world) {
                Err(_) if reading == Reading::Autocomplete => continue,
                value => value?,
            };
            if option.kind == OptionKind::User
                && let Some(person) = find_person(argument.text, world)
            {
                let id = person.id.to_string();
                data["resolved"]["users"][&id] = wire::user(person);
                if place.guild.is_some() && (person.id != world.bot || place.has_bot()) {
                    data["resolved"]["members"][&id] = wire::partial_member(person, place);
                }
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
    fn value(&self, reading: Reading, world: &World) -> Result<Value, NotSent> {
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
            OptionKind::User => find_person(text, world)
                .map(|person| json!(person.id))
                .ok_or_else(|| wants("a user's name, after an @")),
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

/// Reads `@Name`, `Name` or `<@id>`.
fn find_person<'a>(text: &str, world: &'a World) -> Option<&'a Person> {
    let mentioned = text
        .strip_prefix("<@")
        .and_then(|rest| rest.strip_suffix('>')?.parse::<Id>().ok());
    let name = text.strip_prefix('@').unwrap_or(text);
    (world
        .people
        .get(&mentioned.unwrap_or_else(|| World::person_id(name))))
    .or_else(|| {
        world
            .everyone()
            .find(|person| person.name.eq_ignore_ascii_case(name))
    })
}
