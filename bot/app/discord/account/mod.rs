//! The bot's account at Discord, as `foxgeese setup` and `doctor` use it: with no database, and no bot running.
//!
//! Every error here is written for the operator, and says what to do.

mod channel;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, anyhow, bail, ensure};
use prometheus_client::registry::Registry;

use super::client::{
    Application, CommandsState, DiscordConfig, Failure, Gateway, Rest, WrongSetting, cannot_reach,
    commands_state, invite_link,
};
use super::metrics::Metrics;
use crate::basics::{Clock, Scope, Timestamp};

/// Players' devices count down to our deadlines, so a larger error would show in a rapid game.
const LARGEST_CLOCK_ERROR: Duration = Duration::from_secs(5);

pub struct Account {
    rest: Rest,
    config: DiscordConfig,
    application: Application,
}

impl Account {
    /// Returns `None` if Discord rejects the token.
    pub async fn open(config: DiscordConfig) -> anyhow::Result<Option<Self>> {
        let metrics = Metrics::new(&mut Registry::default());
        let rest = Rest::new(&config, Clock(Arc::new(SystemTime::now)), metrics)?;
        match rest.fetch_application().await {
            Ok(application) => Ok(Some(Self {
                rest,
                config,
                application,
            })),
            Err(Failure::Unauthorised) => Ok(None),
            Err(failure) => bail!(
                "{}; check the network, and try again",
                cannot_reach(&config, &failure)
            ),
        }
    }

    pub fn name(&self) -> &str {
        self.application.name()
    }

    pub fn invite_link(&self) -> String {
        invite_link(&self.rest)
    }

    pub fn wrong_settings(&self) -> Vec<WrongSetting> {
        self.application.wrong_settings(&self.config)
    }

    /// Sets the install contexts, scopes and permissions that the bot needs, and keeps all else.
    pub async fn allow_installs(mut self) -> anyhow::Result<Self> {
        let changed = self.rest.allow_installs(self.application).await;
        self.application = changed.map_err(with_advice)?;
        Ok(self)
    }

    pub async fn check_gateway(&self) -> anyhow::Result<()> {
        let gateway = Gateway::new(self.config.token.clone());
        gateway.try_login(&self.rest).await
    }

    pub async fn check_commands(&self) -> anyhow::Result<()> {
        let server = self.config.guild.map(Scope);
        match commands_state(&self.rest, server, &self.application).await {
            Ok(CommandsState::Current) => Ok(()),
            Ok(CommandsState::Missing) => bail!("none are registered; start the bot once"),
            Ok(CommandsState::Outdated) => {
                bail!("they differ from this release's; restart the bot, and read its log")
            }
            Ok(CommandsState::ListedTwice) => {
                bail!("each is listed twice in the server; restart the bot, and read its log")
            }
            Err(Failure::Unreachable | Failure::NotInServer) if server.is_some() => bail!(
                "the bot is not in the server that DISCORD_GUILD_ID names; correct that, or invite it: {}",
                self.invite_link()
            ),
            Err(failure) => Err(with_advice(failure)),
        }
    }

    pub async fn check_clock(&self) -> anyhow::Result<()> {
        let asked = Timestamp::from(SystemTime::now());
        let told = self.rest.discord_time().await.map_err(with_advice)?;
        let answered = Timestamp::from(SystemTime::now());
        let told =
            told.context("Discord's answer has no date; check for a proxy that removes it")?;
        // Discord read its clock at some time during the request, and dropped the fraction of a second.
        let ahead = asked.since(told + Duration::from_secs(1));
        let behind = told.since(answered);
        for (error, direction) in [(ahead, "ahead of"), (behind, "behind")] {
            ensure!(
                error <= LARGEST_CLOCK_ERROR,
                "it is {} s {direction} Discord's, so countdowns are wrong; turn on network time, as with `timedatectl set-ntp true`",
                error.as_secs()
            );
        }
        Ok(())
    }
}

/// For a failure that has no remedy of its own.
fn with_advice(failure: Failure) -> anyhow::Error {
    match failure.is_transient() {
        true => anyhow!("{failure}; try again in a few minutes"),
        false => anyhow!("{failure}; try again, and report it as a bug if it lasts"),
    }
}
