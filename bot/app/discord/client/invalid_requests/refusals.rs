//! The requests that Discord has refused lately, which are not sent again for a while.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::Permissions;

use super::{Operation, Target, is_within};
use crate::basics::Timestamp;
use crate::discord::client::failure::Failure;

const FIRST_BACKOFF: Duration = Duration::from_secs(5);
/// Discord does not announce a granted permission, so one can go unused for this long.
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
const FORGOTTEN_AFTER: Duration = Duration::from_mins(10);

struct Refusal {
    failure: Failure,
    at: Timestamp,
    backoff: Duration,
    /// The bot had these permissions at the channel's last interaction, if one followed the refusal.
    permissions: Option<Permissions>,
}

#[derive(Default)]
pub struct Refusals(HashMap<Target, HashMap<Operation, Refusal>>);

impl Refusals {
    pub fn get(&self, target: Target, action: &Operation, now: Timestamp) -> Option<Failure> {
        let refusal = self.0.get(&target)?.get(action)?;
        is_within(refusal.at, refusal.backoff, now).then(|| refusal.failure.clone())
    }

    pub fn insert(&mut self, target: Target, action: Operation, failure: Failure, now: Timestamp) {
        let actions = self.0.entry(target).or_default();
        let earlier = actions.get(&action);
        let doubled = earlier.map(|it| it.backoff * 2).unwrap_or_default();
        let refusal = Refusal {
            failure,
            at: now,
            backoff: doubled.clamp(FIRST_BACKOFF, LONGEST_BACKOFF),
            permissions: earlier.and_then(|it| it.permissions),
        };
        actions.insert(action, refusal);
    }

    pub fn remove(&mut self, target: Target, action: &Operation) {
        if let Some(actions) = self.0.get_mut(&target) {
            actions.remove(action);
        }
    }

    /// Allows another try at once, unless one was already allowed with these permissions.
    pub fn note_permissions(&mut self, target: Target, held: Permissions) {
        let actions = self.0.get_mut(&target).into_iter();
        for refusal in actions.flat_map(HashMap::values_mut) {
            if refusal.permissions.replace(held) != Some(held) {
                refusal.backoff = Duration::ZERO;
            }
        }
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(Target) -> bool) {
        self.0.retain(|&target, _| !is_forgotten(target));
    }

    pub fn tidy(&mut self, now: Timestamp) {
        self.0.retain(|_, actions| {
            actions.retain(|_, refusal| is_within(refusal.at, FORGOTTEN_AFTER, now));
            !actions.is_empty()
        });
    }
}
