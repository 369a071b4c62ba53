//! Keeps the bot connected to the gateway, and tracks whether it is.
//!
//! serenity's `Client` speaks the protocol, and resumes a session by itself. Each login gets a new client,
//! because serenity would log in again without regard to the daily limit.

mod client;
mod end;
mod interaction;
mod logins;
mod report;
mod serenity_log;
mod shards;
mod trial_login;
mod watchdog;

use std::time::Duration;

use futures_util::future::select_all;
use serde_json::value::RawValue;
use tokio::time::Instant;

use super::rest::Rest;
use crate::discord::client::config::Token;
use client::{Shard, ShardClient};
use end::End;
use logins::Logins;
use shards::Shards;

/// A session that lasts this long resets the backoff between logins.
const STABLE: Duration = Duration::from_mins(1);

pub struct Gateway {
    pub shards: Shards,
    token: Token,
}

impl Gateway {
    pub fn new(token: Token) -> Self {
        Self {
            shards: Shards::default(),
            token,
        }
    }

    /// Passes every interaction to `receive`, until Discord permanently refuses the bot. Returns the reason.
    pub async fn serve(&self, rest: &Rest, receive: &(impl Fn(&RawValue) + Sync)) -> anyhow::Error {
        let logins = Logins::new(rest);
        loop {
            let total = match logins.info().await {
                Ok(info) => info.shards.max(1),
                Err(rejected) => return rejected.into(),
            };
            self.shards.reset(total);
            let shards = (0..total)
                .map(|id| Box::pin(self.keep_connected(Shard { id, total }, &logins, receive)));
            match select_all(shards).await.0 {
                Ok(()) => tracing::info!("Discord asks for more shards"),
                Err(error) => return error,
            }
        }
    }

    /// Logs in once and out again, to see whether it works. This is safe beside a running bot.
    pub async fn try_login(&self, rest: &Rest) -> anyhow::Result<()> {
        trial_login::run(rest, &self.token).await
    }

    /// Keeps one shard connected. Returns `Ok` only when Discord needs more shards.
    async fn keep_connected(
        &self,
        shard: Shard,
        logins: &Logins<'_>,
        receive: &(impl Fn(&RawValue) + Sync),
    ) -> anyhow::Result<()> {
        loop {
            let url = logins.wait_to_log_in().await?;
            let began = Instant::now();
            let end = match ShardClient::start(&self.token, url, shard).await {
                Ok(mut client) => {
                    let end = watchdog::watch(&mut client, shard.id, &self.shards, receive).await;
                    client.abandon().await;
                    end
                }
                Err(error) => End::Lost(error.to_string()),
            };
            self.shards.mark_down(shard.id);
            if began.elapsed() >= STABLE {
                logins.note_success();
            }
            match end {
                End::Refused(why) => anyhow::bail!(why),
                End::MoreShardsNeeded => return Ok(()),
                End::Lost(cause) => {
                    tracing::warn!(shard = shard.id, cause, "lost the gateway; reconnecting")
                }
            }
        }
    }
}
