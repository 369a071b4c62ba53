//! Folds text in any script, and splits it into words, numbers and symbols.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

use crate::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Word(String),
    /// In ASCII digits.
    Number(String),
    /// Any other character but a space.
    Symbol(char),
}

pub(crate) fn split(text: &str) -> Vec<Part> {
    let folded = fold(text);
    let mut chars = folded.chars().peekable();
    let mut parts = Vec::new();
    while let Some(first) = chars.next() {
        let mut run = |goes_on: fn(&char) -> bool| -> String {
            let rest = std::iter::from_fn(|| chars.next_if(goes_on));
            std::iter::once(first).chain(rest).collect()
        };
        if first.is_ascii_digit() {
            parts.push(Part::Number(run(char::is_ascii_digit)));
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

/// The letter of the notation that `c` is or looks like in either case, as Cyrillic `с` and `в` do.
pub(crate) fn notation_letter(c: char) -> Option<char> {
    std::iter::once(c).chain(c.to_uppercase()).find_map(|c| {
        let look_alike: String = unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect();
        match look_alike.to_ascii_lowercase().as_bytes() {
            &[letter @ (b'a'..=b'g' | b'x')] => Some(letter.into()),
            _ => None,
        }
    })
}

/// Whether `symbol` only separates, quotes or judges moves, and so cannot change which are meant.
pub(crate) fn is_neutral(symbol: char) -> bool {
    const SEPARATORS: &str = "-,.:>=ー、。・·•⇒⟶➔➜";
    const REMARKS: &str = "!?¡¿+*_`|";
    SEPARATORS.contains(symbol) || REMARKS.contains(symbol) || is_quote(symbol)
}

/// As the keyboards of many languages type them.
pub(crate) fn is_quote(c: char) -> bool {
    "\"'“”„‟‘’‚«»‹›＂「」".contains(c)
}

/// Not the Japanese `ー`, which is what a Japanese keyboard gives for a hyphen.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric()
        && !c.is_ascii_digit()
        && c.general_category() != GeneralCategory::ModifierLetter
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
