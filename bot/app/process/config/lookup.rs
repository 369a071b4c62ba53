//! This finds a setting's value, and refuses a typo that would silently give another value.
//!
//! No message repeats a value, since it may be the token.

use std::env;

use anyhow::{anyhow, bail, ensure};

use super::dotenv::Line;

const QUOTES: &str = "\"'`´“”„‟‘’‚‛«»‹›「」＂＇";
/// These are zero-width characters and marks of text direction.
const INVISIBLE: &str =
    "\u{200b}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2060}\u{feff}";

/// The process's environment comes before the file, and a later line before an earlier. An empty
/// value counts as none.
pub fn value_of(name: &str, file: &[Line]) -> anyhow::Result<Option<String>> {
    let from_process = env::var_os(name).unwrap_or_default().into_string();
    let from_process = from_process.map_err(|_| anyhow!("{name} is not valid Unicode"))?;
    if let Some(value) = checked(&from_process, &format!("{name} in the environment"))? {
        return Ok(Some(value.to_owned()));
    }
    let mut value = None;
    if let Some(line) = file.iter().rfind(|line| line.name == name) {
        let place = format!("{name} on line {} of .env", line.number);
        value = checked(&line.value, &place)?;
    }

    let would_matter = |given: &str| !["", value.unwrap_or("")].contains(&unquoted(given));
    for line in file {
        let (number, written) = (line.number, &line.name);
        let is_misspelt =
            value.is_none() && strsim::osa_distance(&written.to_uppercase(), name) == 1;
        if (differs_in_case(written, name) || is_misspelt) && would_matter(&line.value) {
            bail!(
                "line {number} of .env sets {written}, which is not a setting; write {name}, or remove the line"
            );
        }
    }
    for (written, given) in env::vars_os() {
        let written = written.to_string_lossy();
        if differs_in_case(&written, name) && would_matter(&given.to_string_lossy()) {
            bail!(
                "the environment sets {written}, which is not a setting; write {name}, or unset it"
            );
        }
    }
    Ok(value.map(str::to_owned))
}

fn differs_in_case(written: &str, name: &str) -> bool {
    written != name && written.eq_ignore_ascii_case(name)
}

fn checked<'a>(given: &'a str, place: &str) -> anyhow::Result<Option<&'a str>> {
    let (value, is_quote) = (unquoted(given), |c| QUOTES.contains(c));
    ensure!(
        !value.starts_with(is_quote) && !value.ends_with(is_quote),
        "{place} has a typographic or stray quote; remove it, or put straight quotes (\") around the whole value"
    );
    ensure!(
        !value.contains(char::REPLACEMENT_CHARACTER),
        "{place} has a character that cannot be read; save it as UTF-8"
    );
    ensure!(
        !value.contains(|c: char| c.is_control() || INVISIBLE.contains(c)),
        "{place} has an invisible character; type the value again"
    );
    Ok(Some(value).filter(|value| !value.is_empty()))
}

/// Docker's `--env-file` and Windows' `set` pass quotes on as part of the value.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |quote: char| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value).trim()
}
