//! Where a sprint's rounds start. Rounds one and two are a pair with one start, as are three and four.

use foxgeese_engine::{History, Position, sprint_starts};
use rand::Rng;

use super::{Counting, Game, Round};

/// A player meets this many other starts before one comes again. The book is over twice as long.
pub const STARTS_REMEMBERED: u32 = 150;

pub fn random_sprint_start(rng: &mut impl Rng) -> Position {
    let book = sprint_starts();
    book[rng.random_range(0..book.len())]
}

impl Game {
    /// Whether the round at `index` has the start of the one before.
    pub(super) fn is_second_of_pair(&self, index: usize) -> bool {
        self.terms.rules.is_sprint() && self.round_number(index).is_multiple_of(2)
    }

    /// The sprint in play, after the first round of its pair if it is the second.
    pub fn pair_in_play(&self) -> &[Round] {
        let index = self.round_index();
        match self.round() {
            Some(_) if self.is_second_of_pair(index) => &self.rounds[index - 1..],
            Some(_) if self.terms.rules.is_sprint() => &self.rounds[index..],
            _ => &[],
        }
    }

    /// How the pair's first round counted, while its second is in play.
    pub(super) fn counting_of_first_in_pair(&self) -> Option<Counting> {
        Some(self.pair_in_play().first()?.end.as_ref()?.counting)
    }

    /// Whether advice on the finished round at `index` would help in the round in play, which allows none.
    pub fn withholds_advice_on(&self, index: usize) -> bool {
        let first_in_play = self.rounds.len() - self.pair_in_play().len();
        !self.terms.allows_advice() && index >= first_in_play
    }

    /// Whether a start has just been drawn from the book. A retried round is assisted, and keeps its own.
    pub fn has_new_sprint_start(&self) -> bool {
        matches!(self.pair_in_play(), [round] if round.plies() == 0 && !round.assisted)
    }

    /// If the new start is among those `met`, takes the book's next one that is not.
    pub fn avoid_starts(&mut self, met: &[Position]) {
        let is_new = self.has_new_sprint_start();
        let Some(round) = self.rounds.last_mut().filter(|_| is_new) else {
            return;
        };
        let (book, drawn) = (sprint_starts(), round.history.start());
        let from_drawn = book.iter().skip_while(|&&start| start != drawn);
        if let Some(&start) = from_drawn.chain(book).find(|start| !met.contains(start)) {
            round.history = History::new(start);
        }
    }
}
