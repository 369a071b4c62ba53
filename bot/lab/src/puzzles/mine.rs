//! Searches seeded games until every wanted kind has its puzzle.

use std::collections::{HashMap, HashSet};

use anyhow::ensure;
use foxgeese_engine::coach::{Goal, Puzzle};
use foxgeese_engine::{Bitboard, Move, Outcome, Position, Side};
use rand::prelude::*;
use rayon::prelude::*;

use super::games;
use super::kind::Kind;
use crate::{progress, seeded, walk};

/// Games are searched this many at a time, for the kinds that were missing before them.
const BATCH: u64 = 32;
/// After this many games in a row without a new puzzle, there are taken to be no more.
const PATIENCE: u64 = 20_000;
/// Proving that there is no trap takes longest, so traps are sought only this near to a real one.
const TRAP_PLIES: usize = 12;
/// An escape that was made leaves no trap in the game, so those are sought in this little room.
const ESCAPE_ROOM: usize = 14;
/// Short traps come in few patterns, so a solution may recur, on another board, once in this many.
/// A single move may recur freely.
const PUZZLES_PER_REPEAT: usize = 210;

struct Find {
    puzzle: Puzzle,
    kind: Kind,
    solution: Vec<Move>,
}

/// A new puzzle for each of `wanted`, and the number of games that it took. No solution passes
/// through a position of `known`, mirrored or not, and a game gives at most one for each goal. The
/// result depends on the seed and not on the number of threads.
pub(super) fn mine(
    wanted: &[Kind],
    known: impl Iterator<Item = Position>,
    seed: u64,
) -> anyhow::Result<(Vec<Puzzle>, u64)> {
    let mut stock = Stock::new(wanted, known);
    let bar = progress::bar("puzzles", wanted.len() as u64);
    let (mut games, mut last_fruitful) = (0, 0);
    while !stock.missing.is_empty() {
        ensure!(
            games < last_fruitful + PATIENCE,
            "{PATIENCE} games in a row gave no new puzzle: ask for fewer"
        );
        let batch = (games..games + BATCH).into_par_iter();
        let batch = batch.map(|game| search_game(&stock.missing, &mut seeded(seed, game)));
        for finds in batch.collect::<anyhow::Result<Vec<_>>>()? {
            games += 1;
            for goal in Goal::ALL {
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
    let game = games::play(rng)?;
    let is_trapped = game.outcome() == Some(Outcome::FoxTrapped);
    for (plies_left, position) in game.positions().iter().rev().enumerate() {
        let position = walk::fresh_count(position)?;
        for goal in [Goal::of(position.turn()), Goal::defence_of(position.turn())] {
            let is_promising = match goal {
                Goal::WinGoose | Goal::SaveGeese => true,
                Goal::TrapFox => is_trapped && plies_left <= TRAP_PLIES,
                Goal::Escape => position.fox_room().len() <= ESCAPE_ROOM,
            };
            let lengths = missing.keys().filter(|kind| kind.goal == goal);
            let Some(most) = lengths
                .map(|kind| kind.moves)
                .max()
                .filter(|_| is_promising)
            else {
                continue;
            };
            finds.extend(search(position, goal, most));
            let is_late =
                goal == Goal::TrapFox && plies_left < 2 * usize::from(Kind::SACRIFICE.moves - 1);
            if is_late && missing.contains_key(&Kind::SACRIFICE) {
                for earlier in games::before_a_capture(&position) {
                    finds.extend(search(earlier, goal, Kind::SACRIFICE.moves));
                }
            }
        }
    }
    finds.shuffle(rng);
    Ok(finds)
}

/// The position's puzzle, once for each kind that it is of.
fn search(position: Position, goal: Goal, most: u8) -> Vec<Find> {
    if games::looks_played(&position)
        && let Some((puzzle, key)) = find(position, goal, most)
        && !puzzle.is_poisoned()
    {
        let solution = puzzle.solution();
        let as_kind = |kind| Find {
            puzzle,
            kind,
            solution: solution.clone(),
        };
        return Kind::of(&puzzle, key).into_iter().map(as_kind).collect();
    }
    Vec::new()
}

fn find(position: Position, goal: Goal, most: u8) -> Option<(Puzzle, Move)> {
    if !goal.is_defence() {
        return Puzzle::find(position, most);
    }
    // Geese who can trap the fox need not mind a goose.
    let trap = Puzzle {
        position,
        goal: Goal::TrapFox,
        moves: Puzzle::SAFE_MOVES,
    };
    Puzzle::find_defence(position)
        .filter(|_| goal.side() == Side::Fox || trap.solution().is_empty())
}

/// The start, and the position after each of `moves`.
pub(super) fn positions(start: Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![start];
    for &play in moves {
        positions.push(positions[positions.len() - 1].after(play));
    }
    positions
}

/// The puzzles found so far.
#[derive(Default)]
struct Stock {
    /// How many more of each kind are wanted; never 0.
    missing: HashMap<Kind, usize>,
    found: HashMap<Kind, Vec<Puzzle>>,
    boards: HashSet<Vec<u64>>,
    solutions: HashMap<Vec<u64>, usize>,
    /// How many puzzles may share a solution.
    most_alike: usize,
}

impl Stock {
    fn new(wanted: &[Kind], known: impl Iterator<Item = Position>) -> Self {
        let mut stock = Self {
            boards: known.map(board).collect(),
            most_alike: wanted.len().div_ceil(PUZZLES_PER_REPEAT),
            ..Self::default()
        };
        for &kind in wanted {
            *stock.missing.entry(kind).or_default() += 1;
        }
        stock
    }

    /// Keeps the new puzzle with this goal whose kind is rare, or else most wanted, if there is one.
    fn take_one(&mut self, finds: &[Find], goal: Goal) -> bool {
        let is_new = |find: &&Find| {
            !boards(find).any(|board| self.boards.contains(&board))
                && (find.kind.moves == 1
                    || self.solutions.get(&line(find)) != Some(&self.most_alike))
        };
        let new = finds
            .iter()
            .filter(|find| find.kind.goal == goal)
            .filter(is_new);
        let wanted = new.filter_map(|find| Some((*self.missing.get(&find.kind)?, find)));
        let Some((missing, find)) =
            wanted.max_by_key(|&(missing, it)| (it.kind.is_rare(), missing))
        else {
            return false;
        };
        match missing {
            1 => self.missing.remove(&find.kind),
            _ => self.missing.insert(find.kind, missing - 1),
        };
        self.boards.extend(boards(find));
        *self.solutions.entry(line(find)).or_default() += 1;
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

fn board(position: Position) -> Vec<u64> {
    unmirrored(&[position.fox().into(), position.geese()])
}

fn boards(find: &Find) -> impl Iterator<Item = Vec<u64>> {
    let positions = positions(find.puzzle.position, &find.solution);
    positions.into_iter().map(board)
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
