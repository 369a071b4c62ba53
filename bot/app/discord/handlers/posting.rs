//! Decides which channel a board goes to: the server's home channel, the caller's, or its current one.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use super::board::Boards;
use crate::basics::{ChannelId, GameId, UserId};
use crate::discord::client::{Access, Sent};
use crate::discord::input::Limit;
use crate::game::{Action, Caller, ChannelKind, Game};
use crate::play::Result;
use crate::posting::{GameDetails, Relocation, Shown};
use crate::view::permissions::Permission;

/// If Discord has not returned the permissions within this time, the board stays where it is.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);

impl Boards<'_> {
    /// Routes a game that has no board yet to the server's home channel, if that channel suits its players.
    pub(super) async fn route_to_home(
        &self,
        GameDetails { game, posting, .. }: &mut GameDetails,
    ) -> Result<()> {
        let (caller, place) = (&self.responder.caller, self.responder.caller.place);
        let may_go = posting.routing.relocation == Relocation::OnCommand && !game.terms.private;
        if !(may_go && place.in_server && place.bot_present) {
            return Ok(());
        }
        let Some(home) = self.play.settings.of_server(place.scope).await?.channel else {
            return Ok(());
        };
        if place.channel != home && caller.channel_kind != ChannelKind::Thread(Some(home)) {
            let asking = timeout(LOOKUP_TIMEOUT, self.suits_players(home, caller, game));
            if self.responder.wait_privately(asking).await != Ok(true) {
                return Ok(());
            }
            (posting.channel, posting.routing.fallback) = (home, Some(place.channel));
        }
        posting.routing.relocation = Relocation::IfHidden;
        self.play.posting.record_posting(game.id, posting).await
    }

    /// Whether the board stays where it is, although the caller has acted by command.
    pub(super) async fn keeps_channel(&self, details: &GameDetails, action: &Action) -> bool {
        let (caller, channel) = (&self.responder.caller, details.posting.channel);
        match details.posting.routing.relocation {
            _ if details.awaits_thread() || details.awaits_table() => true,
            _ if !caller.place.bot_present => false,
            // Nobody may hide the board from a player whose clock runs, or move it as they click.
            _ if details.game.terms.board_stays() && *action == Action::Look => true,
            _ if channel == caller.place.channel => false,
            _ if details.game.terms.board_stays() => true,
            Relocation::Never => true,
            Relocation::IfHidden if *action != Action::Look => true,
            Relocation::OnCommand | Relocation::IfHidden => {
                let asking = timeout(LOOKUP_TIMEOUT, self.may_move_board(caller, details));
                self.responder.wait_privately(asking).await != Ok(true)
            }
        }
    }

    /// A board leaves a hidden channel only for a player who has to play on and cannot see it.
    async fn may_move_board(&self, caller: &Caller, details: &GameDetails) -> bool {
        let (play, GameDetails { game, posting, .. }) = (self.play, details);
        let follows = posting.routing.relocation == Relocation::OnCommand;
        let may_post = play.visibility.may_post_here(caller, game.id);
        let would_expose = !game.terms.private && !may_post.await.unwrap_or(false);
        match would_expose {
            false if follows => return true,
            true if !game.is_open() => return false,
            _ => {}
        }
        let Ok(access) = self.access(caller, posting.channel).await else {
            return false;
        };
        // Only the service knows the members of a private thread.
        let sees_it = access.is_seen_by(caller.user, &caller.roles)
            && (!would_expose || play.visibility.sees_channel(caller, posting.channel).await);
        if sees_it
            && follows
            && let Err(error) = play.posting.record_board_channel(caller, details).await
        {
            tracing::warn!(%error, "cannot store where a player is");
        }
        !sees_it
    }

    /// Redraws the board in its own channel. Returns the game, and whether Discord refused the board.
    pub(super) async fn show_in_own_channel(
        &self,
        id: GameId,
        has_changed: bool,
    ) -> Result<(GameDetails, bool)> {
        let (user, now) = (self.responder.caller.user, self.play.now());
        let has_tried = (has_changed || self.throttle.admit(user, Limit::Redraws, now))
            && self
                .responder
                .wait_privately(self.delivery.redraw(id))
                .await;
        let details = self.play.game.load(id).await?;
        let is_refused =
            has_tried && details.posting.shown == Shown::Unknown && details.posting.failures == 0;
        Ok((details, is_refused))
    }

    /// Whether the bot can post there, and every player can see it.
    async fn suits_players(&self, channel: ChannelId, caller: &Caller, game: &Game) -> bool {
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
        let (channel, now) = ((caller.place.scope, channel), self.play.now());
        self.access_cache.get(self.rest, channel, now).await
    }
}
