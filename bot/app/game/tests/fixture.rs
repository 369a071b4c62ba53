//! A game and the time, for tests that act on it directly.

use std::num::NonZeroU64;
use std::time::Duration;

use foxgeese_engine::{Level, Move};

use crate::basics::{ChannelId, GameId, Moment, Place, RulesChoice, Scope, Timestamp, UserId};
use crate::game::{
    Action, BySeat, Caller, ChannelKind, Counting, Ending, Game, Locales, Mode, NextGame, Origin,
    Pace, Reach, Refusal, Seat, Seen, SideChoice, Terms,
};
use crate::language::Language;

const PLACE: Place = Place {
    scope: Scope(NonZeroU64::MIN),
    channel: ChannelId(NonZeroU64::MIN),
    in_server: true,
    bot_present: true,
};

/// A `classic` round that the geese win, and one that the fox wins.
pub const GEESE_WIN: &str = "a3-a4 d4-e4 b3-b4 e4-e5 d3-d4 e5-e4 c3-c4 e4-f4 e3-e4 f4-g4 c4-c5 g4-f4 c5-d5 f4-g4 \
    d5-e5 g4-f4 e5-f5 f4-g4 f5-g5 g4-f4 g5-f5 f4-g4 c2-c3 g4-f4 g3-g4";
pub const FOX_WINS: &str = "e3-e4 d4xf4 e2-e3 f4-e4 b3-b4 e4xe2 f3-e3 e2xe4 e1-e2 e4-e3 a3-b3 e3xe1 d3-e3 e1-e2 \
    e3-e4 e2-e3 d1-e1 e3xe5";
/// Just long enough to be rated.
pub const TEN_PLIES: &str = "a3-a4 d4-d5 a4-a5 d5-d6 g3-g4 d6-d7 g4-g5 d7-d6 b3-a3 d6-d7";
/// In `seventeen`, the fox must then jump c5xc3xe3xg3xe5xe3 or a like chain.
pub const BEFORE_A_CHAIN: &str = "g3-f4 d4-c5 e3-e4 c5-c6 c3-d4 c6-c5 d4-c4";

/// All but the last move, and the last.
pub fn split_last(moves: &str) -> (&str, &str) {
    moves.rsplit_once(' ').unwrap()
}

/// The button for one step or one jump, such as `"a3-a4"`.
pub fn hop(text: &str) -> Action {
    let hop = text.parse::<Move>().unwrap().hops().next().unwrap();
    Action::Hop(hop.from, hop.direction)
}

pub fn minutes(count: u64) -> Duration {
    Duration::from_mins(count)
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// The terms of one `classic` round, in which the first seat has the geese.
pub fn terms(mode: Mode) -> Terms {
    Terms {
        mode,
        rules: RulesChoice::CLASSIC,
        rounds: 1,
        side: SideChoice::Geese,
        position: None,
        private: false,
        language: Language::ENGLISH,
        tournament: None,
        arena: false,
        quick: false,
    }
}

pub fn rated(pace: Pace) -> Terms {
    terms(Mode::Versus { pace, rated: true })
}

pub fn unrated() -> Terms {
    let pace = Pace::Relaxed;
    terms(Mode::Versus { pace, rated: false })
}

pub fn solo() -> Terms {
    terms(Mode::Solo(Level::Easy))
}

pub fn hotseat() -> Terms {
    terms(Mode::Hotseat)
}

/// A member who has no seat.
pub fn onlooker() -> Caller {
    Caller {
        user: UserId(NonZeroU64::MAX),
        ..caller(Seat::First)
    }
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
        moderates: false,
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

    /// A game in which `moves` have been played.
    pub fn after(terms: Terms, moves: &str) -> Self {
        let mut fixture = Self::playing(terms);
        fixture.play(moves);
        fixture
    }

    pub fn moment(&self) -> Moment {
        let (now, seed) = (self.now, 0);
        Moment { now, seed }
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Option<NextGame>, Refusal> {
        self.act_as(&caller(seat), action, None)
    }

    /// `seen` is given for a button, and not for a command.
    pub fn act_as(
        &mut self,
        caller: &Caller,
        action: Action,
        seen: Option<Seen>,
    ) -> Result<Option<NextGame>, Refusal> {
        let acted = self.game.act(
            caller,
            &action,
            seen.map_or(Origin::Command, Origin::Button),
            self.moment(),
        );
        self.game.start_clock(self.game.display_version, self.now);
        acted
    }

    #[track_caller]
    pub fn allows(&mut self, seat: Seat, action: Action) {
        assert!(self.act(seat, action).unwrap().is_none());
    }

    /// Also checks that the refusal has changed nothing on the board.
    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, action: Action, expected: Refusal) {
        let before = self.game.clone();
        assert_eq!(self.act(seat, action).err(), Some(expected));
        assert!(!self.game.update_display_version(&before));
    }

    /// The new game that `action` calls for.
    #[track_caller]
    pub fn next_game(&mut self, seat: Seat, action: Action) -> NextGame {
        self.act(seat, action).unwrap().unwrap()
    }

    /// The moves of the latest round.
    pub fn moves(&self) -> String {
        let moves = self.game.rounds.last().unwrap().history.moves();
        Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
    }

    pub fn ending(&self, round: usize) -> Option<Ending> {
        self.game.rounds[round].end.map(|end| end.ending)
    }

    pub fn counting(&self, round: usize) -> Option<Counting> {
        self.game.rounds[round].counting()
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

    /// Moves the time on, and gives a warning or enforces a deadline that is due.
    pub fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        if self.game.deadline.is_some_and(|it| it.at <= self.now) {
            self.game.resolve_deadline(Reach::Reached, self.now);
        } else {
            self.game.run_timers(self.now);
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
