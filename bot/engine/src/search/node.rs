//! The search of one position. Scores are for the side to move.

use super::score::{MAX_ESTIMATE, WIN, plies_to_end, rebased};
use super::table::{Bound, Entry};
use super::{Horizon, OutOfNodes, Search};
use crate::chance::jitter;
use crate::eval::Evaluator;
use crate::{Outcome, Position, Side};

/// The scores between which the exact value matters: alpha and beta.
type Window = (i32, i32);

impl<E: Evaluator> Search<E> {
    /// Scores a move for the side that makes it. Any but the first is expected to fail, and is
    /// tried with a null window and `reduction` before it gets a full search.
    pub(super) fn search_child(
        &mut self,
        child: &Position,
        depth: i32,
        ply: i32,
        (alpha, beta): Window,
        is_first: bool,
        reduction: i32,
    ) -> Result<i32, OutOfNodes> {
        let (depth, ply) = (depth - 1, ply + 1);
        if !is_first && depth > 0 {
            let scout = (-alpha - 1, -alpha);
            let mut score = -self.search(child, depth - reduction, ply, scout)?;
            if score > alpha && reduction > 0 {
                score = -self.search(child, depth, ply, scout)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, ply, (-beta, -alpha))?)
    }

    fn search(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        window: Window,
    ) -> Result<i32, OutOfNodes> {
        self.nodes += 1;
        if self.nodes > self.node_limit {
            return Err(OutOfNodes);
        }
        if let Some(outcome) = position.outcome() {
            return Ok(ending(position, outcome, ply));
        }
        if self.repeats(position) {
            return Ok(0);
        }
        let plays_on = self.settings.horizon == Horizon::AnyMove && position.turn == Side::Fox;
        let depth = depth.max(plays_on.into());
        if depth == 0 {
            return Ok(self.horizon(position, ply));
        }
        let known = self.table.get(position.key());
        if let Some(score) = known.and_then(|entry| settled(entry, position, depth, ply, window)) {
            return Ok(score);
        }

        self.line.push(position.key());
        let (start, end) = self.ordering.open(position, known.map(|entry| entry.best));
        let best = self.search_moves(position, depth, ply, window, (start, end));
        self.ordering.close(start);
        self.line.pop();

        let (score, best) = best?;
        let bound = match window {
            (alpha, _) if score <= alpha => Bound::AtMost,
            (_, beta) if score >= beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        self.table.put(Entry {
            key: position.key(),
            score: rebased(score, ply) as i16,
            best,
            quiet_plies: position.quiet_plies,
            depth: depth as u8,
            bound,
        });
        Ok(score)
    }

    /// The best score among the listed moves, and that move's index.
    fn search_moves(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        (mut alpha, beta): Window,
        (start, end): (usize, usize),
    ) -> Result<(i32, u16), OutOfNodes> {
        let mut best = (-WIN, 0);
        for at in start..end {
            let candidate = self.ordering.pick(at, end);
            let child = position.after(candidate.play);
            let tried = at - start;
            let reduction = if candidate.play.is_jump() {
                0
            } else {
                reduction(depth, tried)
            };
            let window = (alpha, beta);
            let score = self.search_child(&child, depth, ply, window, tried == 0, reduction)?;
            if score > best.0 {
                best = (score, candidate.index);
                alpha = alpha.max(score);
            }
            if score >= beta {
                self.ordering.reward(position, start, at, depth);
                break;
            }
        }
        Ok(best)
    }

    /// The evaluation, or what the fox gets by capturing now if it prefers that or has to.
    fn horizon(&mut self, position: &Position, ply: i32) -> i32 {
        let looks = self.settings.horizon == Horizon::Captures && position.turn == Side::Fox;
        if !looks || !position.can_jump() {
            return self.estimate(position);
        }
        let mut best = if position.rules().compulsory_capture {
            -WIN
        } else {
            self.estimate(position)
        };
        position.for_each_jump(&mut |jump| {
            self.nodes += 1;
            let child = position.after(jump);
            best = best.max(-match child.outcome() {
                Some(outcome) => ending(&child, outcome, ply + 1),
                None => self.estimate(&child),
            });
        });
        best
    }

    fn estimate(&mut self, position: &Position) -> i32 {
        let error = jitter(position.key() ^ self.seed, self.settings.noise);
        let score = self.evaluator.evaluate(position) + error;
        for_mover(position, score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE))
    }

    fn repeats(&self, position: &Position) -> bool {
        let key = position.key();
        let reversible = self.line.iter().rev().take(position.quiet_plies.into());
        (self.settings.shuns_repeats || position.rules().repetition_draws)
            && reversible.skip(3).step_by(2).any(|&earlier| earlier == key)
    }
}

fn ending(position: &Position, outcome: Outcome, ply: i32) -> i32 {
    match outcome.winner() {
        Some(winner) if winner == position.turn => WIN - ply,
        Some(_) => ply - WIN,
        None => 0,
    }
}

fn for_mover(position: &Position, geese_score: i32) -> i32 {
    match position.turn {
        Side::Geese => geese_score,
        Side::Fox => -geese_score,
    }
}

/// How many plies to take off the search of a step that `tried` moves have gone before.
fn reduction(depth: i32, tried: usize) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    (1 + (depth.ilog2() * tried.ilog2()) as i32 / 3).min(depth - 2)
}

/// The stored score, if it makes searching the position needless.
fn settled(entry: Entry, position: &Position, depth: i32, ply: i32, window: Window) -> Option<i32> {
    let stored = i32::from(entry.score);
    // A score carries over to another draw count only if the limit is out of its reach.
    let reach = plies_to_end(stored).unwrap_or(entry.depth.into());
    let count = entry.quiet_plies.max(position.quiet_plies);
    let carries_over =
        entry.quiet_plies == position.quiet_plies || count + reach < position.rules().draw_limit;
    let score = rebased(stored, -ply);
    let decides = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= window.1,
        Bound::AtMost => score <= window.0,
    };
    (i32::from(entry.depth) >= depth && carries_over && decides).then_some(score)
}
