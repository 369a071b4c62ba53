//! Splits a typed line, such as `/quiz start topic:garden birds rounds:3`, into its options.
//!
//! A value runs up to the next `name:`, or is quoted. Words before any name fill the options in order.

use super::{Command, CommandOption, Leaf};
use crate::NotSent;

pub(crate) struct Line<'a> {
    pub leaf: Leaf<'a>,
    pub arguments: Vec<Argument<'a>>,
}

pub(crate) struct Argument<'a> {
    pub option: &'a CommandOption,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(
        line: &'a str,
        commands: impl IntoIterator<Item = &'a Command>,
    ) -> Result<Self, NotSent> {
        let typed = line.trim_start().strip_prefix('/');
        let typed = typed.ok_or_else(|| NotSent("A command starts with a slash.".into()))?;
        let (leaf, rest) = (commands.into_iter().flat_map(Command::leaves))
            .find_map(|leaf| {
                let rest = leaf.words().try_fold(typed, |rest, word| {
                    let (first, rest) = first_word(rest);
                    first.eq_ignore_ascii_case(word).then_some(rest)
                })?;
                Some((leaf, rest))
            })
            .ok_or_else(|| NotSent(format!("There is no command {:.80} here.", line.trim())))?;

        let options = leaf.options();
        let (unnamed, mut rest) = until_name(rest, options);
        let mut named: Vec<Argument> = Vec::new();
        while let Some((option, after)) = name_at(rest, options) {
            if named
                .iter()
                .any(|argument| argument.option.name == option.name)
            {
                return Err(NotSent(format!(
                    "The option {} is given twice.",
                    option.name
                )));
            }
            let text;
            (text, rest) = value_at(after, options);
            named.push(Argument { option, text });
        }
        let mut arguments = fill_in_order(unnamed, options, &named)?;
        arguments.append(&mut named);
        Ok(Self { leaf, arguments })
    }

    /// The options that the line does not give yet.
    pub fn unused(&self) -> impl Iterator<Item = &'a CommandOption> {
        unused(self.leaf.options(), &self.arguments)
    }
}

fn unused<'a>(
    options: &'a [CommandOption],
    given: &[Argument],
) -> impl Iterator<Item = &'a CommandOption> {
    options
        .iter()
        .filter(|option| given.iter().all(|it| it.option.name != option.name))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

fn name_at<'a>(
    text: &'a str,
    options: &'a [CommandOption],
) -> Option<(&'a CommandOption, &'a str)> {
    let text = text.trim_start();
    options
        .iter()
        .find_map(|option| Some((option, text.strip_prefix(&option.name)?.strip_prefix(':')?)))
}

fn until_name<'a>(text: &'a str, options: &'a [CommandOption]) -> (&'a str, &'a str) {
    let mut gaps = text
        .match_indices(char::is_whitespace)
        .map(|(index, _)| index);
    let end = gaps
        .find(|&gap| name_at(&text[gap..], options).is_some())
        .unwrap_or(text.len());
    (text[..end].trim(), &text[end..])
}

fn value_at<'a>(text: &'a str, options: &'a [CommandOption]) -> (&'a str, &'a str) {
    text.strip_prefix('"')
        .and_then(|quoted| quoted.split_once('"'))
        .filter(|(_, rest)| rest.trim().is_empty() || name_at(rest, options).is_some())
        .unwrap_or_else(|| until_name(text, options))
}

/// A word to an option; one that takes free text gets all that is left.
fn fill_in_order<'a>(
    mut words: &'a str,
    options: &'a [CommandOption],
    named: &[Argument],
) -> Result<Vec<Argument<'a>>, NotSent> {
    let mut free = unused(options, named);
    let mut arguments = Vec::new();
    while !words.trim().is_empty() {
        let stray = || {
            NotSent(format!(
                "This command has no option for {:.80}.",
                words.trim()
            ))
        };
        let option = free.next().ok_or_else(stray)?;
        let takes_all = option.kind == super::OptionKind::String && option.choices.is_empty();
        let text;
        (text, words) = if takes_all {
            (words.trim(), "")
        } else {
            first_word(words)
        };
        arguments.push(Argument { option, text });
    }
    Ok(arguments)
}
