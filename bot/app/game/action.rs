//! What a player can do to a game, whether by button or by command.

use foxgeese_engine::{Direction, Point};

use super::{
    Caller, Closure, Game, Mode, NoticeKind, OfferKind, Phase, Picked, Refusal, Round, Seat, Terms,
    TournamentRefusal,
};
use crate::basics::{Moment, UserId, keys};
use crate::language::vocabulary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    AcceptChallenge,
    DeclineChallenge,
    CancelChallenge,
    /// Changes nothing, but shows the game as it stands.
    Look,
    /// Changes nothing, but shows other buttons.
    Pick(Picked),
    /// Changes the player's setting, and with it the board's buttons.
    SetOneTap(bool),
    /// One step, or one jump of a chain.
    Hop(Point, Direction),
    /// A whole move, as typed or as a hint gave it.
    Type(String),
    StopChain,
    RestartChain,
    /// Marks the round as assisted; the advice follows once that is stored.
    Hint,
    Undo,
    OfferDraw,
    Accept(OfferKind),
    Decline(OfferKind),
    Withdraw(OfferKind),
    Resign(Extent),
    /// Ends the game with no result.
    Abandon,
    /// Offers a rematch to a person; in other modes, starts a new game on the same terms.
    PlayAgain,
    /// After a win against the computer, starts the same game one level higher.
    NextLevel,
    /// After a loss to the computer, starts the same game one level lower.
    PreviousLevel,
    /// Undoes the end of the round at this index: a loss to the computer, or a hot-seat result.
    UndoEnding(usize),
}

impl Action {
    /// Whether the action stops a clock that runs against the player.
    pub fn beats_deadline(&self) -> bool {
        use Action::*;
        matches!(self, AcceptChallenge | Hop(..) | Type(_) | StopChain)
    }

    /// Whether, between people, the action asks for a game or agrees to one.
    pub fn asks_to_play(&self) -> bool {
        use Action::*;
        matches!(
            self,
            AcceptChallenge | PlayAgain | Accept(OfferKind::Rematch)
        )
    }

    /// Whether the action only makes sense in the very position that the player saw.
    fn needs_exact_position(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Pick(_) | Hop(..) | Type(_) | StopChain | RestartChain | Hint | Undo | Accept(_)
        )
    }

    /// Whether the action belongs on a finished board.
    fn outlives_round(&self) -> bool {
        use Action::*;
        matches!(
            self,
            PlayAgain
                | NextLevel
                | PreviousLevel
                | UndoEnding(_)
                | Accept(OfferKind::Rematch)
                | Decline(OfferKind::Rematch)
                | Withdraw(OfferKind::Rematch)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Round,
    Match,
}

keys! { Extent { Round = "round", Match = "match" } }

/// The state of the game when a button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub round: usize,
    pub move_version: u32,
}

/// Where an action comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    Button(Seen),
    /// A button on a board that a newer one has replaced. Its position counts as out of date.
    ReplacedBoard(Seen),
}

/// A new game that an action asks to start.
#[derive(Clone, Debug)]
pub struct NextGame {
    pub terms: Terms,
    /// The round to continue, or `None` for a fresh one.
    pub round: Option<Round>,
}

impl Game {
    pub fn seen(&self) -> Seen {
        Seen {
            round: self.round_index(),
            move_version: self.move_version,
        }
    }

    /// Carries out `action`. A refusal leaves all as it was, except that the player counts as present.
    pub fn act(
        &mut self,
        caller: &Caller,
        action: &Action,
        origin: Origin,
        moment: Moment,
    ) -> Result<Option<NextGame>, Refusal> {
        let outcome = match action {
            // Every board posted in answer to this player would be hidden from the other.
            _ if action.asks_to_play() && self.terms.mode.is_versus() && !caller.seen_by_others => {
                Err(Refusal::UnseenChallenge)
            }
            _ if action.asks_to_play() && self.is_rapid() && !caller.place.bot_present => {
                Err(Refusal::RapidNeedsBot)
            }
            _ => self.decide(caller, action, origin, moment),
        };
        self.mark_present(caller, moment.now);
        outcome
    }

    fn decide(
        &mut self,
        caller: &Caller,
        action: &Action,
        origin: Origin,
        moment: Moment,
    ) -> Result<Option<NextGame>, Refusal> {
        let user = caller.user;
        let seat = || self.seat_for(user, action, origin);
        if self.terms.is_pairing() {
            self.check_allowed_in_pairing(self.own_seat(user)?, action)?;
        }
        match action {
            Action::AcceptChallenge => self.accept_challenge(user, moment)?,
            Action::DeclineChallenge => self.call_off(user, Seat::Second, moment)?,
            Action::CancelChallenge => self.call_off(user, Seat::First, moment)?,
            Action::Look => _ = self.own_seat(user)?,
            Action::SetOneTap(_) => self.redraw_goose_buttons(self.own_seat(user)?),
            Action::Pick(picked) => self.check_pick(seat()?, *picked)?,
            Action::Hop(from, direction) => self.hop(seat()?, *from, *direction, moment)?,
            Action::Type(text) => {
                let words = vocabulary(self.terms.language, caller.language);
                self.play_typed(seat()?, text, &words, moment)?
            }
            Action::StopChain => self.stop_chain(seat()?, moment)?,
            Action::RestartChain => self.restart_chain(seat()?)?,
            Action::Hint => self.grant_hint(seat()?)?,
            Action::Undo => return self.undo(seat()?, moment),
            Action::OfferDraw => self.offer_draw(seat()?, moment)?,
            Action::Accept(kind) => return self.accept_offer(seat()?, *kind, moment),
            Action::Decline(kind) => self.decline_offer(seat()?, *kind, moment.now)?,
            Action::Withdraw(kind) => self.withdraw_offer(seat()?, *kind, moment.now)?,
            Action::Resign(extent) => self.resign(seat()?, *extent, moment)?,
            Action::Abandon => self.abandon(seat()?, moment.now)?,
            Action::PlayAgain => return self.play_again(seat()?, moment),
            Action::NextLevel => return seat().and_then(|_| play_anew(self.next_level())),
            Action::PreviousLevel => return seat().and_then(|_| play_anew(self.previous_level())),
            Action::UndoEnding(index) => {
                return seat().and_then(|_| self.undo_ending(*index, moment.now));
            }
        }
        Ok(None)
    }

    fn check_allowed_in_pairing(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        use Action::*;
        match action {
            Undo | UndoEnding(_) => Err(TournamentRefusal::NoUndo.into()),
            Hint => Err(TournamentRefusal::NoAdvice.into()),
            Resign(_) | OfferDraw | Accept(OfferKind::Draw)
                if self.is_open() && self.owes_first_move(seat) =>
            {
                Err(TournamentRefusal::MoveFirst.into())
            }
            AcceptChallenge if !self.rounds.is_empty() => Err(Refusal::Outdated),
            AcceptChallenge | Look | SetOneTap(_) => Ok(()),
            _ if self.phase == Phase::AwaitingReady => Err(TournamentRefusal::ReadyOrLeave.into()),
            _ => Ok(()),
        }
    }

    /// The seat of `user`, if they play here and their button is recent enough for `action`.
    fn seat_for(&self, user: UserId, action: &Action, origin: Origin) -> Result<Seat, Refusal> {
        let seat = self.own_seat(user)?;
        let (seen, is_current) = match origin {
            _ if action.outlives_round() => return Ok(seat),
            Origin::Command => return Ok(seat),
            Origin::Button(seen) => (seen, seen.move_version == self.move_version),
            Origin::ReplacedBoard(seen) => (seen, false),
        };
        self.check_round(seen)?;
        // In hot-seat it is the side to move that resigns, so a move changes what the button means.
        let changes_sides = self.terms.mode == Mode::Hotseat && matches!(action, Action::Resign(_));
        if (action.needs_exact_position() || changes_sides) && !is_current {
            return Err(Refusal::Outdated);
        }
        Ok(seat)
    }

    /// Refuses a button that was made for a round which has since ended.
    pub fn check_round(&self, seen: Seen) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(closure) => Err(self.refusal_after(closure)),
            _ if seen.round != self.round_index() => Err(Refusal::RoundOver),
            _ => Ok(()),
        }
    }

    /// The round in play, or the reason why there is none.
    pub fn in_play(&self) -> Result<&Round, Refusal> {
        match self.phase {
            Phase::Over(closure) => Err(self.refusal_after(closure)),
            _ => self.round().ok_or(Refusal::NotBegun),
        }
    }

    /// A tournament's match can close as a challenge does, but its players never saw one.
    pub fn refusal_after(&self, closure: Closure) -> Refusal {
        match self.terms.is_pairing() {
            true => TournamentRefusal::MatchOver.into(),
            false => Refusal::GameOver(closure),
        }
    }

    pub(super) fn in_play_mut(&mut self) -> Result<&mut Round, Refusal> {
        self.in_play()?;
        self.rounds.last_mut().ok_or(Refusal::NotBegun)
    }

    fn check_challenge_stands(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Challenge | Phase::AwaitingReady => Ok(()),
            Phase::Over(closure) if self.rounds.is_empty() => Err(self.refusal_after(closure)),
            Phase::Playing | Phase::Over(_) => Err(Refusal::AlreadyAccepted),
        }
    }

    fn accept_challenge(&mut self, user: UserId, moment: Moment) -> Result<(), Refusal> {
        self.check_challenge_stands()?;
        if self.phase == Phase::AwaitingReady {
            return self.get_ready(user, moment);
        }
        if self.terms.quick {
            return self.join_quick_game(user, moment);
        }
        if self.seats[Seat::First].user == Some(user) {
            return Err(Refusal::OwnChallenge);
        }
        let guest = &mut self.seats[Seat::Second];
        if guest.user.is_some_and(|invited| invited != user) {
            return Err(Refusal::NotYourChallenge);
        }
        guest.user = Some(user);
        self.notify(Seat::First, NoticeKind::Accepted, moment.now);
        self.begin(moment);
        Ok(())
    }

    /// The challenger cancels, or the invited player declines.
    fn call_off(&mut self, user: UserId, seat: Seat, moment: Moment) -> Result<(), Refusal> {
        self.check_challenge_stands()?;
        match (self.seat_of(user), seat) {
            (Some(own), _) if own == seat || self.terms.quick => {
                self.leave_challenge(own, moment.now)
            }
            (Some(Seat::First), Seat::Second) => return Err(Refusal::OwnChallenge),
            (_, Seat::First) => return Err(Refusal::NotTheChallenger),
            (_, Seat::Second) => return Err(Refusal::NotYourChallenge),
        }
        Ok(())
    }
}

/// Starts the game at another level, if there is one to go to.
fn play_anew(terms: Option<Terms>) -> Result<Option<NextGame>, Refusal> {
    let terms = terms.ok_or(Refusal::Outdated)?;
    Ok(Some(NextGame { terms, round: None }))
}
