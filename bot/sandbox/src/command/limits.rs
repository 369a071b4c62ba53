//! What Discord requires of commands and their choices.

use super::{Choice, Command, CommandOption, OptionKind};
use crate::error::{ApiResult, require, require_count, require_length, require_unique};

impl Command {
    pub(super) fn check(&self) -> ApiResult {
        check_naming(&self.name, &self.description)?;
        self.description_localizations.check()?;
        check_options(&self.options, None)?;
        for (what, numbers, highest) in [
            ("integration_types", &self.integration_types, 1),
            ("contexts", &self.contexts, 2),
        ] {
            let valid = |list: &Vec<u8>| !list.is_empty() && list.iter().all(|&n| n <= highest);
            require(
                numbers.iter().all(valid),
                format_args!("{what} is empty or out of range"),
            )?;
        }
        require_count("characters in one command", self.length(), 0..=8000)
    }

    /// What Discord counts toward the 8,000 characters of a command.
    pub fn length(&self) -> usize {
        let description = self.description_localizations.longest(&self.description);
        self.name.chars().count() + description + total_length(&self.options)
    }
}

impl Choice {
    pub(crate) fn check_all(choices: &[Self], kind: OptionKind) -> ApiResult {
        require_count("choices", choices.len(), 0..=25)?;
        for choice in choices {
            require_length("a choice's name", &choice.name, 1..=100)?;
            choice.name_localizations.check()?;
            require_length("a choice's value", &choice.text(), 0..=100)?;
            let fits = match kind {
                OptionKind::String => choice.value.is_string(),
                OptionKind::Integer => choice.value.is_i64(),
                _ => false,
            };
            require(
                fits,
                format_args!("the choice {} is no {kind:?}", choice.value),
            )?;
        }
        Ok(())
    }
}

fn check_naming(name: &str, description: &str) -> ApiResult {
    require_length("a name", name, 1..=32)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(
        name.chars().all(allowed),
        format_args!("{name:?} is not one lower-case word"),
    )?;
    require_length("a description", description, 1..=100)
}

fn check_options(options: &[CommandOption], parent: Option<OptionKind>) -> ApiResult {
    require_count("options", options.len(), 0..=25)?;
    require_unique("the option name", options.iter().map(|option| &option.name))?;
    require(
        options.is_sorted_by_key(|option| !option.required),
        "required options must come first",
    )?;
    let has_branches = options.iter().any(CommandOption::is_branch);
    for option in options {
        let name = &option.name;
        check_naming(name, &option.description)?;
        option.description_localizations.check()?;
        let belongs = match parent {
            None => option.is_branch() == has_branches,
            Some(OptionKind::Group) => option.kind == OptionKind::Subcommand,
            Some(OptionKind::Subcommand) => !option.is_branch(),
            Some(_) => false,
        };
        require(belongs, format_args!("{name} cannot be nested there"))?;
        let can_complete = option.choices.is_empty()
            && matches!(option.kind, OptionKind::String | OptionKind::Integer);
        require(
            can_complete || !option.autocomplete,
            format_args!("{name} cannot autocomplete"),
        )?;
        require(
            option.channel_types.is_empty() || option.kind == OptionKind::Channel,
            format_args!("{name} cannot have channel_types"),
        )?;
        let longest = option.max_length.unwrap_or(1);
        require(
            (1..=6000).contains(&longest),
            format_args!("max_length of {name} is out of range"),
        )?;
        Choice::check_all(&option.choices, option.kind)?;
        check_options(&option.options, Some(option.kind))?;
    }
    Ok(())
}

fn total_length(options: &[CommandOption]) -> usize {
    let of_choice =
        |it: &Choice| it.name_localizations.longest(&it.name) + it.text().chars().count();
    let of_option = |it: &CommandOption| {
        it.name.chars().count()
            + it.description_localizations.longest(&it.description)
            + it.choices.iter().map(of_choice).sum::<usize>()
            + total_length(&it.options)
    };
    options.iter().map(of_option).sum()
}
