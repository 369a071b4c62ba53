//! Creates a game's thread, and updates the summary message that links to it from the parent channel.
//!
//! Every step is idempotent, and is recorded before any step that depends on it.

use futures_util::future::join_all;

use super::sync::GameSync;
use super::{ignore_refusal, transient};
use crate::discord::client::Sent;
use crate::posting::{Shown, Summary};
use crate::view::thread;

impl GameSync<'_> {
    /// Starts the thread and moves the board into it. If Discord refuses a thread, the board stays.
    pub async fn start_thread(&mut self) -> Sent<()> {
        self.board.details.posting.shown = Shown::Unknown;
        if self.board.details.posting.routing.summary.is_none() {
            self.choose_summary().await?;
        }
        let (details, rest) = (&self.board.details, &self.delivery.rest);
        let name = thread::name(details.game.terms.language, details);
        match details.posting.routing.summary {
            Some(summary) if rest.start_thread(summary, &name).await? => {
                self.board.move_into_thread(summary);
            }
            _ => {
                let routing = &mut self.board.details.posting.routing;
                (routing.thread_step, routing.summary) = (None, None);
            }
        }
        self.record_progress().await
    }

    /// Makes the challenge's message the thread's summary, or posts a placeholder if there is no message.
    async fn choose_summary(&mut self) -> Sent<()> {
        if self.board.details.posting.message.is_none() {
            self.draw(None).await?;
        }
        let posting = &mut self.board.details.posting;
        posting.routing.summary = posting.message.map(|message| Summary {
            channel: posting.channel,
            message,
            state: None,
        });
        self.record_progress().await
    }

    /// Adds the players to the thread. This runs before the board is posted, since Discord posts a line for
    /// each player. A player who cannot be added can still play.
    pub async fn add_players(&mut self) -> Sent<()> {
        let (details, rest) = (&mut self.board.details, &self.delivery.rest);
        if let Some(thread) = details.posting.routing.summary.map(Summary::thread) {
            let players = details.game.seats.0.iter().filter_map(|seat| seat.user);
            let added = join_all(players.map(|user| rest.add_to_thread(thread, user))).await;
            added.into_iter().try_for_each(ignore_refusal)?;
        }
        details.posting.routing.thread_step = None;
        Ok(())
    }

    /// Reposts the board, since a new message keeps Discord from archiving the thread and an edit does not.
    pub async fn keep_thread_active(&mut self) -> Sent<()> {
        ignore_refusal(self.repost(None).await)?;
        self.board.details.posting.posted_at = Some(self.delivery.play.now());
        Ok(())
    }

    /// Edits the thread's summary if it is stale. A summary that has been deleted is not posted again.
    pub async fn update_summary(&mut self) -> Sent<()> {
        let (details, delivery) = (&mut self.board.details, self.delivery);
        let Some(owed) = details.pending_summary() else {
            return Ok(());
        };
        let mut written = None;
        // Another game of the thread may be writing too, so each writer reads again afterwards.
        loop {
            let games = delivery.play.posting.games_in_thread(owed.message).await;
            let mut games = games.map_err(transient)?;
            if let Some(own) = games.iter_mut().find(|it| it.game.id == details.game.id) {
                own.posting.channel = details.posting.channel;
            }
            let language = games.first().map(|first| first.game.terms.language);
            let message = language.and_then(|language| thread::summary(language, &games));
            let Some(message) = message.filter(|it| written.as_ref() != Some(&it.text)) else {
                break;
            };
            written = Some(message.text.clone());
            let (rest, payload) = (&delivery.rest, message.into());
            let edited = rest.edit_lasting(owed.channel, owed.message, &payload);
            ignore_refusal(edited.await)?;
        }
        details.posting.routing.summary = Some(owed);
        Ok(())
    }
}
