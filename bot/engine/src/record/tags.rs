//! Tags, such as `[Fox "Ann"]`.

use std::fmt::{self, Write};

use super::error::{RecordError, excerpt};
use super::move_list::has_move;
use crate::typed::text::is_quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

impl Tag {
    pub(super) fn new(name: &str, value: &str) -> Self {
        Self {
            name: name.to_owned(),
            value: value.replace(char::is_control, ""),
        }
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"", self.name)?;
        // Any kind of quote closes a tag if a bracket follows it.
        let mut follows_quote = false;
        for c in self.value.chars() {
            if matches!(c, '"' | '\\') || (c == ']' && follows_quote) {
                f.write_char('\\')?;
            }
            f.write_char(c)?;
            follows_quote = is_quote(c) || (follows_quote && c.is_whitespace());
        }
        f.write_str("\"]")
    }
}

/// The tag that `text` continues after its `[`, if it is one, and what follows it.
pub(super) fn read(text: &str) -> Result<Option<(Tag, &str)>, RecordError> {
    let Some((name, written)) = name(text) else {
        return Ok(None);
    };
    let (value, rest) = value(written).ok_or_else(|| RecordError::OpenTag(excerpt(name)))?;
    // This is no tag, but a variation such as `[or e3-e4]`.
    if !written.starts_with(is_quote) && has_move(&value) {
        return Err(RecordError::Punctuation('['));
    }
    Ok(Some((Tag::new(name, &value), rest)))
}

/// `None` for a bracket that opens no tag, as in `[c3-c4, d4-d5]`.
fn name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    let is_whole = rest.starts_with(|c: char| c.is_whitespace() || is_quote(c));
    (name.len() > 1 && is_whole).then_some((name, rest.trim_start()))
}

/// The value, and what follows the tag.
fn value(text: &str) -> Option<(String, &str)> {
    let Some(quoted) = text.strip_prefix(is_quote) else {
        let (value, rest) = text.split_once(']')?;
        return Some((value.trim_end().to_owned(), rest));
    };
    let (mut value, mut chars) = (String::new(), quoted.chars());
    loop {
        let c = chars.next()?;
        match chars.as_str().trim_start().strip_prefix(']') {
            Some(rest) if is_quote(c) => return Some((value, rest)),
            _ if c == '\\' => value.push(chars.next()?),
            _ => value.push(c),
        }
    }
}
