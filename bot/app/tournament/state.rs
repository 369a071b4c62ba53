//! A tournament as it stands.

use std::ops::Range;

use super::{Invitation, Series, SeriesStop, TournamentTerms};
use crate::basics::{
    ChannelId, GameId, MessageId, RoleId, Scope, Timestamp, TournamentId, UserId, keys,
};
use crate::game::{BySeat, Seat};

/// An index into the entrants: 0 is the top seed. Before the start it is the order of joining.
pub type Seed = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub scope: Scope,
    /// The channel that holds the tournament's card and its pairings' threads.
    pub channel: ChannelId,
    pub card: Option<MessageId>,
    /// Whether the bot may make threads there, as last seen.
    pub threads: bool,
    /// This is `None` once they have deleted their data.
    pub creator: Option<UserId>,
    pub terms: TournamentTerms,
    pub series: Option<Series>,
    pub invitation: Invitation,
    pub created_at: Timestamp,
    pub progress: Progress,
    /// How many stages it has, once it has started.
    pub stages: usize,
    /// When an arena's time is up, once it has started.
    pub ends_at: Option<Timestamp>,
    /// Whether an arena has stopped pairing, and only waits for the matches in play.
    pub is_closing: bool,
    pub entrants: Vec<Entrant>,
    /// Those who may not join, since an organiser has removed them.
    pub barred: Vec<UserId>,
    pub pairings: Vec<Pairing>,
    /// How many entrants have had the reminder of the start, or `None` until it is due.
    pub reminded: Option<usize>,
    /// Whether the end has been announced.
    pub announced: bool,
    /// The message that announced the result.
    pub result_post: Option<MessageId>,
    /// How many of the remaining entrants have been told that it is cancelled.
    pub told_of_cancellation: usize,
    /// Since when a pairing's board could not be posted.
    pub failing_since: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open,
    Running,
    Finished,
    Cancelled(Cancellation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cancellation {
    ByOrganiser,
    TooFew,
    /// Nobody tapped `Start`.
    Expired,
    /// The bot was down when it should have been played.
    Missed,
    CannotPost,
}

keys! { Cancellation {
    ByOrganiser = "by_organiser", TooFew = "too_few", Expired = "expired", Missed = "missed",
    CannotPost = "cannot_post",
} }

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The user and the name are `None` once the entrant has deleted their data.
    pub user: Option<UserId>,
    pub name: Option<String>,
    pub status: EntrantStatus,
    pub has_rejoined: bool,
    /// Since when the entrant has been waiting for an opponent in an arena.
    pub waiting_since: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantStatus {
    Active,
    /// In an arena, the entrant finishes a match in play, and gets no other until they join again.
    Paused,
    /// The entrant left, or was not ready in time.
    Withdrawn,
    /// An organiser removed the entrant.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Stages count from 0.
    pub stage: usize,
    /// The pairing's index in its stage, from the top of a bracket. An arena has one stage.
    pub slot: usize,
    pub higher: Seed,
    /// This is `None` for a bye.
    pub lower: Option<Seed>,
    pub game: Option<GameId>,
    /// Whether both players tapped `Ready`.
    pub has_begun: bool,
    pub outcome: Option<MatchOutcome>,
    /// In an arena, what each seat has won so far.
    pub points: BySeat<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchOutcome {
    /// This seed won a match that had begun, however it ended.
    Won(Seed),
    Drawn,
    /// The match was never begun. This holds the winner, unless both forfeited.
    Forfeit(Option<Seed>),
    Bye,
}

/// A message that is sent once, beside the card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    Invitation(RoleId),
    /// A reminder to the entrants in this range, since one message can ping only so many.
    Reminder(Range<usize>),
    /// The result, as it stands with this many entrants removed.
    Result {
        removed: usize,
    },
    /// A cancellation notice to the remaining entrants in this range.
    Cancellation(Range<usize>),
    CancellationToOrganiser,
    /// This tells the organiser that no tournament follows.
    SeriesStopped(SeriesStop),
}

impl Entrant {
    pub fn is_active(&self) -> bool {
        self.status == EntrantStatus::Active
    }

    pub fn is_taking_part(&self) -> bool {
        matches!(self.status, EntrantStatus::Active | EntrantStatus::Paused)
    }
}

impl Progress {
    pub fn is_current(self) -> bool {
        matches!(self, Self::Open | Self::Running)
    }
}

impl Pairing {
    pub(super) fn between(stage: usize, slot: usize, one: Seed, other: Option<Seed>) -> Self {
        Self {
            stage,
            slot,
            higher: other.map_or(one, |other| other.min(one)),
            lower: other.map(|other| other.max(one)),
            game: None,
            has_begun: false,
            outcome: None,
            points: BySeat::default(),
        }
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        std::iter::once(self.higher).chain(self.lower)
    }

    /// The lower seed has the first seat.
    pub fn seed_in(&self, seat: Seat) -> Seed {
        match seat {
            Seat::First => self.lower.unwrap_or(self.higher),
            Seat::Second => self.higher,
        }
    }

    pub fn has(&self, seed: Seed) -> bool {
        self.higher == seed || self.lower == Some(seed)
    }

    pub fn opponent_of(&self, seed: Seed) -> Option<Seed> {
        self.seeds().find(|&other| other != seed)
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    /// Whether the match was begun and has a result.
    pub(super) fn was_played(&self) -> bool {
        matches!(
            self.outcome,
            Some(MatchOutcome::Won(_) | MatchOutcome::Drawn)
        )
    }

    pub fn winner(&self) -> Option<Seed> {
        match self.outcome? {
            MatchOutcome::Won(seed) => Some(seed),
            MatchOutcome::Forfeit(winner) => winner,
            MatchOutcome::Bye => Some(self.higher),
            MatchOutcome::Drawn => None,
        }
    }

    /// `seed` must be one of the pairing's players.
    pub(super) fn half_points_of(&self, seed: Seed) -> u32 {
        match self.outcome {
            Some(MatchOutcome::Drawn) => 1,
            _ if self.winner() == Some(seed) => 2,
            _ => 0,
        }
    }
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        (scope, channel): (Scope, ChannelId),
        creator: UserId,
        terms: TournamentTerms,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            scope,
            channel,
            card: None,
            threads: false,
            creator: Some(creator),
            terms,
            series: None,
            invitation: Invitation::Settled,
            created_at: now,
            progress: Progress::Open,
            stages: 0,
            ends_at: None,
            is_closing: false,
            entrants: Vec::new(),
            barred: Vec::new(),
            pairings: Vec::new(),
            reminded: None,
            announced: false,
            result_post: None,
            told_of_cancellation: 0,
            failing_since: None,
        }
    }

    pub fn is_current(&self) -> bool {
        self.progress.is_current()
    }

    pub fn seed_of(&self, user: UserId) -> Option<Seed> {
        self.entrants.iter().position(|it| it.user == Some(user))
    }

    pub fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.is_open())
    }

    pub fn open_pairing_of(&self, seed: Seed) -> Option<&Pairing> {
        self.open_pairings().find(|it| it.has(seed))
    }

    pub fn pairing_of(&self, game: GameId) -> Option<&Pairing> {
        self.pairings.iter().find(|it| it.game == Some(game))
    }

    /// How many stages have pairings.
    pub fn stages_begun(&self) -> usize {
        let stages = self.pairings.iter().map(|pairing| pairing.stage + 1);
        stages.max().unwrap_or(0)
    }

    /// The earliest stage that is still being played, or else the last.
    pub fn earliest_open_stage(&self) -> usize {
        let open = self.open_pairings().map(|pairing| pairing.stage).min();
        open.unwrap_or(self.stages_begun().saturating_sub(1))
    }

    pub fn removed_count(&self) -> usize {
        let removed = self
            .entrants
            .iter()
            .filter(|it| it.status == EntrantStatus::Removed);
        removed.count()
    }

    /// The entrants who are still active, best seed first.
    pub fn remaining(&self) -> impl Iterator<Item = Seed> {
        (0..self.entrants.len()).filter(|&seed| self.entrants[seed].is_active())
    }

    /// Those who remain, and those who have only paused.
    pub fn taking_part(&self) -> impl Iterator<Item = Seed> {
        (0..self.entrants.len()).filter(|&seed| self.entrants[seed].is_taking_part())
    }
}
