//! Cloudflare's block of the bot's address, which names no end and says nothing of any channel.

use std::time::Duration;

use super::is_within;
use crate::basics::Timestamp;

/// Fewer in a row may be the tries of one request, which Cloudflare refuses for its content.
const REFUSALS_IN_A_BLOCK: u32 = 5;
/// So a block that lasts costs 300 invalid requests in ten minutes.
const TRY_EVERY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Block {
    refusals_in_row: u32,
    tried_at: Option<Timestamp>,
}

impl Block {
    pub fn is_in_force(&self) -> bool {
        self.refusals_in_row >= REFUSALS_IN_A_BLOCK
    }

    pub fn record_refusal(&mut self) {
        self.refusals_in_row = self.refusals_in_row.saturating_add(1);
    }

    /// During a block, only one request now and then finds out whether it has ended.
    pub fn admit(&mut self, now: Timestamp) -> bool {
        let has_tried = (self.tried_at).is_some_and(|at| is_within(at, TRY_EVERY, now));
        let is_admitted = !(self.is_in_force() && has_tried);
        if is_admitted {
            self.tried_at = Some(now);
        }
        is_admitted
    }
}
