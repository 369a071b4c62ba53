//! The `foxgeese-lab` command line.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, Parser, ValueEnum, value_parser};
use foxgeese_engine::{Position, RuleSet, Side};
use foxgeese_lab::arena::{Player, Series, Share};
use foxgeese_lab::ladder::Ladder;
use foxgeese_lab::prove::Prove;
use foxgeese_lab::solver::{self, Scope, Tables};
use foxgeese_lab::{accuracy, check_output_file, puzzles, reference, reviews, sprints, train};

/// Solves Fox and Geese, and trains and measures the computer player.
#[derive(Parser)]
#[command(name = "foxgeese-lab", version)]
enum Command {
    /// Write the exact value of every classic position (10 GB); goes on where it was stopped
    Solve {
        /// The folder for the tables
        dir: PathBuf,
    },
    /// Print the value of a classic position and of each move, for the side to move
    Probe {
        /// The folder with the tables
        dir: PathBuf,
        /// Such as ".../.../......./...F.../GGGGGGG/GGG/GGG g 0"
        #[arg(required = true)]
        position: Vec<String>,
    },
    /// Check the tables against the move generator and against an independent solver's results
    Verify {
        /// The folder with the tables
        dir: PathBuf,
        /// How many random entries to check
        #[arg(long, default_value_t = 1_000_000)]
        samples: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Make one of the engine's weights files
    Train(Train),
    /// Play seeded games, and report them from the first player's side
    Arena(Arena),
    /// Play each level on each side against a fixed panel of programs
    Ladder(Ladder),
    /// Prove that hard geese win, by following every reply of the fox
    Prove(Prove),
    /// Measure how often a player's move keeps the value of a hard classic position
    Accuracy(Accuracy),
    /// Mine a season of daily puzzles from seeded games, without changing earlier days
    Puzzles(puzzles::Command),
    /// Mine puzzles for the trainer's pool, and estimate how hard they are
    Pool(puzzles::PoolCommand),
    /// Measure how often a review names a move that changed a classic game's value
    Reviews(reviews::Command),
    /// Mine or measure the book of sprint starts
    #[command(subcommand)]
    Sprints(sprints::Command),
}

#[derive(Args)]
struct Train {
    /// Which of the engine's networks to make
    weights: Weights,
    /// The file to write
    out: PathBuf,
    /// The folder with the tables, for classic
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// How many games to learn from [default: as for the embedded weights]
    #[arg(long, value_parser = value_parser!(u64).range(1..=100_000_000))]
    games: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Weights {
    /// The solved values of classic, from the tables
    Classic,
    /// The fifteen rules, by self-play
    Fifteen,
    /// The seventeen rules, by self-play
    Seventeen,
}

#[derive(Args)]
struct Arena {
    /// A level from beginner to hard, random, tables or baseline:NODES
    player: Player,
    /// The same choice, for the other side
    opponent: Player,
    /// classic, thirteen, fifteen or seventeen
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// The first player's side, fox or geese [default: both in turn]
    #[arg(long)]
    side: Option<Side>,
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Begin each game with this many random plies
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    opening: u16,
    /// The folder with the tables; only openings that the geese still win are then played
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Print each game's result, start and moves too
    #[arg(long)]
    moves: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
struct Accuracy {
    /// A level from beginner to hard, random, tables or baseline:NODES
    player: Player,
    /// Use this many fresh positions, not the 1,000 reference positions
    #[arg(long, requires = "tables", value_parser = value_parser!(u32).range(1..=100_000))]
    fresh: Option<u32>,
    /// The folder with the tables
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Print each position that the player gets wrong too
    #[arg(long)]
    misses: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    let Err(error) = run(Command::parse(), &mut io::stdout()) else {
        return ExitCode::SUCCESS;
    };
    let kind = error.downcast_ref().map(io::Error::kind);
    if kind != Some(io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error:#}");
    }
    ExitCode::FAILURE
}

fn run(command: Command, out: &mut impl Write) -> anyhow::Result<()> {
    match command {
        Command::Solve { dir } => {
            let start = Position::start(RuleSet::Classic, Side::Geese);
            let value = solver::solve(&dir, Scope::WHOLE)?.value(&start)?;
            Ok(writeln!(
                out,
                "solved: the start is a {value} for the geese"
            )?)
        }
        Command::Probe { dir, position } => probe(&dir, &position.join(" "), out),
        Command::Verify { dir, samples, seed } => {
            let tables = Tables::at(&dir);
            let known = reference::check(&tables)?;
            writeln!(
                out,
                "the start and {known} reference positions agree, move for move"
            )?;
            solver::verify(&tables, Scope::WHOLE, samples, seed)?;
            Ok(writeln!(
                out,
                "{samples} random entries agree with the move generator"
            )?)
        }
        Command::Train(options) => options.run(out),
        Command::Arena(options) => options.run(out),
        Command::Ladder(options) => options.run(out),
        Command::Prove(options) => options.run(out),
        Command::Accuracy(options) => options.run(out),
        Command::Puzzles(options) => options.run(out),
        Command::Pool(options) => options.run(out),
        Command::Reviews(options) => options.run(out),
        Command::Sprints(command) => command.run(out),
    }
}

fn probe(dir: &Path, position: &str, out: &mut impl Write) -> anyhow::Result<()> {
    let (tables, position) = (
        Tables::at(dir),
        Position::parse(RuleSet::Classic, position)?,
    );
    writeln!(
        out,
        "{} for the {}",
        tables.value(&position)?,
        position.turn()
    )?;
    let mut moves = tables.move_values(&position)?;
    moves.sort_by_key(|&(play, value)| (-value, play.to_string()));
    for (play, value) in moves {
        writeln!(out, "{play} {value}")?;
    }
    Ok(())
}

impl Train {
    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let cannot_write = || format!("cannot write {}", self.out.display());
        check_output_file(&self.out)?;
        let (seed, games) = (self.seed, |default| self.games.unwrap_or(default));
        let trained = match self.weights {
            Weights::Classic => {
                let dir = self.tables.as_ref().context("classic needs --tables DIR")?;
                train::distil(&Tables::at(dir), games(250_000), seed)?
            }
            Weights::Fifteen => train::self_play(RuleSet::Fifteen, games(30_000), seed)?,
            Weights::Seventeen => train::self_play(RuleSet::Seventeen, games(30_000), seed)?,
        };
        fs::write(&self.out, &trained.weights[..]).with_context(cannot_write)?;
        let (positions, error) = (trained.positions, trained.error);
        Ok(writeln!(
            out,
            "learned {positions} positions, with a mean squared error of {error:.4}"
        )?)
    }
}

impl Arena {
    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let tables = self.tables.as_deref().map(Tables::at);
        let series = Series {
            rule_set: self.rules,
            player: self.player,
            opponent: self.opponent,
            side: self.side,
            games: self.games,
            opening: self.opening,
            tables: tables.as_ref(),
            seed: self.seed,
        };
        let report = series.play()?;
        for game in report.games.iter().filter(|_| self.moves) {
            let moves: Vec<String> = game.history.moves().iter().map(|m| m.to_string()).collect();
            let (result, start) = (game.result(), game.history.start());
            writeln!(
                out,
                "{result} as {}: {start} moves {}",
                game.side,
                moves.join(" ")
            )?;
        }
        let side = self.side.map_or("both sides", Side::as_str);
        writeln!(
            out,
            "{} as {side} against {} in {}",
            self.player, self.opponent, self.rules
        )?;
        Ok(writeln!(out, "{report}")?)
    }
}

impl Accuracy {
    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let tables = self.tables.as_deref().map(Tables::at);
        let positions = match (self.fresh, &tables) {
            (Some(count), Some(tables)) => {
                accuracy::fresh_positions(tables, count as usize, self.seed)?
            }
            _ => reference::positions()?,
        };
        let misses = accuracy::misses(self.player, &positions, tables.as_ref(), self.seed)?;
        for miss in misses.iter().filter(|_| self.misses) {
            writeln!(
                out,
                "{} is a {} by {:?}",
                miss.position, miss.value, miss.keepers
            )?;
        }
        let (kept, total) = (positions.len() - misses.len(), positions.len());
        let share = Share::new(kept as f64, total);
        Ok(writeln!(
            out,
            "{} keeps the value in {kept} of {total}: {share}",
            self.player
        )?)
    }
}
