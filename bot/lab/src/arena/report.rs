//! Scores, with their confidence intervals.

use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use foxgeese_engine::{History, Outcome, Position, Side};

use crate::solver::Value;

/// A finished game.
#[derive(Debug)]
pub struct Game {
    /// The side of the player that is being measured.
    pub side: Side,
    pub history: History,
    /// The CPU time of each of that player's moves.
    pub thinking: Vec<Duration>,
}

impl Game {
    /// The result for the player that is being measured.
    pub fn result(&self) -> Value {
        Value::of(self.history.outcome().and_then(Outcome::winner), self.side)
    }

    /// The most moves running by which that player took back its move before, though another
    /// move was safe.
    pub fn longest_shuffle(&self) -> usize {
        let turns = self.history.positions().iter().zip(self.history.moves());
        let own: Vec<_> = turns.filter(|(at, _)| at.turn() == self.side).collect();
        let runs = own.chunk_by(|&(_, last), &(at, &play)| {
            let mut others = History::new(*at).legal_moves().into_iter();
            (last.from(), last.to()) == (play.to(), play.from())
                && !play.is_jump()
                && others.any(|other| other != play && is_safe(at.after(other)))
        });
        runs.map(|run| run.len() - 1).max().unwrap_or(0)
    }
}

/// Whether the side to move can neither take a goose nor win at once.
fn is_safe(position: Position) -> bool {
    let wins = |play| {
        position
            .after(play)
            .outcome()
            .and_then(Outcome::winner)
            .is_some()
    };
    let replies = History::new(position).legal_moves();
    !replies.into_iter().any(|play| play.is_jump() || wins(play))
}

/// The games of a series.
#[derive(Debug)]
pub struct Report {
    pub games: Vec<Game>,
}

impl Report {
    /// The number of games with this result.
    pub fn count(&self, result: Value) -> usize {
        self.games.iter().filter(|g| g.result() == result).count()
    }

    /// The share of the games with this result.
    pub fn share(&self, result: Value) -> Share {
        Share::new(self.count(result) as f64, self.games.len())
    }

    /// The longest [`Game::longest_shuffle`].
    pub fn longest_shuffle(&self) -> usize {
        let shuffles = self.games.iter().map(Game::longest_shuffle);
        shuffles.max().unwrap_or(0)
    }

    /// Wins and half of the draws, as a share of the games.
    pub fn score(&self) -> Share {
        let points = self.count(Value::Win) as f64 + self.count(Value::Draw) as f64 / 2.0;
        Share::new(points, self.games.len())
    }

    /// The length of the median game, opening included.
    pub fn median_plies(&self) -> usize {
        median_and_most(self.plies()).0
    }

    /// The number of games that differ in their moves.
    pub fn distinct(&self) -> usize {
        let lines = self.games.iter().map(|game| game.history.moves());
        lines.collect::<HashSet<_>>().len()
    }

    fn plies(&self) -> impl Iterator<Item = usize> {
        self.games.iter().map(|game| game.history.moves().len())
    }
}

fn median_and_most<T: Copy + Default + Ord>(values: impl Iterator<Item = T>) -> (T, T) {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let median = values.get(values.len() / 2).copied().unwrap_or_default();
    (median, values.last().copied().unwrap_or_default())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.games.len();
        writeln!(f, "games  {games}, {} distinct", self.distinct())?;
        for (label, result) in [
            ("won", Value::Win),
            ("drawn", Value::Draw),
            ("lost", Value::Loss),
        ] {
            writeln!(
                f,
                "{label:6} {}: {}",
                self.count(result),
                self.share(result)
            )?;
        }
        writeln!(f, "score  {}", self.score())?;
        let (median, most) = median_and_most(self.plies());
        writeln!(f, "plies  median {median}, most {most}")?;
        let times = self.games.iter().flat_map(|game| &game.thinking);
        let (median, most) = median_and_most(times.copied());
        write!(f, "move   median {median:.1?}, most {most:.1?} of CPU time")
    }
}

/// A measured share, which prints with its 95% confidence interval.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// From 0 to 1.
    pub mean: f64,
    trials: f64,
}

impl Share {
    /// `hits` out of `trials`.
    pub fn new(hits: f64, trials: usize) -> Self {
        let trials = trials.max(1) as f64;
        let mean = hits / trials;
        Self { mean, trials }
    }

    /// Wilson's interval, which stays honest at 0% and 100%. For a score with draws it is wider
    /// than it need be.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let pull = Z * Z / self.trials;
        let centre = (self.mean + pull / 2.0) / (1.0 + pull);
        let radius =
            (pull * self.mean * (1.0 - self.mean) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        ((centre - radius).max(0.0), (centre + radius).min(1.0))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        let [mean, low, high] = [self.mean, low, high].map(|share| 100.0 * share);
        write!(f, "{mean:.2}% (95% interval {low:.1} to {high:.1})")
    }
}
