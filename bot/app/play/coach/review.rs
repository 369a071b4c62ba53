//! Hints, reviews, retries, and the offer of the tutorial.

use std::sync::Arc;

use anyhow::Context;
use foxgeese_engine::Move;
use foxgeese_engine::coach::{self, Hint, Lesson, Mistake, Retried, Review};

use crate::basics::{GameId, UserId};
use crate::coach::{NamedRound, PastRound};
use crate::game::{BySeat, Caller, Closure, NextGame, Refusal, Round, RoundId};
use crate::lists::RoundSummary;
use crate::play::game::next_game::create_next_game;
use crate::play::game::save::save;
use crate::play::{CoachService, Result};
use crate::store::Writer;

impl CoachService {
    pub async fn hint(&self, round: &Round) -> Result<Hint> {
        let (history, chain) = (round.history.clone(), round.chain);
        let found = self.pools.coach.run(move || coach::hint(&history, chain));
        Ok(found.await?.context("the search found no hint")?)
    }

    /// Loads a round to review or retry, as [`Self::round_to_replay`] finds it.
    pub async fn past_round(
        &self,
        caller: &Caller,
        named: Option<NamedRound>,
    ) -> Result<PastRound> {
        let past = self
            .round_to_replay(caller, named)
            .await?
            .open_to_advice()?;
        self.check_start_is_free(caller.user, &past).await?;
        let positions = past.round().history.positions();
        (self.check_is_no_copy(caller.user, past.game(), positions)).await?;
        Ok(past)
    }

    /// Loads the named round, else the caller's latest in this channel, else their only one.
    pub async fn round_to_replay(
        &self,
        caller: &Caller,
        named: Option<NamedRound>,
    ) -> Result<PastRound> {
        let named = match named {
            Some(named) => named,
            None => self.latest_round(caller).await?.into(),
        };
        self.visibility.check_visible(caller, named.game).await?;
        let details = self.store.read_latest().await?.details(named.game).await?;
        let details = details.ok_or(Refusal::NoSuchGame)?;
        Ok(PastRound::new(details, named.index, caller.user)?)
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
        let history = past.round().history.clone();
        let analyse = Arc::clone(&self.dependencies.review);
        let work = (self.pools.long_jobs).run(move || Arc::new(analyse(&history)));
        // Both players often ask at once, and then the second waits for the first one's result.
        Ok(self.reviews.get_or_insert_async(&past.id, work).await?)
    }

    pub async fn line(&self, past: &PastRound, mistake: Mistake) -> Result<Vec<Move>> {
        let history = past.round().history.clone();
        Ok(self.pools.coach.run(move || mistake.line(&history)).await?)
    }

    /// The lesson that teaches how to avoid the mistake.
    pub async fn lesson_for(&self, past: &PastRound, mistake: Mistake) -> Result<&'static Lesson> {
        let history = past.round().history.clone();
        let theme = self
            .pools
            .coach
            .run(move || mistake.lesson(&history))
            .await?;
        Ok(Lesson::named(theme.as_str()).context("the course has no lesson on this theme")?)
    }

    /// Compares the legal move `tried` with the one at `ply`.
    pub async fn judge_retry(
        &self,
        past: &PastRound,
        review: &Arc<Review>,
        ply: usize,
        tried: Move,
    ) -> Result<Retried> {
        let (history, review) = (past.round().history.clone(), Arc::clone(review));
        Ok(self
            .pools
            .coach
            .run(move || review.retry(&history, ply, tried))
            .await?)
    }

    /// Starts a game from a review. It ends the caller's last such game, so that they do not pile up.
    pub async fn play_on_from(
        &self,
        caller: &Caller,
        past: &PastRound,
        plies: usize,
        tried: Option<Move>,
    ) -> Result<GameId> {
        let next_game = past.play_on(caller.user, plies, tried)?;
        let mut db = self.store.write().await?;
        if let Some(id) = db.open_retry(caller.user, caller.place.scope).await? {
            let before = db.game(id).await?.ok_or(Refusal::NoSuchGame)?;
            let (mut game, now) = (before.clone(), self.dependencies.now());
            game.stop(Closure::Abandoned, now);
            save(&mut db, &before, &mut game, now).await?;
        }
        let game = self.begin_practice(&mut db, caller, next_game).await?;
        db.mark_as_retry(game).await?;
        db.commit().await?;
        Ok(game)
    }

    /// Starts a game against the computer from a round that is already under way.
    pub(super) async fn begin_practice(
        &self,
        db: &mut Writer,
        caller: &Caller,
        next_game: NextGame,
    ) -> Result<GameId> {
        let moment = self.dependencies.moment();
        db.upsert_member(caller.user, caller.place.scope, &caller.name)
            .await?;
        let users = BySeat([Some(caller.user), None]);
        let mut game = create_next_game(db, caller, users, next_game, moment).await?;
        db.save_game(None, &mut game, moment.now).await?;
        Ok(game.id)
    }

    /// Records that the tutorial was offered, and returns whether this is the first time.
    pub async fn record_tutorial_offer(&self, user: UserId) -> Result<bool> {
        if self.store.read().await?.was_tutorial_offered(user).await? {
            return Ok(false);
        }
        let mut db = self.store.write().await?;
        let is_new = db.mark_tutorial_offered(user).await?;
        db.commit().await?;
        Ok(is_new)
    }
}
