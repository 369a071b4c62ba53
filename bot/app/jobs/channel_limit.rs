//! How much background work one channel may have under way.
//!
//! Its limit starts small, grows with each success, and falls to one at a failure. So a channel
//! that hangs takes next to nothing from the others, and a healthy one can use the whole pace.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::basics::ChannelId;
use crate::schedule::{Due, Job, JobKind};

const FIRST_LIMIT: usize = 2;
const LARGEST_LIMIT: usize = 32;
const REMEMBERED_FOR: Duration = Duration::from_secs(5);

struct Limit {
    allowed: usize,
    running: Vec<Job>,
    used_at: Instant,
}

/// Each kind of work has its own limit, so that a warning does not wait behind redraws.
#[derive(Default)]
pub struct ChannelLimits(HashMap<(JobKind, ChannelId), Limit>);

impl ChannelLimits {
    /// Counts the work as running, unless it is already or its channel has no room.
    pub fn try_begin(&mut self, Due { work, channel, .. }: Due) -> bool {
        let limit = self.0.entry((work.kind(), channel)).or_insert(Limit {
            allowed: FIRST_LIMIT,
            running: Vec::new(),
            used_at: Instant::now(),
        });
        let may_begin = limit.running.len() < limit.allowed && !limit.running.contains(&work);
        limit.running.extend(may_begin.then_some(work));
        may_begin
    }

    pub fn end(&mut self, Due { work, channel, .. }: Due, succeeded: bool) {
        if let Some(limit) = self.0.get_mut(&(work.kind(), channel)) {
            limit.running.retain(|&other| other != work);
            limit.allowed = match succeeded {
                true => LARGEST_LIMIT.min(limit.allowed + 1),
                false => 1,
            };
            limit.used_at = Instant::now();
        }
    }

    /// The channels that can take no more of a kind of work. It also forgets those that are idle.
    pub fn full(&mut self) -> Vec<(JobKind, ChannelId)> {
        let limits = &mut self.0;
        limits.retain(|_, it| !it.running.is_empty() || it.used_at.elapsed() < REMEMBERED_FOR);
        let full = limits
            .iter()
            .filter(|(_, it)| it.running.len() >= it.allowed);
        full.map(|(key, _)| *key).collect()
    }
}
