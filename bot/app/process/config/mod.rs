//! The settings, from the environment or `.env`.

mod authorities;
mod backups;
mod dotenv;
mod lookup;
mod save_token;
pub mod token;

use std::net::SocketAddr;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use reqwest::Url;
use sqlx::sqlite::SqliteConnectOptions;
use tracing_subscriber::filter::{LevelFilter, Targets};

use crate::basics::Pauses;
use crate::discord::{DiscordConfig, Token};

pub use authorities::export_authorities;
pub use save_token::save_token;

pub const ENV_FILE: &str = ".env";
const NO_TOKEN: &str =
    "DISCORD_TOKEN is not set; run `foxgeese setup`, or try `foxgeese demo`, which needs no token";

#[derive(Clone, Debug)]
pub struct Config {
    pub database: PathBuf,
    /// This is `None` if backups are off.
    pub backup_folder: Option<PathBuf>,
    pub discord: DiscordConfig,
    /// `/healthz` and `/metrics` are served on this address.
    pub monitor: Option<SocketAddr>,
}

/// Settings are checked only when they are read, so that a command ignores those it does not need.
pub struct Environment {
    from_file: Vec<dotenv::Line>,
}

impl Environment {
    pub fn load() -> anyhow::Result<Self> {
        Self::load_skipping(|_| false)
    }

    pub fn load_without_token() -> anyhow::Result<Self> {
        Self::load_skipping(dotenv::sets_token)
    }

    fn load_skipping(is_skipped: fn(&str) -> bool) -> anyhow::Result<Self> {
        let from_file = dotenv::parse(&dotenv::read_bytes(Path::new(ENV_FILE))?, is_skipped)?;
        Ok(Self { from_file })
    }

    fn get(&self, name: &str) -> anyhow::Result<Option<String>> {
        lookup::value_of(name, &self.from_file)
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        self.config_with(self.token()?)
    }

    pub fn config_with(&self, token: Token) -> anyhow::Result<Config> {
        let discord = self.discord(token)?;
        Ok(Config {
            database: self.database()?,
            backup_folder: self.backup_folder()?,
            discord,
            monitor: self.monitor()?,
        })
    }

    pub fn discord(&self, token: Token) -> anyhow::Result<DiscordConfig> {
        self.check_authorities()?;
        Ok(DiscordConfig {
            token,
            guild: self.guild()?,
            api_base: self.api_base()?,
            pauses: Pauses::REAL,
        })
    }

    pub fn database(&self) -> anyhow::Result<PathBuf> {
        const FORM: &str = "DATABASE_URL must name an SQLite file, as in sqlite://foxgeese.db";
        let Some(url) = self.get("DATABASE_URL")? else {
            return Ok("foxgeese.db".into());
        };
        ensure!(url.starts_with("sqlite:") || !url.contains("://"), FORM);
        ensure!(
            !url.contains(":memory:") && !url.contains("mode=memory"),
            "{FORM}; one in memory would lose every game"
        );
        let options: SqliteConnectOptions = url.parse().ok().context(FORM)?;
        let mut path = options.get_filename();
        // SQLite has a form of address of its own, as in file:games.db.
        if let Some(named) = path.to_str().and_then(|path| path.strip_prefix("file:")) {
            ensure!(!named.contains(['%', '?', '#']), FORM);
            path = Path::new(named);
        }
        ensure!(path.file_name().is_some(), FORM);
        Ok(path.to_owned())
    }

    pub fn log_filter(&self, default: &str) -> anyhow::Result<Targets> {
        let filter = self.get("RUST_LOG")?.unwrap_or_else(|| default.to_owned());
        // A misspelt level would pass for a library's name, and silence the log.
        let is_clear = |part: &str| {
            part.contains('=')
                || part.starts_with("foxgeese")
                || part.parse::<LevelFilter>().is_ok()
        };
        let is_valid = filter.split(',').all(is_clear);
        let parsed = filter.parse().ok().filter(|_| is_valid);
        parsed.context(
            "RUST_LOG must be a level, such as warn or info, or a filter such as foxgeese=debug",
        )
    }

    pub fn token(&self) -> anyhow::Result<Token> {
        token::from_setting(&self.get("DISCORD_TOKEN")?.context(NO_TOKEN)?)
    }

    // No message here repeats a value, since a token may have been pasted into the wrong line.
    fn guild(&self) -> anyhow::Result<Option<NonZeroU64>> {
        let id = self.get("DISCORD_GUILD_ID")?.map(|id| id.parse());
        (id.transpose().ok())
            .context("DISCORD_GUILD_ID must be a server's id, which is a long number")
    }

    pub fn monitor(&self) -> anyhow::Result<Option<SocketAddr>> {
        let parse = |address: String| address.replacen("localhost:", "127.0.0.1:", 1).parse();
        let address = self.get("FOXGEESE_HTTP_ADDR")?.map(parse).transpose();
        address
            .ok()
            .context("FOXGEESE_HTTP_ADDR must be an IP address and a port, as in 127.0.0.1:9090")
    }

    fn api_base(&self) -> anyhow::Result<Option<Url>> {
        match self.get("DISCORD_API_BASE")?.map(|base| Url::parse(&base)) {
            None => Ok(None),
            Some(Ok(url)) if matches!(url.scheme(), "http" | "https") => Ok(Some(url)),
            Some(_) => bail!("DISCORD_API_BASE must be an address such as http://127.0.0.1:8080"),
        }
    }
}
