//! Hints, reviews, retries, and the offer of the tutorial.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Context;
use foxgeese_engine::coach::{self, Hint, Review};
use parking_lot::Mutex;

use super::start::begin_sequel;
use super::{Host, Result};
use crate::game::{
    BySeat, Caller, Game, NamedRound, PastRound, Refusal, Round, RoundId, RoundSummary, UserId,
};

const REVIEWS_KEPT: usize = 128;

/// The latest reviews, so that stepping through one costs no search. A finished round never changes.
#[derive(Default)]
pub(super) struct Reviews(Mutex<VecDeque<(RoundId, Arc<Review>)>>);

impl Reviews {
    fn get(&self, id: RoundId) -> Option<Arc<Review>> {
        let kept = self.0.lock();
        let (_, review) = kept.iter().find(|(round, _)| *round == id)?;
        Some(Arc::clone(review))
    }

    fn keep(&self, id: RoundId, review: Review) -> Arc<Review> {
        let (mut kept, review) = (self.0.lock(), Arc::new(review));
        kept.truncate(REVIEWS_KEPT - 1);
        kept.push_front((id, Arc::clone(&review)));
        review
    }
}

impl Host {
    pub async fn hint(&self, round: &Round) -> Result<Hint> {
        let (history, chain) = (round.history.clone(), round.chain);
        let found = self
            .searching
            .run(move || coach::hint(&history, chain))
            .await?;
        Ok(found.context("the search found no hint")?)
    }

    /// The round named, else the caller's latest in this channel, else their only one.
    pub async fn past_round(
        &self,
        caller: &Caller,
        named: Option<NamedRound>,
    ) -> Result<PastRound> {
        let named = match named {
            Some(named) => named,
            None => self.latest_round(caller).await?.into(),
        };
        let table = self.table(named.game).await?;
        let table = table.filter(|table| table.game.scope == caller.place.scope);
        Ok(PastRound::new(
            table.ok_or(Refusal::NoSuchGame)?,
            named.index,
            caller.user,
        )?)
    }

    async fn latest_round(&self, caller: &Caller) -> Result<RoundId> {
        let rounds = self.past_rounds_of(caller).await?;
        let here = |round: &&RoundSummary| round.game.channel == caller.place.channel;
        match (rounds.iter().find(here), &rounds[..]) {
            (Some(round), _) | (None, [round]) => Ok(round.id()),
            (None, []) => Err(Refusal::NoFinishedRound.into()),
            (None, _) => Err(Refusal::WhichRound.into()),
        }
    }

    /// The caller's finished rounds here, the latest first.
    pub async fn past_rounds_of(&self, caller: &Caller) -> Result<Vec<RoundSummary>> {
        let mut db = self.store.read().await?;
        Ok(db.past_rounds_of(caller.user, caller.place.scope).await?)
    }

    pub async fn review(&self, past: &PastRound) -> Result<Arc<Review>> {
        if let Some(review) = self.reviews.get(past.id) {
            return Ok(review);
        }
        let (id, history) = (past.id, past.round().history.clone());
        let (reviews, analyse) = (
            Arc::clone(&self.reviews),
            Arc::clone(&self.surroundings.review),
        );
        // Both players often ask at once, so the second may find it done by its turn.
        let work = move || {
            reviews
                .get(id)
                .unwrap_or_else(|| reviews.keep(id, analyse(&history)))
        };
        Ok(self.studying.run(work).await?)
    }

    pub async fn retry(&self, caller: &Caller, past: &PastRound, plies: usize) -> Result<Game> {
        let mut db = self.store.write().await?;
        let (sequel, moment) = (past.retry(caller.user, plies), self.surroundings.moment());
        db.enrol(caller.user, caller.place.scope, &caller.name)
            .await?;
        let users = BySeat([Some(caller.user), None]);
        let game = begin_sequel(&mut db, caller, users, sequel, moment).await?;
        db.save_game(None, &game, moment.now).await?;
        db.commit().await?;
        Ok(game)
    }

    /// Says yes once for each player.
    pub async fn is_new_to_tutorial(&self, user: UserId) -> Result<bool> {
        if self.store.read().await?.knows_of_tutorial(user).await? {
            return Ok(false);
        }
        let mut db = self.store.write().await?;
        let is_new = db.mark_tutorial_offered(user).await?;
        db.commit().await?;
        Ok(is_new)
    }
}
