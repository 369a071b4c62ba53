//! The command line.

mod demo;
mod doctor;
mod health;
mod regulars;
mod restore;
mod setup;
mod tools;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand, value_parser};
use foxgeese_engine::{Level, RuleSet};

use crate::basics::ChannelId;
use crate::play::Dependencies;
use crate::process::config::{Environment, export_authorities};
use crate::process::{runtime, service};
use crate::store;

/// Deeper counts would not finish, or not fit.
const DEEPEST_PERFT: i64 = 20;

/// A Discord bot for the board game Fox and Geese. With no command, it runs the bot.
#[derive(Parser)]
#[command(name = "foxgeese", version, disable_help_subcommand = true)]
#[command(after_help = "Settings come from the environment or .env; .env.example lists them.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Ask for the bot's token, save it in .env, set up its application and print the invite link
    Setup,
    /// Check the settings, Discord, the database and its backups, also while the bot runs
    Doctor {
        /// Also post, edit and delete a board in this channel, given by its id or its link
        #[arg(long, value_name = "ID", value_parser = doctor::parse_channel)]
        channel: Option<ChannelId>,
    },
    /// Exit with 0 if the running bot's /healthz answers 200. Needs FOXGEESE_HTTP_ADDR
    Health,
    /// Play in your browser, against a stand-in for Discord. Needs no token
    Demo {
        /// The port on 127.0.0.1; 0 picks any that is free [default: 8080 if it is free]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        /// Where to write it; it must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, and keep what it replaces. Stop the bot first
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// Count the move sequences of a given length
    Perft {
        /// classic, thirteen, fifteen or seventeen
        #[arg(long, value_name = "R")]
        rules: RuleSet,
        /// The length, from 0 to 20
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=DEEPEST_PERFT))]
        depth: u32,
        /// As in ".../.../......./...F.../GGGGGGG/GGG/GGG g 0" [default: the start]
        position: Vec<String>,
    },
    /// For each input line "POSITION [moves M1 M2 ...]", print the computer's move, or "none"
    Bestmove {
        /// classic, thirteen, fifteen or seventeen
        #[arg(long, value_name = "R")]
        rules: RuleSet,
        /// beginner, easy, casual, medium, tricky, tough or hard
        #[arg(long, value_name = "L")]
        level: Level,
        /// The same seed and input give the same moves [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Draw a position as a PNG
    Render {
        /// classic, thirteen, fifteen or seventeen
        #[arg(long, value_name = "R")]
        rules: RuleSet,
        /// Where to write the picture
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// As in ".../.../......./...F.../GGGGGGG/GGG/GGG g 0" [default: the start]
        position: Vec<String>,
    },
}

pub fn main() -> ExitCode {
    // Our files hold players' data, so only their owner may read them, whichever library makes them.
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    let Err(error) = run(Arguments::parse().command) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("foxgeese: {}", one_line(&error));
    ExitCode::FAILURE
}

fn one_line(error: &anyhow::Error) -> String {
    let cause = format!("{error:#}");
    Vec::from_iter(cause.lines().map(str::trim)).join(" ")
}

/// Prints a line. A closed stdout is no reason to stop.
fn say(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

/// Returns the command as the operator typed it, such as `./foxgeese`.
fn program() -> String {
    let typed = std::env::args_os().next().unwrap_or("foxgeese".into());
    typed.to_string_lossy().into_owned()
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    if matches!(
        command,
        None | Some(Command::Setup | Command::Doctor { .. })
    ) {
        export_authorities()?;
    }
    match command {
        None => {
            let environment = Environment::load()?;
            let config = environment.config()?;
            runtime::start_logging(environment.log_filter("info")?);
            runtime::block_on(async {
                service::serve(config, Dependencies::real(), runtime::stop_signal()?).await
            })
        }
        Some(Command::Setup) => runtime::block_on(setup::run()),
        Some(Command::Doctor { channel }) => runtime::block_on(doctor::run(channel)),
        Some(Command::Health) => runtime::block_on(health::run(Environment::load()?.monitor()?)),
        Some(Command::Demo { port }) => {
            runtime::start_logging(Environment::load()?.log_filter("warn")?);
            runtime::block_on(demo::run(port))
        }
        Some(Command::Backup { file }) => {
            runtime::block_on(backup(&Environment::load()?.database()?, &file))
        }
        Some(Command::Restore { file }) => runtime::block_on(restore::run(&file)),
        Some(Command::Perft {
            rules,
            depth,
            position,
        }) => tools::perft(rules, depth, &position),
        Some(Command::Bestmove { rules, level, seed }) => tools::bestmove(rules, level, seed),
        Some(Command::Render {
            rules,
            out,
            position,
        }) => tools::render(rules, &out, &position),
    }
}

async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    let (from, to) = (database.display(), file.display());
    let bytes = store::backup(database, file)
        .await
        .with_context(|| format!("cannot back up {from} (DATABASE_URL) to {to}"))?;
    // The backup has succeeded even if stdout is closed.
    _ = writeln!(
        io::stdout(),
        "Wrote {to}, a checked copy of {from} ({bytes} bytes)."
    );
    Ok(())
}
