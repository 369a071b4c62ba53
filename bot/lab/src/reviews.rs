//! How often hints and reviews give a concrete reason, and how often a review names a move that
//! really changed the game's value.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};
use foxgeese_engine::coach::{Fault, Mistake, Reason, Review, hint, review};
use foxgeese_engine::{History, Level, Outcome, Position, RuleSet, Side, sprint_starts};
use rand::prelude::*;
use rayon::prelude::*;

use crate::arena::Share;
use crate::solver::Tables;
use crate::{progress, seeded, sprints};

/// Each of these plays each, on both sides.
const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Casual, Level::Medium];
/// A hint is asked for once in this many plies. It is odd, so that the sides take turns.
const PLIES_A_HINT: usize = 7;

/// A game's review, beside what the tables say.
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    pub review: Review,
    /// The plies after which perfect play reaches another result than before.
    pub changes: Vec<usize>,
    /// Whether the move that the review prefers at the deciding move keeps more of the value.
    pub better_is_better: bool,
    /// The mistakes that the two players are shown.
    pub shown: Vec<Mistake>,
    /// In how many of those the better move keeps less of the value than the move played.
    pub misleading: usize,
}

impl Audit {
    /// Reviews a game, and looks each of its positions up.
    pub fn of(game: &History, tables: &Tables) -> anyhow::Result<Self> {
        let positions = game.positions();
        let values = positions.iter().map(|position| tables.value(position));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let review = review(game);
        let shown = Side::ALL.map(|side| review.costliest(side)).concat();
        let (mut better_is_better, mut misleading) = (false, 0);
        for &Mistake { ply, better, .. } in &shown {
            // Both values are the opponent's.
            let (advised, played) = (
                tables.value(&positions[ply].after(better))?,
                values[ply + 1],
            );
            let is_deciding = review.turning_point.is_some_and(|turn| turn.ply == ply);
            better_is_better |= is_deciding && advised < played;
            misleading += usize::from(advised > played);
        }
        let changes = (0..game.moves().len()).filter(|&ply| values[ply] != -values[ply + 1]);
        Ok(Self {
            review,
            changes: changes.collect(),
            better_is_better,
            shown,
            misleading,
        })
    }

    /// Whether a player is shown a move that changed the value.
    pub fn names_a_change(&self) -> bool {
        self.shown.iter().any(|it| self.changes.contains(&it.ply))
    }

    /// Whether the deciding move is the last such move, from which the game never recovered.
    pub fn names_the_last_change(&self) -> bool {
        (self.review.turning_point).is_some_and(|turn| self.changes.last() == Some(&turn.ply))
    }

    fn is_false_alarm(&self) -> bool {
        self.changes.is_empty() && self.review.turning_point.is_some()
    }
}

/// A game, and what the coach says about it.
struct Coached {
    game: History,
    audit: Audit,
    hints: Vec<(Side, Reason)>,
}

#[derive(Args)]
pub struct Command {
    /// The folder with the tables
    dir: PathBuf,
    /// How many games, between the levels up to medium
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Begin each game at a start from the sprint book
    #[arg(long)]
    sprint: bool,
    /// Print each game that the review gets wrong too
    #[arg(long)]
    misses: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let tables = Tables::at(&self.dir);
        let bar = progress::bar("reviews", self.games.into());
        let numbers = (0..self.games as usize).into_par_iter().with_max_len(1);
        let games = numbers.map(|number| self.coach(number, &tables).inspect(|_| bar.inc(1)));
        let games = games.collect::<anyhow::Result<Vec<_>>>();
        bar.finish_and_clear();
        let games = games?;

        for Coached { game, audit, .. } in games.iter().filter(|_| self.misses) {
            if audit.is_false_alarm() || !(audit.changes.is_empty() || audit.names_a_change()) {
                write_miss(game, audit, out)?;
            }
        }
        write_values(&games, out)?;
        (Side::ALL.into_iter()).try_for_each(|side| write_reasons(&games, side, out))
    }

    fn coach(&self, number: usize, tables: &Tables) -> anyhow::Result<Coached> {
        let rng = &mut seeded(self.seed, number as u64);
        let book = sprint_starts().choose(rng).filter(|_| self.sprint);
        let start = *book.unwrap_or(&Position::start(RuleSet::Classic, Side::Geese));
        let [geese, fox] = [number, number / LEVELS.len()].map(|at| LEVELS[at % LEVELS.len()]);
        let game = sprints::play(start, (geese, Side::Geese), fox, rng)?.history;
        let audit = Audit::of(&game, tables)?;

        let (mut so_far, mut hints) = (History::new(start), Vec::new());
        for (count, &play) in (number..).zip(game.moves()) {
            if count.is_multiple_of(PLIES_A_HINT) {
                let side = so_far.position().turn();
                hints.extend(hint(&so_far, None).map(|hint| (side, hint.reason)));
            }
            so_far.play(play)?;
        }
        Ok(Coached { game, audit, hints })
    }
}

fn write_miss(game: &History, audit: &Audit, out: &mut impl Write) -> anyhow::Result<()> {
    let named = Vec::from_iter(audit.shown.iter().map(|mistake| mistake.ply));
    let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    let (changes, start, moves) = (&audit.changes, game.start(), moves.join(" "));
    Ok(writeln!(
        out,
        "named {named:?}, for {changes:?}: {start} moves {moves}"
    )?)
}

fn write_share(out: &mut impl Write, label: &str, hits: usize, of: usize) -> anyhow::Result<()> {
    let share = Share::new(hits as f64, of);
    Ok(writeln!(out, "{label}: {hits} of {of}, {share}")?)
}

fn write_values(games: &[Coached], out: &mut impl Write) -> anyhow::Result<()> {
    let audits = || games.iter().map(|game| &game.audit);
    let count = |test: fn(&Audit) -> bool| audits().filter(|audit| test(audit)).count();
    let changed = count(|audit| !audit.changes.is_empty());
    let shown = audits().map(|audit| audit.shown.len()).sum();
    let misleading = audits().map(|audit| audit.misleading).sum();
    for (label, hits, of) in [
        (
            "games in which a move changed the value",
            changed,
            games.len(),
        ),
        (
            "  the review shows such a move",
            count(Audit::names_a_change),
            changed,
        ),
        (
            "  the deciding move is the last such move",
            count(Audit::names_the_last_change),
            changed,
        ),
        (
            "  its better move keeps more value",
            count(|audit| audit.better_is_better),
            changed,
        ),
        (
            "other games with a deciding move",
            count(Audit::is_false_alarm),
            games.len() - changed,
        ),
        (
            "mistakes whose better move keeps less value",
            misleading,
            shown,
        ),
    ] {
        write_share(out, label, hits, of)?;
    }
    Ok(())
}

fn write_reasons(games: &[Coached], side: Side, out: &mut impl Write) -> anyhow::Result<()> {
    let hints = games.iter().flat_map(|game| &game.hints);
    let reasons = Vec::from_iter(hints.filter(|hint| hint.0 == side).map(|hint| hint.1));
    let is_bare = |reason: &&Reason| matches!(reason, Reason::Estimate | Reason::Offers { .. });
    let bare = reasons.iter().filter(is_bare).count();

    let is_lost = |it: &&Coached| it.game.outcome().and_then(Outcome::winner) == Some(side.other());
    let shown = games.iter().filter(is_lost);
    let shown = Vec::from_iter(shown.map(|it| it.audit.review.costliest(side)));
    let is_concrete = |mistake: &Mistake| mistake.fault != Fault::Estimate;
    let any = shown.iter().filter(|it| it.iter().any(is_concrete));
    let first = shown
        .iter()
        .filter(|it| it.first().is_some_and(is_concrete));

    writeln!(out, "{side}")?;
    write_share(out, "  hints that are a bare estimate", bare, reasons.len())?;
    write_share(
        out,
        "  lost games with a concrete mistake",
        any.count(),
        shown.len(),
    )?;
    write_share(
        out,
        "  lost games that open on one",
        first.count(),
        shown.len(),
    )
}
