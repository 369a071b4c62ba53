//! The score of a round as the fox against hard, which the survival board ranks.

use crate::basics::keys;

/// Greater is better. Scores compare by finish, and then by length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SurvivalScore {
    pub finish: Finish,
    /// Only the fox's moves are counted.
    pub moves: u32,
}

/// The database stores these numbers, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// A loss, or an agreed draw: only the length counts.
    Lasted = 0,
    DrawnByRules = 1,
    Won = 2,
}

keys! { Finish { Lasted = "lasted", DrawnByRules = "drawn", Won = "won" } }
