//! A tournament's background job, and the record of what was sent for it.

use std::time::Duration;

use super::manage::start;
use super::pairings::save_tournament;
use super::series::invite;
use crate::basics::{MessageId, TournamentId};
use crate::play::{Result, TournamentService};
use crate::store::CardState;
use crate::tournament::{Announcement, Progress, Tournament};

impl TournamentService {
    /// Starts, pairs or ends the tournament if that is due, and schedules a retry of refused boards.
    pub async fn run_timers(&self, id: TournamentId) -> Result<Option<(Tournament, CardState)>> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let Some(before) = db.tournament(id).await? else {
            return Ok(None);
        };
        let mut tournament = before.clone();
        if tournament.progress == Progress::Running {
            let is_failing = db.retry_pairing_boards(&tournament, now).await?;
            tournament.failing_since = is_failing.then(|| before.failing_since.unwrap_or(now));
        }
        if tournament.run_timers(now) {
            start(&mut db, &mut tournament).await?;
        }
        invite(&mut db, &mut tournament, now).await?;
        save_tournament(&mut db, &before, &mut tournament, now).await?;
        let state = db.card_state(id).await?;
        db.commit().await?;
        Ok(Some((tournament, state)))
    }

    /// Records the card that answered `tournament create`, which shows the first revision.
    pub async fn record_first_card(&self, id: TournamentId, card: MessageId) -> Result<()> {
        self.record_card(id, card).await?;
        let state = CardState {
            revision: 1,
            shown: 1,
            ..CardState::default()
        };
        self.schedule_next(id, state, None).await
    }

    /// Sets or clears the pending mark of the `announcement`, or with `None` of a new card.
    pub async fn set_post_begun(
        &self,
        id: TournamentId,
        announcement: Option<&Announcement>,
        is_begun: bool,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.set_post_begun(
            id,
            announcement.is_none(),
            is_begun.then(|| self.clock.now()),
        )
        .await?;
        Ok(db.commit().await?)
    }

    /// Schedules an edit of the card, which reposts it if it has been deleted.
    pub async fn request_card_redraw(&self, id: TournamentId) -> Result<()> {
        let mut db = self.store.write().await?;
        db.request_card_redraw(id, self.clock.now()).await?;
        Ok(db.commit().await?)
    }

    pub async fn record_card(&self, id: TournamentId, card: MessageId) -> Result<()> {
        self.update(id, |tournament| tournament.card = Some(card))
            .await
    }

    pub async fn record_announced(
        &self,
        id: TournamentId,
        sent: &Announcement,
        post: Option<MessageId>,
    ) -> Result<()> {
        self.update(id, |tournament| tournament.note_announced(sent, post))
            .await
    }

    /// Sets when the tournament is next due. After a transient failure, `pause` is the least wait.
    pub async fn schedule_next(
        &self,
        id: TournamentId,
        mut state: CardState,
        pause: Option<Duration>,
    ) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let Some(tournament) = db.tournament(id).await? else {
            return Ok(());
        };
        state.failures = pause.map_or(0, |_| state.failures + 1);
        let retry_at = match pause {
            Some(asked) => Some(now + asked.max(Duration::from_secs(1 << state.failures.min(11)))),
            None => {
                (tournament.announcement().is_some() || tournament.awaits_sequel()).then_some(now)
            }
        };
        let due_at = retry_at
            .into_iter()
            .chain(tournament.next_timer_at(now))
            .chain(state.held_until(now))
            .min();
        db.save_card_state(id, state, due_at).await?;
        Ok(db.commit().await?)
    }

    async fn update(&self, id: TournamentId, change: impl FnOnce(&mut Tournament)) -> Result<()> {
        let mut db = self.store.write().await?;
        if let Some(before) = db.tournament(id).await? {
            let mut tournament = before.clone();
            change(&mut tournament);
            db.save_tournament(&before, &tournament, self.clock.now())
                .await?;
        }
        Ok(db.commit().await?)
    }
}
