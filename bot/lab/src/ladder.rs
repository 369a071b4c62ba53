//! Every level, on each side, against one panel of programs.

use std::io::Write;

use clap::{Args, value_parser};
use foxgeese_engine::{Level, RuleSet, Side};

use crate::arena::{Player, Report, Series, Share};
use crate::solver::Value;

pub const PANEL: [Player; 5] = [
    Player::Random,
    Player::Baseline(100),
    Player::Baseline(1_000),
    Player::Baseline(10_000),
    Player::Baseline(100_000),
];

#[derive(Args, Clone)]
pub struct Ladder {
    /// classic, thirteen, fifteen or seventeen
    #[arg(long, default_value_t)]
    pub rules: RuleSet,
    /// The levels to measure, with commas between them
    #[arg(long, value_delimiter = ',', default_values_t = Level::ALL)]
    pub level: Vec<Level>,
    /// The levels' side
    #[arg(long, value_delimiter = ',', default_values_t = Side::ALL)]
    pub side: Vec<Side>,
    /// The panel. A part of it plays the same games as in the whole
    #[arg(long, value_delimiter = ',', default_values_t = PANEL)]
    pub against: Vec<Player>,
    /// How many games each level plays on each side against each of the panel
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// How one level did on one side.
pub struct Row {
    /// Against each of the panel.
    pub scores: Vec<Share>,
    /// Against all of it.
    pub score: Share,
    /// The games against all but the random mover.
    pub in_earnest: Report,
}

impl Ladder {
    pub fn row(&self, level: Level, side: Side) -> anyhow::Result<Row> {
        let (mut scores, mut games) = (Vec::new(), Vec::new());
        for &opponent in &self.against {
            let series = Series {
                rule_set: self.rules,
                player: Player::Level(level),
                opponent,
                side: Some(side),
                games: self.games,
                opening: 0,
                tables: None,
                seed: self.seed,
            };
            let report = series.play()?;
            scores.push(report.score());
            if opponent != Player::Random {
                games.extend(report.games);
            }
        }
        let points = scores.iter().map(|score| score.mean).sum::<f64>() * f64::from(self.games);
        Ok(Row {
            score: Share::new(points, scores.len() * self.games as usize),
            scores,
            in_earnest: Report { games },
        })
    }

    /// Prints a table for each side, a row at a time.
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        for &side in &self.side {
            let (rules, games) = (self.rules, self.games);
            writeln!(out, "As the {side} in {rules}, {games} games a pair")?;
            write!(out, "level   ")?;
            for opponent in &self.against {
                write!(out, " {:>15}", opponent.to_string())?;
            }
            writeln!(out, "   step  drawn  plies  shuffle  score")?;
            let mut below = None;
            for &level in &self.level {
                let row = self.row(level, side)?;
                write!(out, "{level:8}")?;
                row.print(below.replace(row.score), out)?;
            }
            writeln!(out)?;
        }
        Ok(writeln!(out, "{LEGEND}")?)
    }
}

const LEGEND: &str = "\
step: points of score above the row before. The next three leave out the random mover.
drawn: share of the games. plies: median length.
shuffle: the most moves running that took back the last one, though another was safe.";

impl Row {
    fn print(&self, below: Option<Share>, out: &mut impl Write) -> anyhow::Result<()> {
        for score in &self.scores {
            write!(out, " {:14.1}%", 100.0 * score.mean)?;
        }
        let (score, games) = (self.score, &self.in_earnest);
        let step = below.map(|below| format!("{:+.1}", 100.0 * (score.mean - below.mean)));
        let step = step.unwrap_or_default();
        let drawn = 100.0 * games.share(Value::Draw).mean;
        let (plies, shuffle) = (games.median_plies(), games.longest_shuffle());
        Ok(writeln!(
            out,
            " {step:>6} {drawn:5.1}% {plies:6} {shuffle:8}  {score}"
        )?)
    }
}
