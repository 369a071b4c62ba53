//! The verdict on every position of a round, each informed by those around it.

use std::ops::Range;

use crate::coach::verdict::{Verdict, best_of, judge};
use crate::{History, Move, Side};

/// A move that turns out this much better than the engine's own choice takes its place.
const SURPRISE: f32 = 0.5;

/// What one search made of one position.
#[derive(Clone, Copy)]
struct Finding {
    verdict: Verdict,
    best: Option<Move>,
    nodes: u64,
}

impl Finding {
    fn of(history: &History, nodes: u64) -> Self {
        let (verdict, best) = judge(history, nodes);
        Self {
            verdict,
            best,
            nodes,
        }
    }
}

pub(super) struct Survey<'a> {
    pub(super) history: &'a History,
    findings: Vec<Finding>,
    /// For each ply, whether it has had a second look.
    deepened: Vec<bool>,
    /// The findings, made to agree with each other.
    verdicts: Vec<Verdict>,
    best: Vec<Option<Move>>,
}

impl<'a> Survey<'a> {
    /// Searches each position with `nodes`.
    pub(super) fn new(history: &'a History, nodes: u64) -> Self {
        let mut game = history.clone();
        let mut findings = vec![Finding::of(&game, nodes)];
        while game.undo().is_some() {
            findings.push(Finding::of(&game, nodes));
        }
        findings.reverse();
        let mut survey = Self {
            history,
            findings,
            deepened: vec![false; history.moves().len()],
            verdicts: Vec::new(),
            best: Vec::new(),
        };
        survey.reconcile();
        survey
    }

    /// Searches the positions before and after a ply again, with `nodes`.
    pub(super) fn deepen(&mut self, ply: usize, nodes: u64) {
        let mut game = self.history.clone();
        for at in [ply + 1, ply] {
            while game.moves().len() > at {
                game.undo();
            }
            if self.findings[at].nodes < nodes {
                self.findings[at] = Finding::of(&game, nodes);
            }
        }
        self.deepened[ply] = true;
        self.reconcile();
        if self.cost(ply) == 0.0 && self.fall(ply) > SURPRISE {
            self.reconsider(&game, nodes);
        }
    }

    /// The engine's own choice was played in `game` and turned out badly, so it looks for another.
    fn reconsider(&mut self, game: &History, nodes: u64) {
        let (ply, moves) = (game.moves().len(), game.legal_moves());
        let (mover, nodes) = (self.mover(ply), nodes / moves.len() as u64);
        let others = moves
            .into_iter()
            .filter(|&play| play != self.history.moves()[ply]);
        let to_beat = self.verdicts[ply + 1].for_side(mover) + SURPRISE;
        if let Some((play, worth)) = best_of(game, others, nodes)
            && worth > to_beat
        {
            self.findings[ply].best = Some(play);
            self.reconcile();
        }
    }

    pub(super) fn is_deepened(&self, ply: usize) -> bool {
        self.deepened[ply]
    }

    pub(super) fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub(super) fn plies(&self) -> Range<usize> {
        0..self.history.moves().len()
    }

    pub(super) fn mover(&self, ply: usize) -> Side {
        self.history.positions()[ply].turn
    }

    pub(super) fn best(&self, ply: usize) -> Option<Move> {
        self.best[ply]
    }

    /// How much of the balance the mover gave away, from 0 to 2. The engine's choice costs nothing.
    pub(super) fn cost(&self, ply: usize) -> f32 {
        if self.best[ply] == Some(self.history.moves()[ply]) {
            return 0.0;
        }
        self.fall(ply)
    }

    /// How much worse the mover stands after the ply than before it, from 0 to 2.
    pub(super) fn fall(&self, ply: usize) -> f32 {
        let worth = |at: usize| self.verdicts[at].for_side(self.mover(ply));
        (worth(ply) - worth(ply + 1)).max(0.0)
    }

    fn reconcile(&mut self) {
        let findings = self.findings.iter();
        (self.verdicts, self.best) = findings.map(|found| (found.verdict, found.best)).unzip();
        self.plies().for_each(|ply| self.carry_forward(ply));
        self.plies().rev().for_each(|ply| self.carry_back(ply));
    }

    /// A proof still holds after any move of the loser, and after the winner's own line.
    fn carry_forward(&mut self, ply: usize) {
        let follows_proof = self.findings[ply].verdict.winner().is_some()
            && self.best[ply] == Some(self.history.moves()[ply]);
        if let Verdict::Forced { winner, plies } = self.verdicts[ply]
            && (winner != self.mover(ply) || follows_proof)
            && matches!(self.verdicts[ply + 1], Verdict::Estimate(_))
        {
            let plies = plies.saturating_sub(1);
            self.verdicts[ply + 1] = Verdict::Forced { winner, plies };
        }
    }

    /// A position is at least as good for the mover as the one that the mover went on to.
    fn carry_back(&mut self, ply: usize) {
        let (mover, played) = (self.mover(ply), self.history.moves()[ply]);
        let (before, after) = (self.verdicts[ply], self.verdicts[ply + 1]);
        let Verdict::Estimate(_) = before else {
            return;
        };
        let gain = after.for_side(mover) - before.for_side(mover);
        match after {
            Verdict::Forced { winner, plies } if winner == mover => {
                let plies = plies.saturating_add(1);
                self.verdicts[ply] = Verdict::Forced { winner, plies };
                self.best[ply] = Some(played);
            }
            _ if gain > 0.0 => {
                self.verdicts[ply] = Verdict::Estimate(after.balance());
                if gain > SURPRISE {
                    self.best[ply] = Some(played);
                }
            }
            _ => {}
        }
    }
}
