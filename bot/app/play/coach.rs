//! Hints, reviews, retries, and the offer of the tutorial.

use std::sync::Arc;

use anyhow::Context;
use foxgeese_engine::coach::{self, Hint, Review};

use super::sequel::begin_sequel;
use super::{GameService, Result};
use crate::basics::{GameId, UserId};
use crate::game::{BySeat, Caller, Refusal, Round, RoundId, RoundSummary, Sequel};
use crate::store::Writer;
use crate::training::{NamedRound, PastRound};

impl GameService {
    pub async fn hint(&self, round: &Round) -> Result<Hint> {
        let (history, chain) = (round.history.clone(), round.chain);
        let found = self
            .lanes
            .coach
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
        self.check_visible(caller, named.game).await?;
        let details = self.details(named.game).await?;
        Ok(PastRound::new(
            details.ok_or(Refusal::NoSuchGame)?,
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
        let (history, analyse) = (
            past.round().history.clone(),
            Arc::clone(&self.dependencies.review),
        );
        let work = self
            .lanes
            .long_jobs
            .run(move || Arc::new(analyse(&history)));
        // Both players often ask at once, and then the second waits for the first's.
        Ok(self.reviews.get_or_insert_async(&past.id, work).await?)
    }

    pub async fn retry(&self, caller: &Caller, past: &PastRound, plies: usize) -> Result<GameId> {
        let mut db = self.store.write().await?;
        let sequel = past.retry(caller.user, plies);
        let game = self.begin_practice(&mut db, caller, sequel).await?;
        db.commit().await?;
        Ok(game)
    }

    /// Seats the caller against the computer, in a round that is under way.
    pub(super) async fn begin_practice(
        &self,
        db: &mut Writer,
        caller: &Caller,
        sequel: Sequel,
    ) -> Result<GameId> {
        let moment = self.dependencies.moment();
        db.enrol(caller.user, caller.place.scope, &caller.name)
            .await?;
        let users = BySeat([Some(caller.user), None]);
        let mut game = begin_sequel(db, caller, users, sequel, moment).await?;
        db.save_game(None, &mut game, moment.now).await?;
        Ok(game.id)
    }

    /// Notes that the player has had the offer, and says whether this is the first time.
    pub async fn note_tutorial_offer(&self, user: UserId) -> Result<bool> {
        if self.store.read().await?.knows_of_tutorial(user).await? {
            return Ok(false);
        }
        let mut db = self.store.write().await?;
        let is_new = db.mark_tutorial_offered(user).await?;
        db.commit().await?;
        Ok(is_new)
    }
}
