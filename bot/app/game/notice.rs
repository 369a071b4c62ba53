//! Notices tell a player once that the game needs them, unless they are already watching it.

use std::time::Duration;

use super::{Caller, Game, Phase, Seat};
use crate::basics::{Timestamp, keys};

/// Somebody who has not clicked for this long has left, and is told at once.
const AWAY: Duration = Duration::from_mins(10);
/// A player who clicked more recently has this long to act before they are notified.
const IDLE: Duration = Duration::from_mins(3);
/// A challenger who has looked away may not know that their clock has started.
const IDLE_AS_RAPID_BEGINS: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub due: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Challenged,
    /// A tournament's pairing waits for `Ready`, or in an arena for its first move.
    Paired,
    /// The player made no first move in an arena, and gets no match until they join again.
    Paused,
    Accepted,
    Turn,
    Offer,
    Warning,
    Result,
    /// The player's offer was turned down.
    Declined,
}

keys! { NoticeKind {
    Challenged = "challenged",
    Paired = "paired",
    Paused = "paused",
    Accepted = "accepted",
    Turn = "turn",
    Offer = "offer",
    Warning = "warning",
    Result = "result",
    Declined = "declined",
} }

impl Game {
    /// Schedules a notice. It replaces a pending one, and keeps the earlier of the two due times.
    pub fn notify(&mut self, seat: Seat, kind: NoticeKind, now: Timestamp) {
        // A challenge is itself the answer to a command, so it can ping anywhere.
        let can_tell = self.bot_present || kind == NoticeKind::Challenged;
        let begins_rapid = self.is_rapid() && kind == NoticeKind::Accepted;
        let occupant = &mut self.seats[seat];
        if !can_tell || !self.terms.mode.is_versus() || occupant.user.is_none() {
            return;
        }
        let away = occupant.active_at.is_none_or(|at| now.since(at) >= AWAY);
        let due = if away || matches!(kind, NoticeKind::Warning | NoticeKind::Paused) {
            now
        } else if let (true, Some(active_at)) = (begins_rapid, occupant.active_at) {
            now.max(active_at + IDLE_AS_RAPID_BEGINS)
        } else {
            now + IDLE
        };
        let due = occupant.notice.map_or(due, |waiting| waiting.due.min(due));
        occupant.notice = Some(Notice { kind, due });
    }

    pub fn notice_due(&self, seat: Seat, now: Timestamp) -> Option<Notice> {
        self.seats[seat].notice.filter(|notice| notice.due <= now)
    }

    /// Records that the caller has just seen the game, which cancels or postpones their pending notice.
    pub fn mark_present(&mut self, caller: &Caller, now: Timestamp) {
        let is_theirs = |seat: &Seat| self.seats[*seat].user == Some(caller.user);
        let Some(seat) = Seat::BOTH.into_iter().find(is_theirs) else {
            return;
        };
        self.set_bot_present(caller.place.bot_present, now);
        self.drop_outdated_notices();
        self.seats[seat].active_at = Some(now);
        self.seats[seat].last_channel = Some(caller.place.channel);
        if self.seats[seat].notice.take().is_none() {
            return;
        }
        if self.offer_to(seat).is_some() {
            self.notify(seat, NoticeKind::Offer, now);
        } else if self.seat_to_move() == Some(seat) {
            self.notify(seat, NoticeKind::Turn, now);
        }
    }

    /// The bot may be added to a server, or removed, in mid-game.
    fn set_bot_present(&mut self, present: bool, now: Timestamp) {
        if self.bot_present != present {
            self.bot_present = present;
            if self.phase == Phase::Playing {
                self.restart_clock(now);
            }
        }
    }

    pub(super) fn drop_outdated_notices(&mut self) {
        for seat in Seat::BOTH {
            let Some(notice) = self.seats[seat].notice else {
                continue;
            };
            let holds = match notice.kind {
                NoticeKind::Challenged => self.phase.is_waiting(),
                NoticeKind::Paired => self.is_newly_paired(),
                NoticeKind::Turn | NoticeKind::Warning => self.seat_to_move() == Some(seat),
                NoticeKind::Offer => self.offer_to(seat).is_some(),
                NoticeKind::Declined => self.offer.is_some_and(|offer| offer.declined),
                NoticeKind::Accepted | NoticeKind::Paused => true,
                // In an arena it would call the player away from their next match.
                NoticeKind::Result => self.is_open() || !self.terms.arena,
            };
            if !holds {
                self.seats[seat].notice = None;
            }
        }
    }
}
