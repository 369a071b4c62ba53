//! Barring a member, and lifting the bar.

use super::{Moderator, place_in};
use crate::basics::{Timestamp, UserId};
use crate::game::{Closure, ModerationRefusal as Refusal};
use crate::lists::Paged;
use crate::moderation::{Bar, LogFilter, LogLine, days};
use crate::play::club::schedule_all;
use crate::play::game::save::save;
use crate::play::tournament::pairings::save_tournament;
use crate::play::{Account, Person, Result};
use crate::store::{Reader, SYNC_DELAY, Writer};

impl Moderator<'_> {
    /// Bars the member from now, in place of any earlier bar.
    pub async fn bar(&self, member: &Person, count: u16, reason: Option<String>) -> Result<Bar> {
        let (caller, server) = (self.caller, self.server);
        if member.user == caller.user {
            return Err(Refusal::Oneself.into());
        }
        if member.account != Account::Human {
            return Err(Refusal::OnBot.into());
        }
        self.check_may_act_on(vec![member.user], Refusal::Oneself)
            .await?;
        let (mut db, now) = (self.service.store.write().await?, self.service.clock.now());
        self.check_not_opponent(&mut db, member.user).await?;
        db.upsert_member(caller.user, server, &caller.name).await?;
        db.upsert_member(member.user, server, &member.name).await?;
        let until = now + days(count);
        let bar = Bar { until, reason };
        db.bar((server, caller.user), member.user, bar.clone(), now)
            .await?;
        self.remove_from_tournaments(&mut db, member.user, now)
            .await?;
        self.end_games_of(&mut db, member.user, now).await?;
        schedule_all(&mut db, server, now).await?;
        db.commit().await?;
        Ok(bar)
    }

    pub async fn unbar(&self, user: UserId) -> Result<()> {
        let (caller, server) = (self.caller, self.server);
        self.check_may_act_on(vec![user], Refusal::Oneself).await?;
        let (mut db, now) = (self.service.store.write().await?, self.service.clock.now());
        db.upsert_member(caller.user, server, &caller.name).await?;
        if !db.unbar((server, caller.user), user, now).await? {
            return Err(Refusal::NotBarred.into());
        }
        schedule_all(&mut db, server, now).await?;
        db.request_wal_clearing().await?;
        db.commit().await?;
        self.service.store.clear_wal().await;
        Ok(())
    }

    pub async fn bars(&self, page: u32) -> Result<Paged<LogLine>> {
        let mut db = self.service.store.read().await?;
        let filter = LogFilter::BarsInForce;
        Ok(db.log_page(self.server, filter, page).await?)
    }

    /// A moderator could otherwise end a game of their own by barring the opponent.
    async fn check_not_opponent(&self, db: &mut Reader, user: UserId) -> Result<()> {
        let games = db.open_games_of(self.caller.user, self.server).await?;
        let mut in_play = games.iter().filter(|game| game.phase.has_stakes());
        match !self.caller.manages_server && in_play.any(|it| it.users.0.contains(&Some(user))) {
            true => Err(Refusal::OwnOpponent.into()),
            false => Ok(()),
        }
    }

    /// The member loses their place, and their opponents win the matches that are left.
    async fn remove_from_tournaments(
        &self,
        db: &mut Writer,
        user: UserId,
        now: Timestamp,
    ) -> Result<()> {
        for summary in db.tournaments(self.server).await? {
            if summary.progress.is_current()
                && let Some(before) = db.tournament(summary.id).await?
                && let Some(seed) = place_in(db, &before, user).await?
            {
                // A moderator could otherwise win a tournament by barring its other entrants.
                self.check_not_entrant(db, &before).await?;
                let mut tournament = before.clone();
                if tournament.remove_seed(Some(seed)).is_ok() {
                    save_tournament(db, &before, &mut tournament, now).await?;
                }
            }
        }
        Ok(())
    }

    /// Ends their games with people with no result, and their challenges and rematch offers.
    async fn end_games_of(&self, db: &mut Writer, user: UserId, now: Timestamp) -> Result<()> {
        for id in db.unsettled_games(user).await? {
            if let Some(before) = db.game(id).await?
                && before.scope == self.server
                && before.terms.mode.is_versus()
            {
                let mut game = before.clone();
                match game.is_open() {
                    true => game.stop(Closure::EndedByAdmin, now),
                    false => game.withdraw_rematch(),
                }
                // No response will show this change, so the board is due at once.
                save(db, &before, &mut game, now - SYNC_DELAY).await?;
            }
        }
        Ok(())
    }
}
