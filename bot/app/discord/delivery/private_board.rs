//! The pass of a private game. Only an interaction's token reaches its board, so nothing is owed:
//! what cannot be sent now waits for the player's next click.

use std::sync::Arc;

use super::answered::Answered;
use super::drawing::Drawing;
use super::slot::{Slot, Work};
use crate::discord::client::{Handle, Payload, Rest, Sent};
use crate::game::{GameDetails, Posting};

pub struct PrivateBoard<'a> {
    pub details: GameDetails,
    pub rest: &'a Rest,
    pub drawing: &'a Drawing,
    pub slot: &'a Arc<Slot>,
}

impl PrivateBoard<'_> {
    /// Gives where the board then is, and what it shows.
    pub async fn catch_up(mut self, work: Work) -> Posting {
        let answers = work.answers.into_iter();
        let replaced: Vec<Handle> = answers.filter_map(|answer| self.adopt(answer)).collect();
        let game = self.details.game.id;
        if let Some(handle) = self.slot.handle()
            && let Err(failure) = self.send(&handle, work.redraw).await
        {
            failure.log(game);
        }
        for handle in replaced {
            if let Err(failure) = self.rest.delete_by_token(&handle).await {
                failure.log(game);
            }
        }
        self.details.posting
    }

    /// Makes the answer's message the board. Gives the way to the one that it replaces, if there is one.
    fn adopt(&mut self, answer: Answered) -> Option<Handle> {
        let posting = &mut self.details.posting;
        let sent = answer.delivered.filter(|_| answer.round >= posting.round)?;
        let is_replaced = |old: &Handle| {
            let messages = old.message.zip(sent.handle.message);
            answer.round == posting.round && messages.is_some_and(|(old, new)| old != new)
        };
        let replaced = self.slot.handle().filter(is_replaced);
        (posting.channel, posting.message) = (answer.channel, sent.handle.message);
        (posting.round, posting.shown) = (answer.round, sent.display_version);
        posting.pictures_refused = sent.pictures_refused;
        self.slot.set_handle(sent.handle);
        replaced
    }

    /// Brings the board up to date. If its round is over, it stays, and the next one's follows it.
    async fn send(&mut self, handle: &Handle, redraw: bool) -> Sent<()> {
        let GameDetails { game, posting, .. } = &self.details;
        let (version, last, round) = (game.display_version, game.round_index(), posting.round);
        if redraw || posting.shown < version {
            let payload = self.draw(round.min(last)).await?;
            let _writing = self.slot.begin_write(version, round);
            self.rest.edit_by_token(handle, &payload).await?;
            self.details.posting.shown = version;
        }
        if round < last {
            let payload = self.draw(last).await?;
            let _writing = self.slot.begin_write(version, last);
            let next = self.rest.follow_up(handle, &payload, true).await?;
            (self.details.posting.message, self.details.posting.round) = (next.message, last);
            self.slot.set_handle(next);
        }
        Ok(())
    }

    async fn draw(&self, round: usize) -> Sent<Payload> {
        let picked = self.slot.picked(self.details.game.move_version);
        self.drawing.board(&self.details, round, picked, None).await
    }
}
