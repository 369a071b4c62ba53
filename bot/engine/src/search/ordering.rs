//! Which move to try first.

use crate::{Move, Position};

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) play: Move,
    /// Its place in the order of generation, which is what the table stores.
    pub(super) index: u16,
    priority: i32,
}

const MAX_MERIT: i32 = 1 << 14;

/// The move lists of the line being searched, end to end, and how well steps have done so far.
pub(super) struct Ordering {
    candidates: Vec<Candidate>,
    /// By the fox's point, then the step's origin and direction.
    merit: Vec<i16>,
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self {
            candidates: Vec::with_capacity(1024),
            merit: vec![0; 64 * 64 * 8],
        }
    }

    /// Lists a position's moves, and returns where the list lies. `close` must follow.
    #[inline]
    pub(super) fn open(&mut self, position: &Position, best: Option<u16>) -> (usize, usize) {
        let start = self.candidates.len();
        position.for_each_move(|play| {
            let index = (self.candidates.len() - start) as u16;
            let priority = if best == Some(index) {
                i32::MAX
            } else if play.is_jump() {
                MAX_MERIT + play.jumps() as i32
            } else {
                self.merit[slot(position, play)].into()
            };
            self.candidates.push(Candidate {
                play,
                index,
                priority,
            });
        });
        (start, self.candidates.len())
    }

    /// Brings the most promising move of `at..end` to `at`. Most lists are cut off early, so
    /// sorting them whole would be wasted.
    #[inline]
    pub(super) fn pick(&mut self, at: usize, end: usize) -> Candidate {
        let rest = &mut self.candidates[at..end];
        let mut best = 0;
        for i in 1..rest.len() {
            if rest[i].priority > rest[best].priority {
                best = i;
            }
        }
        rest.swap(0, best);
        rest[0]
    }

    /// Notes that the move at `at` refuted the position, and that those from `start` did not.
    pub(super) fn reward(&mut self, position: &Position, start: usize, at: usize, depth: i32) {
        let bonus = (16 * depth * depth).min(MAX_MERIT / 4);
        for (i, tried) in (start..).zip(&self.candidates[start..=at]) {
            if !tried.play.is_jump() {
                let merit = &mut self.merit[slot(position, tried.play)];
                let change = if i == at { bonus } else { -bonus };
                // The decay keeps merit within MAX_MERIT.
                *merit += (change - i32::from(*merit) * bonus / MAX_MERIT) as i16;
            }
        }
    }

    #[inline]
    pub(super) fn close(&mut self, start: usize) {
        self.candidates.truncate(start);
    }
}

#[inline]
fn slot(position: &Position, step: Move) -> usize {
    (position.fox.index() * 64 + step.from().index()) * 8 + step.direction(0) as usize
}
