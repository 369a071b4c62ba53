//! The command picker: what could come next in a line that is being typed.

use std::sync::Arc;

use axum::Json;
use axum::extract;
use serde::Serialize;

use super::Typed;
use crate::command::{Leaf, Line, Reading, Scene};
use crate::interaction::{Action, Pending};
use crate::state::{Shared, State};
use crate::{Choice, Command, CommandOption, NotSent, OptionKind, Outcome, Translations};

#[derive(Serialize)]
pub(super) struct Suggestions {
    heading: String,
    items: Vec<Item>,
    /// Whether Enter should send the line, and not pick the first item.
    ready: bool,
}

#[derive(Serialize)]
struct Item {
    label: String,
    detail: String,
    /// The whole line, once this is picked.
    line: String,
}

/// The option whose value is being typed, and what surrounds that value.
struct Slot {
    heading: String,
    before: String,
    typed: String,
    after: String,
    line_is_valid: bool,
}

enum Step {
    Done(Suggestions),
    AskBot(Slot),
}

pub(super) async fn suggest(
    extract::State(shared): extract::State<Arc<Shared>>,
    Json(typed): Json<Typed>,
) -> Result<Json<Suggestions>, NotSent> {
    let slot = match shared.read(|state| next_step(state, &typed))? {
        Step::Done(suggestions) => return Ok(Json(suggestions)),
        Step::AskBot(slot) => slot,
    };
    let line = format!("{}{}", slot.before, slot.typed);
    let action = Action::Type {
        place: typed.place,
        line: &line,
        reading: Reading::Autocomplete,
    };
    let mut pending = Pending::send(&shared, typed.user, &action)?;
    if pending.acknowledged().await.is_ok()
        && let Outcome::Choices(choices) = pending.outcome().await
    {
        return Ok(Json(slot.offer(&choices)));
    }
    Ok(Json(
        Slot {
            heading: "Loading options failed".into(),
            ..slot
        }
        .offer(&[]),
    ))
}

fn next_step(state: &State, typed: &Typed) -> Result<Step, NotSent> {
    let (person, place) = state.visitor(typed.user, typed.place)?;
    let text = typed.line.as_str();
    let offered = state.offered(person, place);
    let offered = Vec::from_iter(offered.map(|it| it.in_locale(&person.locale)));
    let parse = |text| Line::parse(text, offered.iter());
    let scene = Scene {
        world: &state.world,
        caller: person.id,
        place,
    };
    let is_valid = |line: &Line| line.data(Reading::Checked, &scene).is_ok();
    let line_is_valid = parse(text).is_ok_and(|line| is_valid(&line));

    // After something complete, a word is taken for the start of an option's name, if it can be.
    let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let head = &text[..text.len() - word.len()];
    if let Ok(line) = parse(head)
        && line
            .arguments
            .last()
            .is_none_or(|last| !last.text.is_empty())
        && (word.is_empty() || line.unused().any(|option| option.name.starts_with(word)))
    {
        return Ok(Step::Done(options(&line, head, word, line_is_valid)));
    }
    let line = parse(text).ok();
    let Some((line, last)) = line
        .as_ref()
        .and_then(|line| Some((line, line.arguments.last()?)))
    else {
        return Ok(Step::Done(commands(offered.iter(), text, line_is_valid)));
    };

    let option = last.option;
    let before = text.trim_end().strip_suffix(last.text).unwrap_or(text);
    let name = format!("{}:", option.name);
    let slot = Slot {
        heading: format!("{name} {}", option.description),
        before: if before.trim_end().ends_with(&name) {
            before.into()
        } else {
            format!("{before}{name}")
        },
        typed: last.text.into(),
        after: first_required(line.unused()),
        line_is_valid,
    };
    if option.autocomplete && text.trim_end().ends_with(last.text) {
        return Ok(Step::AskBot(slot));
    }
    let literal = |text: String| Choice {
        name: text.clone(),
        name_localizations: Translations::default(),
        value: text.into(),
    };
    let mut choices: Vec<Choice> = match option.kind {
        OptionKind::Boolean => ["true", "false"].map(|it| literal(it.into())).into(),
        OptionKind::User | OptionKind::Channel | OptionKind::Role => {
            let candidates = scene.candidates(option).into_iter();
            candidates.map(|(_, name)| literal(name)).collect()
        }
        _ => option.choices.clone(),
    };
    let wanted = last.text.to_lowercase();
    choices.retain(|choice| {
        format!("{} {}", choice.name, choice.text())
            .to_lowercase()
            .contains(&wanted)
    });
    choices.sort_by_key(|choice| !choice.text().to_lowercase().starts_with(&wanted));
    Ok(Step::Done(slot.offer(&choices)))
}

impl Slot {
    fn offer(self, choices: &[Choice]) -> Suggestions {
        let is_typed = |choice: &Choice| choice.text().eq_ignore_ascii_case(&self.typed);
        let item = |choice: &Choice| Item {
            label: choice.name.clone(),
            detail: String::new(),
            line: format!("{}{} {}", self.before, choice.text(), self.after),
        };
        Suggestions {
            ready: self.line_is_valid && (choices.is_empty() || choices.iter().any(is_typed)),
            items: choices.iter().map(item).collect(),
            heading: self.heading,
        }
    }
}

fn commands<'a>(
    offered: impl Iterator<Item = &'a Command>,
    text: &str,
    ready: bool,
) -> Suggestions {
    let wanted = text.trim().trim_start_matches('/').to_lowercase();
    let matches = |leaf: &Leaf| {
        wanted
            .split_whitespace()
            .all(|part| leaf.words().any(|word| word.starts_with(part)))
    };
    let item = |leaf: Leaf| Item {
        label: format!("/{}", leaf.name()),
        detail: leaf
            .path
            .last()
            .map_or(&leaf.command.description, |it| &it.description)
            .clone(),
        line: format!("/{} {}", leaf.name(), first_required(leaf.options().iter())),
    };
    let items: Vec<_> = offered
        .flat_map(Command::leaves)
        .filter(matches)
        .map(item)
        .collect();
    let heading = if items.is_empty() {
        "No command matches"
    } else {
        "Commands"
    };
    Suggestions {
        heading: heading.into(),
        items,
        ready,
    }
}

fn options(line: &Line, head: &str, word: &str, ready: bool) -> Suggestions {
    let item = |option: &CommandOption| Item {
        label: format!("{}:", option.name),
        detail: format!(
            "{}{}",
            option.description,
            if option.required { " (required)" } else { "" }
        ),
        line: format!("{head}{}:", option.name),
    };
    let items: Vec<_> = line
        .unused()
        .filter(|it| it.name.starts_with(word))
        .map(item)
        .collect();
    let ready = ready && word.is_empty();
    let heading = match (ready, items.is_empty()) {
        (true, true) => "Press Enter to send",
        (true, false) => "Press Enter to send, or add an option",
        (false, _) => "Options",
    };
    Suggestions {
        heading: heading.into(),
        items,
        ready,
    }
}

fn first_required<'a>(mut options: impl Iterator<Item = &'a CommandOption>) -> String {
    options
        .find(|option| option.required)
        .map(|it| format!("{}:", it.name))
        .unwrap_or_default()
}
