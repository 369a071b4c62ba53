//! Opening a puzzle, trying a move in it, giving up, and sharing a result.

use foxgeese_engine::Move;
use foxgeese_engine::coach::Puzzle;

use super::club::plan;
use super::{GameService, Result};
use crate::basics::{Day, Timestamp, UserId};
use crate::game::{Caller, Refusal, ServerWork};
use crate::records::Streak;
use crate::store::Writer;
use crate::training::{Progress, PuzzleId, PuzzleSheet, Solving, Tap, WrongTry};

impl GameService {
    /// Today's puzzle, as far as the caller has come.
    pub async fn daily_puzzle(&self, caller: &Caller) -> Result<PuzzleSheet> {
        let (mut db, today) = (self.store.write().await?, self.now().day());
        let id = PuzzleId::Daily(today);
        let solving = match db.solving(caller.user, id).await? {
            Some(solving) => solving,
            None => {
                let puzzle = db.pin_puzzle(today, Puzzle::daily(today.0)).await?;
                let mut solving = Solving::new(id, puzzle);
                db.apply_kept_puzzle(caller.user, today, &mut solving)
                    .await?;
                db.begin_solving(caller.user, &solving).await?;
                solving
            }
        };
        credit(&mut db, caller, &solving, self.now()).await?;
        db.commit().await?;
        self.sheet(caller.user, solving).await
    }

    /// The caller's practice puzzle if it is still open, else the next.
    pub async fn practice_puzzle(&self, user: UserId) -> Result<PuzzleSheet> {
        let mut db = self.store.write().await?;
        let number = match db.practice_in_hand(user).await? {
            Some((number, Progress::Open)) => number,
            finished => {
                let number = finished.map_or(0, |(number, _)| number.wrapping_add(1));
                let solving = Solving::new(PuzzleId::Practice(number), Puzzle::practice(number));
                db.drop_practice(user).await?;
                db.begin_solving(user, &solving).await?;
                number
            }
        };
        db.commit().await?;
        self.puzzle(user, PuzzleId::Practice(number)).await
    }

    pub async fn puzzle(&self, user: UserId, id: PuzzleId) -> Result<PuzzleSheet> {
        self.sheet(user, self.solving(user, id).await?).await
    }

    /// `plies` is how many moves the tapped message showed. One that is out of date plays nothing.
    pub async fn tap_in_puzzle(
        &self,
        caller: &Caller,
        (id, plies): (PuzzleId, usize),
        tap: Tap,
    ) -> Result<(PuzzleSheet, Option<WrongTry>)> {
        let mut solving = self.solving(caller.user, id).await?;
        let is_current =
            solving.progress == Progress::Open && solving.history.moves().len() == plies;
        let mut wrong = None;
        if is_current && let Some(played) = tap.played(&solving.history)? {
            let before = solving.clone();
            let judge = move || before.puzzle.attempt(&before.history, played);
            wrong = solving.record(played, self.lanes.coach.run(judge).await?, self.now())?;
            self.save_solving(caller, &solving).await?;
        }
        Ok((self.sheet(caller.user, solving).await?, wrong))
    }

    pub async fn give_up(&self, caller: &Caller, id: PuzzleId) -> Result<PuzzleSheet> {
        let mut solving = self.solving(caller.user, id).await?;
        if solving.progress == Progress::Open {
            solving.progress = Progress::GivenUp;
            self.save_solving(caller, &solving).await?;
        }
        self.sheet(caller.user, solving).await
    }

    /// Gives the solved puzzle of `day`, once.
    pub async fn share_puzzle(&self, user: UserId, day: Day) -> Result<PuzzleSheet> {
        let sheet = self.puzzle(user, PuzzleId::Daily(day)).await?;
        sheet.solving.solved_day().ok_or(Refusal::PuzzleGone)?;
        let mut db = self.store.write().await?;
        if !db.mark_shared(user, day).await? {
            return Err(Refusal::PuzzleShared.into());
        }
        db.commit().await?;
        Ok(sheet)
    }

    async fn solving(&self, user: UserId, id: PuzzleId) -> Result<Solving> {
        let found = self.store.read().await?.solving(user, id).await?;
        Ok(found.ok_or(Refusal::PuzzleGone)?)
    }

    async fn save_solving(&self, caller: &Caller, solving: &Solving) -> Result<()> {
        let mut db = self.store.write().await?;
        if !db.save_solving(caller.user, solving).await? {
            return Err(Refusal::PuzzleGone.into());
        }
        credit(&mut db, caller, solving, self.now()).await?;
        Ok(db.commit().await?)
    }

    async fn sheet(&self, user: UserId, solving: Solving) -> Result<PuzzleSheet> {
        let puzzle = solving.puzzle;
        let solution: Vec<Move> = match solving.progress {
            Progress::GivenUp => self.lanes.coach.run(move || puzzle.solution()).await?,
            _ => Vec::new(),
        };
        let (mut db, today) = (self.store.read().await?, self.now().day());
        Ok(PuzzleSheet {
            streak: Streak::of_puzzles(&db.settled_days(user).await?, today),
            settings: db.settings(user).await?,
            solving,
            solution,
            today,
        })
    }
}

/// A solved day counts once in each server where the player solves it, or opens it that day.
async fn credit(db: &mut Writer, caller: &Caller, solving: &Solving, now: Timestamp) -> Result<()> {
    if let Some(day) = solving.solved_day() {
        db.enrol(caller.user, caller.place.scope, &caller.name)
            .await?;
        db.credit_puzzle(caller.user, caller.place.scope, day)
            .await?;
        plan(db, caller.place.scope, ServerWork::SolverCount, now).await?;
    }
    Ok(())
}
