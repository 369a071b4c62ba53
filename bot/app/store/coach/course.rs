//! How far each player has come in the course.

use crate::basics::UserId;
use crate::coach::CourseProgress;
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    pub async fn course_progress(&mut self, user: UserId) -> Result<CourseProgress> {
        let query = sqlx::query_as("SELECT lesson, solved FROM lessons WHERE player = ?");
        let rows: Vec<(String, u16)> = query.bind(user).fetch_all(self.conn()).await?;
        let rows = rows.into_iter().map(|(key, solved)| (key, solved.into()));
        Ok(CourseProgress(rows.collect()))
    }
}

impl Writer {
    /// Taking a lesson again never lowers the count.
    pub async fn mark_solved(&mut self, user: UserId, lesson: &str, solved: usize) -> Result<()> {
        self.add_player(user).await?;
        sqlx::query_with(
            "INSERT INTO lessons VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET solved = ?3 WHERE solved < ?3",
            args![user, lesson, solved as i64],
        )
        .run(self)
        .await
    }
}
