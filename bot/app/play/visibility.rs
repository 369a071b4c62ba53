//! A game or a tournament is seen by its own players, and by whoever sees its channel.

use std::collections::{HashMap, HashSet};

use futures_util::future::BoxFuture;

use super::{Result, Visibility};
use crate::basics::{ChannelId, GameId, Scope, TournamentId, UserId};
use crate::game::{Caller, ChannelKind, Refusal, TournamentRefusal};
use crate::tournament::TournamentSummary;

/// Tells who can see the channels of the caller's server. A channel is hidden when in doubt.
///
/// An answer may take seconds, so hold no connection to the database while waiting for one.
pub trait ChannelAccess: Send + Sync {
    /// Whether the caller sees each channel. Those that Discord did not answer about are left out.
    fn visible_to<'a>(
        &'a self,
        caller: &'a Caller,
        channels: Vec<ChannelId>,
    ) -> BoxFuture<'a, HashMap<ChannelId, bool>>;

    /// Those of `members` who see a server's channel, or `None` if Discord does not answer.
    fn members_who_see(
        &self,
        place: (Scope, ChannelId),
        members: Vec<UserId>,
    ) -> BoxFuture<'_, Option<HashSet<UserId>>>;

    /// Whether one of `members` has Manage Server, or `None` if Discord does not answer.
    fn has_manager(&self, server: Scope, members: Vec<UserId>) -> BoxFuture<'_, Option<bool>>;

    /// Whether the caller's roles make them a moderator, or `None` if Discord does not answer.
    fn moderates_server<'a>(&'a self, caller: &'a Caller) -> BoxFuture<'a, Option<bool>>;

    /// Whether all who can read the caller's channel see `channel` too.
    fn is_visible_to_all_here<'a>(
        &'a self,
        caller: &'a Caller,
        channel: ChannelId,
    ) -> BoxFuture<'a, bool>;
}

impl Visibility {
    pub(super) async fn visible_channels(
        &self,
        caller: &Caller,
        channels: Vec<ChannelId>,
    ) -> HashSet<ChannelId> {
        seen(self.answers(caller, channels).await)
    }

    /// Returns `None` where [`Self::visible_channels`] would hide a channel for want of an answer.
    pub(super) async fn visible_channels_if_known(
        &self,
        caller: &Caller,
        channels: Vec<ChannelId>,
    ) -> Option<HashSet<ChannelId>> {
        let answers = self.answers(caller, channels.clone()).await;
        let is_known = channels.iter().all(|it| answers.contains_key(it));
        is_known.then(|| seen(answers))
    }

    async fn answers(
        &self,
        caller: &Caller,
        mut channels: Vec<ChannelId>,
    ) -> HashMap<ChannelId, bool> {
        channels.sort_by(|one, other| other.cmp(one));
        channels.dedup();
        let (here, elsewhere): (Vec<_>, Vec<_>) =
            channels.into_iter().partition(|&it| is_here(caller, it));
        let mut answers = match self.channel_access(caller) {
            Some(access) if !elsewhere.is_empty() => access.visible_to(caller, elsewhere).await,
            _ => elsewhere.into_iter().map(|it| (it, false)).collect(),
        };
        answers.extend(here.into_iter().map(|it| (it, true)));
        answers
    }

    pub async fn sees_channel(&self, caller: &Caller, channel: ChannelId) -> bool {
        let visible = self.visible_channels(caller, vec![channel]).await;
        !visible.is_empty()
    }

    /// Refuses a game that the caller cannot see as if it did not exist.
    pub(super) async fn check_visible(&self, caller: &Caller, game: GameId) -> Result<()> {
        let (channel, is_own) = self.access_channel_of(game, caller).await?;
        if !is_own && !self.sees_channel(caller, channel).await {
            return Err(Refusal::NoSuchGame.into());
        }
        Ok(())
    }

    pub(super) async fn check_tournament_visible(
        &self,
        caller: &Caller,
        id: TournamentId,
    ) -> Result<()> {
        match self.hidden_tournaments(caller, Some(id)).await?.is_empty() {
            true => Ok(()),
            false => Err(TournamentRefusal::Unknown.into()),
        }
    }

    pub(super) async fn visible_tournaments(
        &self,
        caller: &Caller,
        mut all: Vec<TournamentSummary>,
    ) -> Result<Vec<TournamentSummary>> {
        let hidden = self.hidden_tournaments(caller, None).await?;
        all.retain(|tournament| !hidden.contains(&tournament.id));
        Ok(all)
    }

    pub(super) async fn hidden_tournaments(
        &self,
        caller: &Caller,
        only: Option<TournamentId>,
    ) -> Result<HashSet<TournamentId>> {
        let mut db = self.store.read_latest().await?;
        let mut others = db.channels_of_others_tournaments(caller, only).await?;
        drop(db);
        let channels = others.iter().map(|&(_, channel)| channel).collect();
        let visible = self.visible_channels(caller, channels).await;
        others.retain(|(_, channel)| !visible.contains(channel));
        Ok(others.into_iter().map(|(id, _)| id).collect())
    }

    /// Whether posting the game in the caller's channel would show it only to those who can see it anyway.
    pub async fn may_post_here(&self, caller: &Caller, game: GameId) -> Result<bool> {
        let (channel, _) = self.access_channel_of(game, caller).await?;
        Ok(self.is_visible_to_all_here(caller, channel).await)
    }

    pub(super) async fn is_visible_to_all_here(&self, caller: &Caller, channel: ChannelId) -> bool {
        match self.channel_access(caller) {
            _ if is_here(caller, channel) => true,
            Some(access) => access.is_visible_to_all_here(caller, channel).await,
            None => false,
        }
    }

    async fn access_channel_of(&self, game: GameId, caller: &Caller) -> Result<(ChannelId, bool)> {
        let mut db = self.store.read_latest().await?;
        let found = db.access_channel_of(game, caller).await?;
        Ok(found.ok_or(Refusal::NoSuchGame)?)
    }

    /// Returns `None` outside servers that have added the bot, since Discord tells it nothing of those.
    fn channel_access(&self, caller: &Caller) -> Option<&dyn ChannelAccess> {
        let can_ask = caller.place.in_server && caller.place.bot_present;
        can_ask.then_some(&*self.channel_access)
    }
}

fn seen(mut answers: HashMap<ChannelId, bool>) -> HashSet<ChannelId> {
    answers.retain(|_, is_seen| *is_seen);
    answers.into_keys().collect()
}

/// Whether `channel` is the caller's channel, or the parent of the thread that they are in.
fn is_here(caller: &Caller, channel: ChannelId) -> bool {
    caller.place.channel == channel || caller.channel_kind == ChannelKind::Thread(Some(channel))
}
