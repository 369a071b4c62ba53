//! Finding somebody for a quick game.

mod alerts;

use std::collections::HashSet;
use std::time::Duration;

use super::game::save::save;
use super::game::start::check_game_limit;
use super::moderation::checks::check_not_barred;
use super::posting::thread::plan_thread;
use super::{QuickService, Result};
use crate::basics::{GameId, Scope, Timestamp, UserId};
use crate::game::{BySeat, Caller, Closure, Refusal, Terms};
use crate::store::{SYNC_DELAY, Writer};

/// Alerts wait for the challenge to be posted. Nobody is told of one that is taken or cancelled at once.
const ALERT_DELAY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug)]
pub enum QuickGame {
    /// This game waits for an opponent, or for the caller's `Ready`.
    ToJoin(GameId),
    /// The caller is already playing this game, or waiting in it.
    Own(GameId),
    /// Nobody was waiting, so this challenge has been made for the caller.
    Created(GameId),
}

impl QuickService {
    /// Looking and creating are one transaction, so the second of two callers finds the first's challenge.
    pub async fn find_or_create(&self, caller: &Caller) -> Result<QuickGame> {
        check_server(caller)?;
        let (user, server) = (caller.user, caller.place.scope);
        let (mut checked, mut visible) = (HashSet::new(), HashSet::new());
        loop {
            let mut db = self.store.write().await?;
            check_not_barred(&mut db, caller, self.clock.now()).await?;
            if let Some(id) = db.paired_quick_game(user, server).await? {
                return Ok(match db.game(id).await? {
                    Some(game) if game.rounds.is_empty() && game.awaits_user(user) => {
                        QuickGame::ToJoin(id)
                    }
                    _ => QuickGame::Own(id),
                });
            }
            let waiting = db.quick_challenges(server).await?.into_iter();
            let (own, others): (Vec<_>, Vec<_>) = waiting.partition(|&(_, host, _)| host == user);
            let channels = others.iter().map(|&(.., channel)| channel);
            let unchecked = Vec::from_iter(channels.filter(|&channel| checked.insert(channel)));
            if !unchecked.is_empty() {
                // Discord may take seconds to say who sees them, and other writers must not wait for that.
                drop(db);
                visible.extend(self.visibility.visible_channels(caller, unchecked).await);
                continue;
            }
            let joinable = others
                .iter()
                .find(|(.., channel)| visible.contains(channel));
            return Ok(match (joinable, own.first()) {
                (Some(&(id, ..)), _) => QuickGame::ToJoin(id),
                (None, Some(&(id, ..))) => QuickGame::Own(id),
                (None, None) => QuickGame::Created(self.create(db, caller).await?),
            });
        }
    }

    async fn create(&self, mut db: Writer, caller: &Caller) -> Result<GameId> {
        let (user, place, now) = (caller.user, caller.place, self.clock.now());
        check_game_limit(&mut db, user, place.scope, Refusal::TooManyGames).await?;
        db.upsert_member(user, place.scope, &caller.name).await?;
        let terms = Terms::of_quick_game(caller.public_language);
        let mut game = db
            .create_game(place, terms, BySeat([Some(user), None]), now)
            .await?;
        game.invite(false, now);
        db.save_game(None, &mut game, now).await?;
        plan_thread(&mut db, &game, place, None).await?;
        db.set_alerts_due(game.id, Some(now + ALERT_DELAY)).await?;
        db.commit().await?;
        Ok(game.id)
    }
}

fn check_server(caller: &Caller) -> Result<()> {
    match caller.place.in_server && caller.place.bot_present {
        true => Ok(()),
        false => Err(Refusal::QuickNeedsServer.into()),
    }
}

/// Withdraws the quick challenges of a player who has found an opponent in another.
pub(super) async fn stop_waiting(
    db: &mut Writer,
    (user, server): (UserId, Scope),
    now: Timestamp,
) -> Result<()> {
    for (id, host, _) in db.quick_challenges(server).await? {
        if host == user
            && let Some(before) = db.game(id).await?
        {
            let mut game = before.clone();
            game.stop(Closure::Withdrawn, now);
            // No response will show this change, so the board is due at once.
            save(db, &before, &mut game, now - SYNC_DELAY).await?;
        }
    }
    Ok(())
}
