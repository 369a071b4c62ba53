//! Limits how many background jobs run at once for one channel.
//!
//! The limit starts small, grows with each success, and falls to one at a failure. So a channel that hangs
//! costs the others little, and a healthy one can use the whole request rate.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use crate::basics::ChannelId;
use crate::schedule::{Due, Job, JobKind};

const FIRST_LIMIT: usize = 2;
const LARGEST_LIMIT: usize = 32;
const REMEMBERED_FOR: Duration = Duration::from_secs(5);

struct Limit {
    allowed: usize,
    running: usize,
    used_at: Instant,
}

/// Each kind of job has its own limit, so that a warning does not wait behind redraws.
#[derive(Default)]
pub struct ChannelLimits {
    limits: HashMap<(JobKind, ChannelId), Limit>,
    /// These are not kept by channel, since a job may move its board to another while it is still due.
    running: HashSet<Job>,
    /// The jobs that have ended since the search for due ones began, which may have read them as still due.
    just_ended: HashSet<Job>,
}

impl ChannelLimits {
    /// Marks the job as running. Returns `false` if it is running or has just ended, or if its channel is at its limit.
    pub fn try_begin(&mut self, Due { job, channel, .. }: Due) -> bool {
        let limit = self.limits.entry((job.kind(), channel)).or_insert(Limit {
            allowed: FIRST_LIMIT,
            running: 0,
            used_at: Instant::now(),
        });
        let may_begin = limit.running < limit.allowed
            && !self.just_ended.contains(&job)
            && self.running.insert(job);
        limit.running += usize::from(may_begin);
        may_begin
    }

    pub fn end(&mut self, Due { job, channel, .. }: Due, succeeded: bool) {
        self.running.remove(&job);
        self.just_ended.insert(job);
        if let Some(limit) = self.limits.get_mut(&(job.kind(), channel)) {
            limit.running -= 1;
            limit.allowed = match succeeded {
                true => LARGEST_LIMIT.min(limit.allowed + 1),
                false => 1,
            };
            limit.used_at = Instant::now();
        }
    }

    /// Begins a search for due jobs. Returns the channels that are at their limit for a kind of job.
    pub fn begin_search(&mut self) -> Vec<(JobKind, ChannelId)> {
        self.just_ended.clear();
        let limits = &mut self.limits;
        limits.retain(|_, it| it.running > 0 || it.used_at.elapsed() < REMEMBERED_FOR);
        let full = limits.iter().filter(|(_, it)| it.running >= it.allowed);
        full.map(|(key, _)| *key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Timestamp;
    use crate::schedule::GameJob;

    fn due_in(channel: &str) -> Due {
        Due {
            job: Job::Game("1".parse().unwrap(), GameJob::Deadline),
            channel: channel.parse().unwrap(),
            at: Timestamp(0),
        }
    }

    #[test]
    fn a_job_whose_board_has_moved_does_not_run_twice_at_once() {
        let mut limits = ChannelLimits::default();
        assert!(limits.try_begin(due_in("1")));
        assert!(!limits.try_begin(due_in("2")));
        limits.end(due_in("1"), true);
        limits.begin_search();
        assert!(limits.try_begin(due_in("2")));
    }

    #[test]
    fn a_job_that_fails_during_a_search_is_not_started_by_it() {
        let mut limits = ChannelLimits::default();
        assert!(limits.try_begin(due_in("1")));
        limits.begin_search();
        limits.end(due_in("1"), false);
        assert!(!limits.try_begin(due_in("1")));
    }
}
