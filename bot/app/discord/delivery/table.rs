//! Brings a tournament's match to a table, and to another if that one closes.

use std::time::Duration;

use futures_util::future::join_all;

use super::sync::GameSync;
use super::transient;
use crate::basics::{ChannelId, GameId, MessageId, TournamentId};
use crate::discord::client::{Failure, Sent};
use crate::game::Pace;
use crate::play::Result;
use crate::posting::{NewTable, OldBoard, OldBoardKind, Seating, TableSearch};
use crate::view::table;

/// After this many failed syncs a match does without a new table, in case only threads are failing.
const TRIES_TO_OPEN: u32 = 2;
/// Discord lists a quiet thread for this long. That is longer than a rapid round, or any slower move.
const RAPID_TABLE_STAYS: Duration = Duration::from_hours(1);
const SLOW_TABLE_STAYS: Duration = Duration::from_hours(72);

impl GameSync<'_> {
    pub async fn take_table(&mut self) -> Sent<()> {
        let (details, posting) = (&self.board.details, &self.delivery.play.posting);
        // A board that a player's command has put in a channel stays there.
        let (Some(id), None) = (details.game.terms.tournament, details.posting.message) else {
            self.board.details.posting.routing.thread_step = None;
            return Ok(());
        };
        let seating = match posting.find_table(id, details).await.map_err(transient)? {
            TableSearch::Seated(seating) => seating,
            TableSearch::Open(table) => match self.open_table(id, table).await {
                Ok(thread) => {
                    self.opened_table = Some(thread);
                    let seated = posting.record_new_table(id, details, table, thread);
                    seated.await.map_err(transient)?
                }
                Err(failure @ (Failure::Transient(_) | Failure::Unheard(_)))
                    if details.posting.failures < TRIES_TO_OPEN =>
                {
                    return Err(failure);
                }
                Err(failure) => {
                    tracing::debug!(%failure, "a table was not opened");
                    self.do_without(id, table).await.map_err(transient)?
                }
            },
        };
        if let Some(thread) = seating.table {
            let invalid = self.delivery.rest.invalid_requests();
            invalid.note_thread(thread, details.posting.channel);
            self.board.details.posting.sit_at(thread);
        }
        self.follow(seating.superseded).await?;
        self.board.details.posting.routing.thread_step = None;
        self.record_progress().await
    }

    /// Moves the match from a table that is deleted or locked to another.
    pub async fn change_table(&mut self, closed: ChannelId) -> Sent<()> {
        if let Some(id) = self.board.details.game.terms.tournament {
            let posting = &self.delivery.play.posting;
            posting.close_table(id, closed).await.map_err(transient)?;
            self.board.leave_table();
            self.remove_notice_of(closed);
            self.record_progress().await?;
        }
        self.take_table().await
    }

    /// Call this once the channel has taken a board that `table` refused.
    pub async fn give_up_table(&mut self, table: ChannelId) -> Sent<()> {
        let (game, posting) = (&self.board.details.game, &self.delivery.play.posting);
        let Some(id) = game.terms.tournament else {
            return Ok(());
        };
        let superseded = posting.record_refusing_table(id, game.id, table).await;
        self.remove_notice_of(table);
        self.follow(superseded.map_err(transient)?).await
    }

    /// Queues the removal of Discord's notice of a table that is out of use. It has the thread's id.
    fn remove_notice_of(&mut self, table: ChannelId) {
        self.board.old_boards.push(OldBoard {
            channel: self.board.details.posting.channel,
            message: MessageId(table.0),
            kind: OldBoardKind::Replaced { unseen_ping: None },
        });
    }

    async fn open_table(&self, id: TournamentId, new: NewTable) -> Sent<ChannelId> {
        let (details, rest) = (&self.board.details, &self.delivery.rest);
        let (game, channel) = (&details.game, details.posting.channel);
        let name = table::name(game.terms.language, details, id, new.number);
        if let Some(other) = new.left_by {
            self.delivery.wait_for_sends(other).await;
        }
        if new.may_exist
            && let Some(thread) = rest.find_thread(game.scope, channel, &name).await?
        {
            return Ok(thread);
        }
        let stays = match game.terms.mode.pace() {
            Some(Pace::Rapid) => RAPID_TABLE_STAYS,
            _ => SLOW_TABLE_STAYS,
        };
        rest.start_bare_thread(channel, &name, stays).await
    }

    /// Shares a table, which another match may be about to open, in place of the `new` one.
    async fn do_without(&self, id: TournamentId, new: NewTable) -> Result<Seating> {
        let (details, posting) = (&self.board.details, &self.delivery.play.posting);
        let opening = posting
            .record_unopened_table(id, details.game.id, new)
            .await?;
        join_all(
            opening
                .into_iter()
                .map(|it| self.delivery.wait_for_sends(it)),
        )
        .await;
        posting.share_table(id, details).await
    }

    /// Lets the `superseded` matches finish their messages, so that this board comes below them.
    /// In the tournament's channel, it also replaces them.
    async fn follow(&mut self, superseded: Vec<GameId>) -> Sent<()> {
        for id in superseded {
            self.delivery.wait_for_sends(id).await;
            if !self.board.details.is_without_table() {
                continue;
            }
            let earlier = self.delivery.play.game.details(id).await;
            let posting = earlier.map_err(transient)?.map(|it| it.posting);
            self.board.old_boards.extend(posting.and_then(|posting| {
                Some(OldBoard {
                    channel: posting.channel,
                    message: posting.message?,
                    kind: OldBoardKind::Replaced { unseen_ping: None },
                })
            }));
        }
        Ok(())
    }
}
