//! Whether the bot is in a server whose interactions say that it is installed there.
//!
//! An installation without the `bot` scope looks like a bot that lacks permissions. Only asking tells them apart.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use super::client::Rest;
use crate::game::Scope;

const REMEMBERED_FOR: Duration = Duration::from_mins(10);
/// Within the second after which the interaction is deferred.
const TIME_TO_ASK: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Membership(Mutex<HashMap<Scope, (Instant, bool)>>);

impl Membership {
    /// If Discord does not say in time, the bot is taken to be there.
    pub async fn is_absent(&self, rest: &Rest, server: Scope) -> bool {
        if let Some(&(_, is_absent)) = self.0.lock().get(&server) {
            return is_absent;
        }
        let asked = timeout(TIME_TO_ASK, rest.is_in_server(server)).await;
        let is_absent = asked == Ok(Ok(false));
        self.0.lock().insert(server, (Instant::now(), is_absent));
        is_absent
    }

    /// An interaction has shown that the bot is there.
    pub fn forget(&self, server: Scope) {
        self.0.lock().remove(&server);
    }

    pub fn tidy(&self) {
        self.0
            .lock()
            .retain(|_, (asked, _)| asked.elapsed() < REMEMBERED_FOR);
    }
}
