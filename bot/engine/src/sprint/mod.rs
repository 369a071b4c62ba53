//! The book of sprint starts, which `foxgeese-lab sprints mine` writes.

use std::sync::LazyLock;

use crate::{Position, RuleSet};

/// Late `classic` positions from which a game is short and even, in no order.
///
/// Each has nine or ten geese, who move first, and neither side can force a win within five moves.
/// None is another's mirror image. A later release may have other starts.
///
/// ```
/// use foxgeese_engine::{History, Side, sprint_starts};
///
/// let game = History::new(sprint_starts()[0]);
/// assert_eq!(game.position().turn(), Side::Geese);
/// ```
pub fn sprint_starts() -> &'static [Position] {
    static STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let parse = |line| Position::parse(RuleSet::Classic, line).expect("the book is valid");
        include_str!("starts.txt").lines().map(parse).collect()
    });
    &STARTS
}
