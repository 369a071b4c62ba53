//! `foxgeese setup`: from a token to an invite link.

use std::env;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use anyhow::{Context, bail};

use super::{program, say};
use crate::discord::{Account, Token};
use crate::process::config::{ENV_FILE, Environment, save_token, token};

/// This many bytes are far more than any token has.
const LONGEST_INPUT: u64 = 4096;

const INSTRUCTIONS: &str = "\
1. Open https://discord.com/developers/applications, and choose New Application.
2. Under Bot, choose Reset Token, and copy the token.
";

pub async fn run() -> anyhow::Result<()> {
    // A broken token line must not stop the command that replaces it.
    let environment = Environment::load_without_token()?;
    let known = Environment::load().and_then(|it| it.token()).ok();
    let asked = async {
        let Some(token) = ask(known.is_some())?.or(known) else {
            bail!("no token was given; {}", token::WHERE_TO_FIND_IT);
        };
        let account = Account::open(environment.discord(token.clone())?).await?;
        let rejected = || {
            let hint = token::WHERE_TO_FIND_IT;
            format!("Discord rejected the token, so it is incomplete or has been reset; {hint}")
        };
        Ok((token, account.with_context(rejected)?))
    };
    let (token, account) = asked.await.context("nothing was saved")?;

    // The Portal shows a token only once, so it is saved before anything else can fail.
    save_token(Path::new(ENV_FILE), &token).context("cannot write .env")?;
    say(format_args!(
        "Saved the token of {:?} in .env.",
        account.name()
    ));
    let account = (account.allow_installs().await)
        .context("cannot set the install settings in the Developer Portal")?;
    say("The install settings in the Developer Portal are in place.");

    for wrong in account.wrong_settings() {
        say(format_args!("Warning: {wrong}."));
    }
    if env::var("DISCORD_TOKEN").is_ok_and(|it| !it.is_empty() && !it.contains(token.reveal())) {
        say("Warning: the environment has another DISCORD_TOKEN, which wins over .env; unset it.");
    }
    say(format_args!(
        "\nThis link adds the bot to a server:\n{}\n\nNext, start the bot: {}",
        account.invite_link(),
        program()
    ));
    Ok(())
}

/// Returns `None` if the answer is empty.
fn ask(has_one: bool) -> anyhow::Result<Option<Token>> {
    if !io::stdin().is_terminal() {
        return from_input(io::stdin().lock());
    }
    say(INSTRUCTIONS);
    let prompt = match has_one {
        true => "Paste it here (it stays hidden), or press Enter to keep the present one: ",
        false => "Paste it here (it stays hidden), and press Enter: ",
    };
    token::from_pasted(&rpassword::prompt_password(prompt).context("cannot read the token")?)
}

/// Reads no further than the first line with a token, since the input may stay open.
fn from_input(input: impl BufRead) -> anyhow::Result<Option<Token>> {
    for line in input.take(LONGEST_INPUT).split(b'\n') {
        let line = line.context("cannot read the token")?;
        if let Some(token) = token::from_pasted(&encoding_rs::UTF_8.decode(&line).0)? {
            return Ok(Some(token));
        }
    }
    Ok(None)
}
