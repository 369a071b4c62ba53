//! An arena pairs whoever is free for as long as its time lasts, and counts points by the round.

use std::collections::HashSet;
use std::time::Duration;

use super::{
    Cancellation, EntrantStatus, Format, MatchOutcome, Pairing, Progress, Replay, Seed, Tournament,
};
use crate::basics::{GameId, Timestamp, UserId};
use crate::game::{ArenaScore, Seat, TournamentRefusal as Refusal};

/// No match begins with less than this left.
pub(super) const TIME_FOR_A_MATCH: Duration = Duration::from_mins(3);
/// How long two players who have just met wait for another opponent, before they meet again.
const WAIT_FOR_NEW_OPPONENT: Duration = Duration::from_secs(20);
/// How often it looks again, while players who wait cannot be paired with each other.
const RETRY_EVERY: Duration = Duration::from_secs(3);

impl Tournament {
    pub fn is_arena(&self) -> bool {
        self.terms.format == Format::Arena
    }

    /// Keeps the player from being paired until they join again. A match in play goes on.
    pub fn pause(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_current()?;
        let seed = self.seed_of(user).filter(|_| self.is_arena());
        let entrant = &mut self.entrants[seed.ok_or(Refusal::NothingToPause)?];
        match entrant.status {
            EntrantStatus::Active => entrant.status = EntrantStatus::Paused,
            EntrantStatus::Paused | EntrantStatus::Withdrawn => {}
            EntrantStatus::Removed => return Err(Refusal::Removed),
        }
        Ok(())
    }

    /// Records how an arena's match stands. It says what became of one that was stopped or voided.
    pub fn score(&mut self, game: GameId, score: ArenaScore) -> Option<Replay> {
        let index = self.pairings.iter().position(|it| it.game == Some(game))?;
        if !self.is_current() {
            return Some(Replay::Stands);
        }
        let pairing = &mut self.pairings[index];
        let is_removed =
            |seat| self.entrants[pairing.seed_in(seat)].status == EntrantStatus::Removed;
        let (mut points, was_open) = (score.points, pairing.is_open());
        // A removal stops the match, and must not cost the opponent the rounds that were left.
        if let Some(removed) = Seat::BOTH.into_iter().find(|&seat| is_removed(seat))
            && was_open
        {
            points[removed.other()] += score.at_stake[removed];
        }
        pairing.points = points;
        pairing.outcome = score.is_over.then(|| match points.0 {
            [0, 0] => MatchOutcome::Forfeit(None),
            [first, second] if first == second => MatchOutcome::Drawn,
            [first, second] if first > second => MatchOutcome::Won(pairing.seed_in(Seat::First)),
            _ => MatchOutcome::Won(pairing.seed_in(Seat::Second)),
        });
        if let Some(absent) = score.absent.map(|seat| pairing.seed_in(seat))
            && was_open
            && self.entrants[absent].is_active()
        {
            self.entrants[absent].status = EntrantStatus::Paused;
        }
        Some(Replay::NeverInArena)
    }

    /// The games in play of those who have left or been removed. They have to be ended and scored.
    pub fn deserted_games(&self) -> Vec<GameId> {
        let has_gone = |seed: Seed| !self.entrants[seed].is_taking_part();
        let deserted = self.open_pairings().filter(|it| it.seeds().any(has_gone));
        deserted.filter_map(|pairing| pairing.game).collect()
    }

    /// Pairs those who are free, except the `busy`, who are in another game. Once too little time is left it
    /// pairs nobody, and ends with the last match.
    pub fn run_arena(&mut self, busy: &HashSet<UserId>, now: Timestamp) {
        if self.progress == Progress::Running {
            let ends_at = self.ends_at.unwrap_or(self.end_if_started(now));
            self.ends_at = Some(ends_at);
            self.is_closing |= now + TIME_FOR_A_MATCH >= ends_at;
        }
        let is_pairing = self.progress == Progress::Running && !self.is_closing;
        let playing: HashSet<Seed> = self.open_pairings().flat_map(Pairing::seeds).collect();
        for (seed, entrant) in self.entrants.iter_mut().enumerate() {
            let is_free = is_pairing && entrant.is_active() && !playing.contains(&seed);
            entrant.waiting_since = is_free.then(|| entrant.waiting_since.unwrap_or(now));
        }
        if is_pairing {
            self.pair_waiting(busy, now);
        } else if self.progress == Progress::Running && playing.is_empty() {
            self.progress = match self.pairings.is_empty() {
                true => Progress::Cancelled(Cancellation::TooFew),
                false => Progress::Finished,
            };
        }
    }

    /// People plan around the end, so neither a late start nor downtime moves it.
    fn end_if_started(&self, now: Timestamp) -> Timestamp {
        self.terms.starts_at.map_or(now, |at| at.min(now)) + self.terms.arena_length()
    }

    /// Whether this is an arena whose time went by before it could start.
    pub(super) fn is_missed(&self, now: Timestamp) -> bool {
        self.is_arena() && now + TIME_FOR_A_MATCH >= self.end_if_started(now)
    }

    /// Whoever has waited longest gets the nearest score, but a last opponent only if there is no other.
    fn pair_waiting(&mut self, busy: &HashSet<UserId>, now: Timestamp) {
        let is_busy = |seed: Seed| (self.entrants[seed].user).is_some_and(|it| busy.contains(&it));
        let mut queue = Vec::from_iter(self.waiting().filter(|&(_, seed)| !is_busy(seed)));
        queue.sort();
        let (points, last) = (self.half_points(), self.last_opponents());
        while let [(since, seed), ref others @ ..] = queue[..] {
            let have_just_met =
                |other: Seed| last[seed] == Some(other) || last[other] == Some(seed);
            let distance =
                |other: Seed| (have_just_met(other), points[seed].abs_diff(points[other]));
            let Some(&(_, other)) = others.iter().min_by_key(|&&(_, other)| distance(other)) else {
                break;
            };
            let is_worth_waiting = || {
                let mut playing = self.open_pairings().flat_map(Pairing::seeds);
                now.since(since) < WAIT_FOR_NEW_OPPONENT
                    && playing.any(|it| self.entrants[it].is_active())
            };
            if others.len() == 1 && have_just_met(other) && is_worth_waiting() {
                break;
            }
            let pairing = Pairing::between(0, self.pairings.len(), seed, Some(other));
            queue.retain(|&(_, it)| !pairing.has(it));
            for seed in pairing.seeds() {
                self.entrants[seed].waiting_since = None;
            }
            self.pairings.push(pairing);
        }
    }

    fn waiting(&self) -> impl Iterator<Item = (Timestamp, Seed)> {
        let entrants = self.entrants.iter().enumerate();
        entrants.filter_map(|(seed, entrant)| Some((entrant.waiting_since?, seed)))
    }

    /// Each entrant's latest opponent, indexed by seed. A match that was called off counts, or one player
    /// could keep another from playing by pausing and joining again.
    fn last_opponents(&self) -> Vec<Option<Seed>> {
        let mut last = vec![None; self.entrants.len()];
        for pairing in &self.pairings {
            for seed in pairing.seeds() {
                last[seed] = pairing.opponent_of(seed);
            }
        }
        last
    }

    /// When `run_arena` next has something to do, if no match ends before.
    pub(super) fn next_pairing_at(&self, now: Timestamp) -> Option<Timestamp> {
        let last_call = self.ends_at.filter(|_| !self.is_closing)? - TIME_FOR_A_MATCH;
        Some(match self.waiting().nth(1) {
            Some(_) => last_call.min(now + RETRY_EVERY),
            None => last_call,
        })
    }
}
