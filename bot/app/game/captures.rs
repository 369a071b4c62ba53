//! Counting the geese that the fox has taken, and those it still needs.

use foxgeese_engine::RuleSet;

use super::Playable;

/// How many more geese the fox must take when `left` are on the board.
pub fn captures_needed(rule_set: RuleSet, left: usize) -> usize {
    (left + 1).saturating_sub(rule_set.rules().fewest_geese.into())
}

impl Playable {
    /// Since its own start, which need not be the usual one, and with those of a half-played chain.
    pub fn geese_taken(&self) -> usize {
        self.history.start().geese().len() - self.geese().len()
    }
}
