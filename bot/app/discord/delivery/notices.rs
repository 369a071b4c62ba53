//! Sending a game's notices: a ping on a new board, or a DM.

use super::answered::Ping;
use super::sync::GameSync;
use super::{ignore_refusal, needs_retry, nonce, transient};
use crate::basics::UserId;
use crate::discord::client::{Failure, Sent};
use crate::game::{NoticeKind, Seat};
use crate::play::{DueNotice, NoticeRoute};
use crate::posting::GameDetails;
use crate::view::notice;

impl GameSync<'_> {
    /// Returns a player whose notice has not been tried yet, and whose first route is the channel.
    pub fn due_ping(&self) -> Option<Seat> {
        let ping = self.untried_notices().find(DueNotice::prefers_channel);
        ping.map(|due| due.seat)
    }

    /// Marks the pings that a board included as sent, and returns the seat of the last one.
    pub fn mark_pings_sent(&mut self, was_carried: impl Fn(UserId, Ping) -> bool) -> Option<Seat> {
        let mut pinged = None;
        for (due, sent) in &mut self.notices {
            let user = self.board.details.game.seats[due.seat].user;
            let ping = (due.seat, due.notice);
            if due.routes.contains(&NoticeRoute::Channel)
                && user.is_some_and(|it| was_carried(it, ping))
            {
                (*sent, pinged) = (Some(Ok(())), Some(due.seat));
            }
        }
        pinged
    }

    /// Fails only on a transient failure, since after a refusal the existing board can still be edited.
    pub async fn ping_with_new_board(&mut self, seat: Seat) -> Sent<()> {
        let Some(due) = self.untried_notices().find(|due| due.seat == seat) else {
            return Ok(());
        };
        ignore_refusal(self.send_notice(due, None).await)
    }

    /// Sends each notice that has not been tried yet. `boards` is the result of sending the boards.
    pub async fn send_notices(&mut self, boards: &Sent<()>) {
        let details = &self.board.details;
        let is_stuck = details.awaits_thread()
            || details.awaits_table()
            || details.posting.round < details.game.round_index();
        let channel_failure = boards
            .as_ref()
            .err()
            .filter(|it| it.is_transient() || is_stuck);
        for due in Vec::from_iter(self.untried_notices()) {
            _ = self.send_notice(due, channel_failure).await;
            let recorded = self.record_new_board().await;
            self.note(&recorded);
        }
    }

    fn untried_notices(&self) -> impl Iterator<Item = DueNotice> {
        let untried = self.notices.iter().filter(|(_, sent)| sent.is_none());
        untried.map(|(due, _)| *due)
    }

    /// Tries each route until one works. Returns the channel route's result, or `Ok` if that was not tried.
    async fn send_notice(&mut self, due: DueNotice, channel_failure: Option<&Failure>) -> Sent<()> {
        let is_warning = due.notice.kind == NoticeKind::Warning;
        let (mut sent, mut in_channel) = (Ok(()), Ok(()));
        for route in due.routes {
            let tried = match (route, channel_failure) {
                // This DM is only a link to the board, so it waits for that.
                (_, Some(failure)) if due.notice.kind == NoticeKind::Paired => Err(failure.clone()),
                (NoticeRoute::Direct, _) => self.send_direct(due).await,
                (NoticeRoute::Channel, Some(failure)) => Err(failure.clone()),
                (NoticeRoute::Channel, None) => self.send_ping(due).await,
            };
            if *route == NoticeRoute::Channel {
                in_channel = tried.clone();
            }
            if tried.is_ok() || !needs_retry(&sent) {
                sent = tried;
            }
            // After a transient failure only a warning tries the next route, since it is too urgent to wait.
            if sent.is_ok() || (needs_retry(&sent) && !is_warning) {
                break;
            }
        }
        if is_warning && sent.is_err() {
            let GameDetails { game, posting, .. } = &self.board.details;
            self.warning_lost |= match in_channel {
                Err(Failure::ChannelClosed) => !game.has_taken_board_away(due.seat, posting),
                Err(Failure::Unreachable) => {
                    game.in_server && self.delivery.rest.is_in_server(game.scope).await == Ok(false)
                }
                _ => false,
            };
        }
        self.channel_failed |= needs_retry(&in_channel) && needs_retry(&sent);
        self.note(&sent);
        if let Some((_, result)) = self.notices.iter_mut().find(|(it, _)| it.seat == due.seat) {
            *result = Some(sent);
        }
        in_channel
    }

    async fn send_ping(&mut self, due: DueNotice) -> Sent<()> {
        let ping = (!due.is_silent).then_some((due.seat, due.notice));
        if let Some(own) = due.own_channel {
            match self.repost_in(own, ping).await {
                Err(failure) if !failure.is_transient() => {}
                sent => return sent,
            }
        }
        self.repost(ping).await
    }

    async fn send_direct(&self, DueNotice { seat, notice, .. }: DueNotice) -> Sent<()> {
        let (details, game) = (&self.board.details, &self.board.details.game);
        let user = game.seats[seat].user.ok_or(Failure::Unreachable)?;
        let content = (game.display_version, user, notice.kind as u8);
        let nonce = nonce((game.id, game.created_at.0, content));
        let own = self.delivery.play.settings.language_of(user).await;
        let language = own.map_err(transient)?.unwrap_or(game.terms.language);
        let payload = notice::direct(language, details, seat, notice.kind).into();
        let rest = &self.delivery.rest;
        rest.direct_message(user, &payload, nonce).await
    }
}
