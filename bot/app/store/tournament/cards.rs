//! The sync state of a tournament's card and of its pairings' boards.

use std::time::Duration;

use crate::basics::{ChannelId, GameId, MessageId, Timestamp, TournamentId};
use crate::schedule::{Due, Job};
use crate::store::{Reader, Result, Statement, Writer, args};
use crate::tournament::{Progress, Tournament};

/// An arena's standings change every few seconds, and its edits count against the channel's rate limit.
const BETWEEN_LIVE_EDITS: Duration = Duration::from_secs(10);

/// Which revision a tournament's card shows, and which posts are pending.
#[derive(Clone, Copy, Debug, Default, sqlx::FromRow)]
pub struct CardState {
    pub revision: u32,
    pub shown: u32,
    /// How many attempts in a row have ended in a transient failure.
    pub failures: u32,
    /// When the post of a card began, if its outcome was never recorded.
    pub card_begun_at: Option<Timestamp>,
    pub announcement_begun_at: Option<Timestamp>,
    /// A running arena's card is not edited before this time.
    pub next_edit_at: Option<Timestamp>,
}

impl CardState {
    /// Whether to send the card now. If so, an arena's next edit has to wait.
    pub fn begin_edit(&mut self, tournament: &Tournament, now: Timestamp) -> bool {
        let is_live = tournament.is_arena() && tournament.progress == Progress::Running;
        let is_due = self.shown < self.revision && !(is_live && self.held_until(now).is_some());
        if is_due {
            self.next_edit_at = is_live.then(|| now + BETWEEN_LIVE_EDITS);
        }
        is_due
    }

    /// When an edit that is being held back may be made.
    pub fn held_until(&self, now: Timestamp) -> Option<Timestamp> {
        (self.next_edit_at).filter(|&at| self.shown < self.revision && now < at)
    }
}

impl Reader {
    /// Leaves out the channels in the JSON list `skip`.
    pub(in crate::store) async fn due_for_tournaments(
        &mut self,
        now: Timestamp,
        skip: String,
    ) -> Result<Vec<Due>> {
        let rows: Vec<(TournamentId, ChannelId, Timestamp)> = sqlx::query_as(
            "SELECT id, channel, due_at FROM tournaments
             WHERE due_at <= ? AND channel NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT 100",
        )
        .bind(now)
        .bind(skip)
        .fetch_all(self.conn())
        .await?;
        let due = |(id, channel, at)| Due {
            job: Job::Tournament(id),
            channel,
            at,
        };
        Ok(rows.into_iter().map(due).collect())
    }

    pub async fn card_state(&mut self, id: TournamentId) -> Result<CardState> {
        sqlx::query_as("SELECT * FROM tournaments WHERE id = ?")
            .bind(id)
            .fetch_one(self.conn())
            .await
    }

    pub async fn pairing_boards(
        &mut self,
        id: TournamentId,
    ) -> Result<Vec<(GameId, ChannelId, Option<MessageId>)>> {
        sqlx::query_as(
            "SELECT game, channel, message FROM pairings CROSS JOIN boards USING (game)
             WHERE tournament = ? AND outcome IS NULL",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await
    }
}

impl Writer {
    /// If the tournament has changed since `state` was read, it stays due.
    pub async fn save_card_state(
        &mut self,
        id: TournamentId,
        state: CardState,
        due_at: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE tournaments SET shown = ?, failures = ?, next_edit_at = ?, due_at = iif(? < revision, due_at, ?)
             WHERE id = ?",
            args![state.shown, state.failures, state.next_edit_at, state.revision, due_at, id],
        )
        .run(self)
        .await
    }

    /// Marks the card, or else the next announcement, as pending since `at`. `None` clears the mark.
    pub async fn set_post_begun(
        &mut self,
        id: TournamentId,
        is_card: bool,
        at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = match is_card {
            true => "UPDATE tournaments SET card_begun_at = ? WHERE id = ?",
            false => "UPDATE tournaments SET announcement_begun_at = ? WHERE id = ?",
        };
        sqlx::query(sql).bind(at).bind(id).run(self).await
    }

    /// Schedules an edit of the card, which also finds out whether it still exists.
    pub async fn request_card_redraw(&mut self, id: TournamentId, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE tournaments SET revision = revision + 1, due_at = ? WHERE id = ? AND card IS NOT NULL")
            .bind(now)
            .bind(id)
            .run(self)
            .await
    }

    /// Schedules each refused board for a retry, which begins with finding a table. Returns whether any is undelivered.
    pub async fn retry_pairing_boards(
        &mut self,
        tournament: &Tournament,
        now: Timestamp,
    ) -> Result<bool> {
        sqlx::query_scalar_with(
            "UPDATE boards SET message = iif(channel = ?1, message, NULL), channel = ?1, fallback = NULL,
                 shown = 0, shown_version = iif(channel = ?1, shown_version, 0), failures = 0, due_at = ?2,
                 thread_step = iif(summary IS NULL, 'take_table', thread_step)
             WHERE game IN (SELECT game FROM pairings WHERE tournament = ?3 AND outcome IS NULL)
               AND unreached AND due_at IS NULL;
             SELECT count(*) > 0 FROM pairings CROSS JOIN boards USING (game)
             WHERE tournament = ?3 AND outcome IS NULL AND unreached",
            args![tournament.channel, now, tournament.id],
        )
        .fetch_one(self.conn())
        .await
    }
}
