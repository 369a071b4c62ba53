//! A game is a match of one or more rounds. This file begins and ends the rounds.

use super::{
    BySeat, Counting, Deadline, Ending, Mode, NoticeKind, Offer, Refusal, Round, RoundEnd, Seat,
    SeatState, Terms,
};
use crate::basics::{GameId, Moment, Place, Scope, Timestamp, UserId, keys};

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub scope: Scope,
    pub in_server: bool,
    /// Whether the bot can post on its own initiative, which deadlines and notices need.
    pub bot_present: bool,
    pub terms: Terms,
    pub phase: Phase,
    pub seats: BySeat<SeatState>,
    /// This is empty for a challenge that was never accepted.
    pub rounds: Vec<Round>,
    pub offer: Option<Offer>,
    pub deadline: Option<Deadline>,
    /// When the side to move got the turn, or a challenge began its present wait.
    pub turn_began_at: Timestamp,
    /// The round in play began after this pair's rated rounds for the day were used up.
    pub over_daily_limit: bool,
    /// The latest game that was started from this one, by a rematch or by undoing a loss.
    pub next_game: Option<GameId>,
    /// This increases whenever the move buttons go out of date.
    pub move_version: u32,
    /// Saving the game raises this if anything on its board has changed.
    pub display_version: u32,
    /// Something outside the game, such as a setting, has changed its board. This is not stored.
    pub needs_redraw: bool,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Challenge,
    /// A tournament's match waits for both players to tap `Ready`.
    AwaitingReady,
    Playing,
    Over(Closure),
}

impl Phase {
    /// The phase in which a game waits for its first round.
    pub fn first(terms: Terms) -> Self {
        terms
            .tournament
            .map_or(Self::Challenge, |_| Self::AwaitingReady)
    }

    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Challenge | Self::AwaitingReady)
    }

    /// Whether a player loses something if the deadline passes.
    pub fn has_stakes(self) -> bool {
        matches!(self, Self::AwaitingReady | Self::Playing)
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    PlayedOut,
    /// The loser of the last round gave up the match with it, or ran out of time.
    Forfeited,
    Declined,
    Withdrawn,
    Expired,
    /// Time ran out before both players had moved.
    NeverStarted,
    Abandoned,
    /// Where no deadline runs, the waiting player ended it after a week without a move.
    OpponentLeft,
    EndedByAdmin,
    /// Time ran out for a player who could not have moved.
    Unplayable,
    /// The game's tournament no longer needs it.
    CalledOff,
}

impl Closure {
    pub(super) fn called_off_by(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::Withdrawn,
            Seat::Second => Self::Declined,
        }
    }
}

keys! { Closure {
    PlayedOut = "played_out",
    Forfeited = "forfeited",
    Declined = "declined",
    Withdrawn = "withdrawn",
    Expired = "expired",
    NeverStarted = "never_started",
    Abandoned = "abandoned",
    OpponentLeft = "opponent_left",
    EndedByAdmin = "ended_by_admin",
    Unplayable = "unplayable",
    CalledOff = "called_off",
} }

impl Game {
    /// Creates a game that has not begun. Call `invite` or `begin` next.
    pub fn new(
        id: GameId,
        place: Place,
        terms: Terms,
        users: BySeat<Option<UserId>>,
        now: Timestamp,
    ) -> Self {
        let mut seats = BySeat::from_fn(|seat| SeatState {
            user: users[seat],
            ..SeatState::default()
        });
        seats[Seat::First].active_at = Some(now);
        seats[Seat::First].last_channel = Some(place.channel);
        Self {
            id,
            scope: place.scope,
            in_server: place.in_server,
            bot_present: place.bot_present,
            terms,
            phase: Phase::first(terms),
            seats,
            rounds: Vec::new(),
            offer: None,
            deadline: None,
            turn_began_at: now,
            over_daily_limit: false,
            next_game: None,
            move_version: 1,
            display_version: 1,
            needs_redraw: false,
            created_at: now,
        }
    }

    /// Starts the time to accept the challenge, and notifies the invited player if `announced`.
    pub fn invite(&mut self, announced: bool, now: Timestamp) {
        self.restart_clock(now);
        if announced {
            self.notify(Seat::Second, NoticeKind::Challenged, now);
        }
    }

    pub fn begin(&mut self, moment: Moment) {
        let mut rng = moment.rng();
        let fox_seat = Seat::of_fox_if_first_plays(self.terms.side.settle(&mut rng));
        self.begin_round(Round::new(self.terms, fox_seat, &mut rng), moment.now);
    }

    pub fn begin_round(&mut self, round: Round, now: Timestamp) {
        self.phase = Phase::Playing;
        self.rounds.push(round);
        self.reset_clocks(now);
        self.start_turn(now);
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    /// The index of the latest round, or 0 for a challenge.
    pub fn round_index(&self) -> usize {
        self.rounds.len().saturating_sub(1)
    }

    /// The number that players see for the round at `index`. Rounds that were taken back are not counted.
    pub fn round_number(&self, index: usize) -> usize {
        let is_counted = |round: &&Round| round.counting() != Some(Counting::TakenBack);
        self.rounds.iter().take(index).filter(is_counted).count() + 1
    }

    /// The round in play.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.end.is_none())
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.round().map(|round| round.seat_of(round.turn()))
    }

    pub fn own_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        self.seat_of(user).ok_or(Refusal::NotYourGame)
    }

    /// The seat for which `user` acts: in hot-seat, whichever is to move.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let seat = Seat::BOTH
            .into_iter()
            .find(|&seat| self.seats[seat].user == Some(user))?;
        match self.terms.mode {
            Mode::Hotseat => Some(self.seat_to_move().unwrap_or(seat)),
            Mode::Versus { .. } | Mode::Solo(_) => Some(seat),
        }
    }

    /// Whether the game waits for `user` to move or to answer.
    pub fn awaits_user(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|seat| match self.phase {
            Phase::AwaitingReady => !self.seats[seat].ready,
            Phase::Challenge => seat == self.seat_to_get_ready().unwrap_or(Seat::Second),
            Phase::Playing | Phase::Over(_) => {
                self.seat_to_move() == Some(seat) || self.offer_to(seat).is_some()
            }
        })
    }

    /// Counts each seat's wins, up to and including the round at `index`.
    pub fn wins_through(&self, index: usize) -> BySeat<usize> {
        let rounds = || self.rounds.iter().take(index + 1);
        BySeat::from_fn(|seat| {
            rounds()
                .filter(|round| round.winner() == Some(seat))
                .count()
        })
    }

    pub fn match_winner(&self) -> Option<Seat> {
        let wins = self.wins_through(self.round_index());
        match self.phase {
            Phase::Over(Closure::Forfeited) if self.terms.arena => {
                let points = self.arena_score()?.points;
                BySeat::from_fn(|seat| points[seat] as usize).leader()
            }
            Phase::Over(Closure::Forfeited) => self.rounds.last()?.winner(),
            Phase::Over(Closure::PlayedOut) => wins.leader(),
            _ => None,
        }
    }

    /// Counts each seat's wins as if `seat` had lost the round in play.
    pub fn wins_after_loss(&self, seat: Seat) -> BySeat<usize> {
        let mut wins = self.wins_through(self.round_index());
        wins[seat.other()] += 1;
        wins
    }

    /// Whether the match would go on if `seat` lost the round in play.
    pub fn survives_loss(&self, seat: Seat) -> bool {
        !self.is_decided(self.wins_after_loss(seat))
    }

    fn is_decided(&self, wins: BySeat<usize>) -> bool {
        let played = self.round_number(self.round_index());
        let rounds_left = usize::from(self.terms.rounds).saturating_sub(played);
        rounds_left == 0 || wins[Seat::First].abs_diff(wins[Seat::Second]) > rounds_left
    }

    /// Ends the round in play; then the next begins, or the match is over.
    pub(super) fn finish_round(&mut self, ending: Ending, moment: Moment) {
        self.record_ending(ending, moment.now);
        match self.rounds.last() {
            Some(last) if !self.is_decided(self.wins_through(self.round_index())) => {
                let fox_seat = last.fox_seat.other();
                let next = match self.is_second_of_pair(self.rounds.len()) {
                    true => Round::starting_at(last.history.start(), fox_seat),
                    false => Round::new(self.terms, fox_seat, &mut moment.rng()),
                };
                self.begin_round(next, moment.now);
            }
            _ => self.close(Closure::PlayedOut),
        }
    }

    pub(super) fn forfeit(&mut self, ending: Ending, now: Timestamp) {
        self.record_ending(ending, now);
        self.close(Closure::Forfeited);
    }

    /// Ends the game, with no result for a round in play. Earlier rounds stand.
    pub fn stop(&mut self, closure: Closure, now: Timestamp) {
        self.record_ending(Ending::Stopped, now);
        self.close(closure);
    }

    fn record_ending(&mut self, ending: Ending, now: Timestamp) {
        let first_of_pair = self.counting_of_first_in_pair();
        let Some(round) = self.rounds.last_mut().filter(|round| round.end.is_none()) else {
            return;
        };
        let counting = match self.terms.mode {
            _ if ending == Ending::Stopped => Counting::NoResult,
            Mode::Hotseat | Mode::Versus { rated: false, .. } => Counting::Unrated,
            Mode::Versus { .. } if self.over_daily_limit => Counting::OverDailyLimit,
            // A pair is rated whole or not at all, so that nobody can play only the side that they prefer.
            Mode::Versus { .. } if first_of_pair == Some(Counting::Ranked) => Counting::Ranked,
            Mode::Versus { .. } if first_of_pair == Some(Counting::TooShort) => Counting::Unrated,
            Mode::Versus { .. } if round.plies() < self.terms.fewest_rated_plies() => {
                Counting::TooShort
            }
            Mode::Solo(_) if self.terms.position.is_some() => Counting::SetPosition,
            Mode::Solo(_) if round.assisted => Counting::Assisted,
            Mode::Solo(_) if self.terms.rules.is_sprint() => Counting::Unrated,
            Mode::Versus { .. } | Mode::Solo(_) => Counting::Ranked,
        };
        round.chain = None;
        round.end = Some(RoundEnd {
            ending,
            at: now,
            counting,
        });
        self.clear_offers();
        for seat in Seat::BOTH {
            self.seats[seat].next_draw_offer = 0;
            self.notify(seat, NoticeKind::Result, now);
        }
    }

    fn close(&mut self, closure: Closure) {
        self.phase = Phase::Over(closure);
        self.deadline = None;
        self.move_version += 1;
        self.drop_outdated_notices();
    }

    /// Voids every result of this game, and returns whether there was one.
    pub fn void(&mut self) -> bool {
        let mut voided = false;
        let ends = self.rounds.iter_mut().flat_map(|round| &mut round.end);
        for end in ends.filter(|end| end.counting.is_scored()) {
            (end.counting, voided) = (Counting::Voided, true);
        }
        voided
    }

    /// Restarts the clock and schedules a notice for the player who is now to move.
    pub(super) fn start_turn(&mut self, now: Timestamp) {
        self.move_version += 1;
        self.turn_began_at = now;
        self.restart_clock(now);
        self.drop_outdated_notices();
        if let Some(seat) = self.seat_to_move()
            && self.seats[seat].notice.is_none()
        {
            self.notify(seat, NoticeKind::Turn, now);
        }
    }
}
