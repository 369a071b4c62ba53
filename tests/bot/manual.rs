//! Keeps the command reference in step with what the bot registers.

use foxgeese_sandbox::{CommandOption, OptionKind};

use crate::support::*;

fn written(option: &CommandOption) -> String {
    let name = if option.required {
        format!("**{}**", option.name)
    } else {
        option.name.clone()
    };
    let values: Vec<String> = option
        .choices
        .iter()
        .map(|choice| format!("`{}`", choice.text()))
        .collect();
    match (&values[..], option.min_value.zip(option.max_value)) {
        ([], None) => name,
        // The page names these choices once, above the table.
        _ if ["language", "rules"].contains(&&option.name[..]) => name,
        ([], Some((least, most))) => format!("{name} ({least}-{most})"),
        _ => format!("{name} ({})", values.join(", ")),
    }
}

/// Itself, or those of a group, each with all that is typed for it.
fn subcommands(option: &CommandOption) -> Vec<(String, &CommandOption)> {
    if option.kind != OptionKind::Group {
        return vec![(option.name.clone(), option)];
    }
    let within = option.options.iter();
    within
        .map(|sub| (format!("{} {}", option.name, sub.name), sub))
        .collect()
}

#[tokio::test]
async fn the_command_reference_lists_exactly_what_is_registered() {
    let mut registered = Vec::new();
    for command in World::staged().await.commands() {
        for (name, sub) in command.options.iter().flat_map(subcommands) {
            let options: Vec<String> = sub.options.iter().map(written).collect();
            let options = if options.is_empty() {
                "none".to_owned()
            } else {
                options.join(", ")
            };
            registered.push(format!("| `/{} {name}` | {options} |", command.name));
        }
    }
    let manual = include_str!("../../docs/commands.md");
    let listed: Vec<&str> = manual
        .lines()
        .filter(|line| line.starts_with("| `/foxgeese"))
        .collect();
    assert!(
        listed == registered,
        "docs/commands.md should list:\n{}",
        registered.join("\n")
    );
}
