//! A sandbox with many people in one server, and the release binary serving it.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use foxgeese_sandbox::{Actor, Config, Sandbox, Server, User};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

pub const BINARY: &str = env!("CARGO_BIN_EXE_foxgeese");
pub const SERVER: &str = "Hall";
pub const CHANNELS: usize = 100;
/// The unit of `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

pub struct Hall {
    pub sandbox: Sandbox,
    pub binary: PathBuf,
    /// A filter for a log to be kept. Without one, warnings are printed.
    pub log: Option<&'static str>,
    pub has_backups: bool,
    bot: Option<Child>,
    folder: TempDir,
}

impl Hall {
    pub const LONG_WAIT: Duration = Duration::from_mins(10);

    pub async fn new(people: usize) -> Self {
        Self::beside([], people).await
    }

    /// For a bot that is slow to start.
    pub async fn patient(people: usize) -> Self {
        Self::with(Config::new("Foxgeese").patience(Self::LONG_WAIT), people).await
    }

    pub async fn beside(other_servers: impl IntoIterator<Item = Server>, people: usize) -> Self {
        let config = other_servers
            .into_iter()
            .fold(Config::new("Foxgeese"), Config::server);
        Self::with(config, people).await
    }

    async fn with(config: Config, people: usize) -> Self {
        let server = (0..CHANNELS).fold(Server::new(SERVER), |server, number| {
            server.channel(format!("channel{number}"))
        });
        let config = (0..people).fold(config, |config, number| {
            config.user(User::new(format!("Player{number}")))
        });
        Self {
            sandbox: Sandbox::start(config.server(server)).await.unwrap(),
            binary: BINARY.into(),
            log: None,
            has_backups: false,
            bot: None,
            // Under `target`, since the system's temporary folder may be in memory, where a sync is free.
            folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        }
    }

    pub async fn open(people: usize) -> Self {
        let mut hall = Self::new(people).await;
        hall.start_bot().await;
        hall
    }

    /// Players 0 and 1 share a channel, as do 2 and 3, and so on.
    pub fn player(&self, number: usize) -> Actor {
        self.sandbox.user(
            &format!("Player{number}"),
            &format!("channel{}", number / 2 % CHANNELS),
        )
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("foxgeese.db")
    }

    pub async fn sql(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.database())
            .connect()
            .await
            .unwrap()
    }

    /// Gives the time until it was ready.
    pub async fn start_bot(&mut self) -> Duration {
        let started = Instant::now();
        self.spawn_bot();
        self.sandbox.wait_for_bot().await;
        started.elapsed()
    }

    pub fn spawn_bot(&mut self) {
        let mut command = Command::new(&self.binary);
        command
            .current_dir(&self.folder)
            .env_clear()
            .env("DISCORD_TOKEN", self.sandbox.token())
            .env("DISCORD_API_BASE", self.sandbox.api_base())
            .env("RUST_LOG", self.log.unwrap_or("warn"))
            .stdin(Stdio::null())
            .kill_on_drop(true);
        if !self.has_backups {
            command.env("FOXGEESE_BACKUP_DIR", "off");
        }
        if self.log.is_some() {
            let log = fs::File::create(self.folder.path().join("log")).unwrap();
            command.stdout(log.try_clone().unwrap()).stderr(log);
        }
        self.bot = Some(command.spawn().unwrap());
    }

    pub fn read_log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub async fn kill_bot(&mut self) {
        self.bot.take().unwrap().kill().await.unwrap();
    }

    /// The bot's resident memory, now and at its peak.
    pub fn memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.bot_id())).unwrap();
        let megabytes = |key: &str| {
            let kibibytes = status
                .split(key)
                .nth(1)
                .unwrap()
                .split_whitespace()
                .next()
                .unwrap();
            kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
        };
        format!(
            "{:.1} MB, at most {:.1} MB",
            megabytes("VmRSS:"),
            megabytes("VmHWM:")
        )
    }

    /// The processor time used so far by the bot, and by the sandbox with its players.
    pub fn processor_time(&self) -> [Duration; 2] {
        [self.bot_id(), std::process::id()].map(|id| {
            let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
            let user_and_system = stat
                .rsplit(") ")
                .next()
                .unwrap()
                .split(' ')
                .skip(11)
                .take(2);
            TICK * user_and_system
                .map(|ticks| ticks.parse::<u32>().unwrap())
                .sum::<u32>()
        })
    }

    pub fn assert_no_violations(&self) {
        assert_eq!(self.sandbox.violations(), []);
    }

    fn bot_id(&self) -> u32 {
        self.bot
            .as_ref()
            .and_then(Child::id)
            .expect("the bot is running")
    }
}
