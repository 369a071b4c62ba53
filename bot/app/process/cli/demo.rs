//! `foxgeese demo`: the real bot, against the sandbox, with a chat page to play on.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Context;
use foxgeese_sandbox::{self as sandbox, Permissions, Role, Sandbox, Server, User};

use super::regulars;
use crate::discord::DiscordConfig;
use crate::play::{Dependencies, Services};
use crate::process::config::Config;
use crate::process::runtime::stop_signal;
use crate::process::service;
use crate::store::{Store, make_private};

/// This folder holds the demo's database and its chat.
const FOLDER: &str = "foxgeese-demo";
const DEFAULT_PORT: u16 = 8080;
/// The channels of the server that has the bot.
const CHANNELS: [&str; 3] = ["general", "games", "fox-and-geese"];

pub async fn run(port: Option<u16>) -> anyhow::Result<()> {
    let (folder, stop) = (Path::new(FOLDER), stop_signal()?);
    fs::create_dir_all(folder).with_context(|| format!("cannot create the folder {FOLDER}"))?;
    make_private(folder);
    // The lock is taken before the chat is opened, so that two demos never write to it.
    let lock = File::create(folder.join("demo.lock"))
        .with_context(|| format!("cannot write in {FOLDER}"))?;
    lock.try_lock()
        .ok()
        .context("another demo is running in this folder; use its page, or stop it first")?;

    let world = || world().transcript(folder.join("chat"));
    let sandbox = match Sandbox::start(world().port(port.unwrap_or(DEFAULT_PORT))).await {
        Err(_) if port.is_none() => Sandbox::start(world()).await?,
        started => started?,
    };
    let config = Config {
        database: folder.join("demo.db"),
        backup_folder: None,
        discord: DiscordConfig::for_stand_in(&sandbox.api_base(), sandbox.token())?,
        monitor: None,
    };
    if let Some(time) = sandbox.skipped_to() {
        mark_alive_until(&config.database, time)
            .await
            .with_context(|| format!("cannot use the database in {FOLDER}"))?;
    }
    let dependencies = Dependencies {
        clock: Arc::new(sandbox.clock()),
        ..Dependencies::real()
    };
    let take_part = async |play: &Services| {
        sandbox.wait_for_bot().await;
        let greeting = "Games are kept in the folder foxgeese-demo. Ctrl-C stops the demo.";
        // A closed stdout is no reason to stop.
        _ = writeln!(io::stdout(), "Play at {}\n{greeting}", sandbox.page_url());
        regulars::play_arenas(&sandbox, &CHANNELS, play).await
    };
    let until_stopped = async |play: &Services| {
        tokio::select! {
            () = stop => {}
            never = take_part(play) => match never {},
        }
    };
    service::serve_during(config, dependencies, until_stopped).await
}

/// Without this, a demo that was stopped just after skipping time would take that time for an outage.
async fn mark_alive_until(database: &Path, until: SystemTime) -> anyhow::Result<()> {
    let store = Store::open(database).await?;
    let mut db = store.write().await?;
    if db.last_alive().await? < Some(until.into()) {
        db.mark_alive(until.into()).await?;
    }
    db.commit().await?;
    Ok(store.close().await?)
}

/// The demo has one of each kind of person and place that the bot treats differently.
fn world() -> sandbox::Config {
    let staff = |name, permissions| {
        Role::new(name)
            .permissions(permissions)
            .position(Role::STAFF_POSITION)
    };
    let [general, games, home] = CHANNELS;
    sandbox::Config::new("Fox and Geese")
        .user(User::new("Ann").manager().installed_app())
        .user(User::new("Ben"))
        .user(User::new("Cleo"))
        .user(User::new("Dev"))
        .user(User::new("Elif"))
        .user(User::new("Finn"))
        .server(
            Server::new("Game club")
                .channel(general)
                .channel(games)
                .thread("long-game", games)
                .channel(home)
                .role(staff("Moderator", Permissions::MANAGE_ROLES).held_by("Ann"))
                .role(staff("Organiser", Permissions::MANAGE_EVENTS).held_by("Cleo"))
                .role(Role::new("Champion"))
                .role(Role::new("Games").mentionable().held_by("Ben").held_by("Dev"))
                .grant_bot(Permissions::MANAGE_ROLES),
        )
        .server(
            Server::new("Server without the bot")
                .without_bot()
                .channel("lounge"),
        )
        .group_dm("Friends")
        .starter("Play the computer", "/foxgeese play side:geese level:easy")
        .starter("Challenge Ben", "/foxgeese challenge opponent:@Ben")
        .starter("Tutorial", "/foxgeese tutorial")
        .starter("Help", "/foxgeese help")
        .starter("Give it a home", "/foxgeese-admin settings channel:#fox-and-geese threads:true puzzle-hour:9 champion-role:@Champion")
        .starter("Play in an arena", "/foxgeese tournament create name:Club night format:arena minutes:15")
        .starter("Hold a tournament", "/foxgeese tournament create name:Club cup format:knockout")
}
