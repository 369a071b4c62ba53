//! The one form in which typed text is compared.

use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

const BREVE: char = '\u{306}';

/// Text without the differences that come from a keyboard or from haste: case, accents, width,
/// invisible characters, spacing, and the styles of digits, dashes and quotes.
///
/// A mark that makes another letter stays, as in `が` and `й`.
///
/// ```
/// use foxgeese_engine::fold;
///
/// assert_eq!(fold(" İzmir  Kupası ２"), "izmir kupasi 2");
/// assert_ne!(fold("ガン"), fold("カン"));
/// ```
pub fn fold(text: &str) -> String {
    let visible: String = text.nfkd().filter(|&c| !is_invisible(c)).collect();
    let mut folded = String::new();
    for c in UniCase::unicode(visible).to_folded_case().nfd() {
        match c {
            _ if c.is_ascii() => folded.push(c),
            BREVE if folded.ends_with('и') => folded.push(c),
            _ if is_accent(c) && folded.ends_with(char::is_alphabetic) => {}
            _ if c.script() == Script::Latin => folded.push_str(&base_letters(c)),
            _ => folded.push(ascii_form(c)),
        }
    }
    let words: Vec<&str> = folded.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// Unicode does not split `ı`, `ł` or `ø` into a letter and an accent, but its list of look-alikes does.
fn base_letters(letter: char) -> String {
    let letter = letter.to_string();
    let bare = unicode_security::skeleton(&letter).filter(|&c| !is_accent(c));
    let bare: String = bare.collect();
    match bare.chars().all(|c| c.is_ascii_lowercase()) {
        true => bare,
        false => letter,
    }
}

/// The ASCII digit, dash or quote that `c` is a style of, else `c`.
fn ascii_form(c: char) -> char {
    match c {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' | '„' => '"',
        '−' => '-',
        _ if c.general_category() == GeneralCategory::DashPunctuation => '-',
        // Unicode keeps each script's digits together, from 0 to 9.
        _ if is_digit(&c) => {
            let lower = ('\0'..c).rev().take_while(is_digit).count();
            char::from(b'0' + (lower % 10) as u8)
        }
        _ => c,
    }
}

fn is_digit(c: &char) -> bool {
    c.general_category() == GeneralCategory::DecimalNumber
}

fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// The range holds the variation selectors, which choose how an emoji is drawn.
fn is_invisible(c: char) -> bool {
    c.general_category() == GeneralCategory::Format || ('\u{fe00}'..='\u{fe0f}').contains(&c)
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn case_accents_width_and_spacing_do_not_count() {
        for (folded, spellings) in [
            ("izmir kupasi", "İzmir Kupası|IZMIR KUPASI|ızmır  kupası "),
            ("strasse", "Straße|STRAẞE|STRASSE"),
            (
                "cafe",
                "Café|Cafe\u{301}|ＣＡＦÉ|\u{2068}ca\u{200b}fé\u{2069}",
            ),
            ("lodz soren", "Łódź\u{a0}Søren|ŁÓDŹ\u{3000}SØREN"),
            ("oeuvre", "Œuvre"),
            ("οδοσ", "ΟΔΟΣ|οδός"),
            ("вперед", "ВПЕРЁД"),
            ("ガン", "ｶﾞﾝ|カ\u{3099}ン"),
            ("19:30", "１９：３０|١٩:٣٠"),
            ("sam's a-b", "Sam’s A–B|SAM'S a−b"),
            ("⬆", "⬆\u{fe0f}"),
        ] {
            for typed in spellings.split('|').chain([folded]) {
                assert_eq!(fold(typed), folded, "{typed}");
            }
        }
    }

    #[test]
    fn different_words_stay_apart() {
        for (one, other) in [
            ("ガン", "カン"),
            ("ぱん", "ばん"),
            ("мой", "мои"),
            ("कल", "काल"),
            ("ไม่", "ไม้"),
            ("각", "가"),
            ("сор", "cop"),
            ("modern", "modem"),
            ("l1", "11"),
            ("Sam 🔥", "Sam 🌊"),
            ("≠", "="),
        ] {
            assert!(!fold(one).contains(&fold(other)), "{one} {other}");
        }
    }
}
