//! The checks that ask Discord.

use anyhow::{Context, anyhow, ensure};
use foxgeese_engine::RuleSet;

use super::report::{Check, Report};
use crate::basics::ChannelId;
use crate::discord::Account;
use crate::language::Language;
use crate::process::config::Environment;
use crate::render::Scene;
use crate::view::{Card, Message};

const REJECTED: &str = "Discord rejects DISCORD_TOKEN; run `foxgeese setup` with a new one";

/// Lists the checks that need a good token.
pub fn checks_with_token(channel: Option<ChannelId>) -> Vec<Check> {
    let mut checks = vec![Check::Portal, Check::Gateway, Check::Commands, Check::Clock];
    if channel.is_some() {
        checks.extend([Check::Permissions, Check::Board]);
    }
    checks
}

pub async fn check(report: &mut Report, environment: &Environment, channel: Option<ChannelId>) {
    let Some(account) = check_token(report, environment).await else {
        return report.skip(&checks_with_token(channel), "it needs an accepted token");
    };
    report.add(Check::Portal, check_portal(&account));
    let login = account.check_gateway().await;
    report.add(Check::Gateway, login.map(|()| "a login succeeded"));
    let commands = account.check_commands().await;
    report.add(
        Check::Commands,
        commands.map(|()| "registered and up to date"),
    );
    let clock = account.check_clock().await;
    report.add(Check::Clock, clock.map(|()| "agrees with Discord's"));

    let Some(channel) = channel else { return };
    let permissions = account.check_permissions(channel).await;
    if !report.add(
        Check::Permissions,
        permissions.map(|()| "the bot has all that it needs"),
    ) {
        return report.skip(&[Check::Board], "it needs the permissions");
    }
    let boards = [RuleSet::Classic, RuleSet::Seventeen].map(board);
    let tried = account.try_board(channel, boards).await;
    let done = "posted, edited, read back with one current picture, and deleted";
    report.add(Check::Board, tried.map(|()| done));
}

async fn check_token(report: &mut Report, environment: &Environment) -> Option<Account> {
    let config = match environment.token().and_then(|it| environment.discord(it)) {
        Ok(config) => config,
        Err(error) => {
            report.skip(&[Check::Connection], "it needs a token");
            report.fail(Check::Token, &error);
            return None;
        }
    };
    let answers = match config.api_base {
        Some(_) => "the stand-in that DISCORD_API_BASE names answers",
        None => "Discord answers",
    };
    match Account::open(config).await {
        Ok(account) => {
            report.pass(Check::Connection, answers);
            let name = account.as_ref().map(Account::name).context(REJECTED);
            report.add(
                Check::Token,
                name.map(|name| format!("belongs to {name:?}")),
            );
            account
        }
        Err(error) => {
            report.fail(Check::Connection, &error);
            report.skip(&[Check::Token], "it needs a connection");
            None
        }
    }
}

fn check_portal(account: &Account) -> anyhow::Result<&'static str> {
    let wrong = Vec::from_iter(account.wrong_settings().iter().map(ToString::to_string));
    ensure!(wrong.is_empty(), wrong.join(". Also, "));
    Ok("the application's settings are right")
}

/// The board's title is the command's name, which is the same in every language.
fn board(rule_set: RuleSet) -> Message {
    let card = Card::new("foxgeese doctor", "");
    Message::with_board(Language::ENGLISH, card, Scene::start(rule_set), false)
}

/// Reads a channel's id, its mention, or the link that Discord's Copy Link gives.
pub fn parse_channel(text: &str) -> anyhow::Result<ChannelId> {
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text,
    };
    let id = id.trim().trim_matches(['<', '#', '>']).parse();
    id.map_err(|_| anyhow!("give a channel's id, or choose Copy Link on it and give that"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_given_by_its_id_mention_or_link() {
        let link = "https://discord.com/channels/1/22";
        for text in ["22", " <#22>", link, &format!("{link}/333")] {
            assert_eq!(parse_channel(text).unwrap().to_string(), "22");
        }
        for text in ["", "0", "#general", "https://discord.com/channels/1"] {
            assert!(parse_channel(text).is_err(), "{text}");
        }
    }
}
