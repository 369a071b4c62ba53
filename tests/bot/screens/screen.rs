//! What a player sees at one moment, as text that is the same in every run.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use foxgeese_sandbox::{Button, Choice, CommandOption, Message, Row};
use regex::Regex;

use super::walk::LONG_NAMES;

/// The bot cuts a suggestion to this length, so that Discord never sees one too long.
const LONGEST_SUGGESTION: usize = 100;
const SUGGESTION: &str = "suggests";

pub struct Screen {
    heading: String,
    /// What each part is, and what it says.
    parts: Vec<(String, String)>,
}

impl Screen {
    pub fn new(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            parts: Vec::new(),
        }
    }

    pub fn of_message(heading: &str, message: &Message) -> Self {
        let audience = if message.is_private() {
            " (private)"
        } else {
            ""
        };
        let mut screen = Self::new(format!("{heading}{audience}"));
        screen.add("text", &message.content);
        for embed in &message.embeds {
            screen.add("title", &embed.title);
            screen.add("body", &embed.description);
            for field in &embed.fields {
                screen.add("field", &format!("{}\n{}", field.name, field.value));
            }
            if let Some(image) = &embed.image {
                screen.add("picture", &image.description);
            }
            if let Some(footer) = &embed.footer {
                screen.add("footer", &footer.text);
            }
        }
        for document in message
            .files
            .iter()
            .filter(|file| file.dimensions.is_none())
        {
            screen.add("file", &document.description);
        }
        for row in &message.rows {
            match row {
                Row::Buttons(buttons) => {
                    screen.add(
                        "buttons",
                        &Vec::from_iter(buttons.iter().map(button)).join(" "),
                    );
                }
                Row::UserSelect(menu) => {
                    screen.add("members", menu.placeholder.as_deref().unwrap_or_default())
                }
                Row::Select(menu) => {
                    let labels = menu.options.iter().map(|option| &option.label[..]);
                    let lines = menu.placeholder.as_deref().into_iter().chain(labels);
                    screen.add("menu", &Vec::from_iter(lines).join("\n"));
                }
            }
        }
        screen
    }

    pub fn of_subcommand(command: &str, subcommand: &CommandOption) -> Self {
        let mut screen = Self::new(format!("/{command} {}", subcommand.name));
        screen.add("about", &subcommand.description);
        for option in &subcommand.options {
            let choices = option
                .choices
                .iter()
                // Each language has its own name there, and a new one should change no snapshot.
                .filter(|_| option.name != "language")
                .map(|choice| format!("\n- {}", choice.name));
            screen.add(
                &option.name,
                &(option.description.clone() + &String::from_iter(choices)),
            );
        }
        screen
    }

    pub fn of_suggestions(heading: &str, choices: &[Choice]) -> Self {
        assert!(!choices.is_empty(), "{heading}: nothing is suggested");
        let mut screen = Self::new(heading);
        for choice in choices {
            screen.add(SUGGESTION, &choice.name);
        }
        screen
    }

    pub fn add(&mut self, part: &str, text: &str) {
        static IDS: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]{15,}").unwrap());
        if !text.is_empty() {
            self.parts
                .push((part.to_owned(), IDS.replace_all(text, "…").into_owned()));
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|(_, text)| &text[..])
    }

    /// What is wrong with a screen in the pseudo-language, which has no ASCII letter of its own.
    pub fn faults(&self) -> Vec<String> {
        let is_english =
            |text: &&str| own_words(text).contains(|it: char| it.is_ascii_alphabetic());
        let fault = |text| format!("{}: English: {text}", self.heading);
        let english = self.texts().filter(is_english).map(fault);
        english.chain(self.cut_suggestions()).collect()
    }

    pub fn cut_suggestions(&self) -> impl Iterator<Item = String> {
        let is_cut = |(part, text): &&(String, String)| {
            part == SUGGESTION && text.encode_utf16().count() >= LONGEST_SUGGESTION
        };
        let fault = |(_, text): &(String, String)| format!("{}: cut short: {text}", self.heading);
        self.parts.iter().filter(is_cut).map(fault)
    }

    /// The lines that are as in the English screen. One word or two may be alike in both languages.
    pub fn left_as(&self, english: &Self) -> Vec<String> {
        let is_left = |line: &&str| {
            let words = own_words(line);
            let words = words.split(|it: char| !it.is_ascii_alphabetic());
            words.filter(|word| word.len() > 1).count() > 2
                && english.texts().flat_map(str::lines).any(|it| it == *line)
        };
        let fault = |line| format!("{}: not translated: {line}", self.heading);
        let lines = self.texts().flat_map(str::lines);
        lines.filter(is_left).map(fault).collect()
    }
}

/// Without what is alike in every language.
fn own_words(text: &str) -> Cow<'_, str> {
    static ALIKE: LazyLock<Regex> = LazyLock::new(|| {
        let names = format!("Ann|Ben|Cleo|Club|{}", LONG_NAMES.join("|"));
        let tournaments = "Friday Cup|(Winter|Quick) League|Ladder|Spring Open";
        let (notation, files) = ("([a-h][1-9]x?)+|[.FG/]{39} [fg]", "a +b +c +d +e +f +g");
        let (link, time) = (r"https://\S+", "<t:[0-9]+:.>");
        let position = "[.FG]{3}(/[.FG]+){6} [fg] ";
        let zone = "(Europe|America|Asia|Atlantic|Australia)/[A-Za-z_]+";
        Regex::new(
            &[
                &names,
                tournaments,
                position,
                notation,
                files,
                link,
                time,
                zone,
            ]
            .join("|"),
        )
        .unwrap()
    });
    ALIKE.replace_all(text, "")
}

/// `[Label]`, or `(Label)` if it is greyed out.
fn button(button: &Button) -> String {
    let face = format!("{} {}", button.emoji().unwrap_or_default(), button.label);
    match button.disabled {
        true => format!("({})", face.trim()),
        false => format!("[{}]", face.trim()),
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "## {}", self.heading)?;
        for (part, text) in &self.parts {
            for (index, line) in text.lines().enumerate() {
                let margin = if index == 0 { &part[..] } else { "" };
                writeln!(f, "{}", format!("{margin:10} {line}").trim_end())?;
            }
        }
        Ok(())
    }
}

#[test]
fn english_and_a_cut_suggestion_are_faults() {
    let faults = |part, text: &str| {
        let mut screen = Screen::new("a screen");
        screen.add(part, text);
        screen.faults().len()
    };
    assert_eq!(faults("body", "Ann ţööķ d4xf4 <t:1:R> https://a.b/c"), 0);
    assert_eq!(faults("body", "Ann vs Ben"), 1);
    assert_eq!(faults("body", "2 ţûřñs"), 1);
    assert_eq!(faults(SUGGESTION, &"é".repeat(99)), 0);
    assert_eq!(faults(SUGGESTION, &"é".repeat(100)), 1);
}

#[test]
fn a_line_that_is_as_in_english_is_found() {
    let screen = |text| {
        let mut screen = Screen::new("a screen");
        screen.add("body", text);
        screen
    };
    let english = screen("Ann vs Ben\nThe fox wins.");
    assert_eq!(
        screen("Ann vs Ben\nDer Fuchs gewinnt.")
            .left_as(&english)
            .len(),
        0
    );
    assert_eq!(
        screen("Ann gegen Ben\nThe fox wins.")
            .left_as(&english)
            .len(),
        1
    );
}
