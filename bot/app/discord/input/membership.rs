//! Whether the bot is in a server whose interactions say that it is installed there.
//!
//! An installation without the `bot` scope looks like a bot that lacks permissions. Only asking tells them apart.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use crate::basics::Scope;
use crate::discord::client::{Abilities, Rest, invite_link};
use crate::game::Caller;

const REMEMBERED_FOR: Duration = Duration::from_mins(10);
/// Within the second after which the interaction is deferred.
const TIME_TO_ASK: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Membership(Mutex<HashMap<Scope, (Instant, bool)>>);

impl Membership {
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

    /// If Discord does not say in time, the bot is taken to be there.
    async fn is_absent(&self, rest: &Rest, server: Scope) -> bool {
        if let Some(&(_, is_absent)) = self.0.lock().get(&server) {
            return is_absent;
        }
        let asked = timeout(TIME_TO_ASK, rest.is_in_server(server)).await;
        let is_absent = asked == Ok(Ok(false));
        self.0.lock().insert(server, (Instant::now(), is_absent));
        is_absent
    }

    pub fn tidy(&self) {
        self.0
            .lock()
            .retain(|_, (asked, _)| asked.elapsed() < REMEMBERED_FOR);
    }
}
