//! The rule sets, as data.

use crate::words::words;
use crate::{Bitboard, Direction, Point};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The lone hunter, who wins by capturing.
    Fox,
    /// The flock, which wins by trapping the fox.
    Geese,
}

words!(Side { Fox => "fox", Geese => "geese" });

impl Side {
    /// The opponent.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Fox => Self::Geese,
            Self::Geese => Self::Fox,
        }
    }
}

/// A version of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Thirteen geese that never retreat, no diagonals, and one jump a turn.
    #[default]
    Classic,
    /// As [`Fifteen`](Self::Fifteen), with the thirteen geese of `classic`, who move first.
    Thirteen,
    /// Fifteen geese that move freely, diagonals, and chains that may stop.
    Fifteen,
    /// Seventeen geese that never retreat, diagonals, and compulsory chains.
    Seventeen,
}

words!(RuleSet {
    Classic => "classic",
    Thirteen => "thirteen",
    Fifteen => "fifteen",
    Seventeen => "seventeen",
});

impl RuleSet {
    /// What this version allows.
    #[inline]
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Thirteen => &THIRTEEN,
            Self::Fifteen => &FIFTEEN,
            Self::Seventeen => &SEVENTEEN,
        }
    }
}

/// Whether the fox may jump again in the same turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chains {
    /// One jump a turn.
    Never,
    /// The fox may go on, or stop after any jump.
    MayStop,
    /// The fox goes on while a jump exists, by any path.
    MustFinish,
}

/// All that differs between rule sets.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number of geese at the start.
    pub geese: u8,
    /// The fox wins when fewer geese than this are left.
    pub fewest_geese: u8,
    /// Whether d2, b4, d4, f4 and d6 are joined to their diagonal neighbours.
    pub diagonals: bool,
    /// Whether a goose may step backward. Where it may not, a forward step is progress and
    /// restarts the count toward a draw, as a capture always does.
    pub geese_retreat: bool,
    /// Whether the fox may jump again in the same turn.
    pub chains: Chains,
    /// Whether a fox that can jump must.
    pub compulsory_capture: bool,
    /// Whether dice decide who begins. Otherwise the geese do.
    pub dice: bool,
    /// The game is drawn after this many plies in a row without progress.
    pub draw_limit: u16,
    /// Whether the third occurrence of a position draws.
    pub repetition_draws: bool,
    pub(crate) flock: Bitboard,
}

const RANKS_1_TO_3: u64 = 0x007F_1C1C;
const A4_G4: u64 = 0x41 << 24;
const A5_G5: u64 = 0x41 << 32;

static CLASSIC: Rules = Rules {
    geese: 13,
    fewest_geese: 9,
    diagonals: false,
    geese_retreat: false,
    chains: Chains::Never,
    compulsory_capture: false,
    dice: false,
    draw_limit: 60,
    repetition_draws: false,
    flock: Bitboard(RANKS_1_TO_3),
};

static THIRTEEN: Rules = Rules {
    geese: 13,
    dice: false,
    flock: Bitboard(RANKS_1_TO_3),
    ..FIFTEEN
};

static FIFTEEN: Rules = Rules {
    geese: 15,
    fewest_geese: 4,
    diagonals: true,
    geese_retreat: true,
    chains: Chains::MayStop,
    compulsory_capture: false,
    dice: true,
    draw_limit: 300,
    repetition_draws: true,
    flock: Bitboard(RANKS_1_TO_3 | A4_G4),
};

static SEVENTEEN: Rules = Rules {
    geese: 17,
    fewest_geese: 4,
    diagonals: true,
    geese_retreat: false,
    chains: Chains::MustFinish,
    compulsory_capture: true,
    dice: false,
    draw_limit: 60,
    repetition_draws: false,
    flock: Bitboard(RANKS_1_TO_3 | A4_G4 | A5_G5),
};

/// d2, b4, d4, f4 and d6: every diagonal line has one end on these.
const HUBS: u64 = 1 << 11 | 1 << 25 | 1 << 27 | 1 << 29 | 1 << 43;

/// For each direction, the points from which a line leads that way on a board with diagonals.
const LINES: [Bitboard; 8] = {
    let mut lines = [Bitboard::EMPTY; 8];
    let mut i = 0;
    while i < lines.len() {
        let back = Direction::ALL[i].opposite();
        let mut origins = Bitboard::CROSS.0 & Bitboard::CROSS.shifted(back).0;
        if back.is_diagonal() {
            origins &= HUBS | Bitboard(HUBS).shifted(back).0;
        }
        lines[i] = Bitboard(origins);
        i += 1;
    }
    lines
};

/// For each point, the directions in which `length` lines follow each other, as one bit each.
const fn straight_runs(length: u32) -> [u8; 64] {
    let mut runs = [0; 64];
    let mut i = 0;
    while i < LINES.len() {
        let (mut origins, mut reach) = (LINES[i], 1);
        while reach < length {
            origins = Bitboard(LINES[i].0 & origins.shifted(Direction::ALL[i].opposite()).0);
            reach += 1;
        }
        let mut point = 0;
        while point < runs.len() {
            runs[point] |= ((origins.0 >> point & 1) as u8) << i;
            point += 1;
        }
        i += 1;
    }
    runs
}

impl Rules {
    /// The neighbour of `from` in a direction, if a line joins them.
    pub fn line(&self, from: Point, direction: Direction) -> Option<Point> {
        let joined = (self.diagonals || !direction.is_diagonal())
            && LINES[direction as usize].contains(from);
        joined.then(|| from.neighbour(direction))
    }

    /// The directions in which a line leaves `from`, as one bit each.
    #[inline]
    pub(crate) fn lines_from(&self, from: Point) -> u8 {
        static STEPS: [u8; 64] = straight_runs(1);
        STEPS[from.index() % 64] & self.directions()
    }

    /// The directions in which the board has room for a jump, as one bit each.
    #[inline]
    pub(crate) fn jump_lines_from(&self, from: Point) -> u8 {
        static JUMPS: [u8; 64] = straight_runs(2);
        JUMPS[from.index() % 64] & self.directions()
    }

    #[inline]
    const fn directions(&self) -> u8 {
        if self.diagonals { 0xFF } else { 0x0F }
    }

    /// Calls `visit` with each direction in which this board has lines, and the points from
    /// which they start. Inlined, the loops unroll and the directions become constants.
    #[inline(always)]
    pub(crate) fn for_each_line(&self, mut visit: impl FnMut(Direction, Bitboard)) {
        for (direction, origins) in Direction::ALL.into_iter().zip(LINES).take(4) {
            visit(direction, origins);
        }
        if self.diagonals {
            for (direction, origins) in Direction::ALL.into_iter().zip(LINES).skip(4) {
                visit(direction, origins);
            }
        }
    }

    /// The points that a line joins to any of `points`.
    #[inline]
    pub(crate) fn neighbours(&self, points: Bitboard) -> Bitboard {
        let mut all = Bitboard::EMPTY;
        self.for_each_line(|direction, lines| all = all | (points & lines).shifted(direction));
        all
    }

    /// `region`, and all that steps through `open` points reach from it.
    #[inline]
    pub(crate) fn flood(&self, mut region: Bitboard, open: Bitboard) -> Bitboard {
        loop {
            let grown = region | (self.neighbours(region) & open);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// Whether a goose may step in a direction, given a line.
    #[inline]
    pub(crate) const fn goose_may_go(&self, direction: Direction) -> bool {
        self.geese_retreat || !direction.opposite().is_forward()
    }
}
