//! Watches one client, since serenity waits for a handshake without limit and notices a dead link
//! only after one or two of its heartbeats, which are 41 s apart.

use std::time::Duration;

use serde_json::value::RawValue;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::client::ShardClient;
use super::end::End;
use super::interaction;
use super::report::Report;
use super::shards::Shards;

/// Silence is counted in ticks, so that a pause of this process is not blamed on Discord.
const TICK: Duration = Duration::from_secs(1);
/// An idle shard then uses 20 of the 120 frames a minute that Discord allows.
const TICKS_TO_HEARTBEAT: u32 = 3;
const TICKS_TO_GIVE_UP: u32 = 8;
const TICKS_TO_LOG_IN: u32 = 20;
/// serenity resumes with no pause, so a session that needs more resumes in a row is given up.
const MAX_RESUMES: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    LoggingIn,
    Connected,
    Resuming,
}

/// Passes on the client's interactions and keeps `shards` up to date, until the session ends.
pub async fn watch(
    client: &mut ShardClient,
    shard: u32,
    shards: &Shards,
    receive: &impl Fn(&RawValue),
) -> End {
    let mut heartbeat_requests = shards.heartbeat_requests();
    let mut ticks = interval_at(Instant::now() + TICK, TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut stage, mut silent_ticks, mut resumes) = (Stage::LoggingIn, 0, 0);
    loop {
        let report = tokio::select! {
            report = client.next_report() => report,
            Ok(()) = heartbeat_requests.changed(), if stage == Stage::Connected => {
                client.queue_heartbeat().await;
                continue;
            }
            _ = ticks.tick() => {
                silent_ticks += 1;
                match (stage, silent_ticks) {
                    (Stage::LoggingIn, TICKS_TO_LOG_IN) => return End::unanswered("the login"),
                    (Stage::Resuming, TICKS_TO_GIVE_UP) => return End::unanswered("a resume"),
                    (Stage::Connected, TICKS_TO_GIVE_UP) => return End::unanswered("a heartbeat"),
                    (Stage::Connected, TICKS_TO_HEARTBEAT) => client.queue_heartbeat().await,
                    _ => {}
                }
                continue;
            }
        };
        match report {
            Report::Event(event) => {
                if let Some(json) = interaction::json_of(*event) {
                    receive(&json);
                }
            }
            Report::Connected => {
                stage = Stage::Connected;
                shards.mark_heard(shard);
            }
            Report::HeartbeatAcknowledged if stage == Stage::Connected => {
                resumes = 0;
                shards.mark_heard(shard);
            }
            Report::HeartbeatAcknowledged => continue,
            Report::Resuming if resumes == MAX_RESUMES => {
                return End::Lost("the connection keeps dropping".to_owned());
            }
            Report::Resuming => {
                tracing::info!(shard, "resuming the gateway's session");
                (stage, resumes) = (Stage::Resuming, resumes + 1);
                shards.mark_down(shard);
            }
            Report::Ended(end) => return end,
        }
        silent_ticks = 0;
    }
}
