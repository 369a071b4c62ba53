//! The puzzle trainer: which puzzle a player gets next, and what it does to their rating.

use foxgeese_engine::coach::{PoolPuzzle, Theme};
use foxgeese_engine::{Move, Side};
use rand::Rng;

use crate::basics::GameId;
use crate::records::{Rating, Score};

/// A player is expected to solve seven in ten of the puzzles that are this far below their rating.
const BELOW_RATING: f64 = 147.0;
/// The pool's difficulties begin here.
const EASIEST: f64 = 900.0;
/// A player's level takes in the puzzles that fit at most this much worse than the best one.
const LEVEL_WIDTH: f64 = 300.0;
/// Chance moves a puzzle's fit by up to this much, so that equal players get different ones.
const VARIETY: f64 = 100.0;
/// How unsure a difficulty is, since it comes from programs.
const DIFFICULTY_DEVIATION: f64 = 100.0;
/// One puzzle in this many is from the player's own games, while any is waiting.
const BLUNDER_EVERY: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trainee {
    pub rating: Rating,
    /// The theme that the latest puzzle was asked for by.
    pub theme: Option<Theme>,
}

/// What the trainer adds to a puzzle's message.
#[derive(Clone, Copy, Debug, Default)]
pub struct Training {
    pub trainee: Trainee,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// The puzzle at this place in the pool.
    Pool(usize, Stake),
    /// The player's own move.
    Blunder { game: GameId, played: Move },
    /// An unrated puzzle that was begun in a release without the trainer.
    #[default]
    Practice,
}

/// What a puzzle of the pool does to the rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// The first try is not over.
    Open,
    /// The first try gained this much.
    Settled(f64),
    /// The first try was at an earlier turn.
    Repeat,
}

impl Training {
    /// Whether the picked theme has led to a puzzle far above the player's level, whose first try is not over.
    pub fn is_too_hard(self) -> bool {
        let Origin::Pool(place, Stake::Open) = self.origin else {
            return false;
        };
        let puzzle = PoolPuzzle::shipped().get(place);
        self.trainee.theme.is_some() && puzzle.is_some_and(|it| self.trainee.finds_too_hard(it))
    }
}

impl Trainee {
    /// Whether the player's puzzle number `turn` may be a blunder of their own.
    pub fn is_due_a_blunder(self, turn: u32) -> bool {
        self.theme.is_none() && turn % BLUNDER_EVERY == 1
    }

    fn target(self) -> f64 {
        (self.rating.value - BELOW_RATING).max(EASIEST)
    }

    pub fn finds_too_hard(self, puzzle: &PoolPuzzle) -> bool {
        f64::from(puzzle.difficulty) > self.target() + LEVEL_WIDTH
    }

    /// Some themes have no easy puzzle.
    pub fn is_ready_for(self, theme: Theme, pool: &[PoolPuzzle]) -> bool {
        (pool.iter()).any(|it| it.themes.contains(&theme) && !self.finds_too_hard(it))
    }

    /// Whether a puzzle that was left untried for another theme is next, so that it cannot be dodged.
    pub fn goes_back_to(self, puzzle: &PoolPuzzle) -> bool {
        match self.theme {
            Some(theme) => puzzle.themes.contains(&theme),
            None => !self.finds_too_hard(puzzle),
        }
    }

    /// The place in the pool of a puzzle at the player's level. `seen` has the places that they have
    /// had, oldest first. Once the level is used up, the oldest in it comes again.
    pub fn choose(
        self,
        pool: &[PoolPuzzle],
        turn: u32,
        seen: &[usize],
        rng: &mut impl Rng,
    ) -> Option<usize> {
        // The easiest puzzles are nearly all the fox's, so by difficulty alone a beginner would get no other.
        let side = if turn.is_multiple_of(2) {
            Side::Geese
        } else {
            Side::Fox
        };
        let is_wanted = |it: &PoolPuzzle| match self.theme {
            Some(theme) => it.themes.contains(&theme),
            None => it.puzzle.goal.side() == side,
        };
        let misfit = |it: &PoolPuzzle| match is_wanted(it) {
            true => (f64::from(it.difficulty) - self.target()).abs(),
            false => f64::INFINITY,
        };
        let mut misfits = Vec::from_iter(pool.iter().map(misfit));
        let limit = misfits.iter().copied().reduce(f64::min)? + LEVEL_WIDTH;
        let mut oldest = None;
        for &place in seen {
            if let Some(misfit) = misfits.get_mut(place).filter(|it| **it < limit) {
                *misfit = f64::INFINITY;
                oldest.get_or_insert(place);
            }
        }
        let unseen = misfits.iter().enumerate().filter(|(_, it)| **it < limit);
        let drawn = unseen.map(|(place, misfit)| (place, misfit + rng.random_range(0.0..VARIETY)));
        let best = drawn.min_by(|(_, one), (_, other)| one.total_cmp(other));
        best.map(|(place, _)| place).or(oldest)
    }

    /// Rates a first try, and returns the gain.
    pub fn rate(&mut self, puzzle: &PoolPuzzle, solved: bool) -> f64 {
        let opponent = Rating {
            value: puzzle.difficulty.into(),
            deviation: DIFFICULTY_DEVIATION,
            ..Rating::NEWCOMER
        };
        let (before, score) = (self.rating, if solved { Score::Win } else { Score::Loss });
        self.rating = before.after(score, opponent);
        self.rating.value - before.value
    }
}
