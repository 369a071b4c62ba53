//! The account of outages, and what it does to `rapid` games that meet every kind of trouble.

use std::ops::Range;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::basics::Timestamp;
use crate::game::tests::fixture::{Fixture, rated, seconds};
use crate::game::{Action, BySeat, Closure, OfferKind, Pace, Phase, RAPID_INCREMENT, Reach, Seat};
use crate::schedule::{ANSWER_TIME, CHECK_EVERY, Downtime, TapStep};

const TICK: Duration = Duration::from_millis(100);
const LATE_ANSWER: Duration = Duration::from_millis(3300);
const ALLOWED_ERROR: Duration = Duration::from_secs(5);

fn at(second: i64) -> Timestamp {
    Timestamp(second * 1000)
}

fn serving() -> Downtime {
    let mut downtime = Downtime::new(at(0));
    downtime.check_passed(at(0));
    downtime
}

#[test]
fn a_lost_answer_among_good_ones_is_no_outage() {
    let mut downtime = serving();
    downtime.succeeded(TapStep::Answer, at(14));
    downtime.failed(TapStep::Answer, at(10), at(15));
    downtime.check_passed(at(16));
    assert_eq!(downtime.owed(), []);
    assert_eq!(downtime.served_until(at(16)), Some(at(16)));
}

#[test]
fn one_failure_holds_deadlines_for_half_a_minute_and_gives_back_only_its_own_time() {
    let mut downtime = serving();
    downtime.failed(TapStep::Answer, at(10), at(17));
    let lost = [Range {
        start: at(10),
        end: at(13),
    }];
    assert_eq!(downtime.owed(), lost);
    downtime.given_back(&lost);
    for (now, served_until) in [(42, 13), (43, 43)] {
        downtime.check_passed(at(now));
        assert_eq!(downtime.served_until(at(now)), Some(at(served_until)));
    }
    assert_eq!(downtime.owed(), []);
}

#[test]
fn a_failure_holds_deadlines_until_the_next_tap_is_answered() {
    let mut downtime = serving();
    downtime.failed(TapStep::Store, at(10), at(10));
    downtime.open_tap(at(39));
    downtime.check_passed(at(41));
    assert_eq!(downtime.served_until(at(41)), Some(at(10)));
}

#[test]
fn no_deadline_is_enforced_until_an_outage_is_over_and_given_back_and_players_could_tap_again() {
    let mut downtime = serving();
    downtime.check_passed(at(100));
    downtime.check_failed();
    assert_eq!(downtime.served_until(at(110)), None);
    downtime.check_passed(at(120));
    assert_eq!(downtime.served_until(at(120)), Some(at(100)));
    let lost = downtime.owed().to_vec();
    downtime.given_back(&lost);
    for (now, served_until) in [(124, 90), (125, 125)] {
        downtime.check_passed(at(now));
        assert_eq!(downtime.served_until(at(now)), Some(at(served_until)));
    }
}

#[test]
fn pauses_of_two_seconds_or_more_are_owed_once() {
    let mut downtime = serving();
    for (from, until) in [(1, 2), (10, 15), (12, 20), (30, 32)] {
        downtime.paused(at(from)..at(until));
    }
    assert_eq!(downtime.owed(), [at(10)..at(20), at(30)..at(32)]);
}

#[test]
fn the_third_failure_in_a_row_is_reported() {
    let mut downtime = serving();
    let reported = [10, 11, 12].map(at).map(|now| {
        downtime.failed(TapStep::Store, now, now);
        downtime.keeps_failing(TapStep::Store, now)
    });
    assert_eq!(reported, [false, false, true]);
}

#[test]
fn a_tap_that_was_lost_in_a_known_pause_is_no_sign_of_another_outage() {
    let mut downtime = serving();
    downtime.paused(at(10)..at(20));
    downtime.failed(TapStep::Answer, at(15), at(20));
    assert!(!downtime.has_failed(TapStep::Answer, at(20)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    /// Moves fail, and so does the probe for room, but not the small write of a check.
    FullDisk,
    /// Moves fail, and every check passes.
    FailedWrites,
    /// Taps wait, and are handled afterwards.
    Pause,
    /// Every request is late, also those of the checks.
    SlowDiscord,
    /// Only answers are late.
    LateAnswers,
    DroppedConnection,
    Crash,
}

use Trouble::*;

/// A game whose players always tap in time, and tap again until their move is stored.
struct Simulation {
    fixture: Fixture,
    rng: ChaCha8Rng,
    troubles: Vec<(Trouble, Range<Timestamp>)>,
    downtime: Downtime,
    /// What a restart would read from the database.
    alive_at: Timestamp,
    next_check: Timestamp,
    next_tap: Timestamp,
    /// When the taps whose answers are on their way were made.
    late_taps: Vec<Timestamp>,
    /// The clocks, if they had stood for exactly the time of every trouble.
    fair: BySeat<Duration>,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut fixture = Fixture::playing(rated(Pace::Rapid));
        for played in ["a3-a4", "d4-d5"] {
            fixture.pass(seconds(rng.random_range(570..600)));
            fixture.play(played);
        }
        let (now, mut troubles) = (fixture.now, Vec::new());
        let kinds = [
            FullDisk,
            FailedWrites,
            Pause,
            SlowDiscord,
            LateAnswers,
            DroppedConnection,
            Crash,
        ];
        let mut end = now;
        for _ in 0..rng.random_range(1..=3) {
            let start = end + TICK * rng.random_range(1..300);
            let longest = *[30, 600].choose(&mut rng).unwrap();
            end = start + TICK * rng.random_range(3..longest);
            troubles.push((*kinds.choose(&mut rng).unwrap(), start..end));
        }
        let mut downtime = Downtime::new(now);
        downtime.check_passed(now);
        let mut simulation = Self {
            fair: BySeat::from_fn(|seat| fixture.time_left(seat)),
            fixture,
            rng,
            troubles,
            downtime,
            alive_at: now,
            next_check: now,
            next_tap: now,
            late_taps: Vec::new(),
        };
        simulation.plan_move();
        simulation
    }

    fn trouble(&self) -> Option<Trouble> {
        let mut troubles = self.troubles.iter();
        let current = troubles.find(|(_, span)| span.contains(&self.fixture.now));
        current.map(|(trouble, _)| *trouble)
    }

    /// Half of all moves come in the last second.
    fn plan_move(&mut self) {
        let Some(seat) = self.fixture.game.seat_to_move() else {
            return;
        };
        let left = self.fixture.time_left(seat).min(self.fair[seat]);
        let spare = match self.rng.random() {
            true => TICK * self.rng.random_range(1..10),
            false => left.mul_f64(self.rng.random_range(0.1..0.9)),
        };
        self.next_tap = self.fixture.now + left.saturating_sub(spare);
    }

    fn tick(&mut self) {
        if let (None, Some(seat)) = (self.trouble(), self.fixture.game.seat_to_move()) {
            self.fair[seat] = self.fair[seat].saturating_sub(TICK);
        }
        self.fixture.now = self.fixture.now + TICK;
        let now = self.fixture.now;
        match self.troubles.iter().find(|(_, span)| span.end == now) {
            Some((Pause, span)) => self.downtime.paused(span.clone()),
            Some((Crash, _)) => {
                self.fixture.game.refund_time(self.alive_at, now);
                (self.downtime, self.alive_at) = (Downtime::new(now), now);
                (self.next_check, self.late_taps) = (now, Vec::new());
            }
            _ => {}
        }
        match self.trouble() {
            Some(Pause) => return,
            Some(DroppedConnection | Crash) => {
                self.downtime.check_failed();
                self.next_check = now + TICK;
            }
            _ => {}
        }
        for tapped in self.late_taps.extract_if(.., |at| *at + LATE_ANSWER <= now) {
            self.downtime.failed(TapStep::Answer, tapped, now);
            self.downtime.close_tap(tapped);
        }
        if now >= self.next_tap {
            self.tap();
        }
        if now >= self.next_check {
            self.check();
        }
        let deadline = self.fixture.game.deadline.map(|deadline| deadline.at);
        if deadline.is_some() && deadline <= self.downtime.served_until(now) {
            self.fixture.game.resolve_deadline(Reach::Reached, now);
        }
    }

    fn tap(&mut self) {
        let now = self.fixture.now;
        self.next_tap = now + TICK * self.rng.random_range(5..30);
        match self.trouble() {
            Some(FullDisk | FailedWrites) => {
                self.downtime.failed(TapStep::Store, now, now);
                self.downtime.succeeded(TapStep::Answer, now);
            }
            Some(SlowDiscord | LateAnswers) => {
                self.downtime.open_tap(now);
                self.late_taps.push(now);
                self.next_tap = self.next_tap + ANSWER_TIME;
            }
            Some(Pause | DroppedConnection | Crash) => {}
            None => {
                self.play();
                self.downtime.succeeded(TapStep::Store, now);
                self.downtime.succeeded(TapStep::Answer, now);
                self.plan_move();
            }
        }
    }

    /// Makes a move, and sometimes has it undone.
    fn play(&mut self) {
        let (fixture, rng) = (&mut self.fixture, &mut self.rng);
        let seat = fixture.game.seat_to_move().unwrap();
        let can_spare_time = fixture.time_left(seat) > ALLOWED_ERROR;
        let moves = fixture.game.round().unwrap().open_moves();
        fixture.play(&moves.choose(rng).unwrap().to_string());
        if can_spare_time && fixture.game.is_open() && rng.random() {
            fixture.act(seat, Action::Undo).unwrap();
            let accept = Action::Accept(OfferKind::Undo);
            fixture.act(seat.other(), accept).unwrap();
        } else {
            self.fair[seat] += RAPID_INCREMENT;
        }
    }

    /// The steps of `Availability::check`.
    fn check(&mut self) {
        let now = self.fixture.now;
        self.next_check = now + CHECK_EVERY;
        let probes_disk = self.downtime.is_down() || self.downtime.has_failed(TapStep::Store, now);
        match self.trouble() {
            Some(SlowDiscord) => return self.downtime.check_failed(),
            Some(FullDisk) if probes_disk => return self.downtime.check_failed(),
            _ => self.downtime.check_passed(now),
        }
        let lost = self.downtime.owed().to_vec();
        for span in &lost {
            self.fixture.game.refund_time(span.start, span.end);
        }
        self.downtime.given_back(&lost);
        self.alive_at = now;
    }

    fn run_until(&mut self, end: Timestamp) {
        while self.fixture.now < end && self.fixture.game.is_open() {
            self.tick();
        }
    }
}

#[test]
fn nobody_who_moved_in_time_loses_on_time_and_no_clock_gains_much() {
    let mut compared = 0;
    for seed in 0..2000 {
        let mut simulation = Simulation::new(seed);
        let troubles = simulation.troubles.clone();
        let case = format!("seed {seed}: {troubles:?}");
        simulation.run_until(troubles.last().unwrap().1.end + seconds(10));
        match simulation.fixture.game.phase {
            Phase::Playing => compared += 1,
            Phase::Over(Closure::PlayedOut) => continue,
            phase => panic!("{phase:?} at {:?} in {case}", simulation.fixture.now),
        }
        let allowed = ALLOWED_ERROR * troubles.len() as u32;
        // The other troubles cost nothing until somebody taps, and are not seen before that.
        let is_seen_at_once = |(trouble, _): &(Trouble, _)| {
            matches!(trouble, Pause | SlowDiscord | DroppedConnection | Crash)
        };
        for seat in Seat::BOTH {
            let (left, fair) = (simulation.fixture.time_left(seat), simulation.fair[seat]);
            assert!(left <= fair + allowed, "{left:?} for {fair:?} in {case}");
            if troubles.iter().all(is_seen_at_once) {
                assert!(left + allowed >= fair, "{left:?} for {fair:?} in {case}");
            }
        }

        // A player who stops moving still loses.
        let Fixture { game, now } = &simulation.fixture;
        let end = game.time_runs_out().unwrap().max(*now) + ALLOWED_ERROR + CHECK_EVERY;
        simulation.next_tap = end + TICK;
        simulation.run_until(end);
        let phase = simulation.fixture.game.phase;
        assert_eq!(phase, Phase::Over(Closure::Forfeited), "{case}");
    }
    assert!(compared > 1500, "{compared}");
}
