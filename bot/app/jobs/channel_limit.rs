//! Limits how many background jobs run at once for one channel.
//!
//! The limit starts small, grows with each success, and falls to one at a failure. So a channel that hangs
//! costs the others little, and a healthy one can use the whole request rate.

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

/// Each kind of job has its own limit, so that a warning does not wait behind redraws.
#[derive(Default)]
pub struct ChannelLimits(HashMap<(JobKind, ChannelId), Limit>);

impl ChannelLimits {
    /// Marks the job as running. Returns `false` if it already is, or if its channel is at its limit.
    pub fn try_begin(&mut self, Due { job, channel, .. }: Due) -> bool {
        let limit = self.0.entry((job.kind(), channel)).or_insert(Limit {
            allowed: FIRST_LIMIT,
            running: Vec::new(),
            used_at: Instant::now(),
        });
        let may_begin = limit.running.len() < limit.allowed && !limit.running.contains(&job);
        limit.running.extend(may_begin.then_some(job));
        may_begin
    }

    pub fn end(&mut self, Due { job, channel, .. }: Due, succeeded: bool) {
        if let Some(limit) = self.0.get_mut(&(job.kind(), channel)) {
            limit.running.retain(|&other| other != job);
            limit.allowed = match succeeded {
                true => LARGEST_LIMIT.min(limit.allowed + 1),
                false => 1,
            };
            limit.used_at = Instant::now();
        }
    }

    /// Lists the channels that are at their limit for a kind of job, and forgets idle ones.
    pub fn full(&mut self) -> Vec<(JobKind, ChannelId)> {
        let limits = &mut self.0;
        limits.retain(|_, it| !it.running.is_empty() || it.used_at.elapsed() < REMEMBERED_FOR);
        let full = limits
            .iter()
            .filter(|(_, it)| it.running.len() >= it.allowed);
        full.map(|(key, _)| *key).collect()
    }
}
