//! A position that can be played on by button, a hop at a time. Rounds, lessons and puzzles share it.

use foxgeese_engine::{Bitboard, Direction, History, Hop, Move, Point, RuleSet, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playable {
    pub history: History,
    /// The jumps so far of a chain that the fox has not finished.
    pub chain: Option<Move>,
}

/// The result of a hop: a complete move, or part of a chain.
pub enum Hopped {
    WholeMove(Move),
    /// The jumps so far, after which the fox can jump again.
    Chain(Move),
}

impl From<History> for Playable {
    fn from(history: History) -> Self {
        Self {
            history,
            chain: None,
        }
    }
}

impl Playable {
    pub fn turn(&self) -> Side {
        self.history.position().turn()
    }

    pub fn plies(&self) -> usize {
        self.history.moves().len()
    }

    /// Where the fox stands, also in mid-chain.
    pub fn fox(&self) -> Point {
        self.chain
            .map_or(self.history.position().fox(), |chain| chain.to())
    }

    /// The geese on the board, without those that a half-played chain has taken.
    pub fn geese(&self) -> Bitboard {
        let taken = |goose: Point| {
            self.chain
                .is_some_and(|chain| chain.captures().contains(goose))
        };
        self.history
            .position()
            .geese()
            .into_iter()
            .filter(|&goose| !taken(goose))
            .collect()
    }

    /// Counts the geese captured since this history's start, including those of a half-played chain.
    pub fn geese_taken(&self) -> usize {
        self.history.start().geese().len() - self.geese().len()
    }

    /// The legal moves, limited to those that continue a half-played chain if there is one.
    pub fn open_moves(&self) -> Vec<Move> {
        let mut moves = self.history.legal_moves();
        moves.retain(|open| self.chain.is_none_or(|chain| open.starts_with(chain)));
        moves
    }

    /// The single steps and jumps that can be made next.
    pub fn next_hops(&self) -> Vec<Hop> {
        let done = self.hops_done();
        let mut hops: Vec<Hop> = Vec::new();
        for hop in self
            .open_moves()
            .iter()
            .filter_map(|open| open.hops().nth(done))
        {
            if !hops.contains(&hop) {
                hops.push(hop);
            }
        }
        hops
    }

    /// How many plies had been played when `side` was about to make its latest move.
    pub fn before_last_move_of(&self, side: Side) -> Option<usize> {
        self.history.positions()[..self.plies()]
            .iter()
            .rposition(|before| before.turn() == side)
    }

    pub fn rewind_to(&mut self, plies: usize) {
        self.chain = None;
        while self.plies() > plies {
            self.history.undo();
        }
    }

    /// Returns what the hop would result in, without playing it, or `None` if it is illegal.
    pub fn hop(&self, from: Point, direction: Direction) -> Option<Hopped> {
        let done = self.hops_done();
        let is_meant = |open: &Move| {
            open.hops()
                .nth(done)
                .is_some_and(|hop| (hop.from, hop.direction) == (from, direction))
        };
        let longest = self
            .open_moves()
            .into_iter()
            .filter(is_meant)
            .max_by_key(|open| open.hops().count())?;
        Some(match longest.hops().count() == done + 1 {
            true => Hopped::WholeMove(longest),
            false => Hopped::Chain(longest.truncated(done + 1)),
        })
    }

    fn hops_done(&self) -> usize {
        self.chain.map_or(0, |chain| chain.hops().count())
    }
}

/// How many more geese the fox must take when `left` are on the board.
pub fn captures_needed(rule_set: RuleSet, left: usize) -> usize {
    (left + 1).saturating_sub(rule_set.rules().fewest_geese.into())
}
