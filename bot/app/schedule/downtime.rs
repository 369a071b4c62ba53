//! Tracks the time in which players could not move: what to refund, and which deadlines may be enforced
//! meanwhile. Callers pass the current time in.
//!
//! Regular checks find outages in which nobody taps. Failed taps find those that a check would miss.

use std::ops::Range;
use std::time::Duration;

use crate::basics::Timestamp;

/// An outage counts from the last check that passed, so it can be overestimated by this much.
pub const CHECK_EVERY: Duration = Duration::from_secs(2);
/// After this long Discord tells a player that their tap has failed.
pub const ANSWER_TIME: Duration = Duration::from_secs(3);
/// If an outage ends more than this after its start, a tournament of a series is skipped.
pub const LATEST_START: Duration = Duration::from_mins(5);
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
/// Two failures this close, with no success between them, belong to one outage.
const FAILURE_WINDOW: Duration = Duration::from_secs(30);
/// Deadlines wait this long after an outage, so that a player whose tap was lost can tap again.
const TIME_TO_RETRY: Duration = Duration::from_secs(5);
const FAILURES_TO_REPORT: u32 = 3;

/// The steps that a tap has to get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapStep {
    /// The move is stored.
    Store,
    /// Discord accepts the interaction response.
    Answer,
}

/// Failures of one step, with no success between them.
#[derive(Clone, Copy, Debug)]
struct Failures {
    count: u32,
    latest: Timestamp,
}

#[derive(Debug)]
pub struct Downtime {
    /// When the last check that passed began.
    checked_at: Timestamp,
    /// A check has failed since then.
    is_down: bool,
    /// When the last outage that a check found, or the last pause, ended.
    recovered_at: Timestamp,
    /// Lost time that has not been refunded yet, in order and with no overlap.
    owed: Vec<Range<Timestamp>>,
    /// No time before this is refunded again.
    refunded_until: Timestamp,
    /// Until then, recent deadlines wait for players to tap again.
    retry_until: Timestamp,
    /// When each tap that is still unanswered was made.
    unanswered: Vec<Timestamp>,
    last_answer_at: Timestamp,
    /// This is indexed by `TapStep`.
    failures: [Option<Failures>; 2],
}

impl Downtime {
    /// The bot counts as down from `start` until a check passes.
    pub fn new(start: Timestamp) -> Self {
        Self {
            checked_at: start,
            is_down: true,
            recovered_at: start,
            owed: Vec::new(),
            refunded_until: start,
            retry_until: start + TIME_TO_RETRY,
            unanswered: Vec::new(),
            last_answer_at: start,
            failures: [None; 2],
        }
    }

    pub fn is_down(&self) -> bool {
        self.is_down
    }

    /// Whether the latest tap failed at `step`, and did so recently.
    pub fn has_failed(&self, step: TapStep, now: Timestamp) -> bool {
        self.recent_failures(step, now).is_some()
    }

    pub fn keeps_failing(&self, step: TapStep, now: Timestamp) -> bool {
        (self.recent_failures(step, now)).is_some_and(|it| it.count >= FAILURES_TO_REPORT)
    }

    /// Deadlines up to this time may be enforced; during an outage, none.
    pub fn served_until(&self, now: Timestamp) -> Option<Timestamp> {
        // A tap that is still unanswered may yet continue a run of failures.
        let known_until = self.unanswered.iter().copied().fold(now, Timestamp::min);
        let failures = [TapStep::Store, TapStep::Answer]
            .into_iter()
            .filter_map(|step| Some(self.recent_failures(step, known_until)?.latest));
        // This also covers a deadline that passed while a failed tap held it back.
        let retrying = (self.checked_at < self.retry_until)
            .then(|| self.retry_until - TIME_TO_RETRY - FAILURE_WINDOW);
        let until = (self.owed.first().map(|span| span.start).into_iter())
            .chain(failures)
            .chain(retrying)
            .fold(self.checked_at.min(known_until), Timestamp::min);
        (!self.is_down).then_some(until)
    }

    pub fn check_failed(&mut self) {
        self.is_down = true;
    }

    pub fn check_passed(&mut self, began: Timestamp) {
        if std::mem::take(&mut self.is_down) {
            self.owe(self.checked_at..began);
            self.recovered_at = self.recovered_at.max(began);
            self.failures = [None; 2];
        }
        self.checked_at = began;
    }

    /// Records that the process, or its database, was stalled during `span`.
    pub fn paused(&mut self, span: Range<Timestamp>) {
        if span.end.since(span.start) >= SHORTEST_PAUSE {
            self.recovered_at = self.recovered_at.max(span.end);
            self.owe(span);
        }
    }

    /// Records an unanswered tap. Later deadlines wait for [`Self::close_tap`], since the tap may be lost.
    pub fn open_tap(&mut self, tapped: Timestamp) {
        self.unanswered.push(tapped);
    }

    pub fn close_tap(&mut self, tapped: Timestamp) {
        if let Some(index) = self.unanswered.iter().position(|&at| at == tapped) {
            self.unanswered.swap_remove(index);
        }
    }

    pub fn succeeded(&mut self, step: TapStep, now: Timestamp) {
        if step == TapStep::Answer {
            self.last_answer_at = now;
        }
        if self.has_failed(step, now) {
            self.allow_retries(now);
        }
        self.failures[step as usize] = None;
    }

    pub fn failed(&mut self, step: TapStep, tapped: Timestamp, now: Timestamp) {
        let earlier = self.recent_failures(step, tapped);
        let from = earlier.map_or(tapped, |it| it.latest.min(tapped));
        let lost = match step {
            TapStep::Store => from..now,
            // While other answers arrive, a lost one is no outage.
            TapStep::Answer => from.max(self.last_answer_at)..now.min(tapped + ANSWER_TIME),
        };
        // A failure in a known outage is no sign of another that the checks would miss.
        if lost.start <= lost.end && tapped >= self.recovered_at {
            self.failures[step as usize] = Some(Failures {
                count: earlier.map_or(1, |it| it.count.saturating_add(1)),
                latest: earlier.map_or(lost.end, |it| it.latest.max(lost.end)),
            });
        }
        self.owe(lost);
    }

    pub fn owed(&self) -> &[Range<Timestamp>] {
        &self.owed
    }

    /// Records that these spans from [`Self::owed`] have been refunded, and that the refund is stored.
    pub fn given_back(&mut self, spans: &[Range<Timestamp>]) {
        let Some(last) = spans.last() else { return };
        self.refunded_until = last.end;
        self.allow_retries(last.end);
        for span in std::mem::take(&mut self.owed) {
            self.owe(span);
        }
    }

    fn owe(&mut self, span: Range<Timestamp>) {
        let span = span.start.max(self.refunded_until)..span.end;
        if span.is_empty() {
            return;
        }
        self.owed.push(span);
        self.owed.sort_by_key(|span| span.start);
        self.owed.dedup_by(|next, last| {
            let overlaps = next.start <= last.end;
            if overlaps {
                last.end = last.end.max(next.end);
            }
            overlaps
        });
    }

    fn allow_retries(&mut self, from: Timestamp) {
        self.retry_until = self.retry_until.max(from + TIME_TO_RETRY);
    }

    fn recent_failures(&self, step: TapStep, now: Timestamp) -> Option<Failures> {
        self.failures[step as usize].filter(|it| now.since(it.latest) < FAILURE_WINDOW)
    }
}
