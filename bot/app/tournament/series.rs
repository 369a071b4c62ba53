//! A tournament that repeats. Each one, once it is over, leads to the next or ends the series.

use jiff::ToSpan;

use super::{Cancellation, Pairing, Progress, Start, Tournament};
use crate::basics::{Timestamp, Zone, keys};
use crate::game::{BadStart, TournamentRefusal as Refusal};

/// A series stops after this many tournaments in a row with too few players.
const MOST_WITH_TOO_FEW: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Daily,
    Weekly,
}

keys! { Repeat { Daily = "daily", Weekly = "weekly" } }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub repeat: Repeat,
    pub zone: Zone,
    /// Every start is counted from the first, so that an hour which the clocks skip moves only one.
    pub first_start: Timestamp,
    /// How many in a row had too few players, before this one.
    pub too_few_before: u8,
    pub sequel: Sequel,
}

/// What follows a tournament of a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Undecided,
    Created,
    /// Nothing follows, and the organiser has yet to be told why.
    Stopping(SeriesStop),
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeriesStop {
    TooFew,
    /// The organiser may no longer hold tournaments.
    NotAllowed,
    NoChannel,
}

keys! { SeriesStop { TooFew = "too_few", NotAllowed = "not_allowed", NoChannel = "no_channel" } }

/// What Discord says of a series' organiser and channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// The organiser has Manage Events or Manage Server.
    ByManager,
    ByMember,
    OrganiserGone,
    NoChannel,
}

impl Series {
    /// The series that the `repeat` option or the words of the start ask for, if they do.
    pub fn asked(option: Option<Repeat>, first: Option<Start>) -> Result<Option<Self>, Refusal> {
        let said = first.and_then(|first| first.repeat);
        let Some(repeat) = option.or(said) else {
            return Ok(None);
        };
        if said.is_some_and(|said| said != repeat) {
            return Err(Refusal::Start(BadStart::OtherRepeat));
        }
        let first = first.ok_or(Refusal::RepeatNeedsStart)?;
        Ok(Some(Self {
            repeat,
            zone: first.zone.ok_or(Refusal::RepeatNeedsZone)?,
            first_start: first.at,
            too_few_before: 0,
            sequel: Sequel::Undecided,
        }))
    }

    /// A local time that comes twice means the earlier, and one that the clocks skip moves on with them.
    fn start_after(self, time: Timestamp) -> Option<Timestamp> {
        let step = match self.repeat {
            Repeat::Daily => 1.day(),
            Repeat::Weekly => 1.week(),
        };
        let rules = self.zone.rules();
        let local_times = self.zone.local(self.first_start).series(step).skip(1);
        let starts = local_times.map_while(|local| rules.to_timestamp(local).ok());
        starts
            .map(|start| Timestamp(start.as_millisecond()))
            .find(|&start| start > time)
    }
}

impl Tournament {
    /// When the next of its series would start. It is later than this one was to, even if that began early.
    fn next_start(&self, now: Timestamp) -> Option<Timestamp> {
        self.series?.start_after(now.max(self.terms.starts_at?))
    }

    /// Whether it is time to decide what follows. That waits for the result, which belongs above the next card.
    pub fn awaits_sequel(&self) -> bool {
        let is_undecided = self.series.is_some_and(|it| it.sequel == Sequel::Undecided);
        is_undecided && !self.is_current() && self.announcement().is_none()
    }

    /// Decides what follows, and returns the next one's series and start unless it stops here.
    pub fn decide_sequel(
        &mut self,
        obstacle: Option<SeriesStop>,
        now: Timestamp,
    ) -> Option<(Series, Timestamp)> {
        let series = self.series.filter(|_| self.awaits_sequel())?;
        let too_few_before = match self.progress {
            Progress::Cancelled(Cancellation::TooFew) => series.too_few_before + 1,
            Progress::Finished if self.pairings.iter().any(Pairing::was_played) => 0,
            // Those who had joined did not come.
            Progress::Finished => series.too_few_before + 1,
            // One that was skipped or cancelled says nothing of the players' interest.
            _ => series.too_few_before,
        };
        let too_few = (too_few_before >= MOST_WITH_TOO_FEW).then_some(SeriesStop::TooFew);
        let (sequel, start) = match (obstacle.or(too_few), self.next_start(now)) {
            _ if self.creator.is_none() => (Sequel::Stopped, None),
            (Some(why), _) => (Sequel::Stopping(why), None),
            (None, None) => (Sequel::Stopped, None),
            (None, start) => (Sequel::Created, start),
        };
        self.set_sequel(sequel);
        let next = Series {
            too_few_before,
            ..series
        };
        Some((next, start?))
    }

    pub fn has_stopped_repeating(&self) -> bool {
        (self.series).is_some_and(|it| matches!(it.sequel, Sequel::Stopping(_) | Sequel::Stopped))
    }

    /// One that has just ended has only its series left to stop.
    pub fn cancel_series(&mut self) -> Result<(), Refusal> {
        let is_undecided = self.series.is_some_and(|it| it.sequel == Sequel::Undecided);
        if self.is_current() || !is_undecided {
            self.cancel(Cancellation::ByOrganiser)?;
        }
        self.set_sequel(Sequel::Stopped);
        Ok(())
    }

    pub(super) fn untold_stop(&self) -> Option<SeriesStop> {
        match self.series?.sequel {
            Sequel::Stopping(why) => Some(why),
            Sequel::Undecided | Sequel::Created | Sequel::Stopped => None,
        }
    }

    pub(super) fn set_sequel(&mut self, sequel: Sequel) {
        self.series = self.series.map(|series| Series { sequel, ..series });
    }
}
