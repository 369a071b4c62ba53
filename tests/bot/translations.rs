//! Each language's files beside the English: what they lack, and what they must keep.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use foxgeese::basics::Key;
use foxgeese::language::{Language, vocabulary};
use foxgeese_engine::{History, Position, RuleSet};
use regex::Regex;

use crate::support::wording::{Messages, messages_in};

/// Any other language may lack messages.
pub const COMPLETE: [&str; 10] = [
    "en-US", "de", "es-ES", "fr", "ja", "pl", "pt-BR", "ru", "sv-SE", "tr",
];

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn codes() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().map(|language| language.key())
}

/// What a translation has to keep of a message: the placeholders that are shown, the variants other
/// than plurals, and what stands in backticks, to be typed.
fn essentials(pattern: &Pattern<&str>, all: &Messages, code: &Regex) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                found.extend(code.find_iter(value).map(|it| it.as_str().to_owned()));
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    found.insert(format!("${}", id.name));
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    found.extend(essentials(&all[id.name], all, code));
                }
                Expression::Inline(_) => {}
                Expression::Select { variants, .. } => {
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        found.extend((!PLURALS.contains(&key)).then(|| format!("[{key}]")));
                        found.extend(essentials(&variant.value, all, code));
                    }
                }
            },
        }
    }
    found
}

/// `--nocapture` shows the list.
#[test]
fn what_each_language_lacks_is_listed_and_the_ten_lack_nothing() {
    let english = messages_in("en-US");
    let mut complete = BTreeSet::new();
    for code in codes() {
        let own = messages_in(code);
        let lacking = Vec::from_iter(english.keys().filter(|id| !own.contains_key(*id)));
        println!("{code} lacks {}: {lacking:?}", lacking.len());
        complete.extend(lacking.is_empty().then_some(code));
    }
    let incomplete = Vec::from_iter(COMPLETE.iter().filter(|code| !complete.contains(*code)));
    assert!(incomplete.is_empty(), "{incomplete:?}");
}

#[test]
fn every_placeholder_variant_and_command_of_the_english_is_used() {
    let (english, mut faults) = (messages_in("en-US"), Vec::new());
    // The example of a tournament's name has capitals, and is translated.
    let typed = Regex::new("`[/@a-z0-9][ -_a-~]*[a-z0-9]`").unwrap();
    for code in codes() {
        let own = messages_in(code);
        for (id, pattern) in own {
            let wanted = essentials(&english[id], english, &typed);
            let lost = &wanted - &essentials(pattern, own, &typed);
            faults.extend((!lost.is_empty()).then(|| format!("{code}, {id}: {lost:?}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The later meaning would win, and a player's move be read as another.
#[test]
fn no_typed_word_has_two_meanings_in_a_language_or_beside_english() {
    let plain = |word: &str| foxgeese_engine::fold(word.trim_start_matches('…'));
    let words = |code| {
        let lists = messages_in(code).iter();
        let lists = lists.filter(|(id, _)| id.starts_with("typed_") && **id != "typed_letters");
        let parts = lists.flat_map(|(id, list)| list.elements.iter().map(move |it| (id, it)));
        parts.flat_map(|(id, part)| {
            let PatternElement::TextElement { value } = part else {
                panic!("{id} is more than a list")
            };
            let words = value.split(',').map(str::trim).filter(|it| !it.is_empty());
            words.map(move |word| (plain(word), id))
        })
    };
    let mut faults = Vec::new();
    for code in codes() {
        let mut meanings = BTreeMap::new();
        for (word, id) in words("en-US").chain(words(code)) {
            if let Some(other) = meanings.insert(word.clone(), id).filter(|&it| it != id) {
                faults.push(format!("{code}: {word} is in {other} and {id}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn moves_are_read_as_each_languages_players_type_them() {
    let geese_to_move = Position::start(RuleSet::Classic, foxgeese_engine::Side::Geese);
    let fox_can_jump = ".../.../......./...F.../GGGGGGG/G.G/GGG f 0";
    let fox_can_jump = Position::parse(RuleSet::Classic, fox_can_jump).unwrap();
    let (mut faults, mut languages) = (Vec::new(), BTreeSet::from(["en-US"]));
    for line in include_str!("typed-in-languages.tsv").lines().skip(1) {
        let [code, text, meant] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        languages.insert(code);
        let words = vocabulary(Language::ENGLISH, Language::from_key(code).unwrap());
        let position = if meant.contains('x') {
            fox_can_jump
        } else {
            geese_to_move
        };
        let read = match History::new(position).read_move_with(&words, text, None) {
            Ok(read) => read.to_string(),
            Err(_) if words.asks_to_undo(text) => "undo".to_owned(),
            Err(_) if meant == "refused" => continue,
            Err(refusal) => format!("{refusal:?}"),
        };
        faults.extend((read != meant).then(|| format!("{code}: {text} is read as {read}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(languages.is_superset(&COMPLETE.into()));
}
