//! The one move generator. It looks at the pieces only, not at whether the game is over.

use crate::compass::{adjacent, two_away};
use crate::{Bitboard, Chains, Direction, Move, Point, Position, Rules, Side};

impl Position {
    /// Internal: calls `visit` with each move of the side to move, jumps first, even if the
    /// game has ended in a draw or for want of geese.
    #[doc(hidden)]
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        if self.turn == Side::Fox && self.can_jump() {
            self.for_each_jump(&mut visit);
            if self.rules().compulsory_capture {
                return;
            }
        }
        self.for_each_step_set(|direction, pieces| {
            for from in pieces {
                visit(Move::step(from, direction));
            }
        });
    }

    /// The number of moves that `for_each_move` would visit.
    #[inline(always)]
    pub(crate) fn count_moves(&self) -> u64 {
        let mut count = 0;
        match self.turn {
            Side::Geese => self.for_each_step_set(|_, geese| count += geese.len() as u64),
            Side::Fox => {
                let rules = self.rules();
                if self.can_jump() {
                    count = count_chains(rules, self.fox, self.geese);
                }
                if count == 0 || !rules.compulsory_capture {
                    let steps = rules.lines_from(self.fox) & !adjacent(self.fox, self.geese);
                    count += u64::from(steps.count_ones());
                }
            }
        }
        count
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        let mut steppers = Bitboard::EMPTY;
        self.for_each_step_set(|_, pieces| steppers = steppers | pieces);
        !steppers.is_empty() || (self.turn == Side::Fox && self.can_jump())
    }

    /// Whether the fox has a jump, whoever is to move.
    #[inline]
    pub(crate) fn can_jump(&self) -> bool {
        self.rules().open_jumps(self.fox, self.geese) != 0
    }

    /// Calls `visit` with each whole jumping move of the fox.
    #[inline]
    pub(crate) fn for_each_jump(&self, visit: &mut impl FnMut(Move)) {
        let stem = Move::chain_from(self.fox);
        extend_chain(self.rules(), stem, self.fox, self.geese, visit);
    }

    /// Calls `visit` with each direction and the mover's pieces that can step that way.
    #[inline(always)]
    fn for_each_step_set(&self, mut visit: impl FnMut(Direction, Bitboard)) {
        let (rules, empty) = (self.rules(), self.empty());
        let pieces = match self.turn {
            Side::Fox => self.fox.into(),
            Side::Geese => self.geese,
        };
        rules.for_each_line(
            #[inline(always)]
            |direction, origins| {
                if self.turn == Side::Fox || rules.goose_may_go(direction) {
                    let free_ahead = empty.shifted(direction.opposite());
                    visit(direction, pieces & origins & free_ahead);
                }
            },
        );
    }
}

impl Rules {
    /// The directions in which a fox on `fox` can jump, as one bit each.
    #[inline]
    fn open_jumps(&self, fox: Point, geese: Bitboard) -> u8 {
        self.jump_lines_from(fox) & adjacent(fox, geese) & !two_away(fox, geese)
    }
}

/// The number of moves that `extend_chain` would visit.
fn count_chains(rules: &Rules, fox: Point, geese: Bitboard) -> u64 {
    let (mut open, mut count) = (rules.open_jumps(fox, geese), 0);
    if rules.chains == Chains::Never {
        return open.count_ones().into();
    }
    while open != 0 {
        let direction = Direction::ALL[open.trailing_zeros() as usize % 8];
        open &= open - 1;
        let over = fox.neighbour(direction);
        let (landing, left) = (over.neighbour(direction), geese ^ over.into());
        let longer = match rules.open_jumps(landing, left) {
            0 => 0,
            _ => count_chains(rules, landing, left),
        };
        count += longer + u64::from(longer == 0 || rules.chains == Chains::MayStop);
    }
    count
}

/// Visits the moves that continue `chain`, which has brought the fox to `fox` and left `geese`.
/// Returns whether there is any.
fn extend_chain(
    rules: &Rules,
    chain: Move,
    fox: Point,
    geese: Bitboard,
    visit: &mut impl FnMut(Move),
) -> bool {
    let mut open = rules.open_jumps(fox, geese);
    let any = open != 0;
    while open != 0 {
        let direction = Direction::ALL[open.trailing_zeros() as usize % 8];
        open &= open - 1;
        let over = fox.neighbour(direction);
        let (longer, landing) = (chain.then_jump(direction), over.neighbour(direction));
        let goes_on = rules.chains != Chains::Never
            && extend_chain(rules, longer, landing, geese ^ over.into(), visit);
        if !goes_on || rules.chains == Chains::MayStop {
            visit(longer);
        }
    }
    any
}
