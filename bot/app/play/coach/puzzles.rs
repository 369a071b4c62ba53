//! Opening a puzzle, trying a move in it, giving up, and sharing a result.

use foxgeese_engine::Move;
use foxgeese_engine::coach::Puzzle;

use super::trainer::record_training;
use crate::basics::{Day, Timestamp, UserId};
use crate::coach::{PuzzleDetails, PuzzleId, PuzzleSession, PuzzleStatus, Tap, Training, WrongTry};
use crate::game::{Caller, Refusal};
use crate::play::club::plan;
use crate::play::{CoachService, Result};
use crate::records::Streak;
use crate::schedule::ServerJob;
use crate::store::Writer;

impl CoachService {
    /// Opens today's puzzle, with the caller's progress so far.
    pub async fn daily_puzzle(&self, caller: &Caller) -> Result<PuzzleDetails> {
        let (mut db, today) = (self.store.write().await?, self.dependencies.now().day());
        let id = PuzzleId::Daily(today);
        let session = match db.puzzle_session(caller.user, id).await? {
            Some(session) => session,
            None => {
                let puzzle = db.pin_puzzle(today, Puzzle::daily(today.0)).await?;
                let mut session = PuzzleSession::new(id, puzzle);
                db.apply_kept_puzzle(caller.user, today, &mut session)
                    .await?;
                db.insert_session(caller.user, &session).await?;
                session
            }
        };
        credit(&mut db, caller, &session, self.dependencies.now()).await?;
        db.commit().await?;
        self.sheet(caller.user, session).await
    }

    pub async fn puzzle(&self, user: UserId, id: PuzzleId) -> Result<PuzzleDetails> {
        self.sheet(user, self.puzzle_session(user, id).await?).await
    }

    /// `plies` is how many moves the tapped message showed. A tap on a stale message plays nothing.
    pub async fn tap_in_puzzle(
        &self,
        caller: &Caller,
        (id, plies): (PuzzleId, usize),
        tap: Tap,
    ) -> Result<(PuzzleDetails, Option<WrongTry>)> {
        let mut session = self.puzzle_session(caller.user, id).await?;
        let is_current =
            session.progress == PuzzleStatus::Open && session.history.moves().len() == plies;
        let mut wrong = None;
        if is_current && let Some(played) = tap.played(&session.history)? {
            let before = session.clone();
            let judge = move || before.puzzle.attempt(&before.history, played);
            wrong = session.record(
                played,
                self.pools.coach.run(judge).await?,
                self.dependencies.now(),
            )?;
            self.save_session(caller, &session).await?;
        }
        Ok((self.sheet(caller.user, session).await?, wrong))
    }

    pub async fn give_up(&self, caller: &Caller, id: PuzzleId) -> Result<PuzzleDetails> {
        let mut session = self.puzzle_session(caller.user, id).await?;
        if session.progress == PuzzleStatus::Open {
            session.progress = PuzzleStatus::GivenUp;
            self.save_session(caller, &session).await?;
        }
        self.sheet(caller.user, session).await
    }

    /// Marks the solved puzzle of `day` as shared and returns it. A second share is refused.
    pub async fn share_puzzle(&self, user: UserId, day: Day) -> Result<PuzzleDetails> {
        let sheet = self.puzzle(user, PuzzleId::Daily(day)).await?;
        sheet.session.solved_day().ok_or(Refusal::PuzzleGone)?;
        let mut db = self.store.write().await?;
        if !db.mark_shared(user, day).await? {
            return Err(Refusal::PuzzleShared.into());
        }
        db.commit().await?;
        Ok(sheet)
    }

    async fn puzzle_session(&self, user: UserId, id: PuzzleId) -> Result<PuzzleSession> {
        let found = self.store.read().await?.puzzle_session(user, id).await?;
        Ok(found.ok_or(Refusal::PuzzleGone)?)
    }

    async fn save_session(&self, caller: &Caller, session: &PuzzleSession) -> Result<()> {
        let mut db = self.store.write().await?;
        if !db.save_session(caller.user, session).await? {
            return Err(Refusal::PuzzleGone.into());
        }
        record_training(&mut db, caller.user, session).await?;
        credit(&mut db, caller, session, self.dependencies.now()).await?;
        Ok(db.commit().await?)
    }

    pub(super) async fn sheet(
        &self,
        user: UserId,
        session: PuzzleSession,
    ) -> Result<PuzzleDetails> {
        let puzzle = session.puzzle;
        let solution: Vec<Move> = match session.progress {
            PuzzleStatus::GivenUp => self.pools.coach.run(move || puzzle.solution()).await?,
            _ => Vec::new(),
        };
        let (mut db, today) = (self.store.read().await?, self.dependencies.now().day());
        let (training, days) = match session.id {
            PuzzleId::Daily(_) => (None, db.finished_puzzle_days(user).await?),
            PuzzleId::Training(turn) => {
                let (trainee, origin) = (db.trainee(user).await?, db.origin(user, turn).await?);
                (Some(Training { trainee, origin }), Vec::new())
            }
        };
        Ok(PuzzleDetails {
            training,
            streak: Streak::of_puzzles(&days, today),
            settings: db.settings(user).await?,
            session,
            solution,
            today,
        })
    }
}

/// A solved day counts once in each server where the player solves it, or opens it that day.
async fn credit(
    db: &mut Writer,
    caller: &Caller,
    session: &PuzzleSession,
    now: Timestamp,
) -> Result<()> {
    if let Some(day) = session.solved_day() {
        db.upsert_member(caller.user, caller.place.scope, &caller.name)
            .await?;
        db.credit_puzzle(caller.user, caller.place.scope, day)
            .await?;
        plan(db, caller.place.scope, ServerJob::SolverCount, now).await?;
    }
    Ok(())
}
