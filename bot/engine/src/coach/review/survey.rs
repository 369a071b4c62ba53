//! The verdict on every position of a round, each informed by those around it.

use std::ops::Range;

use super::finding::{Finding, find, first_visits};
use crate::coach::facts::until;
use crate::coach::judge::best_of;
use crate::{History, Move, Side, Verdict};

/// A move that turns out this much better than the engine's own choice takes its place.
const SURPRISE: f32 = 0.5;

pub(super) struct Survey<'a> {
    pub(super) history: &'a History,
    first_visits: Vec<usize>,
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
        let first_visits = first_visits(history);
        let mut findings: Vec<Finding> = Vec::new();
        for (at, &first) in first_visits.iter().enumerate() {
            findings.push(find(history, at, findings.get(first).copied(), nodes));
        }
        let mut survey = Self {
            history,
            first_visits,
            findings,
            deepened: vec![false; history.moves().len()],
            verdicts: Vec::new(),
            best: Vec::new(),
        };
        survey.reconcile();
        survey
    }

    /// Searches the positions before and after a ply again, with `nodes`, wherever they come up.
    pub(super) fn deepen(&mut self, ply: usize, nodes: u64) {
        let wanted = [self.first_visits[ply], self.first_visits[ply + 1]];
        for (at, &first) in self.first_visits.iter().enumerate() {
            if wanted.contains(&first) && self.findings[at].nodes < nodes {
                let first = (first < at).then(|| self.findings[first]);
                self.findings[at] = find(self.history, at, first, nodes);
            }
        }
        self.deepened[ply] = true;
        self.reconcile();
        if self.cost(ply) == 0.0 && self.fall(ply) > SURPRISE {
            self.reconsider(&until(self.history, ply), nodes);
        }
    }

    /// The engine's own choice was played in `game` and turned out badly, so it looks for another.
    fn reconsider(&mut self, game: &History, nodes: u64) {
        let (ply, moves) = (game.moves().len(), game.legal_moves());
        let (mover, nodes) = (self.mover(ply), nodes / moves.len() as u64);
        let others = moves.into_iter().filter(|&play| play != self.played(ply));
        let to_beat = self.verdicts[ply + 1].for_side(mover) + SURPRISE;
        if let Some((play, worth)) = best_of(game, others, nodes)
            && worth > to_beat
        {
            for at in self.alike(ply) {
                self.findings[at].best = Some(play);
            }
            self.reconcile();
        }
    }

    /// Makes `play` the engine's choice at `ply`, and at the visits that share its advice.
    pub(super) fn advise(&mut self, ply: usize, play: Move) {
        for at in self.alike(ply) {
            self.best[at] = Some(play);
        }
    }

    /// The visits that share their advice with this one, itself included.
    fn alike(&self, at: usize) -> Vec<usize> {
        let source = self.findings[at].source;
        let visits = source..self.findings.len();
        visits
            .filter(|&visit| self.findings[visit].source == source)
            .collect()
    }

    pub(super) fn first_visits(&self) -> &[usize] {
        &self.first_visits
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

    pub(super) fn played(&self, ply: usize) -> Move {
        self.history.moves()[ply]
    }

    pub(super) fn best(&self, ply: usize) -> Option<Move> {
        self.best[ply]
    }

    /// Whether the mover could have played anything else.
    pub(super) fn had_choice(&self, ply: usize) -> bool {
        self.history.positions()[ply].count_moves() > 1
    }

    /// How much of the balance the mover gave away, from 0 to 2. The engine's choice costs nothing.
    pub(super) fn cost(&self, ply: usize) -> f32 {
        if self.best[ply] == Some(self.played(ply)) {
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
            && self.best[ply] == Some(self.played(ply));
        if let Verdict::Forced { winner, plies } = self.verdicts[ply]
            && (winner != self.mover(ply) || follows_proof)
            && matches!(self.verdicts[ply + 1], Verdict::Estimate(_))
        {
            let plies = plies.saturating_sub(1);
            self.prove(ply + 1, winner, plies);
        }
    }

    /// A position is at least as good for the mover as the one that the mover went on to.
    fn carry_back(&mut self, ply: usize) {
        let (mover, played) = (self.mover(ply), self.played(ply));
        let (before, after) = (self.verdicts[ply], self.verdicts[ply + 1]);
        let Verdict::Estimate(_) = before else {
            return;
        };
        let gain = after.for_side(mover) - before.for_side(mover);
        match after {
            Verdict::Forced { winner, plies } if winner == mover => {
                self.prove(ply, winner, plies.saturating_add(1));
                self.advise(ply, played);
            }
            _ if gain > 0.0 => {
                self.estimate(ply, after.balance());
                if gain > SURPRISE {
                    self.advise(ply, played);
                }
            }
            _ => {}
        }
    }

    /// A proof holds at earlier visits too, and at later ones if no draw can come in its way.
    pub(super) fn prove(&mut self, at: usize, winner: Side, plies: u16) {
        for visit in self.alike(at) {
            let position = self.history.positions()[visit];
            let rules = position.rules();
            let has_time = plies < rules.draw_limit - position.quiet_plies;
            if visit <= at || (has_time && !rules.repetition_draws) {
                self.verdicts[visit] = Verdict::Forced { winner, plies };
            }
        }
    }

    /// Every visit moves by as much, so that each keeps the effect of its own draw count.
    fn estimate(&mut self, at: usize, balance: f32) {
        let before = self.verdicts[at].balance();
        for visit in self.alike(at) {
            if let Verdict::Estimate(own) = &mut self.verdicts[visit] {
                *own = (balance + (*own - before)).clamp(-1.0, 1.0);
            }
        }
    }
}
