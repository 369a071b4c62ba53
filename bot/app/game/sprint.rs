//! Where a sprint's rounds start. Rounds one and two are a pair with one start, as are three and four.

use foxgeese_engine::{History, Level, Position, Side, sprint_starts};
use rand::Rng;

use super::{Counting, Game, Round, Seat};

/// A player meets this many other starts before one comes again. The book is over twice as long.
pub const STARTS_REMEMBERED: u32 = 150;

/// With this many geese, the first that is lost does not lose the round.
const GEESE_TO_SPARE_ONE: usize = 10;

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

    /// Goes on in the book from the new start to one that no player has `met`. It has a goose to spare, if
    /// one such is left, in anybody's first sprint and for the geese against beginner.
    pub fn settle_start(&mut self, met: &[Vec<Position>]) {
        let (is_new, level) = (self.has_new_sprint_start(), self.terms.mode.level());
        let Some(round) = self.rounds.last_mut().filter(|_| is_new) else {
            return;
        };
        let (book, drawn) = (sprint_starts(), round.history.start());
        let from_drawn = book.iter().skip_while(|&&start| start != drawn);
        let mut unmet =
            (from_drawn.chain(book)).filter(|start| met.iter().all(|own| !own.contains(start)));
        let forgives = met.iter().any(Vec::is_empty)
            || (level, round.side_of(Seat::First)) == (Some(Level::Beginner), Side::Geese);
        let gentle = (unmet.clone()).find(|it| forgives && it.geese().len() >= GEESE_TO_SPARE_ONE);
        if let Some(&start) = gentle.or_else(|| unmet.next()) {
            round.history = History::new(start);
        }
    }
}
