//! Keeps the bot connected to the gateway, and tracks whether it is.
//!
//! This implements the protocol itself, because serenity's runner reconnects with no timeout, ignores the
//! daily login limit, and reports itself as connected meanwhile.

mod connection;
mod logins;
mod shards;

use std::time::Duration;

use futures_util::future::select_all;
use serde_json::value::RawValue;
use tokio::time::sleep;

use super::rest::Rest;
use crate::discord::client::config::Token;
use connection::{Connection, End, Session};
use logins::Logins;
use shards::Shards;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// A session that cannot be resumed in this many tries is given up for a new one.
const MAX_RESUMES: u32 = 3;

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
            let count = match logins.info().await {
                Ok(info) => info.shards.max(1),
                Err(rejected) => return rejected.into(),
            };
            self.shards.reset(count);
            let shards = (0..count)
                .map(|shard| Box::pin(self.keep_connected([shard, count], &logins, receive)));
            match select_all(shards).await.0 {
                Ok(()) => tracing::info!("Discord asks for more shards"),
                Err(error) => return error,
            }
        }
    }

    /// Keeps one shard connected. Returns `Ok` only when Discord needs more shards.
    async fn keep_connected(
        &self,
        shard: [u32; 2],
        logins: &Logins<'_>,
        receive: &(impl Fn(&RawValue) + Sync),
    ) -> Result<(), anyhow::Error> {
        let (mut session, mut failures): (Option<Session>, u32) = (None, 0);
        loop {
            let url = match &session {
                Some(session) => session.url.clone(),
                None => logins.wait_to_log_in().await?,
            };
            let mut connection = Connection::new(shard, &self.token, &self.shards, &mut session);
            let end = connection.run(&url, receive).await;
            if connection.was_stable() {
                failures = 0;
                logins.note_success();
            }
            let (was_ready, cause) = (connection.was_ready(), end.to_string());
            self.shards.mark_down(shard[0]);
            match end {
                End::Refused(why) => anyhow::bail!(why),
                End::MoreShardsNeeded => return Ok(()),
                End::AskedToReconnect => tracing::debug!(shard = shard[0], cause, "reconnecting"),
                End::Broken(_) | End::SessionEnded(_) => {
                    tracing::warn!(shard = shard[0], cause, "lost the gateway; reconnecting")
                }
            }
            if matches!(end, End::SessionEnded(_)) || (!was_ready && failures >= MAX_RESUMES) {
                session = None;
            }
            let backoff = LONGEST_PAUSE.min(FIRST_PAUSE * (1 << failures.min(8)));
            sleep(logins.pauses().of(backoff)).await;
            failures += 1;
        }
    }
}
