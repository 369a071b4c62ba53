//! Loading a game for a sync, and recording what the sync sent.

use std::time::Duration;

use super::notices::DueNotice;
use crate::basics::{ChannelId, GameId, MessageId, Timestamp};
use crate::game::{Caller, Game};
use crate::play::game::save::update_game_clock;
use crate::play::{PostingService, Result};
use crate::posting::{BoardDue, GameDetails, OldBoard, PendingPost, Posting, Relocation};
use crate::store::Writer;

/// The outcome of one attempt to sync a game to Discord.
#[derive(Debug)]
pub struct SyncReport {
    pub posting: Posting,
    /// The display version that the sync tried to show.
    pub attempted: u32,
    /// The notices that were due, each with `true` if it needs no retry.
    pub notices: Vec<(DueNotice, bool)>,
    /// Boards that have stopped being the live one.
    pub old_boards: Vec<OldBoard>,
    /// Old boards that need no further edit or deletion.
    pub finished_boards: Vec<MessageId>,
    /// Whether this turn's board has now been sent, after earlier attempts failed.
    pub board_recovered: bool,
    /// The time that was left when the board failed in mid-turn, if it now works again.
    pub time_to_restore: Option<Duration>,
    /// Whether a clock was waiting for the board that has now been sent.
    pub starts_clock: bool,
    /// A pending post whose outcome is now known.
    pub resolved_post: Option<PendingPost>,
}

impl PostingService {
    /// Loads the game, with the old boards that have to be removed or redrawn.
    pub async fn load_for_sync(&self, id: GameId) -> Result<Option<(GameDetails, Vec<OldBoard>)>> {
        let mut db = self.store.read_latest().await?;
        let old_boards = db.outdated_boards(id).await?;
        Ok(db.details(id).await?.map(|details| (details, old_boards)))
    }

    /// Records that the live board, otherwise unchanged, shows this state. Starts a clock that awaited it.
    pub async fn record_shown(&self, game: &Game) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_shown(game).await?;
        if game.clock_awaits_board() {
            let sent = game.display_version;
            let start = |game: &mut Game, now| game.start_clock(sent, now);
            update_game_clock(&mut db, game.id, self.clock.now(), start).await?;
        }
        Ok(db.commit_batched().await?)
    }

    /// Records the board's channel as the caller's, so that a warning does not move it to where they typed.
    pub async fn record_board_channel(&self, caller: &Caller, details: &GameDetails) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_last_channel(details.game.id, caller.user, details.posting.channel)
            .await?;
        Ok(db.commit_batched().await?)
    }

    /// Records a private board, which is never due for a background sync.
    pub async fn record_private_board(&self, id: GameId, posting: &Posting) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_posting(id, posting, BoardDue::Never).await?;
        Ok(db.commit_batched().await?)
    }

    pub async fn begin_board_post(&self, id: GameId, channel: ChannelId) -> Result<PendingPost> {
        let (mut db, begun_at) = (self.store.write().await?, self.clock.now());
        let post = PendingPost { channel, begun_at };
        db.begin_board_post(id, post).await?;
        db.commit().await?;
        Ok(post)
    }

    /// The newest of the game's messages that has been recorded.
    pub async fn newest_board(&self, id: GameId) -> Result<Option<MessageId>> {
        Ok(self.store.read_latest().await?.newest_board(id).await?)
    }

    /// Records a sync that is still running. If it is cut short, the game is due again.
    pub async fn record_progress(&self, id: GameId, report: &SyncReport) -> Result<()> {
        let mut db = self.store.write().await?;
        self.record(&mut db, id, report, Some(self.clock.now()))
            .await?;
        Ok(db.commit().await?)
    }

    /// Records the end of a sync. After a transient failure, `pause` is the least wait before a retry.
    pub async fn record_sync(
        &self,
        id: GameId,
        mut report: SyncReport,
        pause: Option<Duration>,
    ) -> Result<()> {
        let posting = &mut report.posting;
        posting.failures = pause.map_or(0, |_| posting.failures + 1);
        let pauses = pause.zip(posting.retry_delay());
        let retry_at = pauses.map(|(asked, own)| self.clock.now() + asked.max(own));
        let mut db = self.store.write().await?;
        self.record(&mut db, id, &report, retry_at).await?;
        for (due, _) in report.notices.iter().filter(|(_, is_settled)| !is_settled) {
            db.settle_notice(id, due.seat, due.notice, retry_at).await?;
        }
        Ok(db.commit().await?)
    }

    async fn record(
        &self,
        db: &mut Writer,
        id: GameId,
        report: &SyncReport,
        due_at: Option<Timestamp>,
    ) -> Result<()> {
        let (due, now) = (
            BoardDue::AfterSync(report.attempted, due_at),
            self.clock.now(),
        );
        if report.posting.routing.relocation == Relocation::Never
            && report.posting.shown_turn.is_some()
            && let Some(tournament) = db.tournament_if_unshown(id).await?
        {
            db.redraw_previous_matches(tournament, id, now).await?;
        }
        db.save_posting(id, &report.posting, due).await?;
        if let Some(post) = report.resolved_post {
            db.clear_pending_post(id, post).await?;
        }
        for (due, _) in report.notices.iter().filter(|(_, is_settled)| *is_settled) {
            db.settle_notice(id, due.seat, due.notice, None).await?;
        }
        for &board in &report.old_boards {
            db.add_old_board(id, board).await?;
        }
        for &message in &report.finished_boards {
            db.drop_old_board(id, message).await?;
        }
        if report.starts_clock {
            let sent = report.attempted;
            update_game_clock(db, id, now, |game, now| game.start_clock(sent, now)).await?;
        } else if report.board_recovered {
            update_game_clock(db, id, now, Game::restart_late_clock).await?;
        } else if let Some(left) = report.time_to_restore {
            let restore = |game: &mut Game, now| {
                if report.posting.has_shown_turn(game) {
                    game.restore_time(left, now);
                }
            };
            update_game_clock(db, id, now, restore).await?;
        }
        Ok(())
    }
}
