//! Taking the course: where it opens, judging a move, and keeping progress.

use foxgeese_engine::Move;

use crate::basics::UserId;
use crate::coach::{Answer, Basic, CourseProgress, Exercise};
use crate::game::Caller;
use crate::play::{CoachService, Result};

impl CoachService {
    pub async fn course_progress(&self, user: UserId) -> Result<CourseProgress> {
        Ok(self.store.read().await?.course_progress(user).await?)
    }

    /// Where the basics open for a newcomer. Anybody else gets the list of lessons.
    pub async fn basic_for(&self, caller: &Caller) -> Result<Option<Basic>> {
        let mut db = self.store.read().await?;
        let progress = db.course_progress(caller.user).await?;
        let profile = db.profile(caller.user, caller.place.scope).await?;
        let is_new = profile.is_none_or(|it| it.is_learning()) && !progress.has_begun_a_lesson();
        Ok(progress.next_basic().filter(|_| is_new))
    }

    pub async fn pass_basic(&self, user: UserId, basic: Basic) -> Result<()> {
        self.mark_solved(user, CourseProgress::BASICS, basic.number())
            .await
    }

    pub async fn answer(&self, user: UserId, exercise: Exercise, played: Move) -> Result<Answer> {
        let judge = move || exercise.answer(played);
        let answer = self.pools.coach.run(judge).await?;
        if let Answer::Solved(_) = answer {
            self.mark_solved(user, exercise.lesson().key, exercise.index() + 1)
                .await?;
        }
        Ok(answer)
    }

    pub async fn exercise_hint(&self, exercise: Exercise) -> Result<Option<Move>> {
        let search = move || exercise.puzzle().hint(&exercise.history());
        Ok(self.pools.coach.run(search).await?)
    }

    async fn mark_solved(&self, user: UserId, lesson: &str, solved: usize) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_solved(user, lesson, solved).await?;
        Ok(db.commit().await?)
    }
}
