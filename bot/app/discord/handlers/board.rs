//! Answering an action with the game's board, and the computer's reply in it.

use std::pin::pin;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use tokio::time::timeout_at;

use super::send::Answers;
use crate::basics::GameId;
use crate::discord::client::{AccessCache, Responder, Rest};
use crate::discord::delivery::{Answering, Delivery, Placement};
use crate::discord::input::Throttle;
use crate::game::Action;
use crate::play::{Result, Services};
use crate::posting::GameDetails;
use crate::view::notice;

/// Why a player gets a link to a board in another channel.
#[derive(Clone, Copy, PartialEq)]
enum LinkReason {
    Begun,
    Acted,
    Looked,
}

#[derive(Clone, Copy)]
pub(super) struct Boards<'a> {
    pub play: &'a Services,
    pub rest: &'a Rest,
    pub delivery: &'a Arc<Delivery>,
    pub access_cache: &'a AccessCache,
    pub throttle: &'a Throttle,
    pub responder: &'a Responder,
    pub answers: Answers<'a>,
}

impl Boards<'_> {
    pub(super) async fn show_new(&self, id: GameId) -> Result<()> {
        self.show_begun(self.delivery.begin_answer(id), id).await
    }

    /// Shows a new game in the caller's channel, or links to it if it goes to the home channel.
    pub(super) async fn show_begun(&self, answering: Answering, id: GameId) -> Result<()> {
        let mut details = self.play.game.load(id).await?;
        self.route_to_home(&mut details).await?;
        if details.posting.channel == self.responder.caller.place.channel {
            return self.show(answering, details, Placement::NewMessage).await;
        }
        drop(answering);
        self.link_to_board(id, LinkReason::Begun).await
    }

    /// Answers with a link to the board, or with the board itself if its own channel refuses it.
    async fn link_to_board(&self, id: GameId, reason: LinkReason) -> Result<()> {
        let (has_changed, acted) = (reason != LinkReason::Looked, reason == LinkReason::Acted);
        let (details, is_refused) = self.show_in_own_channel(id, has_changed).await?;
        if is_refused {
            let answering = self.delivery.begin_answer(id);
            return self.show(answering, details, Placement::NewMessage).await;
        }
        if acted && !self.responder.is_reply_pending().await {
            return Ok(());
        }
        let link = notice::elsewhere(self.responder.caller.language, &details, acted);
        self.answers.send_ephemeral(link).await
    }

    /// Shows the game in a new message, after an action that was not a click on its board.
    pub(super) async fn show_in_new_message(
        &self,
        answering: Answering,
        details: GameDetails,
        action: &Action,
    ) -> Result<()> {
        if self.keeps_channel(&details, action).await {
            drop(answering);
            let reason = match action {
                Action::Look => LinkReason::Looked,
                _ => LinkReason::Acted,
            };
            return self.link_to_board(details.game.id, reason).await;
        }
        self.show(answering, details, Placement::NewMessage).await
    }

    /// Shows the game, with the computer's reply if that comes quickly, and otherwise again when it does.
    pub(super) async fn show(
        &self,
        answering: Answering,
        details: GameDetails,
        placement: Placement,
    ) -> Result<()> {
        let id = details.game.id;
        let task = details.game.computer_task();
        let computers_turn = task.map(|_| self.computer_plays(details.clone()));
        let mut thinking = pin!(OptionFuture::from(computers_turn).map(Option::flatten));
        let until = self.responder.address.received + self.play.game.wait_for_computer();
        let in_time = timeout_at(until, &mut thinking).await;
        let is_late = in_time.is_err();
        let details = in_time.ok().flatten().unwrap_or(details);
        let (shown, moved_late) =
            tokio::join!(answering.send(self.responder, details, placement), async {
                is_late && thinking.await.is_some()
            });
        // The action is committed, so an apology that says "try again" would mislead.
        if let Err(error) = shown {
            tracing::error!(game = %id, %error, "cannot show a game");
        }
        if moved_late {
            self.delivery.spawn_sync(id);
        }
        if self.responder.is_reply_pending().await {
            self.answers
                .send_ephemeral(notice::not_shown(self.responder.caller.language))
                .await?;
        }
        Ok(())
    }

    /// Plays the computer's move. After a failure the move stays pending, and is retried later.
    async fn computer_plays(&self, details: GameDetails) -> Option<GameDetails> {
        let game = details.game.id;
        let played = self.play.game.let_computer_play(details).await;
        played
            .inspect_err(|error| tracing::error!(%game, %error, "the computer cannot move"))
            .ok()
    }
}
