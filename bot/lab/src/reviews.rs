//! How often the review of a `classic` game names a move that really changed its value.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};
use foxgeese_engine::coach::{TurningPoint, review};
use foxgeese_engine::{History, Level, RuleSet};
use rayon::prelude::*;

use crate::arena::{Player, Series, Share};
use crate::progress;
use crate::solver::Tables;

/// A game's review, beside what the tables say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    /// The plies after which perfect play reaches another result than before.
    pub changes: Vec<usize>,
    /// The move that the review names.
    pub named: Option<TurningPoint>,
    /// Whether the move that the review prefers there keeps more of the value.
    pub better_is_better: bool,
}

impl Audit {
    /// Reviews a game, and looks each of its positions up.
    pub fn of(game: &History, tables: &Tables) -> anyhow::Result<Self> {
        let values = game
            .positions()
            .iter()
            .map(|position| tables.value(position));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let named = review(game).turning_point;
        let better_is_better = match named {
            Some(TurningPoint { ply, better, .. }) => {
                tables.value(&game.positions()[ply].after(better))? < values[ply + 1]
            }
            None => false,
        };
        let changes = (0..game.moves().len()).filter(|&ply| values[ply] != -values[ply + 1]);
        Ok(Self {
            changes: changes.collect(),
            named,
            better_is_better,
        })
    }

    /// Whether the review names a move that changed the value.
    pub fn names_a_change(&self) -> bool {
        self.named
            .is_some_and(|point| self.changes.contains(&point.ply))
    }

    /// Whether it names the last such move, from which the game never recovered.
    pub fn names_the_last_change(&self) -> bool {
        self.named
            .is_some_and(|point| self.changes.last() == Some(&point.ply))
    }

    fn is_false_alarm(&self) -> bool {
        self.changes.is_empty() && self.named.is_some()
    }
}

#[derive(Args)]
pub struct Command {
    /// The folder with the tables
    dir: PathBuf,
    /// How many games between easy and medium, who swap sides after each
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Print each game that the review gets wrong too
    #[arg(long)]
    misses: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let tables = Tables::at(&self.dir);
        let series = Series {
            rule_set: RuleSet::Classic,
            player: Player::Level(Level::Easy),
            opponent: Player::Level(Level::Medium),
            side: None,
            games: self.games,
            opening: 0,
            tables: Some(&tables),
            seed: self.seed,
        };
        let games = series.play()?.games;
        let bar = progress::bar("reviews", self.games.into());
        let audits = games.par_iter().with_max_len(1);
        let audits = audits.map(|game| Audit::of(&game.history, &tables).inspect(|_| bar.inc(1)));
        let audits = audits.collect::<anyhow::Result<Vec<_>>>();
        bar.finish_and_clear();
        let audits = audits?;

        for (game, audit) in games.iter().zip(&audits).filter(|_| self.misses) {
            if audit.is_false_alarm() || !(audit.changes.is_empty() || audit.names_a_change()) {
                write_miss(&game.history, audit, out)?;
            }
        }
        write_summary(&audits, out)
    }
}

fn write_miss(game: &History, audit: &Audit, out: &mut impl Write) -> anyhow::Result<()> {
    let named = audit
        .named
        .map_or("none".into(), |point| point.ply.to_string());
    let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    let (changes, moves) = (&audit.changes, moves.join(" "));
    Ok(writeln!(
        out,
        "named {named}, not one of {changes:?}: {moves}"
    )?)
}

fn write_summary(audits: &[Audit], out: &mut impl Write) -> anyhow::Result<()> {
    let count = |test: fn(&Audit) -> bool| audits.iter().filter(|audit| test(audit)).count();
    let (games, changed) = (audits.len(), count(|audit| !audit.changes.is_empty()));
    writeln!(
        out,
        "{changed} of {games} games have a move that changed the value"
    )?;
    for (label, hits) in [
        ("names such a move", count(Audit::names_a_change)),
        (
            "names the last such move",
            count(Audit::names_the_last_change),
        ),
        (
            "shows a truly better move",
            count(|audit| audit.better_is_better),
        ),
    ] {
        let share = Share::new(hits as f64, changed);
        writeln!(out, "the review {label} in {hits}: {share}")?;
    }
    let (alarms, others) = (count(Audit::is_false_alarm), games - changed);
    Ok(writeln!(
        out,
        "it names a move in {alarms} of the other {others}"
    )?)
}
