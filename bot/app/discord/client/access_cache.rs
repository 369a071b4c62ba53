//! A short-lived cache of channel permissions, so that a burst of new games asks Discord only once.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::access::Access;
use super::failure::{Failure, Sent};
use super::rest::Rest;
use crate::basics::{ChannelId, Scope, Timestamp};

const TIME_TO_LIVE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct AccessCache(Mutex<HashMap<ChannelId, Entry>>);

struct Entry {
    until: Timestamp,
    access: Sent<Arc<Access>>,
}

impl AccessCache {
    pub async fn get(
        &self,
        rest: &Rest,
        (server, channel): (Scope, ChannelId),
        now: Timestamp,
    ) -> Sent<Arc<Access>> {
        if let Some(known) = self.0.lock().get(&channel).filter(|it| now < it.until) {
            return known.access.clone();
        }
        let access = rest.access(server, channel).await.map(Arc::new);
        if !access.as_ref().is_err_and(Failure::is_transient) {
            let (until, access) = (now + TIME_TO_LIVE, access.clone());
            self.0.lock().insert(channel, Entry { until, access });
        }
        access
    }

    pub fn forget(&self, channel: ChannelId) {
        self.0.lock().remove(&channel);
    }

    pub fn tidy(&self, now: Timestamp) {
        self.0.lock().retain(|_, known| now < known.until);
    }
}
