//! The slash commands in the form that Discord registers.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::basics::Key;
use crate::language::Language;
use crate::view::commands::{Command, Group, Kind, Parameter, Subcommand, commands};

/// Where the commands can be used. Discord accepts this setting only for global commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandScope {
    OneServer,
    /// The commands work in servers and in DMs with the bot.
    WhereInvited,
    /// The commands also work anywhere for a user who has installed the app.
    Everywhere,
}

pub fn definitions(scope: CommandScope) -> Value {
    let written_in = |language| json!(commands(language).map(|it| definition(&it, scope)));
    let mut all = written_in(Language::ENGLISH);
    for &language in &Language::ALL[1..] {
        add_translation(&mut all, &written_in(language), language.key());
    }
    all
}

/// The two values have the same shape, and differ only in descriptions and in the names of choices.
fn add_translation(english: &mut Value, translated: &Value, code: &str) {
    match english {
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                add_translation(item, &translated[index], code);
            }
        }
        Value::Object(fields) => {
            for text in ["name", "description"] {
                if fields.get(text) != translated.get(text) {
                    let by_locale = fields.entry(format!("{text}_localizations"));
                    by_locale.or_insert(Value::Null)[code] = translated[text].clone();
                }
            }
            for part in ["options", "choices"] {
                if let Some(within) = fields.get_mut(part) {
                    add_translation(within, &translated[part], code);
                }
            }
        }
        _ => {}
    }
}

fn definition(command: &Command, scope: CommandScope) -> CreateCommand {
    use {InstallationContext as Install, InteractionContext as Context};
    let subcommands = command.subcommands.iter().map(subcommand);
    let options = subcommands.chain(command.groups.iter().map(group));
    let mut built = CreateCommand::new(command.name)
        .description(&command.description)
        .set_options(options.collect());
    if command.for_admins {
        built = built.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let (installations, contexts) = match scope {
        CommandScope::OneServer => return built,
        _ if command.for_admins => (vec![Install::Guild], vec![Context::Guild]),
        CommandScope::WhereInvited => (vec![Install::Guild], vec![Context::Guild, Context::BotDm]),
        CommandScope::Everywhere => (
            vec![Install::Guild, Install::User],
            vec![Context::Guild, Context::BotDm, Context::PrivateChannel],
        ),
    };
    built.integration_types(installations).contexts(contexts)
}

fn group(group: &Group) -> CreateCommandOption {
    let kind = CommandOptionType::SubCommandGroup;
    CreateCommandOption::new(kind, group.name, &group.description)
        .set_sub_options(group.subcommands.iter().map(subcommand))
}

fn subcommand(subcommand: &Subcommand) -> CreateCommandOption {
    let kind = CommandOptionType::SubCommand;
    CreateCommandOption::new(kind, subcommand.name, &subcommand.description)
        .set_sub_options(subcommand.options.iter().map(option))
}

fn option(option: &Parameter) -> CreateCommandOption {
    let of_type = |kind: CommandOptionType| {
        CreateCommandOption::new(kind, option.name, &option.description).required(option.required)
    };
    let text = |longest| {
        of_type(CommandOptionType::String).max_length(u16::try_from(longest).unwrap_or(u16::MAX))
    };
    match &option.kind {
        Kind::Choice(choices) => choices.iter().fold(
            of_type(CommandOptionType::String),
            |built, (label, value)| built.add_string_choice(label, *value),
        ),
        Kind::Suggested(longest) => text(*longest).set_autocomplete(true),
        Kind::Text(longest) => text(*longest),
        Kind::Number(least, most) => of_type(CommandOptionType::Integer)
            .min_int_value((*least).into())
            .max_int_value((*most).into()),
        Kind::Flag => of_type(CommandOptionType::Boolean),
        Kind::User => of_type(CommandOptionType::User),
        Kind::TextChannel => {
            of_type(CommandOptionType::Channel).channel_types(vec![ChannelType::Text])
        }
        Kind::Role => of_type(CommandOptionType::Role),
    }
}
