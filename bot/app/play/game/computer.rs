//! The computer's turn: think outside any transaction, then commit if nothing has changed.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use foxgeese_engine::{History, Move, is_ahead, is_dead};

use super::save::save;
use crate::game::{ComputerTask, OfferKind, PLIES_BETWEEN_DRAW_OFFERS, Refusal, Round, Seat};
use crate::play::{GameService, Result};
use crate::posting::GameDetails;

const COMPUTER: Seat = Seat::Second;

enum Decision {
    Play(Move),
    PlayAndOfferDraw(Move),
    AcceptDraw,
    DeclineDraw,
}

impl Decision {
    fn playing(chosen: Move, history: &History) -> Self {
        let mut after = history.clone();
        if after.play(chosen).is_ok() && is_dead(&after) {
            Self::PlayAndOfferDraw(chosen)
        } else {
            Self::Play(chosen)
        }
    }
}

impl GameService {
    pub fn wait_for_computer(&self) -> Duration {
        (self.dependencies.wait_for_computer)()
    }

    /// Runs the computer's pending tasks in this game, or waits for whoever is running them. Returns the
    /// resulting game, which is reloaded only if somebody else has changed it.
    pub async fn let_computer_play(&self, mut details: GameDetails) -> Result<GameDetails> {
        while let Some(task) = details.game.computer_task() {
            let game = &details.game;
            match self.thinking.claim((game.id, game.move_version, task)) {
                Err(done) => done.await,
                // Another caller may have finished the task just before this claim.
                Ok(_claim) if self.store.read_latest().await?.is_current(game).await? => {
                    let decision = self.think(game.in_play()?.clone(), task).await?;
                    details = self.commit_decision(details, task, decision).await?;
                    continue;
                }
                Ok(_) => {}
            }
            details = self.load(game.id).await?;
        }
        Ok(details)
    }

    async fn think(&self, round: Round, task: ComputerTask) -> anyhow::Result<Decision> {
        let search = Arc::clone(&self.dependencies.search);
        let seed = self.dependencies.moment().seed;
        let decide = move || match task {
            ComputerTask::Move(level) => search(&round.history, level, seed)
                .map(|chosen| Decision::playing(chosen, &round.history)),
            ComputerTask::AnswerDraw
                if round.plies() < PLIES_BETWEEN_DRAW_OFFERS
                    || is_ahead(&round.history, round.side_of(COMPUTER)) =>
            {
                Some(Decision::DeclineDraw)
            }
            ComputerTask::AnswerDraw => Some(Decision::AcceptDraw),
        };
        let decided = self.pools.computer.run(decide).await?;
        decided.context("the search found no move")
    }

    /// Applies and saves the decision, unless the player has undone, resigned or withdrawn meanwhile.
    async fn commit_decision(
        &self,
        mut details: GameDetails,
        task: ComputerTask,
        decision: Decision,
    ) -> Result<GameDetails> {
        let (mut db, move_version) = (self.store.write().await?, details.game.move_version);
        let moment = self.dependencies.moment();
        if !db.is_current(&details.game).await? {
            let reloaded = db.details(details.game.id).await?;
            details = reloaded.ok_or(Refusal::NoSuchGame)?;
        }
        let (before, game) = (details.game.clone(), &mut details.game);
        let is_still_owed = task != ComputerTask::AnswerDraw || game.computer_task() == Some(task);
        if game.move_version != move_version || !is_still_owed {
            return Ok(details);
        }
        match decision {
            Decision::Play(chosen) => game.play(COMPUTER, chosen, moment)?,
            Decision::PlayAndOfferDraw(chosen) => {
                game.play(COMPUTER, chosen, moment)?;
                game.offer_draw_as_computer(moment);
            }
            Decision::AcceptDraw => _ = game.accept_offer(COMPUTER, OfferKind::Draw, moment)?,
            Decision::DeclineDraw => game.decline_offer(COMPUTER, OfferKind::Draw, moment.now)?,
        }
        save(&mut db, &before, game, moment.now).await?;
        db.load_records(&mut details).await?;
        db.commit().await?;
        Ok(details)
    }
}
