//! `foxgeese doctor`: checks all that the bot needs, and changes none of it.

mod discord;
mod files;
mod report;

pub use discord::parse_channel;

use crate::basics::ChannelId;
use crate::discord::Token;
use crate::process::config::{Config, Environment};
use report::{Check, Report};

pub async fn run(channel: Option<ChannelId>) -> anyhow::Result<()> {
    super::say(concat!("foxgeese ", env!("CARGO_PKG_VERSION"), "\n"));
    let mut report = Report::default();
    match settings() {
        Ok((environment, config)) => {
            report.pass(Check::Settings, "all are valid");
            discord::check(&mut report, &environment, channel).await;
            files::check(&mut report, &config).await;
        }
        Err(error) => {
            report.fail(Check::Settings, &error);
            let others = [
                &[Check::Connection, Check::Token],
                &discord::checks_with_token(channel)[..],
                &[Check::Database, Check::Space, Check::Backup],
            ];
            report.skip(&others.concat(), "it needs the settings");
        }
    }
    report.verdict()
}

/// The token has a check of its own, so that the files are checked without one.
fn settings() -> anyhow::Result<(Environment, Config)> {
    let environment = Environment::load()?;
    environment.log_filter("info")?;
    let config = environment.config_with(Token::new(""))?;
    Ok((environment, config))
}
