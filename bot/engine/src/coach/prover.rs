//! Exhaustive search for what one side can force within a number of its own moves.
//!
//! It uses no evaluation, so its answers do not change when the network does.

use crate::chance::scramble;
use crate::{History, Move, Outcome, Position, Side};

/// What the attacker is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// This side wins the game.
    Win(Side),
    /// The fox takes a goose.
    Capture,
    /// The fox lands on this rank, or a lower one.
    Rank(u8),
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// No position has the key 0.
    key: u64,
    moves: u8,
    /// The plies left before the draw, as far as `moves` can reach.
    plies_left: u16,
    forced: bool,
}

const TABLE_ENTRIES: usize = 1 << 15;

/// Whether the side to move wins within `moves` of its own, against any defence.
pub fn can_force_win(position: &Position, moves: u8) -> bool {
    let history = History::new(*position);
    let mut prover = Prover::new(&history, Aim::Win(position.turn()), u64::MAX);
    prover.distance(position, moves).is_some()
}

/// A yes is always a proof. A no is one too while [`Prover::is_exact`] holds.
pub(super) struct Prover {
    aim: Aim,
    /// The positions that would stand for the third time. A shortest win never returns to a
    /// position, so no other repetition can matter.
    drawn: Vec<u64>,
    table: Vec<Entry>,
    /// The moves still to try, of every position in the line being searched.
    pending: Vec<Move>,
    nodes_left: u64,
}

impl Prover {
    /// A prover for what may follow `history`, which gives up after `nodes` positions in all.
    pub(super) fn new(history: &History, aim: Aim, nodes: u64) -> Self {
        let mut keys: Vec<u64> = Vec::new();
        if history.position().rules().repetition_draws {
            keys.extend(history.reversible().iter().map(Position::key));
            keys.sort_unstable();
        }
        let repeated = keys.chunk_by(u64::eq).filter(|same| same.len() > 1);
        Self {
            aim,
            drawn: repeated.map(|same| same[0]).collect(),
            table: vec![Entry::default(); TABLE_ENTRIES],
            pending: Vec::new(),
            nodes_left: nodes,
        }
    }

    /// Whether every search so far ran to its end.
    pub(super) fn is_exact(&self) -> bool {
        self.nodes_left > 0
    }

    /// The fewest moves, up to `most`, in which the side to move forces the aim.
    pub(super) fn distance(&mut self, position: &Position, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.forces(position, moves))
    }

    /// Whether the attacker, who is to move, forces the aim within `moves`.
    pub(super) fn forces(&mut self, position: &Position, moves: u8) -> bool {
        if moves == 0 || self.outcome(position).is_some() {
            return false;
        }
        if moves == 1 {
            return self.may_succeed_now(position) && self.any_works(position, 1);
        }
        let key = position.key();
        let until_draw = position.rules().draw_limit - position.quiet_plies;
        let plies_left = until_draw.min(2 * u16::from(moves));
        let slot = scramble(key ^ u64::from(moves)) as usize % TABLE_ENTRIES;
        let known = self.table[slot];
        if (known.key, known.moves, known.plies_left) == (key, moves, plies_left) {
            return known.forced;
        }
        let forced = self.any_works(position, moves);
        self.table[slot] = Entry {
            key,
            moves,
            plies_left,
            forced,
        };
        forced
    }

    /// Whether the attacker forces the aim within `moves`, of which `play` is the first.
    pub(super) fn works(&mut self, position: &Position, play: Move, moves: u8) -> bool {
        if moves == 0 || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let is_reached = match self.aim {
            Aim::Win(_) => false,
            Aim::Capture => play.is_jump(),
            Aim::Rank(rank) => play.to().rank() <= rank,
        };
        if is_reached {
            return true;
        }
        let after = position.after(play);
        match self.outcome(&after) {
            Some(outcome) => outcome.winner().map(Aim::Win) == Some(self.aim),
            None if moves == 1 => false,
            None => !self.any_move(&after, |prover, reply| {
                !prover.forces(&after.after(reply), moves - 1)
            }),
        }
    }

    fn any_works(&mut self, position: &Position, moves: u8) -> bool {
        self.any_move(position, |prover, play| prover.works(position, play, moves))
    }

    fn any_move(
        &mut self,
        position: &Position,
        mut test: impl FnMut(&mut Self, Move) -> bool,
    ) -> bool {
        let start = self.pending.len();
        position.for_each_move(|play| self.pending.push(play));
        let found = (start..self.pending.len()).any(|at| test(self, self.pending[at]));
        self.pending.truncate(start);
        found
    }

    /// Rules out most last moves without making them.
    fn may_succeed_now(&self, position: &Position) -> bool {
        match self.aim {
            Aim::Capture => position.can_jump(),
            Aim::Win(Side::Geese) => {
                let beside_fox = position.rules().neighbours(position.fox.into());
                (beside_fox & position.empty()).len() <= 1
            }
            Aim::Win(Side::Fox) | Aim::Rank(_) => true,
        }
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let repeats = || self.drawn.binary_search(&position.key()).is_ok();
        let repetition = || repeats().then_some(Outcome::Repetition);
        position.outcome().or_else(repetition)
    }
}
