//! Separates the moves that were played from PGN's tags, comments and variations.

use unicode_normalization::UnicodeNormalization;

use super::error::{RecordError, excerpt};
use super::move_list::has_move;
use super::tags::{self, Tag};
use crate::typed::text::{Part, split};

const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The tags, and the text that is left without them, comments and variations.
///
/// A variation leaves its `(` behind, so that one which follows no move can be refused.
pub(super) fn extract(text: &str) -> Result<(Vec<Tag>, String), RecordError> {
    let (mut tags, mut line) = (Vec::<Tag>::new(), String::new());
    let mut unread = text;
    while let Some((c, after)) = split_first(unread) {
        unread = after;
        match c {
            '{' => unread = after_comment(after)?,
            ';' if separates_moves(&line, after) => {}
            ';' => unread = after_line_comment(after)?,
            '(' => {
                let (inside, after) = split_variation(after)?;
                let is_first = !line.contains(char::is_alphanumeric);
                let is_all = !after.contains(char::is_alphanumeric);
                unread = after;
                // These brackets hold the position or the whole list, and so no variation.
                if is_first && (is_all || has_position(&inside)) {
                    line += &inside;
                } else {
                    line.push('(');
                }
            }
            '[' => match tags::read(after)? {
                Some((tag, _)) if tags.iter().any(|earlier| earlier.is(&tag.name)) => {
                    return Err(RecordError::RepeatedTag(excerpt(&tag.name)));
                }
                Some((tag, after)) => {
                    tags.push(tag);
                    unread = after;
                }
                None => line.push('['),
            },
            _ => {
                line.push(c);
                continue;
            }
        }
        line.push(' ');
    }
    Ok((tags, line))
}

/// The first character, with full-width brackets as ordinary ones, and what follows it.
fn split_first(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let narrow = first.nfkc().next().filter(|c| "(){};".contains(*c));
    Some((narrow.unwrap_or(first), chars.as_str()))
}

fn after_comment(text: &str) -> Result<&str, RecordError> {
    let (_, after) = (text.split_once(['}', '｝'])).ok_or(RecordError::OpenBracket('{'))?;
    Ok(after)
}

/// Discord takes the line breaks out of pasted text, and then such a comment could hide any moves.
fn after_line_comment(text: &str) -> Result<&str, RecordError> {
    let comment = text.split(LINE_BREAKS).next().unwrap_or_default();
    match &text[comment.len()..] {
        "" if has_move(comment) || has_position(comment) => Err(RecordError::OpenLineComment),
        after => Ok(after),
    }
}

/// Whether a `;` is that of `c3-c4; d4-d5`, which clings to a move and has no prose after it.
fn separates_moves(before: &str, after: &str) -> bool {
    let next = after.split([';', '；', '\n', '\r']).next();
    let is_prose = |part: &Part| matches!(part, Part::Word(word) if word.chars().count() > 2);
    before.ends_with(char::is_numeric) && !split(next.unwrap_or_default()).iter().any(is_prose)
}

fn has_position(text: &str) -> bool {
    text.matches('/').count() >= 6
}

/// The variation without its comments, and what follows its `)`. Others may be nested in it.
fn split_variation(mut unread: &str) -> Result<(String, &str), RecordError> {
    let (mut inside, mut depth) = (String::new(), 0_usize);
    loop {
        let (c, after) = split_first(unread).ok_or(RecordError::OpenBracket('('))?;
        unread = after;
        match c {
            '{' => unread = after_comment(after)?,
            ';' if after.contains(LINE_BREAKS) => unread = after_line_comment(after)?,
            ')' if depth == 0 => return Ok((inside, after)),
            ')' => depth -= 1,
            '(' => depth += 1,
            _ => {}
        }
        // A nested variation is left out too.
        if depth == 0 && !"{)".contains(c) {
            inside.push(c);
        }
    }
}
