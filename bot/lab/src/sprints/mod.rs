//! Mines the book of sprint starts, and measures how the levels fare on it.

mod measure;
mod mine;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Subcommand, value_parser};
use foxgeese_engine::{Level, Position, RuleSet, Side, sprint_starts};

pub use self::measure::Measure;
pub(crate) use self::measure::play;
pub use self::mine::{mine, unmirrored};
use crate::solver::{Tables, Value};

#[derive(Subcommand)]
pub enum Command {
    /// Write a book of starts, from seeded games between the levels
    Mine {
        /// The file to write
        file: PathBuf,
        /// The folder with the tables
        #[arg(long, value_name = "DIR")]
        tables: PathBuf,
        #[arg(long, default_value_t = 310, value_parser = value_parser!(u16).range(1..=5_000))]
        starts: u16,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play each level against itself, and against the level two below, from every start
    Measure {
        /// A book that `mine` wrote [default: the engine's]
        file: Option<PathBuf>,
        /// The levels to measure, with commas between them
        #[arg(long, value_delimiter = ',', default_values_t = Level::ALL)]
        level: Vec<Level>,
        /// How many games to play from each start, on each side
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=1_000))]
        games: u16,
        #[arg(long, default_value_t = 2)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Mine {
                file,
                tables,
                starts,
                seed,
            } => {
                let cannot_write = || format!("cannot write {}", file.display());
                crate::check_output_file(&file)?;
                let (book, games) = mine(&Tables::at(&tables), starts.into(), seed)?;
                let text: String = book.iter().map(|start| format!("{start}\n")).collect();
                fs::write(&file, text).with_context(cannot_write)?;
                Ok(writeln!(out, "{games} games gave {starts} starts")?)
            }
            Self::Measure {
                file,
                level,
                games,
                seed,
            } => {
                let book = file.map_or(Ok(sprint_starts().to_vec()), read_book)?;
                let measure = Measure {
                    book: &book,
                    games,
                    seed,
                };
                writeln!(out, "{} starts{HEADINGS}", book.len())?;
                (level.into_iter()).try_for_each(|level| print_row(measure, level, out))
            }
        }
    }
}

const HEADINGS: &str = "
          against itself               against the level two below
level     geese    fox  drawn  plies   plies  score on both sides";

fn print_row(measure: Measure, level: Level, out: &mut impl Write) -> anyhow::Result<()> {
    let even = measure.play(level, level, &[Side::Geese])?;
    write!(out, "{level:8}")?;
    for result in [Value::Win, Value::Loss, Value::Draw] {
        write!(out, " {:5.1}%", 100.0 * even.share(result).mean)?;
    }
    write!(out, " {:6}", even.median_plies())?;
    if let Some(weaker) = Level::ALL.into_iter().rev().filter(|&it| it < level).nth(1) {
        let uneven = measure.play(level, weaker, &Side::ALL)?;
        write!(out, "  {:6}  {}", uneven.median_plies(), uneven.score())?;
    }
    Ok(writeln!(out)?)
}

fn read_book(file: PathBuf) -> anyhow::Result<Vec<Position>> {
    let name = file.display();
    let text = fs::read_to_string(&file).with_context(|| format!("cannot read {name}"))?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let book: Vec<Position> = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| {
            Position::parse(RuleSet::Classic, line.trim())
                .with_context(|| format!("{name}, line {number}"))
        })
        .collect::<anyhow::Result<_>>()?;
    ensure!(!book.is_empty(), "{name} has no positions");
    Ok(book)
}
