//! A sandbox with people in it, a database, and a bot.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use foxgeese::basics::Pauses;
use foxgeese::discord::DiscordConfig;
use foxgeese::process::config::Config;
use foxgeese_sandbox::{
    self as sandbox, Actor, Fault, Latency, Request, Route, Sandbox, Server, User,
};
use tempfile::TempDir;
use tokio::process::Command;

use super::empty_database::write_empty_database;
use super::stage::{Stage, Staged};
use super::{PATIENCE, Process, foxgeese};

const AUTHORITY_FILE: &str = "authority.pem";

/// Ann manages the servers, and has installed the app on her account.
pub fn club() -> sandbox::Config {
    sandbox::Config::new("Foxgeese")
        .patience(PATIENCE)
        .user(User::new("Ann").manager().installed_app())
        .user(User::new("Ben"))
        .user(User::new("Cleo"))
        .user(User::new("Robo").bot())
        .server(
            Server::new("Club")
                .channel("general")
                .channel("games")
                .channel("quiet")
                .thread("thread", "games")
                .forum_post("post"),
        )
        .server(Server::new("Other club").channel("elsewhere"))
        .server(Server::new("No bot").without_bot().channel("lounge"))
        .group_dm("friends")
}

enum Running {
    Binary(Process),
    Staged(Staged),
}

/// When dropped, it checks that the bot broke none of Discord's rules.
pub struct World {
    pub ann: Actor,
    pub ben: Actor,
    pub cleo: Actor,
    /// Has an effect only on a staged bot.
    pub stage: Arc<Stage>,
    /// For tests that leave interactions unanswered, or make Discord lose its replies.
    pub violations_expected: bool,
    /// Those of the next staged bot to start.
    pub pauses: Pauses,
    bot: Option<Running>,
    sandbox: Sandbox,
    folder: TempDir,
}

impl World {
    /// With the real binary.
    pub async fn real() -> Self {
        let mut world = Self::without_bot(club()).await;
        world.start_binary().await;
        world
    }

    /// With the bot in-process.
    pub async fn staged() -> Self {
        Self::staged_in(club()).await
    }

    pub async fn staged_in(config: sandbox::Config) -> Self {
        let mut world = Self::without_bot(config).await;
        write_empty_database(&world.database()).await;
        world.start_staged().await;
        world
    }

    pub async fn without_bot(config: sandbox::Config) -> Self {
        let sandbox = Sandbox::start(config).await.unwrap();
        if let Ok(millis) = std::env::var("SANDBOX_ROUND_TRIP_MS") {
            sandbox.set_latency(Latency::even(Duration::from_millis(
                millis.parse().unwrap(),
            )));
        }
        let [ann, ben, cleo] = ["Ann", "Ben", "Cleo"].map(|name| sandbox.user(name, "general"));
        let folder = tempfile::tempdir().unwrap();
        if let Some(pem) = sandbox.authority() {
            std::fs::write(folder.path().join(AUTHORITY_FILE), pem).unwrap();
        }
        Self {
            ann,
            ben,
            cleo,
            stage: Arc::default(),
            violations_expected: false,
            pauses: Pauses::SHORT,
            bot: None,
            sandbox,
            folder,
        }
    }

    /// With the database that the first release wrote, and no bot yet.
    pub async fn with_release_1() -> Self {
        let world = Self::without_bot(club()).await;
        let released =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0/foxgeese.db");
        std::fs::copy(released, world.database()).unwrap();
        world.stage.advance(Duration::from_mins(1));
        world
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join("foxgeese.db")
    }

    /// It exists in a world that serves TLS, such as `club().tls()`. Only the binary can trust it.
    pub fn authority_file(&self) -> PathBuf {
        self.folder().join(AUTHORITY_FILE)
    }

    /// The binary, set up for this world.
    pub fn command(&self) -> Command {
        let mut command = foxgeese(self.folder());
        command
            .env("DISCORD_TOKEN", self.token())
            .env("DISCORD_API_BASE", self.api_base());
        if self.authority().is_some() {
            command.env("SSL_CERT_FILE", self.authority_file());
        }
        command
    }

    pub fn spawn(&self, command: &mut Command) -> Process {
        Process::spawn(command, self.folder().join("log"))
    }

    pub async fn start_binary(&mut self) {
        self.bot = Some(Running::Binary(self.spawn(&mut self.command())));
        self.wait_for_bot().await;
    }

    /// Ends once the bot has checked that it can serve. Time that passed sooner would be given back.
    pub async fn start_staged(&mut self) {
        // The start reads the application by the same kind of request.
        let checked = self.requests_to(Route::Identity).len() + 2;
        self.hurry_heartbeats();
        let discord = DiscordConfig {
            pauses: self.pauses,
            ..DiscordConfig::for_stand_in(&self.api_base(), self.token()).unwrap()
        };
        self.bot = Some(Running::Staged(self.stage.run(Config {
            database: self.database(),
            backup_folder: None,
            discord,
            monitor: None,
        })));
        self.wait_for_bot().await;
        self.wait_until(|| self.requests_to(Route::Identity).len() >= checked)
            .await;
    }

    /// `kill -9` for the binary; a staged bot can only be asked to stop.
    pub async fn kill(&mut self) {
        match self.bot.take().unwrap() {
            Running::Binary(process) => process.kill().await,
            Running::Staged(staged) => staged.stop().await,
        }
    }

    pub async fn restart(&mut self) {
        let real = matches!(self.bot, Some(Running::Binary(_)));
        self.kill().await;
        if real {
            self.start_binary().await
        } else {
            self.start_staged().await
        }
    }

    /// Starts the binary, and kills it at that request. Then the nonces expire.
    pub async fn crash_at(&self, (route, fault): (Route, Fault)) {
        let unanswered = || {
            let requests = self.requests_to(route);
            requests.iter().filter(|it| it.status.is_none()).count()
        };
        let before = unanswered();
        self.fail_next(route, 1, fault);
        let bot = self.spawn(&mut self.command());
        self.wait_until(|| unanswered() > before).await;
        bot.kill().await;
        self.expire_nonces();
    }

    /// Moves the clock on, and waits until all that has come due is done.
    pub async fn pass(&self, time: Duration) {
        // A server's job that is about to fail would otherwise count its retry from the later time.
        self.server_jobs_done().await;
        self.stage.advance(time);
        self.settle().await;
    }

    /// Ends an outage, once the try that follows a failing board's deadline has failed too.
    pub async fn end_outage(&self) {
        self.pass(Duration::from_secs(2)).await;
        self.stop_failing();
    }

    pub fn requests_to(&self, route: Route) -> Vec<Request> {
        let mut requests = self.requests();
        requests.retain(|request| request.route == route);
        requests
    }
}

impl Deref for World {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.stage.hold_computer(false);
        self.stage.hold_reviews(false);
        if std::thread::panicking() {
            eprintln!(
                "{}",
                std::fs::read_to_string(self.folder().join("log")).unwrap_or_default()
            );
        } else if !self.violations_expected {
            assert_eq!(self.violations(), []);
        }
    }
}
