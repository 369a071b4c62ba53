//! Finds out whether the bot is a member of a server in which the app is installed.
//!
//! An installation without the `bot` scope looks like a bot that lacks permissions, so Discord is asked.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use crate::basics::Scope;
use crate::discord::client::{Abilities, Rest, invite_link};
use crate::game::Caller;

const CACHE_TTL: Duration = Duration::from_mins(10);
/// The lookup must end within the second after which an interaction is deferred.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Membership(Mutex<HashMap<Scope, (Instant, bool)>>);

impl Membership {
    /// Marks the bot as absent if it lacks permissions here and Discord says that it is not a member.
    pub async fn correct(
        &self,
        rest: &Rest,
        (mut caller, abilities): (Caller, Abilities),
    ) -> (Caller, Abilities) {
        if abilities.missing().is_empty() {
            self.0.lock().remove(&caller.place.scope);
        } else if self.is_absent(rest, caller.place.scope).await {
            caller.place.bot_present = false;
            return (
                caller,
                Abilities::WithoutBot {
                    invite: invite_link(rest),
                },
            );
        }
        (caller, abilities)
    }

    /// Whether the bot is not a member. If Discord does not answer in time, it is assumed to be one.
    async fn is_absent(&self, rest: &Rest, server: Scope) -> bool {
        if let Some(&(_, is_absent)) = self.0.lock().get(&server) {
            return is_absent;
        }
        let asked = timeout(LOOKUP_TIMEOUT, rest.is_in_server(server)).await;
        let is_absent = asked == Ok(Ok(false));
        self.0.lock().insert(server, (Instant::now(), is_absent));
        is_absent
    }

    pub fn tidy(&self) {
        self.0
            .lock()
            .retain(|_, (asked, _)| asked.elapsed() < CACHE_TTL);
    }
}
