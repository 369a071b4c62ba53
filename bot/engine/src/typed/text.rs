//! Splits text in any script into words, numbers and symbols.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Word(String),
    /// In ASCII digits.
    Number(String),
    /// Any other character but a space.
    Symbol(char),
}

pub(crate) fn split(text: &str) -> Vec<Part> {
    let visible = |c: &char| c.general_category() != GeneralCategory::Format;
    let mut chars = text.nfkc().filter(visible).peekable();
    let mut parts = Vec::new();
    while let Some(first) = chars.next() {
        let mut run = |goes_on: fn(&char) -> bool| -> String {
            let rest = std::iter::from_fn(|| chars.next_if(goes_on));
            std::iter::once(first).chain(rest).collect()
        };
        if is_digit(&first) {
            parts.push(Part::Number(
                run(is_digit).chars().map(ascii_digit).collect(),
            ));
        } else if is_unspaced(first) {
            parts.push(Part::Word(first.into()));
        } else if is_letter(first) {
            let goes_on = |&c: &char| is_mark(c) || (is_letter(c) && !is_unspaced(c));
            parts.push(Part::Word(run(goes_on)));
        } else if !first.is_whitespace() && !is_mark(first) {
            parts.push(Part::Symbol(first));
        }
    }
    parts
}

/// A word without case or accents, as people type it in haste or on a foreign keyboard.
pub(crate) fn plain(word: &str) -> String {
    // By way of capitals, so that `ß` is `ss` and the Turkish `ı` is `i`.
    let small = word.to_uppercase().to_lowercase().replace('ł', "l");
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    small.nfd().filter(|c| !is_accent(c)).collect()
}

/// The letter of the notation that `c` is or looks like, as Cyrillic `с` and `В` do.
pub(crate) fn notation_letter(c: char) -> Option<char> {
    let look_alike: String = unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect();
    match look_alike.to_ascii_lowercase().as_bytes() {
        &[letter @ (b'a'..=b'g' | b'x')] => Some(letter.into()),
        _ => None,
    }
}

/// Not the Japanese `ー`, which is what a Japanese keyboard gives for a hyphen.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_digit(&c) && c.general_category() != GeneralCategory::ModifierLetter
}

/// These scripts put no space between words, so a word is matched as a phrase of characters.
fn is_unspaced(c: char) -> bool {
    is_letter(c)
        && matches!(
            c.script(),
            Script::Han | Script::Hiragana | Script::Katakana | Script::Thai
        )
}

fn is_mark(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}

fn is_digit(c: &char) -> bool {
    c.general_category() == GeneralCategory::DecimalNumber
}

/// Unicode keeps each script's digits together, from 0 to 9.
fn ascii_digit(digit: char) -> char {
    let lower = ('\0'..digit).rev().take_while(is_digit).count();
    char::from(b'0' + (lower % 10) as u8)
}
