//! Cloudflare can block the bot's address. The block has no stated end, and applies to no one channel.

use std::time::Duration;

use super::is_within;
use crate::basics::Timestamp;

/// Fewer refusals in a row may be retries of one request, which Cloudflare refuses for its content.
const REFUSALS_IN_A_BLOCK: u32 = 5;
/// At this rate, a lasting block costs 300 invalid requests in ten minutes.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Block {
    refusals_in_row: u32,
    tried_at: Option<Timestamp>,
}

impl Block {
    pub fn is_active(&self) -> bool {
        self.refusals_in_row >= REFUSALS_IN_A_BLOCK
    }

    pub fn record_refusal(&mut self) {
        self.refusals_in_row = self.refusals_in_row.saturating_add(1);
    }

    /// During a block, only an occasional request is sent, to find out whether the block has ended.
    pub fn admit(&mut self, now: Timestamp) -> bool {
        let has_tried = (self.tried_at).is_some_and(|at| is_within(at, PROBE_INTERVAL, now));
        let is_admitted = !(self.is_active() && has_tried);
        if is_admitted {
            self.tried_at = Some(now);
        }
        is_admitted
    }
}
