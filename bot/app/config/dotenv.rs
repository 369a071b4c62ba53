//! Reading `.env`, however an editor has saved it.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, bail};

pub fn read(path: &Path) -> anyhow::Result<HashMap<String, String>> {
    // A folder of that name is somebody's Python environment.
    if path.is_dir() {
        return Ok(HashMap::new());
    }
    match fs::read(path) {
        Ok(bytes) => parse(&decode(&bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(HashMap::new()),
        Err(error) => Err(error).context("cannot read .env"),
    }
}

/// Windows PowerShell writes UTF-16. Bytes that are not UTF-8 are harmless in a comment.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &rest
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(unit)
                .collect::<Vec<u16>>(),
        )
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

/// Line by line, so that an error can name its line without quoting it: it may hold the token.
fn parse(text: &str) -> anyhow::Result<HashMap<String, String>> {
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        match dotenvy::from_read_iter(quote_loose_value(line.trim()).as_bytes()).next() {
            Some(Ok((name, value))) => _ = settings.insert(name, value),
            Some(Err(_)) => bail!(
                "line {number} of .env is not of the form NAME=value, or has an unclosed quote"
            ),
            None => {}
        }
    }
    Ok(settings)
}

/// dotenvy follows the shell, which would reject `Bot abc` and `C:\games` unless they are quoted.
fn quote_loose_value(line: &str) -> String {
    let Some((name, value)) = line.split_once('=').filter(|_| !line.starts_with('#')) else {
        return line.to_owned();
    };
    let (name, quoted) = (name.trim(), value.trim_start().starts_with(['"', '\'']));
    if quoted {
        return format!("{name}={}", value.trim_start());
    }
    let comment = value
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| value[..at].ends_with(char::is_whitespace));
    format!(
        "{name}='{}'",
        value[..comment.unwrap_or(value.len())]
            .trim()
            .replace('\'', r"'\''")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(bytes: &[u8]) -> HashMap<String, String> {
        parse(&decode(bytes)).unwrap()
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
        let error = parse("A=1\nDISCORD_TOKEN=\"secret")
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("line 2") && !error.contains("secret"),
            "{error}"
        );
    }
}
