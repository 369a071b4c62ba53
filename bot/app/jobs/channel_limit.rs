//! How much background work one channel may have under way.
//!
//! Its limit starts small, grows with each piece that Discord settles, and falls back at a failure.
//! So a channel that hangs takes next to nothing from the others, and a healthy one can use the whole pace.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::basics::ChannelId;
use crate::game::{Due, Work, WorkKind};

const FIRST_LIMIT: usize = 2;
const LARGEST_LIMIT: usize = 32;
const REMEMBERED_FOR: Duration = Duration::from_secs(5);

struct Limit {
    allowed: usize,
    in_hand: Vec<Work>,
    used_at: Instant,
}

/// Each kind of work has its own, so that a warning does not wait behind redraws.
#[derive(Default)]
pub struct ChannelLimits(HashMap<(WorkKind, ChannelId), Limit>);

impl ChannelLimits {
    /// Says whether the work may begin: it is not under way already, and its channel has room.
    pub fn begin(&mut self, Due { work, channel, .. }: Due) -> bool {
        let limit = self
            .0
            .entry((work.kind(), channel))
            .or_insert_with(|| Limit {
                allowed: FIRST_LIMIT,
                in_hand: Vec::new(),
                used_at: Instant::now(),
            });
        let may_begin = limit.in_hand.len() < limit.allowed && !limit.in_hand.contains(&work);
        limit.in_hand.extend(may_begin.then_some(work));
        may_begin
    }

    pub fn end(&mut self, Due { work, channel, .. }: Due, went_well: bool) {
        if let Some(limit) = self.0.get_mut(&(work.kind(), channel)) {
            limit.in_hand.retain(|&other| other != work);
            limit.allowed = if went_well {
                LARGEST_LIMIT.min(limit.allowed + 1)
            } else {
                1
            };
            limit.used_at = Instant::now();
        }
    }

    /// The channels that can take no more of a kind of work. It also forgets those that are idle.
    pub fn full(&mut self) -> Vec<(WorkKind, ChannelId)> {
        self.0.retain(|_, limit| {
            !limit.in_hand.is_empty() || limit.used_at.elapsed() < REMEMBERED_FOR
        });
        let full = self
            .0
            .iter()
            .filter(|(_, limit)| limit.in_hand.len() >= limit.allowed);
        full.map(|(key, _)| *key).collect()
    }
}
