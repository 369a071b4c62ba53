//! Sending a new game to the server's home channel, and leading a player to a board that is elsewhere.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::basics::{ChannelId, GameId, UserId};
use crate::discord::Bot;
use crate::discord::client::{Access, Responder, Sent};
use crate::discord::input::Limit;
use crate::game::{Action, Caller, ChannelKind, Game, GameDetails, Refusal, Relocation, Shown};
use crate::play::Result;
use crate::view::permissions::Permission;

/// If Discord has not said by then who may do what, a board stays where it is.
const TIME_TO_ASK: Duration = Duration::from_secs(4);

impl Bot {
    /// For a game that has no board yet.
    pub(super) async fn send_home(
        &self,
        responder: &Responder,
        GameDetails { game, posting, .. }: &mut GameDetails,
    ) -> Result<()> {
        let (caller, place) = (&responder.caller, responder.caller.place);
        let may_go = posting.placing.relocation == Relocation::OnCommand && !game.terms.private;
        if !(may_go && place.in_server && place.bot_present) {
            return Ok(());
        }
        let Some(home) = self.service.server_settings(place.scope).await?.channel else {
            return Ok(());
        };
        if place.channel != home && caller.channel_kind != ChannelKind::Thread(Some(home)) {
            let asking = timeout(TIME_TO_ASK, self.suits(home, caller, game));
            if responder.wait_privately(asking).await != Ok(true) {
                return Ok(());
            }
            (posting.channel, posting.placing.fallback) = (home, Some(place.channel));
        }
        posting.placing.relocation = Relocation::IfHidden;
        self.service.record_posting(game.id, posting).await
    }

    /// Whether the board stays where it is, although the caller has acted by command.
    pub(super) async fn stays(
        &self,
        responder: &Responder,
        details: &GameDetails,
        action: &Action,
    ) -> bool {
        let (caller, channel) = (&responder.caller, details.posting.channel);
        match details.posting.placing.relocation {
            _ if details.awaits_thread() => true,
            _ if !caller.place.bot_present => false,
            // So that nobody can hide it from a player whose clock runs, or move it under their thumb.
            _ if details.game.board_stays() && *action == Action::Look => true,
            _ if channel == caller.place.channel => false,
            _ if details.game.board_stays() => true,
            Relocation::OnCommand if !self.would_expose(responder, details, action).await => false,
            Relocation::OnCommand | Relocation::IfHidden if *action == Action::Look => {
                let asking = timeout(TIME_TO_ASK, self.access(caller, channel));
                match responder.wait_privately(asking).await {
                    Ok(Ok(access)) => access.is_seen_by(caller.user, &caller.roles),
                    _ => true,
                }
            }
            Relocation::OnCommand | Relocation::IfHidden | Relocation::Never => true,
        }
    }

    /// Whether looking at a finished game here would open it to people who cannot see its channel.
    async fn would_expose(
        &self,
        responder: &Responder,
        details: &GameDetails,
        action: &Action,
    ) -> bool {
        let game = &details.game;
        if *action != Action::Look || game.is_open() || game.terms.private {
            return false;
        }
        let allowed = self.service.may_post_here(&responder.caller, game.id).await;
        !allowed.unwrap_or(false)
    }

    /// Has the board sent to its own channel. Gives the game, and whether Discord refused that.
    pub(super) async fn show_in_own_channel(
        &self,
        responder: &Responder,
        id: GameId,
        has_changed: bool,
    ) -> Result<(GameDetails, bool)> {
        let has_tried = (has_changed || self.admits(&responder.caller, Limit::Redraws))
            && responder.wait_privately(self.delivery.redraw(id)).await;
        let details = self.service.details(id).await?.ok_or(Refusal::NoSuchGame)?;
        let is_refused =
            has_tried && details.posting.shown == Shown::Unknown && details.posting.failures == 0;
        Ok((details, is_refused))
    }

    /// Whether the bot can post there, and every player can see it.
    async fn suits(&self, channel: ChannelId, caller: &Caller, game: &Game) -> bool {
        let players = game.seats.0.iter().filter_map(|seat| seat.user);
        let roles_of = |user: UserId| async move {
            match user == caller.user {
                true => (user, Ok(caller.roles.clone())),
                false => (user, self.rest.roles_of(game.scope, user).await),
            }
        };
        let asked = tokio::join!(
            self.access(caller, channel),
            join_all(players.map(roles_of))
        );
        let (Ok(access), players) = asked else {
            return false;
        };
        let sees = |(user, roles): (UserId, Sent<Vec<_>>)| {
            roles.is_ok_and(|roles| access.is_seen_by(user, &roles))
        };
        access.bot_lacks(Permission::TO_POST).is_empty() && players.into_iter().all(sees)
    }

    async fn access(&self, caller: &Caller, channel: ChannelId) -> Sent<Arc<Access>> {
        let (channel, now) = ((caller.place.scope, channel), self.service.now());
        self.access_cache.get(&self.rest, channel, now).await
    }
}
