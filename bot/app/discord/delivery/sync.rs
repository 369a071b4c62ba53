//! One sync of a game sends all its pending messages, the most urgent first, and records the results.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use super::answered::{AnswerOutcome, Answered};
use super::coordinator::{Coordinator, SyncRequest};
use super::live_board::LiveBoard;
use super::plan::{BoardState, Next, Preparation, ShownRound, Situation};
use super::{Delivery, needs_retry, transient};
use crate::basics::{ChannelId, GameId, MessageId};
use crate::discord::client::{Failure, Sent};
use crate::play::{DueNotice, Result, SyncReport, due_notices};
use crate::posting::{AnswerTarget, GameDetails, OldBoard, PendingPost, Shown};

pub struct GameSync<'a> {
    pub delivery: &'a Delivery,
    pub coordinator: &'a Arc<Coordinator>,
    pub board: LiveBoard,
    /// The notices that are due, each with its result once it has been tried.
    pub notices: Vec<(DueNotice, Option<Sent<()>>)>,
    /// Whether a warning found the board's channel closed, and reached its player by no other route.
    pub warning_lost: bool,
    /// Whether a notice is still pending after a transient failure in the board's channel.
    pub channel_failed: bool,
    /// The pending post as the database has it. `posting.pending_post` is cleared once the result is known.
    pub stored_post: Option<PendingPost>,
    /// The table that this sync has opened.
    pub opened_table: Option<ChannelId>,
    /// The preparations tried so far. Each is tried only once in a sync.
    tried: Vec<Preparation>,
    /// The live board and the number of old ones, as last recorded.
    recorded: (Option<MessageId>, usize),
    /// The transient failure that asks for the longest pause.
    retry_cause: Option<Failure>,
}

impl Delivery {
    /// Runs one sync. Returns false if something needs a retry.
    pub(super) async fn sync_once(
        &self,
        id: GameId,
        coordinator: &Arc<Coordinator>,
        request: SyncRequest,
    ) -> Result<bool> {
        let Some((mut details, old_boards)) = self.play.posting.load_for_sync(id).await? else {
            return Ok(true);
        };
        if details.game.terms.private {
            self.sync_private(details, coordinator, request).await?;
            return Ok(true);
        }
        if details.game.in_server {
            let (posting, server) = (&details.posting, details.game.scope);
            let summary = posting.routing.summary.map(|it| it.channel);
            for channel in [Some(posting.channel), summary, posting.routing.fallback]
                .into_iter()
                .flatten()
            {
                self.rest.invalid_requests().note_server(channel, server);
            }
        }
        if !details.posting.has_shown_turn(&details.game) {
            details.posting.left_at_failure = None;
        }
        let time_left = details.game.time_left(self.play.now());
        let due = due_notices(&details, self.play.now());
        let shown_in = (details.posting.shown_turn).map(|_| details.posting.channel);
        let mut sync = GameSync {
            delivery: self,
            coordinator,
            recorded: (details.posting.message, 0),
            stored_post: details.posting.pending_post,
            board: LiveBoard::new(details, coordinator.handle()),
            notices: due.into_iter().map(|due| (due, None)).collect(),
            warning_lost: false,
            channel_failed: false,
            opened_table: None,
            tried: Vec::new(),
            retry_cause: None,
        };
        let sender = request.answers.last().map(|answer| &answer.sender);
        let lack = sender.and_then(|it| it.lack.clone().zip(it.follow_ups.clone()));
        let shown = sync.send_boards(request).await;
        sync.note(&shown);
        sync.send_notices(&shown).await;
        if sync.board.delivered && shown_in != Some(sync.board.details.posting.channel) {
            self.link_players_to_board(&sync.board.details).await;
        }
        coordinator.set_handle(sync.board.handle_here().cloned());
        let summary_sent = sync.update_summary().await;
        sync.note(&summary_sent);
        let posting = &mut sync.board.details.posting;
        if let Some((lack, handle)) =
            lack.filter(|_| shown.is_ok() && !posting.permissions_reported)
        {
            let told = self.rest.follow_up(&handle, &lack.into(), true).await;
            posting.permissions_reported = told.is_ok();
        }
        let has_failed = needs_retry(&shown) || sync.channel_failed || sync.warning_lost;
        sync.finish(old_boards, time_left.filter(|_| has_failed))
            .await
    }
}

impl GameSync<'_> {
    /// Brings the boards up to date: the final one of each round that has ended, then the live one.
    async fn send_boards(&mut self, request: SyncRequest) -> Sent<()> {
        let (mut answers, mut redraw) = (request.answers, request.redraw);
        loop {
            let round = self.board.details.posting.round;
            for answer in answers.extract_if(.., |answer| answer.round <= round) {
                self.adopt(answer);
            }
            if mem::take(&mut redraw) {
                self.board.details.posting.shown = Shown::Unknown;
            }
            self.record_new_board().await?;
            let next = self.situation().next();
            let sent = match next {
                Next::Done => return Ok(()),
                Next::Prepare(preparation) => self.prepare(preparation).await,
                Next::Draw => self.draw(None).await,
                Next::PostReady => self.repost(None).await,
                Next::KeepThreadActive => self.keep_thread_active().await,
                Next::Ping(seat) => self.ping_with_new_board(seat).await,
                Next::AdvanceRound => Ok(()),
            };
            // A later round's board may already be up as an answer, and then it has to be recorded.
            let skips_round = next == Next::Draw && sent.is_err() && !answers.is_empty();
            if next == Next::AdvanceRound || skips_round {
                self.board.turn_to_next_round();
                redraw = !answers.is_empty();
            } else {
                sent?;
            }
        }
    }

    fn situation(&self) -> Situation {
        use Preparation::*;
        let details = &self.board.details;
        let mut owed = [
            details.posting.pending_post.map(|_| FindPendingPost),
            details.awaits_thread().then_some(StartThread),
            details.awaits_thread_members().then_some(AddPlayers),
            details.awaits_table().then_some(TakeTable),
        ]
        .into_iter()
        .flatten();
        // The board is not reposted while a player has picked a goose and is about to click again.
        let may_repost = self.coordinator.picked(details.game.move_version).is_none();
        let has_token =
            (details.posting.message).is_some_and(|it| self.board.handle_of(it).is_some());
        let now = self.delivery.play.now();
        Situation {
            preparation: owed.find(|it| !self.tried.contains(it)),
            round: match details.posting.round < details.game.round_index() {
                true => ShownRound::Earlier,
                false => ShownRound::Latest,
            },
            board: match details.is_board_behind() {
                _ if may_repost && details.is_thread_near_archival(now) => {
                    BoardState::InQuietThread
                }
                false => BoardState::Current,
                true if details.needs_ready_ping() => BoardState::OwesReadyPing,
                true if has_token => BoardState::BehindWithToken,
                true => BoardState::Behind,
            },
            ping: self.due_ping(),
        }
    }

    /// Runs a preparation. Only a failure to get a thread or table stops the board from being sent.
    async fn prepare(&mut self, preparation: Preparation) -> Sent<()> {
        self.tried.push(preparation);
        let done = match preparation {
            Preparation::StartThread => return self.start_thread().await,
            Preparation::TakeTable => return Box::pin(self.take_table()).await,
            Preparation::FindPendingPost => self.find_pending_post().await,
            Preparation::AddPlayers => self.add_players().await,
        };
        self.note(&done);
        Ok(())
    }

    fn adopt(&mut self, answer: Answered) {
        let posting = &mut self.board.details.posting;
        posting.failures = 0;
        if answer.target == AnswerTarget::NewMessage {
            posting.pending_post = None;
        }
        if let AnswerOutcome::Delivered(sent) = &answer.outcome {
            self.mark_pings_sent(|_, ping| sent.ping == Some(ping));
        }
        self.board.adopt(answer);
    }

    /// Stores a new live board at once, so that the bot still knows of it after a crash.
    pub async fn record_new_board(&mut self) -> Sent<()> {
        let board = &self.board;
        let boards = (board.details.posting.message, board.old_boards.len());
        if boards == self.recorded || board.outgoing.is_some() {
            return Ok(());
        }
        self.record_progress().await
    }

    pub async fn record_progress(&mut self) -> Sent<()> {
        let (play, posting) = (&self.delivery.play, &mut self.board.details.posting);
        if posting.message > self.recorded.0 {
            posting.posted_at = Some(play.now());
        }
        let report = self.report();
        let recorded = play
            .posting
            .record_progress(self.board.details.game.id, &report);
        recorded.await.map_err(transient)?;
        self.recorded = (report.posting.message, report.old_boards.len());
        Ok(())
    }

    /// Updates the old boards, with the `stored` ones that earlier syncs left, and records the sync. If the
    /// board or a notice failed, `left_at_failure` is the running clock's time at the start of the sync.
    async fn finish(
        mut self,
        mut stored: Vec<OldBoard>,
        left_at_failure: Option<Duration>,
    ) -> Result<bool> {
        self.board.restore();
        let recorded = self.record_new_board().await;
        self.note(&recorded);
        let mut old = self.board.old_boards.clone();
        stored.retain(|it| Some(it.message) != self.board.details.posting.message);
        stored.retain(|it| old.iter().all(|new| new.message != it.message));
        old.retain(|board| board.is_replaced());
        let mut finished_boards = Vec::new();
        for board in old.into_iter().chain(stored).filter(|_| recorded.is_ok()) {
            let sent = self.update_old_board(board).await;
            self.note(&sent);
            if needs_retry(&sent) {
                break;
            }
            finished_boards.push(board.message);
        }
        let (mut report, game) = (self.report(), &self.board.details.game);
        report.posting.unreached |= self.warning_lost || !report.posting.has_shown_turn(game);
        report.board_recovered &= !report.posting.unreached;
        let posting = &mut report.posting;
        match left_at_failure {
            Some(left) if posting.has_shown_turn(game) => {
                posting.left_at_failure.get_or_insert(left);
            }
            _ if posting.unreached => {}
            _ => report.time_to_restore = posting.left_at_failure.take(),
        }
        report.finished_boards = finished_boards;
        let pause = self.retry_cause.as_ref().map(Failure::pause);
        let play = &self.delivery.play;
        play.posting.record_sync(game.id, report, pause).await?;
        Ok(pause.is_none())
    }

    fn report(&mut self) -> SyncReport {
        let is_behind = self.board.details.is_board_behind();
        let GameDetails { game, posting, .. } = &mut self.board.details;
        let is_current = !is_behind && posting.round == game.round_index();
        if is_current {
            posting.shown_turn = Some(game.move_version);
        }
        let is_reached = self.board.delivered && posting.has_shown_turn(game);
        let board_recovered =
            is_reached && mem::take(&mut posting.unreached) && posting.left_at_failure.is_none();
        let is_settled = |sent: &Option<_>| sent.as_ref().is_some_and(|it| !needs_retry(it));
        let notices = self.notices.iter().map(|(due, it)| (*due, is_settled(it)));
        SyncReport {
            posting: posting.clone(),
            attempted: game.display_version,
            notices: notices.collect(),
            old_boards: self.board.old_boards.clone(),
            finished_boards: Vec::new(),
            resolved_post: self.stored_post.filter(|_| posting.pending_post.is_none()),
            board_recovered,
            time_to_restore: None,
            starts_clock: is_current && game.clock_awaits_board(),
        }
    }

    /// Logs a failure, and keeps a transient one so that the sync is retried.
    pub fn note(&mut self, sent: &Sent<()>) {
        let Err(failure) = sent else {
            return;
        };
        failure.log(self.board.details.game.id);
        if failure.is_transient()
            && self.retry_cause.as_ref().map(Failure::pause) < Some(failure.pause())
        {
            self.retry_cause = Some(failure.clone());
        }
    }
}
