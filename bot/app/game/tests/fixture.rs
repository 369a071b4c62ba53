//! A game and the time, for tests that act on it directly.

use std::num::NonZeroU64;
use std::time::Duration;

use foxgeese_engine::RuleSet;

use crate::basics::{ChannelId, GameId, Moment, Place, Scope, Timestamp, UserId};
use crate::game::{
    Action, BySeat, Caller, ChannelKind, Game, Locales, Mode, Pace, Reach, Refusal, Seat, Sequel,
    SideChoice, Terms,
};
use crate::language::Language;

const PLACE: Place = Place {
    scope: Scope(NonZeroU64::MIN),
    channel: ChannelId(NonZeroU64::MIN),
    in_server: true,
    bot_present: true,
};

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// The terms of one `classic` round, in which the first seat has the geese.
pub fn terms(mode: Mode) -> Terms {
    Terms {
        mode,
        rule_set: RuleSet::Classic,
        rounds: 1,
        side: SideChoice::Geese,
        position: None,
        private: false,
        language: Language::ENGLISH,
    }
}

pub fn rated(pace: Pace) -> Terms {
    terms(Mode::Versus { pace, rated: true })
}

/// The member who sits in `seat`.
pub fn caller(seat: Seat) -> Caller {
    Caller {
        user: UserId(NonZeroU64::MIN.saturating_add(seat as u64)),
        name: format!("{seat:?}"),
        place: PLACE,
        channel_kind: ChannelKind::Other,
        language: Language::ENGLISH,
        public_language: Language::ENGLISH,
        locales: Locales {
            client: Language::ENGLISH,
            server: None,
        },
        seen_by_others: true,
        manages_server: false,
        manages_events: false,
        roles: Vec::new(),
    }
}

/// Every board counts as sent at once, so a `rapid` clock runs as soon as it has the turn.
pub struct Fixture {
    pub game: Game,
    pub now: Timestamp,
}

impl Fixture {
    /// A game that has begun, or between people a challenge that waits for its answer.
    pub fn new(terms: Terms) -> Self {
        let (now, is_versus) = (Timestamp(1_799_668_800_000), terms.mode.is_versus());
        let user = |seat| (is_versus || seat == Seat::First).then(|| caller(seat).user);
        let id = GameId(NonZeroU64::MIN);
        let mut game = Game::new(id, PLACE, terms, BySeat::from_fn(user), now);
        match is_versus {
            true => game.invite(true, now),
            false => game.begin(Moment { now, seed: 0 }),
        }
        Self { game, now }
    }

    pub fn playing(terms: Terms) -> Self {
        let mut fixture = Self::new(terms);
        if terms.mode.is_versus() {
            fixture.act(Seat::Second, Action::AcceptChallenge).unwrap();
        }
        fixture
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Option<Sequel>, Refusal> {
        let (now, seed) = (self.now, 0);
        let acted = (self.game).act(&caller(seat), &action, None, Moment { now, seed });
        self.game.start_clock(self.game.display_version, now);
        acted
    }

    /// Plays moves for both sides, such as `"a3-a4 d4-d5"`.
    pub fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            let (seat, now) = (self.game.seat_to_move().unwrap(), self.now);
            let moment = Moment { now, seed: 0 };
            (self.game.play(seat, played.parse().unwrap(), moment)).unwrap();
            self.game.start_clock(self.game.display_version, now);
        }
    }

    /// Moves the time on, and enforces a deadline that has passed.
    pub fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        if self.game.deadline.is_some_and(|it| it.at <= self.now) {
            self.game.rule_on_deadline(Reach::Reached, self.now);
        }
    }

    /// What the `rapid` clock of `seat` shows now.
    pub fn time_left(&self, seat: Seat) -> Duration {
        match self.game.time_runs_out() {
            Some(end) if self.game.seat_to_move() == Some(seat) => end.since(self.now),
            _ => self.game.seats[seat].clock.unwrap().left,
        }
    }
}
