//! Telling a token from the other things that the Developer Portal offers to copy.
//!
//! No message repeats the text, since it is a secret.

use anyhow::{bail, ensure};

use crate::discord::Token;

pub const WHERE_TO_FIND_IT: &str =
    "the token is under Bot, Reset Token, at https://discord.com/developers/applications";

/// These words may be copied along with a token, from a `.env` or a header.
const WORDS_AROUND_IT: [&str; 4] = ["export", "DISCORD_TOKEN", "Authorization", "Bot"];

/// Reads the token from a pasted line. It returns `None` if the line is empty.
pub fn from_pasted(line: &str) -> anyhow::Result<Option<Token>> {
    let before_comment = line.split('#').next().unwrap_or_default();
    let is_filler = |word: &str| {
        WORDS_AROUND_IT
            .iter()
            .any(|it| it.eq_ignore_ascii_case(word))
    };
    let mut words = words(before_comment).filter(|word| !is_filler(word));
    let Some(word) = words.next() else {
        return Ok(None);
    };
    if words.any(|other| other != word) {
        bail!("that is not a token, which is one word; {WHERE_TO_FIND_IT}");
    }
    if let Some(other) = mistaken_for_a_token(word) {
        bail!("that is {other}, not a token; {WHERE_TO_FIND_IT}");
    }
    // The prompt shows nothing, so people paste again.
    let (first, second) = word.split_at(word.len() / 2);
    Ok(Some(Token::new(if first == second { first } else { word })))
}

pub(super) fn from_setting(given: &str) -> anyhow::Result<Token> {
    let token = match given.split_once(' ') {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
        _ => given,
    };
    ensure!(
        token.bytes().all(|byte| byte.is_ascii_graphic()),
        "DISCORD_TOKEN holds a space or another character that no token has; copy it again"
    );
    if let Some(other) = mistaken_for_a_token(token) {
        bail!("DISCORD_TOKEN is {other}, not a token; run `foxgeese setup`");
    }
    Ok(Token::new(token))
}

/// Hides whatever has a token's form, since one may have been pasted into another setting.
pub fn hidden_in(text: &str) -> String {
    let is_token = |word: &&str| word.len() >= 40 && word.matches('.').count() == 2;
    let tokens = words(text).filter(is_token);
    tokens.fold(text.to_owned(), |text, it| text.replace(it, "[hidden]"))
}

/// Splits at every character that no token has.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c));
    words.filter(|word| !word.is_empty())
}

fn mistaken_for_a_token(text: &str) -> Option<&'static str> {
    match text.len() {
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => Some("an application id"),
        64 if text.bytes().all(|byte| byte.is_ascii_hexdigit()) => Some("a public key"),
        32 if !text.contains('.') => Some("a client secret"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKEN: &str = "bm90LWEtdG9rZW4.Gab_cd.made-up_for-this-test-only";

    #[test]
    fn a_token_is_read_however_it_is_pasted() {
        for form in [
            "%",
            "\u{feff}  % \r\n",
            "\"%\"",
            "“%”",
            "`%`\u{200b}",
            "Bot %",
            "Authorization: bot\u{a0}%",
            "DISCORD_TOKEN=%",
            "export DISCORD_TOKEN = 'Bot %' # mine",
            "%%",
            "% %",
        ] {
            let line = form.replace('%', TOKEN);
            assert_eq!(
                from_pasted(&line).unwrap().unwrap().reveal(),
                TOKEN,
                "{form}"
            );
        }
        for empty in ["", " \r\n", "DISCORD_TOKEN=", "# mine"] {
            assert!(from_pasted(empty).unwrap().is_none());
        }
    }

    #[test]
    fn what_is_no_token_is_named_and_not_repeated() {
        for (text, name) in [
            ("1234567890123456789", "an application id"),
            (&"0f".repeat(32), "a public key"),
            (&"a-Z_".repeat(8), "a client secret"),
        ] {
            for error in [
                from_pasted(text).unwrap_err(),
                from_setting(text).unwrap_err(),
            ] {
                let said = error.to_string();
                assert!(said.contains(name) && !said.contains(text), "{said}");
            }
        }
        assert!(from_pasted("https://discord.com/oauth2/authorize?client_id=1").is_err());
    }
}
