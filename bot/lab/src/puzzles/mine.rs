//! Searches seeded games until every day has its puzzle.

use std::collections::{HashMap, HashSet};

use anyhow::ensure;
use foxgeese_engine::coach::{Goal, Puzzle};
use foxgeese_engine::{Bitboard, Move};
use rand::prelude::*;
use rayon::prelude::*;

use super::games;
use super::kind::{Kind, is_poisoned};
use crate::{progress, seeded, walk};

/// Games are searched this many at a time, for the kinds that were missing before them.
const BATCH: u64 = 32;
/// After this many games in a row without a new puzzle, there are taken to be no more.
const PATIENCE: u64 = 20_000;
/// A fox with more room is seldom trapped soon, and proving that it is not takes longest.
const MOST_ROOM: usize = 12;

struct Find {
    puzzle: Puzzle,
    kind: Kind,
    solution: Vec<Move>,
}

/// A new puzzle for each of `wanted`, and the number of games that it took. None is among `known`
/// or shares its solution with another, mirrored or not, and a game gives at most one for each
/// goal. The result depends on the seed and not on the number of threads.
pub(super) fn mine(
    wanted: &[Kind],
    known: impl Iterator<Item = Puzzle>,
    seed: u64,
) -> anyhow::Result<(Vec<Puzzle>, u64)> {
    let mut stock = Stock::new(wanted, known);
    let bar = progress::bar("puzzles", wanted.len() as u64);
    let (mut games, mut last_fruitful) = (0, 0);
    while !stock.missing.is_empty() {
        ensure!(
            games < last_fruitful + PATIENCE,
            "{PATIENCE} games in a row gave no new puzzle: ask for fewer weeks"
        );
        let batch = (games..games + BATCH).into_par_iter();
        let batch = batch.map(|game| search_game(&stock.missing, &mut seeded(seed, game)));
        for finds in batch.collect::<anyhow::Result<Vec<_>>>()? {
            games += 1;
            for goal in [Goal::TrapFox, Goal::WinGoose] {
                if stock.take_one(&finds, goal) {
                    last_fruitful = games;
                    bar.inc(1);
                }
            }
        }
    }
    bar.finish_and_clear();
    Ok((stock.deal(wanted, &mut seeded(seed, u64::MAX)), games))
}

fn search_game(missing: &HashMap<Kind, usize>, rng: &mut impl Rng) -> anyhow::Result<Vec<Find>> {
    let mut finds = Vec::new();
    for position in games::play(rng)?.positions() {
        let (position, goal) = (walk::fresh_count(position)?, Goal::of(position.turn()));
        let lengths = missing.keys().filter(|kind| kind.goal == goal);
        let is_promising = goal == Goal::WinGoose || position.fox_room().len() <= MOST_ROOM;
        if is_promising
            && let Some(most) = lengths.map(|kind| kind.moves).max()
            && let Some((puzzle, key)) = Puzzle::find(position, most)
            && let Some(kind) = Kind::of(&puzzle, key).filter(|kind| missing.contains_key(kind))
        {
            let solution = puzzle.solution();
            if !is_poisoned(&puzzle, &solution) {
                finds.push(Find {
                    puzzle,
                    kind,
                    solution,
                });
            }
        }
    }
    finds.shuffle(rng);
    Ok(finds)
}

/// The puzzles found so far.
#[derive(Default)]
struct Stock {
    /// How many more of each kind are wanted; never 0.
    missing: HashMap<Kind, usize>,
    found: HashMap<Kind, Vec<Puzzle>>,
    boards: HashSet<Vec<u64>>,
    solutions: HashSet<Vec<u64>>,
}

impl Stock {
    fn new(wanted: &[Kind], known: impl Iterator<Item = Puzzle>) -> Self {
        let mut stock = Self::default();
        stock.boards.extend(known.map(|puzzle| board(&puzzle)));
        for &kind in wanted {
            *stock.missing.entry(kind).or_default() += 1;
        }
        stock
    }

    /// Keeps the new puzzle with this goal whose kind is most wanted, if there is one.
    fn take_one(&mut self, finds: &[Find], goal: Goal) -> bool {
        let is_new = |find: &&Find| {
            !self.boards.contains(&board(&find.puzzle)) && !self.solutions.contains(&line(find))
        };
        let new = finds
            .iter()
            .filter(|find| find.kind.goal == goal)
            .filter(is_new);
        let wanted = new.filter_map(|find| Some((*self.missing.get(&find.kind)?, find)));
        let Some((missing, find)) = wanted.max_by_key(|&(missing, _)| missing) else {
            return false;
        };
        match missing {
            1 => self.missing.remove(&find.kind),
            _ => self.missing.insert(find.kind, missing - 1),
        };
        self.boards.insert(board(&find.puzzle));
        self.solutions.insert(line(find));
        self.found.entry(find.kind).or_default().push(find.puzzle);
        true
    }

    /// Draws at random, since common patterns are found first and rare ones last.
    fn deal(mut self, wanted: &[Kind], rng: &mut impl Rng) -> Vec<Puzzle> {
        let draw = |kind| {
            let pile = self.found.get_mut(kind)?;
            Some(pile.swap_remove(rng.random_range(0..pile.len())))
        };
        wanted.iter().filter_map(draw).collect()
    }
}

fn board(puzzle: &Puzzle) -> Vec<u64> {
    unmirrored(&[puzzle.position.fox().into(), puzzle.position.geese()])
}

fn line(find: &Find) -> Vec<u64> {
    let ends = |play: &Move| [play.from(), play.to()].map(Bitboard::from);
    unmirrored(&find.solution.iter().flat_map(ends).collect::<Vec<_>>())
}

/// The same key for some sets of points and for their mirror images.
fn unmirrored(sets: &[Bitboard]) -> Vec<u64> {
    let as_given: Vec<u64> = sets.iter().map(|set| set.bits()).collect();
    as_given.min(sets.iter().map(|set| set.mirrored().bits()).collect())
}
