//! Answering an action with the game's board, and the computer's reply in it.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout_at;

use super::Bot;
use super::send::Answer;
use super::show::Occasion;
use crate::game::{GameId, Mode};
use crate::play::Result;
use crate::view::notice;

/// Just under the second after which the interaction would be deferred.
const WAIT_FOR_COMPUTER: Duration = Duration::from_millis(900);

impl Bot {
    pub(super) async fn show(&self, id: GameId, occasion: Option<Occasion<'_>>) -> Result<()> {
        self.delivery
            .answer(self.delivery.begin_answer(id), occasion.unwrap())
            .await
    }

    pub(super) async fn catch_up(&self, id: GameId) {
        self.delivery.catch_up(id);
    }

    /// Shows the game, with the computer's reply if that comes quickly, and otherwise again when it does.
    pub(super) async fn present(
        &self,
        id: GameId,
        mode: Mode,
        occasion: Occasion<'_>,
    ) -> Result<()> {
        let (responder, answering) = (occasion.responder, self.delivery.begin_answer(id));
        let mut thinking = pin!(async { mode.level().is_some() && self.computer_plays(id).await });
        let replied = timeout_at(
            responder.address.received + WAIT_FOR_COMPUTER,
            &mut thinking,
        )
        .await
        .is_ok();
        let (shown, replied_late) =
            tokio::join!(self.delivery.answer(answering, occasion), async {
                !replied && thinking.await
            });
        // The action is committed, so an apology that says "try again" would mislead.
        if let Err(error) = shown {
            tracing::error!(game = %id, %error, "cannot show a game");
        }
        if responder.is_awaited().await {
            self.send(responder, Answer::Private(notice::not_shown()))
                .await?;
        }
        if replied_late {
            self.catch_up(id).await;
        }
        Ok(())
    }

    /// Says whether the game changed. After a failure the move stays owed, and is tried again.
    async fn computer_plays(&self, id: GameId) -> bool {
        let played = self.host.let_computer_play(id).await;
        played
            .inspect_err(|error| tracing::error!(game = %id, %error, "the computer cannot move"))
            .unwrap_or(false)
    }
}
