//! The positions on which a player may not ask for help just now.

use foxgeese_engine::{Bitboard, History, Point, Position, RuleSet, Side};

use crate::game::{Game, Round};

/// A round protects the positions that its last few plies led to.
const PROTECTED_PLIES: usize = 3;
const LAST_LINE: u8 = 6;

/// The pieces and the turn only, so that another draw count or rule set does not disguise a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    fox: Point,
    geese: Bitboard,
    turn: Side,
}

pub struct ProtectedPositions(Vec<Layout>);

impl ProtectedPositions {
    /// Protects the round in play. A sprint's start is played twice, so every position of its pair counts.
    pub fn in_game(game: &Game) -> Option<Self> {
        let round = game.round()?;
        if !game.terms.rules.is_sprint() {
            return Some(Self::in_round(round));
        }
        let positions = (game.pair_in_play().iter()).flat_map(|round| round.history.positions());
        Some(Self::new(
            positions.map(Layout::of),
            game.terms.rules.rule_set(),
        ))
    }

    /// Protects a round's latest positions, but not its start: a player may set the same position twice.
    pub fn in_round(round: &Round) -> Self {
        let reached = &round.history.positions()[1..];
        let latest = reached.iter().rev().take(PROTECTED_PLIES);
        let in_mid_chain = round.chain.map(|_| Layout {
            fox: round.fox(),
            geese: round.geese(),
            turn: round.turn(),
        });
        let layouts = latest.map(Layout::of).chain(in_mid_chain);
        Self::new(layouts, round.history.start().rule_set())
    }

    /// Protects the puzzle's start, and every position that the player has reached from it.
    pub fn in_puzzle(so_far: &History) -> Self {
        let layouts = so_far.positions().iter().map(Layout::of);
        Self::new(layouts, so_far.start().rule_set())
    }

    fn new(layouts: impl Iterator<Item = Layout>, rule_set: RuleSet) -> Self {
        // If geese can move in any direction, a rotated board is the same game too.
        let views = match rule_set.rules().geese_retreat {
            true => &VIEWS[..],
            false => &VIEWS[..2],
        };
        let layouts = layouts.filter(|layout| !layout.is_a_start());
        let seen = |layout: Layout| views.iter().filter_map(move |&view| layout.seen(view));
        Self(layouts.flat_map(seen).collect())
    }

    pub fn has_any_of(&self, positions: &[Position]) -> bool {
        (positions.iter()).any(|position| self.0.contains(&Layout::of(position)))
    }
}

/// A reflection or rotation of the board, as a map of file and rank.
type View = fn(u8, u8) -> (u8, u8);

/// The board as it is and its mirror image come first.
const VIEWS: [View; 8] = [
    |file, rank| (file, rank),
    |file, rank| (LAST_LINE - file, rank),
    |file, rank| (file, LAST_LINE - rank),
    |file, rank| (LAST_LINE - file, LAST_LINE - rank),
    |file, rank| (rank, file),
    |file, rank| (LAST_LINE - rank, file),
    |file, rank| (rank, LAST_LINE - file),
    |file, rank| (LAST_LINE - rank, LAST_LINE - file),
];

impl Layout {
    fn of(position: &Position) -> Self {
        Self {
            fox: position.fox(),
            geese: position.geese(),
            turn: position.turn(),
        }
    }

    fn is_a_start(self) -> bool {
        let start = |rule_set: RuleSet| Self::of(&Position::start(rule_set, self.turn));
        RuleSet::ALL.map(start).contains(&self)
    }

    fn seen(self, view: View) -> Option<Self> {
        let moved = |point: Point| {
            let (file, rank) = view(point.file(), point.rank());
            Point::new(file, rank)
        };
        Some(Self {
            fox: moved(self.fox)?,
            geese: self.geese.into_iter().map(moved).collect::<Option<_>>()?,
            turn: self.turn,
        })
    }
}
