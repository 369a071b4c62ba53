//! The levels, as a table of settings. `foxgeese-lab ladder` measures them.

use self::Judgement::{Expert, Plain, Plan, Timid, Traps};
use crate::searches::NOISE;
use crate::{Level, Position, RuleSet, Side};

/// How a level judges a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Judgement {
    /// As a fox that only counts the geese, and runs from them.
    Timid,
    /// By the hand-written evaluation, in which a goose is worth 200.
    Plain,
    /// By that and the network, to which a won game is worth 4,096.
    Plan,
    /// By the network, and only once the fox has replied.
    Expert,
    /// As [`crate::trap_setting`] does, which takes only `nodes` from the table.
    Traps,
}

impl Judgement {
    /// Whether its scores tell a win from a draw.
    pub(super) fn is_expert(self) -> bool {
        matches!(self, Expert | Traps)
    }
}

/// How one level plays one side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) judgement: Judgement,
    /// It looks this many plies ahead, unless it has seen `nodes` positions before.
    pub(super) depth: u8,
    pub(super) nodes: u64,
    /// The most by which its judgement is off.
    pub(super) noise: i32,
    /// How often it moves without checking what the fox could take.
    pub(super) careless_percent: u64,
    /// How many moves running it makes without going forward, while it safely could.
    pub(super) patience: usize,
}

const fn style(
    judgement: Judgement,
    depth: u8,
    nodes: u64,
    noise: i32,
    careless_percent: u64,
    patience: usize,
) -> Style {
    Style {
        judgement,
        depth,
        nodes,
        noise,
        careless_percent,
        patience,
    }
}

/// A style for each level, weakest first.
type Ladder = [Style; Level::ALL.len()];

const ENDLESS: usize = usize::MAX;
const HARD: Style = style(Expert, 64, 30_000, NOISE, 0, ENDLESS);

// Judgement, depth, nodes, noise, careless percent, patience.
const CLASSIC_GEESE: Ladder = [
    style(Plan, 1, 0, 300, 35, 3),
    style(Plan, 1, 0, 150, 15, 6),
    style(Plain, 3, 5_000, 30, 4, 6),
    style(Plain, 3, 5_000, 30, 0, 6),
    style(Plan, 3, 5_000, 25, 0, 4),
    style(Plan, 5, 1_200, 35, 0, 4),
    HARD,
];

const CLASSIC_FOX: Ladder = [
    style(Timid, 1, 0, 100, 0, ENDLESS),
    style(Plain, 1, 0, 120, 0, ENDLESS),
    style(Plain, 2, 500, 220, 0, ENDLESS),
    style(Plain, 3, 5_000, 30, 0, ENDLESS),
    style(Plain, 6, 3_000, 10, 0, ENDLESS),
    style(Expert, 64, 5_000, 16, 0, ENDLESS),
    style(Traps, 64, 15_000, 0, 0, ENDLESS),
];

const FIFTEEN_GEESE: Ladder = [
    style(Plan, 1, 0, 300, 70, 3),
    style(Plan, 1, 0, 300, 42, 6),
    style(Plan, 1, 0, 200, 25, 6),
    style(Plain, 3, 5_000, 30, 0, 6),
    style(Plan, 3, 5_000, 20, 0, 6),
    style(Expert, 64, 1_000, 16, 0, ENDLESS),
    HARD,
];

const SEVENTEEN_GEESE: Ladder = [
    style(Plan, 1, 0, 300, 25, 3),
    style(Plan, 1, 0, 150, 5, 12),
    style(Plain, 3, 5_000, 30, 6, 6),
    style(Plain, 3, 5_000, 30, 0, 6),
    style(Plain, 6, 3_000, 10, 0, 6),
    style(Expert, 1, 0, 300, 0, ENDLESS),
    HARD,
];

const CHAINING_FOX: Ladder = [
    style(Plain, 1, 0, 400, 0, ENDLESS),
    style(Plain, 1, 0, 170, 0, ENDLESS),
    style(Plain, 2, 500, 220, 0, ENDLESS),
    style(Plain, 3, 5_000, 30, 0, ENDLESS),
    style(Plain, 6, 3_000, 10, 0, ENDLESS),
    style(Expert, 64, 5_000, 16, 0, ENDLESS),
    HARD,
];

impl Style {
    /// How `level` plays the side to move.
    pub(super) fn of(level: Level, position: &Position) -> Self {
        let ladder = match (position.rule_set, position.turn) {
            (RuleSet::Classic, Side::Geese) => &CLASSIC_GEESE,
            (RuleSet::Classic, Side::Fox) => &CLASSIC_FOX,
            (RuleSet::Thirteen | RuleSet::Fifteen, Side::Geese) => &FIFTEEN_GEESE,
            (RuleSet::Seventeen, Side::Geese) => &SEVENTEEN_GEESE,
            (RuleSet::Thirteen | RuleSet::Fifteen | RuleSet::Seventeen, Side::Fox) => &CHAINING_FOX,
        };
        ladder[level as usize]
    }
}
