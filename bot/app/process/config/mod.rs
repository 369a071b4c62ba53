//! The settings, from the environment or `.env`.

mod dotenv;
mod lookup;

use std::net::SocketAddr;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use reqwest::Url;
use sqlx::sqlite::SqliteConnectOptions;
use tracing_subscriber::filter::{LevelFilter, Targets};

use crate::basics::Pauses;
use crate::discord::{DiscordConfig, Token};

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, \
    and copy the token from its Bot page into .env; or try `foxgeese demo`, which needs none";

#[derive(Clone, Debug)]
pub struct Config {
    pub database: PathBuf,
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
        let from_file = dotenv::read(Path::new(".env"))?;
        Ok(Self { from_file })
    }

    fn get(&self, name: &str) -> anyhow::Result<Option<String>> {
        lookup::value_of(name, &self.from_file)
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        let discord = DiscordConfig {
            token: self.token()?,
            guild: self.guild()?,
            api_base: self.api_base()?,
            pauses: Pauses::REAL,
        };
        Ok(Config {
            database: self.database()?,
            discord,
            monitor: self.monitor()?,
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

    // No message here repeats a value, since a token may have been pasted into the wrong line.
    fn token(&self) -> anyhow::Result<Token> {
        let given = self.get("DISCORD_TOKEN")?.context(NO_TOKEN)?;
        let token = match given.split_once(' ') {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
            _ => &given,
        };
        ensure!(
            token.bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN holds a space or another character that no token has; copy it again"
        );
        Ok(Token::new(token))
    }

    fn guild(&self) -> anyhow::Result<Option<NonZeroU64>> {
        let id = self.get("DISCORD_GUILD_ID")?.map(|id| id.parse());
        (id.transpose().ok())
            .context("DISCORD_GUILD_ID must be a server's id, which is a long number")
    }

    fn monitor(&self) -> anyhow::Result<Option<SocketAddr>> {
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
