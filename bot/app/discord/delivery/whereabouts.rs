//! Gives a tournament's players a private link to their new board, in the place where they last tapped.
//!
//! That is where they are looking, and it may be a table at which another match has begun.

use futures_util::future::join_all;
use quick_cache::sync::Cache;

use super::Delivery;
use crate::basics::{ChannelId, Scope, UserId};
use crate::discord::client::{Handle, Responder};
use crate::game::Seat;
use crate::language::Language;
use crate::posting::GameDetails;
use crate::view::table;

/// A member who is forgotten still has the ping, and the link on their last board.
const MEMBERS_REMEMBERED: usize = 2000;

#[derive(Clone)]
struct LastTap {
    channel: ChannelId,
    language: Language,
    handle: Handle,
}

pub struct Whereabouts(Cache<(Scope, UserId), LastTap>);

impl Default for Whereabouts {
    fn default() -> Self {
        Self(Cache::new(MEMBERS_REMEMBERED))
    }
}

impl Delivery {
    /// Call this once an interaction has been answered.
    pub async fn note_whereabouts(&self, responder: &Responder) {
        let (caller, place) = (&responder.caller, responder.caller.place);
        if let Some(handle) = responder.follow_ups().await.filter(|_| place.in_server) {
            let tap = LastTap {
                channel: place.channel,
                language: caller.language,
                handle,
            };
            self.whereabouts.0.insert((place.scope, caller.user), tap);
        }
    }

    /// A link that fails is not sent again, since the board has pinged its players.
    pub(super) async fn link_players_to_board(&self, details: &GameDetails) {
        let game = &details.game;
        if !(game.terms.is_pairing() && game.is_open()) || details.awaits_thread() {
            return;
        }
        let send = async |seat: Seat| {
            let tap = self
                .whereabouts
                .0
                .get(&(game.scope, game.seats[seat].user?))?;
            if tap.channel == details.posting.channel || !tap.handle.is_live() {
                return None;
            }
            let link = table::way_to_board(tap.language, details, seat).into();
            let sent = self.rest.follow_up(&tap.handle, &link, true).await;
            sent.inspect_err(|failure| tracing::debug!(%failure, "a link was not sent"))
                .ok()
        };
        join_all(Seat::BOTH.map(send)).await;
    }
}
