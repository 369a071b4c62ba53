//! The score of a round as the fox against hard, which the survival board ranks.

use crate::basics::keys;

/// The greater is the better: by its finish, and then by its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SurvivalScore {
    pub finish: Finish,
    /// The fox's own.
    pub moves: u32,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// A loss, or an agreed draw: only the length counts.
    Lasted = 0,
    DrawnByRules = 1,
    Won = 2,
}

keys! { Finish { Lasted = "lasted", DrawnByRules = "drawn", Won = "won" } }
