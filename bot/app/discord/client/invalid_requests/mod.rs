//! This limits the requests that end in 401, 403 or 429, because too many get the bot's address banned.
//!
//! A refused request is not repeated for a while, and each server has only a share of one budget.

mod block;
mod budget;
mod refusals;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::time::Duration;

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use serenity::all::Permissions;
use serenity::http::{LightMethod, RatelimitingBucket, Route};

use super::failure::{DMS_TOO_FAST, Failure, Sent, UPLOADS_LIMITED};
use crate::basics::{ChannelId, Clock, Place, Scope, Timestamp};
use block::Block;
use budget::{Budget, Priority};
use refusals::Refusals;

const CHANNEL_CACHE_CAPACITY: usize = 20_000;

/// A target is where a request goes, or the account that its refusal is charged to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Target {
    Channel(ChannelId),
    Server(Scope),
    Route(RatelimitingBucket),
    /// A block by Cloudflare is charged here, because no server caused it.
    Address,
}

/// Within one target, Discord refuses all requests with the same action alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Operation {
    Request {
        method: LightMethod,
        resource: Resource,
        has_files: bool,
        has_embeds: bool,
    },
    /// This covers every upload, by any route.
    Upload,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Resource {
    Callback,
    /// The message is reached by an interaction's token.
    Webhook,
    Message,
    Thread,
    Path(Cow<'static, str>),
}

/// The parts of a request that decide whether Discord refuses it.
pub struct Attempt {
    target: Target,
    method: LightMethod,
    resource: Resource,
    has_files: bool,
    pub has_embeds: bool,
}

impl Attempt {
    /// `origin` is the channel of an interaction, which its routes do not name.
    pub fn new(
        method: LightMethod,
        route: Route<'_>,
        origin: Option<ChannelId>,
        has_files: bool,
    ) -> Self {
        let target = match route {
            Route::Channel { channel_id }
            | Route::ChannelMessage { channel_id, .. }
            | Route::ChannelMessages { channel_id }
            | Route::ChannelMessageThreads { channel_id, .. }
            | Route::ChannelThreads { channel_id }
            | Route::ChannelThreadMember { channel_id, .. } => {
                Target::Channel(ChannelId(channel_id.into()))
            }
            Route::Guild { guild_id }
            | Route::GuildChannels { guild_id }
            | Route::GuildMember { guild_id, .. }
            | Route::GuildMemberRole { guild_id, .. }
            | Route::GuildRoles { guild_id } => Target::Server(Scope(guild_id.into())),
            _ => origin.map_or(Target::Route(route.ratelimiting_bucket()), Target::Channel),
        };
        let resource = match route {
            Route::InteractionResponse { .. } => Resource::Callback,
            Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. } => Resource::Webhook,
            Route::ChannelMessage { .. } | Route::ChannelMessages { .. } => Resource::Message,
            Route::ChannelMessageThreads { .. } | Route::ChannelThreads { .. } => Resource::Thread,
            _ => Resource::Path(route.path()),
        };
        Self {
            target,
            method,
            resource,
            has_files,
            has_embeds: false,
        }
    }

    fn action(&self) -> Operation {
        Operation::Request {
            method: self.method,
            resource: self.resource.clone(),
            has_files: self.has_files,
            has_embeds: self.has_embeds,
        }
    }

    fn is_plain_callback(&self) -> bool {
        self.resource == Resource::Callback && !self.has_files
    }
}

/// What interactions and replies have shown about a channel.
#[derive(Clone, Copy, Default)]
struct Channel {
    server: Option<Scope>,
    accepts_text: bool,
    accepts_files: bool,
}

pub struct InvalidRequests {
    clock: Clock,
    block: Mutex<Block>,
    budget: Mutex<Budget>,
    refusals: Mutex<Refusals>,
    channels: Cache<ChannelId, Channel>,
}

impl InvalidRequests {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            block: Mutex::default(),
            budget: Mutex::default(),
            refusals: Mutex::default(),
            channels: Cache::new(CHANNEL_CACHE_CAPACITY),
        }
    }

    /// Call this just before a request is sent, because it may use up the one try that a block allows.
    pub fn admit(&self, attempt: &Attempt) -> Sent<()> {
        self.check(attempt)?;
        match self.block.lock().admit(self.clock.now()) {
            true => Ok(()),
            false => Err(Failure::Transient(
                "it is held back, because Cloudflare or a proxy blocks the bot".to_owned(),
            )),
        }
    }

    /// Fails with Discord's last refusal during its backoff, or if the server has spent its share.
    pub fn check(&self, attempt: &Attempt) -> Sent<()> {
        let (account, now) = (self.account(attempt.target), self.clock.now());
        let refusals = self.refusals.lock();
        let of_uploads = refusals.get(account, &Operation::Upload, now);
        let remembered = (of_uploads.filter(|_| attempt.has_files))
            .or_else(|| refusals.get(attempt.target, &attempt.action(), now));
        drop(refusals);
        if let Some(failure) = remembered {
            return Err(failure);
        }
        let priority = self.priority(attempt);
        match self.budget.lock().allows(account, priority, now) {
            true => Ok(()),
            // The caller then retries without the files, which may still be allowed.
            false if attempt.has_files => Err(Failure::MissingPermission),
            false => Err(Failure::Transient(
                "it is held back, because Discord has refused too many requests lately".to_owned(),
            )),
        }
    }

    pub fn record_success(&self, attempt: &Attempt) {
        *self.block.lock() = Block::default();
        (self.refusals.lock()).remove(attempt.target, &attempt.action());
        if attempt.resource == Resource::Message && attempt.method == LightMethod::Post {
            self.update(attempt.target, |channel| {
                channel.accepts_text = true;
                channel.accepts_files |= attempt.has_files;
            });
        }
    }

    /// `code` is Discord's error code.
    pub fn record_failure(&self, attempt: &Attempt, status: u16, code: u32, failure: &Failure) {
        let (account, now) = (self.account(attempt.target), self.clock.now());
        if matches!(status, 401 | 403) && failure.is_transient() && code != DMS_TOO_FAST {
            return self.record_block(account, now);
        }
        *self.block.lock() = Block::default();
        if matches!(status, 401 | 403 | 429) {
            self.budget.lock().spend(account, now);
        }
        let (target, action) = match (status, code) {
            // A deferral must get through even if the answer before it was refused.
            _ if attempt.is_plain_callback() => return,
            (_, UPLOADS_LIMITED) => (account, Operation::Upload),
            (403, _) | (_, DMS_TOO_FAST) => (attempt.target, attempt.action()),
            _ => return,
        };
        (self.refusals.lock()).insert(target, action, failure.clone(), now);
        self.update(attempt.target, |channel| {
            channel.accepts_files = false;
            channel.accepts_text &= attempt.has_files;
        });
    }

    fn record_block(&self, account: Target, now: Timestamp) {
        let mut block = self.block.lock();
        block.record_refusal();
        let account = match block.is_active() {
            true => Target::Address,
            false => account,
        };
        self.budget.lock().spend(account, now);
    }

    /// `held` is the interaction's `app_permissions`.
    pub fn note_interaction(&self, place: Place, held: Option<Permissions>) {
        let target = Target::Channel(place.channel);
        let held = held.unwrap_or_default();
        let has = |wanted| !place.in_server || held.administrator() || held.contains(wanted);
        let may_send =
            has(Permissions::SEND_MESSAGES) || has(Permissions::SEND_MESSAGES_IN_THREADS);
        self.update(target, |channel| {
            *channel = Channel {
                server: place.in_server.then_some(place.scope),
                accepts_text: may_send && has(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS),
                accepts_files: has(Permissions::ATTACH_FILES),
            }
        });
        self.refusals.lock().note_permissions(target, held);
    }

    /// A channel's routes do not name its server, so this records which server to charge.
    pub fn note_server(&self, channel: ChannelId, server: Scope) {
        self.update(Target::Channel(channel), |it| it.server = Some(server));
    }

    pub fn note_thread(&self, thread: ChannelId, parent: ChannelId) {
        let parent = self.channels.get(&parent).unwrap_or_default();
        self.channels.insert(thread, parent);
    }

    /// Call this when a manager may have granted a permission. The server's budget is not refunded.
    pub fn forget_refusals(&self, server: Scope) {
        let is_there = |target| self.account(target) == Target::Server(server);
        self.refusals.lock().forget(is_there);
    }

    pub fn tidy(&self) {
        self.refusals.lock().tidy(self.clock.now());
    }

    fn channel(&self, target: Target) -> Option<Channel> {
        match target {
            Target::Channel(id) => Some(self.channels.get(&id).unwrap_or_default()),
            Target::Server(_) | Target::Route(_) | Target::Address => None,
        }
    }

    fn update(&self, target: Target, change: impl FnOnce(&mut Channel)) {
        if let Target::Channel(id) = target {
            let mut channel = self.channels.get(&id).unwrap_or_default();
            change(&mut channel);
            self.channels.insert(id, channel);
        }
    }

    /// A channel outside a server has an account of its own.
    fn account(&self, target: Target) -> Target {
        let server = self.channel(target).and_then(|channel| channel.server);
        server.map_or(target, Target::Server)
    }

    fn priority(&self, attempt: &Attempt) -> Priority {
        let is_proven = |channel: Channel| match attempt.resource {
            Resource::Callback | Resource::Webhook => channel.accepts_files || !attempt.has_files,
            _ => channel.accepts_text && (channel.accepts_files || !attempt.has_files),
        };
        match self.channel(attempt.target).is_none_or(is_proven) {
            _ if attempt.is_plain_callback() => Priority::Callback,
            true => Priority::Proven,
            false => Priority::Unproven,
        }
    }
}

/// This looks both ways, so that a clock which is set back makes nothing last for hours.
fn is_within(at: Timestamp, span: Duration, now: Timestamp) -> bool {
    now.since(at).max(at.since(now)) < span
}
