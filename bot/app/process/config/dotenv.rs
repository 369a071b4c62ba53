//! Reading `.env`, however an editor has saved it.

use std::path::Path;
use std::{fs, io};

use anyhow::Context;

/// A line of the form `NAME=value`.
#[derive(Debug)]
pub struct Line {
    pub number: usize,
    pub name: String,
    pub value: String,
}

/// A missing file is empty.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    // A folder named `.env` is usually a Python environment.
    if path.is_dir() {
        return Ok(Vec::new());
    }
    match fs::read(path) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error).context("cannot read .env"),
    }
}

pub fn sets_token(line: &str) -> bool {
    let name = line.split_once('=').map(|(name, _)| name.trim());
    let name = name.map(|name| name.strip_prefix("export").unwrap_or(name).trim_start());
    name.is_some_and(|name| name.eq_ignore_ascii_case("DISCORD_TOKEN"))
}

/// Each line is parsed alone, so that an error can give its number and not its text, which may be the token.
pub fn parse(bytes: &[u8], is_skipped: fn(&str) -> bool) -> anyhow::Result<Vec<Line>> {
    // `decode` obeys a byte-order mark, such as that of the UTF-16 which Windows PowerShell writes.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut settings = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if is_skipped(line) {
            continue;
        }
        // dotenvy would reject an unquoted `Bot abc` or `C:\games`, so it gets only the name of such a line.
        let (line, unquoted) = match line.split_once('=') {
            Some((name, value)) if !value.trim_start().starts_with(['"', '\'']) => {
                (&line[..=name.len()], Some(without_comment(value)))
            }
            _ => (line, None),
        };
        for parsed in dotenvy::from_read_iter(line.trim().as_bytes()) {
            let (name, quoted) = parsed.ok().with_context(|| {
                format!(
                    "line {number} of .env is not of the form NAME=value, or has an unclosed quote"
                )
            })?;
            let value = unquoted.map_or(quoted, str::to_owned);
            settings.push(Line {
                number,
                name,
                value,
            });
        }
    }
    Ok(settings)
}

/// A `#` starts a comment only after whitespace.
fn without_comment(value: &str) -> &str {
    let mut before_hash = value.match_indices('#').map(|(at, _)| &value[..at]);
    let kept = before_hash.find(|before| before.ends_with(char::is_whitespace));
    kept.unwrap_or(value).trim()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn settings(bytes: &[u8]) -> HashMap<String, String> {
        let lines = parse(bytes, |_| false).unwrap().into_iter();
        lines.map(|line| (line.name, line.value)).collect()
    }

    #[test]
    fn untidy_files_read_like_a_clean_one() {
        let clean = settings(b"A=Bot one\nB=\n");
        assert_eq!((clean["A"].as_str(), clean["B"].as_str()), ("Bot one", ""));
        let utf16: Vec<u8> = "\u{feff}A=Bot one\r\nB=\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for untidy in [
            &b"\xEF\xBB\xBFA=Bot one\r\nB=\r\n"[..],
            b"export A = \"Bot one\"\n\n  B = ''",
            b"# caf\xE9's = \"bot\nA='Bot one' # mine\rB= # none",
            b"A =\tBot one  # mine\nB=",
            &utf16,
        ] {
            assert_eq!(
                settings(untidy),
                clean,
                "{}",
                String::from_utf8_lossy(untidy)
            );
        }
    }

    #[test]
    fn loose_values_are_taken_literally() {
        assert_eq!(
            settings(br"A=C:\Ann's games\$x#1.db")["A"],
            r"C:\Ann's games\$x#1.db"
        );
    }

    #[test]
    fn a_bad_line_is_named_and_not_quoted() {
        let error = parse(b"A=1\nDISCORD_TOKEN=\"secret", |_| false)
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("line 2") && !error.contains("secret"),
            "{error}"
        );
    }
}
