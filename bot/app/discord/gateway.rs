//! Starting up with Discord, and staying connected to its gateway.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail};
use serenity::all::{
    ActivityData, Client, ClientBuilder, ConnectionStage, Context, Event, GatewayError,
    GatewayIntents, GuildId, RawEventHandler, ShardManager,
};
use tokio::time::{Instant, sleep, timeout};

use super::Bot;
use super::caller::NEEDED;
use super::failure::Failure;
use super::register::{Reach, definitions};
use super::rest::{self, TIME_LIMIT};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// serenity gives up silently on some closes, such as "more shards needed". After this long, we start over.
const STALLED: Duration = Duration::from_mins(10);
/// Discord lets one shard identify every five seconds.
const TIME_A_SHARD: Duration = Duration::from_secs(6);
const PAUSE_BEFORE_STARTING_OVER: Duration = Duration::from_secs(15);

const TOKEN_REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal";

/// Checks the token, registers the commands and returns the invite link.
pub async fn introduce(bot: &Bot) -> anyhow::Result<String> {
    let application = bot
        .rest
        .paced(TIME_LIMIT, |http| http.get_current_application_info())
        .await;
    let id = application.map_err(|failure| explain(bot, failure))?.id;
    bot.rest.set_application(id);
    let invite = format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={}",
        NEEDED.bits()
    );
    let registered = match bot.config.guild {
        Some(server) => {
            let (server, commands) = (GuildId::from(server), definitions(Reach::OneServer));
            match bot
                .rest
                .paced(TIME_LIMIT, |http| {
                    http.create_guild_commands(server, &commands)
                })
                .await
            {
                Err(Failure::NoWay) => bail!(
                    "the bot is not in the server that DISCORD_GUILD_ID names; invite it first: {invite}"
                ),
                registered => registered.map(drop),
            }
        }
        None => match register_globally(bot, Reach::Everywhere).await {
            Err(Failure::Rejected(cause)) => {
                tracing::warn!(
                    cause,
                    "registering without user installs; enable User Install in the Developer Portal to offer them"
                );
                register_globally(bot, Reach::WhereInvited).await
            }
            registered => registered,
        },
    };
    registered
        .map_err(|failure| explain(bot, failure))
        .context("cannot register the commands")?;
    Ok(invite)
}

async fn register_globally(bot: &Bot, reach: Reach) -> Result<(), Failure> {
    let commands = definitions(reach);
    bot.rest
        .paced(TIME_LIMIT, |http| http.create_global_commands(&commands))
        .await
        .map(drop)
}

fn explain(bot: &Bot, failure: Failure) -> anyhow::Error {
    match (&bot.config.api_base, failure) {
        (_, Failure::Unauthorised) => anyhow!(TOKEN_REJECTED),
        (Some(base), failure) => {
            anyhow!("cannot use the stand-in at {base} that DISCORD_API_BASE names: {failure}")
        }
        (None, failure) => anyhow!("cannot reach Discord: {failure}"),
    }
}

/// Serves until Discord refuses the bot for good, and then returns why.
pub async fn stay_connected(bot: &Arc<Bot>) -> anyhow::Error {
    loop {
        match connect(bot).await {
            Ended::ForGood(error) => return error,
            Ended::ForNow(error) => {
                tracing::warn!(
                    error = format!("{error:#}"),
                    "starting the gateway connection over"
                )
            }
        }
        bot.connected.store(false, Ordering::Relaxed);
        sleep(PAUSE_BEFORE_STARTING_OVER).await;
    }
}

enum Ended {
    ForGood(anyhow::Error),
    ForNow(anyhow::Error),
}

async fn connect(bot: &Arc<Bot>) -> Ended {
    let gateway = match bot
        .rest
        .paced(TIME_LIMIT, |http| http.get_bot_gateway())
        .await
    {
        Ok(gateway) => gateway,
        Err(Failure::Unauthorised) => return Ended::ForGood(anyhow!(TOKEN_REJECTED)),
        Err(failure) => return Ended::ForNow(explain(bot, failure)),
    };
    let mut client = match client(bot, gateway.url).await {
        Ok(client) => client,
        Err(error) => return Ended::ForNow(error),
    };
    let (manager, shards) = (Arc::clone(&client.shard_manager), gateway.shards.max(1));
    let ended = tokio::select! {
        stopped = client.start_shards(shards) => match stopped {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Ended::ForGood(anyhow!(TOKEN_REJECTED)),
            Err(serenity::Error::Gateway(refusal)) => Ended::ForGood(anyhow!("the gateway refused the bot: {refusal}")),
            Err(error) => Ended::ForNow(error.into()),
            Ok(()) => Ended::ForNow(anyhow!("the shards stopped")),
        },
        () = watch_until_stalled(bot, &manager, shards) => Ended::ForNow(anyhow!("it has been down too long")),
    };
    if matches!(ended, Ended::ForNow(_)) {
        manager.shutdown_all().await;
    }
    ended
}

async fn client(bot: &Arc<Bot>, gateway_url: String) -> anyhow::Result<Client> {
    let building =
        ClientBuilder::new_with_http(rest::client(&bot.config, false)?, GatewayIntents::empty())
            .activity(ActivityData::playing("/foxgeese help"))
            .raw_event_handler(Listener(Arc::clone(bot)));
    let client = timeout(TIME_LIMIT, building.into_future()).await??;
    // The builder asks for the address itself, and on any failure falls back to the real Discord's.
    *client.ws_url.lock().await = gateway_url;
    Ok(client)
}

async fn watch_until_stalled(bot: &Bot, manager: &ShardManager, shards: u32) {
    let mut last_up = Instant::now();
    while last_up.elapsed() < STALLED + TIME_A_SHARD * shards {
        sleep(LOOK_EVERY).await;
        let runners = manager.runners.lock().await;
        let up = runners
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count()
            == shards as usize;
        match (bot.connected.swap(up, Ordering::Relaxed), up) {
            (false, true) => tracing::info!(shards, "connected to the gateway"),
            (true, false) => tracing::warn!("lost the gateway; reconnecting"),
            _ => {}
        }
        // With no runner, serenity is still trying and cannot be stopped; a second client would
        // then get every event too.
        if up || runners.is_empty() {
            last_up = Instant::now();
        }
    }
}

struct Listener(Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            // A shutdown closes the tracker; what arrives after that is not begun.
            Event::InteractionCreate(event) if !self.0.tasks.is_closed() => {
                self.0
                    .tasks
                    .spawn(Arc::clone(&self.0).receive(event.interaction));
            }
            // The event holds a token, so only its kind is logged.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                tracing::error!("an interaction could not be read, and goes unanswered");
            }
            _ => {}
        }
    }
}
