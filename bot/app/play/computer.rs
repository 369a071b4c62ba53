//! The computer's turn: think outside any transaction, then commit if nothing has changed.

use std::sync::Arc;

use anyhow::Context;
use foxgeese_engine::{Move, is_ahead};

use super::results::save;
use super::{Host, Result};
use crate::game::{
    ComputerTask, Game, GameId, OfferKind, PLIES_BETWEEN_DRAW_OFFERS, Refusal, Round, Seat,
};

const COMPUTER: Seat = Seat::Second;

enum Decision {
    Play(Move),
    AcceptDraw,
    DeclineDraw,
}

impl Host {
    /// Does all that the computer owes this game, or waits for whoever has that in hand.
    /// Says whether this call changed the game.
    pub async fn let_computer_play(&self, id: GameId) -> Result<bool> {
        let mut changed = false;
        loop {
            let Some((game, task)) = self.computer_task(id).await? else {
                return Ok(changed);
            };
            let _claim = match self.thinking.claim((id, game.version, task)) {
                Ok(claim) => claim,
                Err(done) => {
                    done.await;
                    continue;
                }
            };
            // Somebody may have finished it between the look and the claim.
            let still_owed = self.computer_task(id).await?;
            if still_owed.is_none_or(|(now, owed)| (now.version, owed) != (game.version, task)) {
                continue;
            }
            let decision = self.think(game.in_play()?.clone(), task).await?;
            changed |= self.commit_decision(&game, decision).await?;
        }
    }

    async fn computer_task(&self, id: GameId) -> Result<Option<(Game, ComputerTask)>> {
        let game = self.store.glance().await?.game(id).await?;
        Ok(game.and_then(|game| game.computer_task().map(|task| (game, task))))
    }

    async fn think(&self, round: Round, task: ComputerTask) -> anyhow::Result<Decision> {
        let (search, seed) = (
            Arc::clone(&self.surroundings.search),
            self.surroundings.moment().seed,
        );
        let decide = move || match task {
            ComputerTask::Move(level) => search(&round.history, level, seed).map(Decision::Play),
            ComputerTask::AnswerDraw
                if round.plies() < PLIES_BETWEEN_DRAW_OFFERS
                    || is_ahead(&round.history, round.side_of(COMPUTER)) =>
            {
                Some(Decision::DeclineDraw)
            }
            ComputerTask::AnswerDraw => Some(Decision::AcceptDraw),
        };
        self.searching
            .run(decide)
            .await?
            .context("the search found no move")
    }

    /// Drops the decision if the player has undone or resigned meanwhile.
    async fn commit_decision(&self, seen: &Game, decision: Decision) -> Result<bool> {
        let mut db = self.store.write().await?;
        let moment = self.surroundings.moment();
        let Some(before) = db
            .game(seen.id)
            .await?
            .filter(|now| now.version == seen.version)
        else {
            return Ok(false);
        };
        let mut game = before.clone();
        let done = match decision {
            Decision::Play(chosen) => game.play(COMPUTER, chosen, moment),
            Decision::AcceptDraw => game
                .accept_offer(COMPUTER, OfferKind::Draw, moment)
                .map(drop),
            Decision::DeclineDraw => game.decline_offer(COMPUTER, OfferKind::Draw, moment.now),
        };
        if done == Err(Refusal::OfferGone) {
            return Ok(false);
        }
        done?;
        save(&mut db, &before, &mut game, moment.now).await?;
        db.commit().await?;
        Ok(true)
    }
}
