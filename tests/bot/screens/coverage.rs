//! Compares the walk with the Fluent files, so that no text is in no snapshot.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use foxgeese::language::pseudo;
use regex::Regex;

use super::{Screen, all_english, assert_snapshot};

/// The starts of the only ids that the walk may miss altogether.
const MAY_BE_MISSED: &[&str] = &[
    // Families of sentences that share one place on a screen, where the walk shows some of each.
    "refusal_",
    "illegal_",
    "hint_",
    "fault_",
    "tactic_",
    "retry_",
    "review_",
    "standing_",
    "result_",
    // These take a long game, many games, a failure of Discord, or what the sandbox does not show.
    "alt_no_geese",
    "analysis_stop",
    "board_draw_near",
    "board_taken_enough",
    "button_next_round",
    "challenge_over_limit",
    "champion_role_name",
    "command_status",
    "games_left_out",
    "name_human",
    "notice_declined_earlier",
    "notice_not_shown",
    "notice_warning_soon",
    "pairing_awaits_ready",
    "privacy_more_follows",
    "privacy_zip",
    "prompt_weighing_draw",
    "puzzle_missed",
    "replay_long_file",
    "server_no_history",
    "table_name",
    "tournament_and_more",
    "tournament_seed_is",
    "thread_name",
    "thread_not_played",
];

/// Captions and the words of typed moves and dates, which Discord never gets as text.
const NEVER_SENT: &[&str] = &["calendar_", "picture_", "typed_"];

/// The smallest of Discord's limits on running text, that of an embed's field, and its limit on labels.
const LONGEST_TEXT: usize = 1024;
const LONGEST_LABEL: usize = 80;
const SAMPLE_ARGUMENT: usize = 40;

/// A message without variants, or one variant.
struct Text {
    id: String,
    keys: String,
    pieces: Vec<Piece>,
}

enum Piece {
    Words(String),
    /// The name of what is put in.
    Gap(String),
}

impl Text {
    fn written(&self, words: impl Fn(&str) -> String, gap: impl Fn(&str) -> String) -> String {
        let write = |piece: &Piece| match piece {
            Piece::Words(text) => words(text),
            Piece::Gap(name) => gap(name),
        };
        self.pieces.iter().map(write).collect()
    }

    /// The same words count wherever they stand, since a screen does not say which id it used.
    fn is_in(&self, screens: &str) -> bool {
        let words = self.written(regex::escape, |_| ".*".to_owned());
        let whole_words = format!(r"(?-u:\b{{start-half}}){words}(?-u:\b{{end-half}})");
        Regex::new(&whole_words).unwrap().is_match(screens)
    }

    fn length_in_pseudo_language(&self) -> usize {
        let text = self.written(
            |words| pseudo(words).into(),
            |_| "?".repeat(SAMPLE_ARGUMENT),
        );
        text.encode_utf16().count()
    }

    fn line(&self) -> String {
        let text = self.written(
            |words| words.replace('\n', "\n    "),
            |name| format!("{{{name}}}"),
        );
        format!("{}{} = {text}\n", self.id, self.keys)
    }
}

fn all_texts() -> Vec<Text> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/en-US"));
    let mut files = BTreeSet::from_iter(folder.unwrap().map(|entry| entry.unwrap().path()));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    let mut texts = Vec::new();
    for file in files {
        let source = std::fs::read_to_string(file).unwrap();
        for entry in fluent_syntax::parser::parse(&source[..]).unwrap().body {
            if let Entry::Message(message) = entry {
                collect(message.id.name, "", &message.value.unwrap(), &mut texts);
            }
        }
    }
    texts
}

fn collect(id: &str, keys: &str, pattern: &Pattern<&str>, texts: &mut Vec<Text>) {
    let mut pieces = Vec::new();
    for element in &pattern.elements {
        pieces.push(match element {
            PatternElement::TextElement { value } => Piece::Words((*value).to_owned()),
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => Piece::Gap(name(inline)),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    collect(id, &format!("{keys}[{key}]"), &variant.value, texts);
                }
                Piece::Gap(name(selector))
            }
        });
    }
    if pieces.iter().any(|piece| matches!(piece, Piece::Words(_))) {
        texts.push(Text {
            id: id.to_owned(),
            keys: keys.to_owned(),
            pieces,
        });
    }
}

fn name(inline: &InlineExpression<&str>) -> String {
    match inline {
        InlineExpression::VariableReference { id }
        | InlineExpression::MessageReference { id, .. } => id.name.to_owned(),
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
            (*value).to_owned()
        }
        other => panic!("the build allows no {other:?}"),
    }
}

fn is_among(id: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| id.starts_with(start))
}

#[test]
fn every_text_is_on_a_screen_of_the_walk_or_in_the_snapshot_of_the_rest() {
    let screens = Vec::from_iter(all_english().flat_map(Screen::texts)).join("\n");
    let (shown, rest): (Vec<Text>, Vec<Text>) = all_texts()
        .into_iter()
        .partition(|text| !is_among(&text.id, NEVER_SENT) && text.is_in(&screens));
    assert_snapshot("rest", &String::from_iter(rest.iter().map(Text::line)));

    let mut missed = BTreeSet::from_iter(rest.iter().map(|text| &text.id));
    missed.retain(|&id| shown.iter().all(|text| text.id != *id));
    missed.retain(|id| !is_among(id, NEVER_SENT) && !is_among(id, MAY_BE_MISSED));
    assert!(missed.is_empty(), "add these to the walk: {missed:?}");

    for text in rest {
        let limit = if text.id.starts_with("button_") {
            LONGEST_LABEL
        } else {
            LONGEST_TEXT
        };
        assert!(
            text.length_in_pseudo_language() <= limit,
            "too long: {}",
            text.line()
        );
    }
}
