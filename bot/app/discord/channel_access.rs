//! Asks Discord who can see which channels, at a bounded cost. With no answer, a channel counts as hidden.

use std::collections::{HashMap, HashSet};
use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, stream};
use quick_cache::sync::Cache;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::client::{Rest, Sent, ServerChannels, Thread};
use crate::basics::{ChannelId, Clock, RoleId, Scope, UserId};
use crate::game::{Caller, ChannelKind};
use crate::play::ChannelAccess;

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);
const REQUESTS_AT_ONCE: usize = 8;
const PERMISSIONS_KEPT_FOR: Duration = Duration::from_secs(10);
const MEMBERSHIP_KEPT_FOR: Duration = Duration::from_mins(1);
/// Each refusal counts toward Discord's limit of invalid requests.
const REFUSAL_KEPT_FOR: Duration = Duration::from_hours(1);
const SERVERS_KEPT: usize = 128;
const THREADS_KEPT: usize = 8192;
const MEMBERS_KEPT: usize = 4096;

/// The number of a fixed time window. As part of a cache key, it makes the entry expire.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Period(i64);

/// Caches Discord's answers. Concurrent lookups of the same key share one request.
pub(super) struct CachedChannelAccess {
    rest: Arc<Rest>,
    clock: Clock,
    servers: Cache<(Scope, Period), Sent<Arc<ServerChannels>>>,
    moderators: Cache<(Scope, UserId, Period), bool>,
    threads: Cache<ChannelId, Thread>,
    thread_lookups: Cache<(ChannelId, Period), Option<Thread>>,
    thread_members: Cache<(ChannelId, UserId, Period), Option<bool>>,
    /// A member who has left has `None`.
    member_roles: Cache<(Scope, UserId, Period), Option<Vec<RoleId>>>,
}

impl ChannelAccess for CachedChannelAccess {
    fn visible_to<'a>(
        &'a self,
        caller: &'a Caller,
        channels: Vec<ChannelId>,
    ) -> BoxFuture<'a, HashMap<ChannelId, bool>> {
        Box::pin(async move {
            let deadline = Instant::now() + LOOKUP_TIMEOUT;
            let server = match timeout_at(deadline, self.server(caller.place.scope)).await {
                Ok(Ok(server)) => server,
                // A refusal is an answer, since asking again would not help.
                Ok(Err(failure)) if !failure.is_transient() => {
                    return channels.into_iter().map(|it| (it, false)).collect();
                }
                _ => return HashMap::new(),
            };
            let server = &*server;
            // Channels in the server's list need no request, so they go before threads, which may.
            let mut channels = channels;
            channels.sort_by_key(|&channel| !server.has(channel));
            let check = |channel| async move {
                let (member, place) = (
                    (caller.user, &caller.roles[..]),
                    (caller.place.scope, channel),
                );
                self.sees(server, member, place)
                    .await
                    .map(|it| (channel, it))
            };
            stream::iter(channels)
                .map(check)
                .buffer_unordered(REQUESTS_AT_ONCE)
                .take_until(sleep_until(deadline))
                .filter_map(ready)
                .collect()
                .await
        })
    }

    fn members_who_see(
        &self,
        place: (Scope, ChannelId),
        members: Vec<UserId>,
    ) -> BoxFuture<'_, Option<HashSet<UserId>>> {
        Box::pin(async move {
            let (server, mut seeing) = (self.server(place.0).await.ok()?, HashSet::new());
            for user in members {
                if let Some(roles) = self.roles_of(place.0, user).await.ok()?
                    && self.sees(&server, (user, &roles), place).await == Some(true)
                {
                    seeing.insert(user);
                }
            }
            Some(seeing)
        })
    }

    fn has_manager(&self, server: Scope, members: Vec<UserId>) -> BoxFuture<'_, Option<bool>> {
        Box::pin(async move {
            let asking = timeout(LOOKUP_TIMEOUT, self.rest.has_manager(server, &members));
            asking.await.ok()?.ok()
        })
    }

    fn moderates_server<'a>(&'a self, caller: &'a Caller) -> BoxFuture<'a, Option<bool>> {
        Box::pin(async move {
            let (server, user) = (caller.place.scope, caller.user);
            let key = (server, user, self.period(PERMISSIONS_KEPT_FOR));
            let ask = self.rest.moderates(server, user, &caller.roles);
            let asking = timeout(
                LOOKUP_TIMEOUT,
                self.moderators.get_or_insert_async(&key, ask),
            );
            asking.await.ok()?.ok()
        })
    }

    fn is_visible_to_all_here<'a>(
        &'a self,
        caller: &'a Caller,
        channel: ChannelId,
    ) -> BoxFuture<'a, bool> {
        let here = match caller.channel_kind {
            ChannelKind::Thread(Some(parent)) => parent,
            _ => caller.place.channel,
        };
        let check = async move {
            let server = self.server(caller.place.scope).await.ok()?;
            let listed = match server.has(channel) {
                true => channel,
                false => {
                    self.thread(caller.place.scope, channel)
                        .await
                        .ok()?
                        .filter(|it| !it.is_private)?
                        .parent
                }
            };
            Some(server.is_as_open_as(listed, here))
        };
        Box::pin(async { timeout(LOOKUP_TIMEOUT, check).await == Ok(Some(true)) })
    }
}

impl CachedChannelAccess {
    pub fn new(rest: Arc<Rest>, clock: Clock) -> Self {
        Self {
            rest,
            clock,
            servers: Cache::new(SERVERS_KEPT),
            moderators: Cache::new(MEMBERS_KEPT),
            threads: Cache::new(THREADS_KEPT),
            thread_lookups: Cache::new(THREADS_KEPT),
            thread_members: Cache::new(THREADS_KEPT),
            member_roles: Cache::new(MEMBERS_KEPT),
        }
    }

    /// Returns `None` if Discord does not answer.
    async fn sees(
        &self,
        server: &ServerChannels,
        (user, roles): (UserId, &[RoleId]),
        (scope, channel): (Scope, ChannelId),
    ) -> Option<bool> {
        if server.is_administrator(user, roles) {
            return Some(true);
        }
        if server.has(channel) {
            return Some(server.is_seen_by(channel, user, roles));
        }
        let Some(Thread { parent, is_private }) = self.thread(scope, channel).await.ok()? else {
            return Some(false);
        };
        Some(
            server.is_seen_by(parent, user, roles)
                && (!is_private
                    || server.manages_threads(parent, user, roles)
                    || self.is_member(channel, user).await?),
        )
    }

    async fn server(&self, server: Scope) -> Sent<Arc<ServerChannels>> {
        // A failure is cached too.
        let ask = async { Sent::Ok(self.rest.server_channels(server).await.map(Arc::new)) };
        let key = (server, self.period(PERMISSIONS_KEPT_FOR));
        self.servers.get_or_insert_async(&key, ask).await?
    }

    async fn thread(&self, server: Scope, channel: ChannelId) -> Sent<Option<Thread>> {
        if let Some(known) = self.threads.get(&channel) {
            return Ok(Some(known));
        }
        let ask = async {
            self.rest.invalid_requests().note_server(channel, server);
            match self.rest.thread(channel).await {
                Err(failure) if !failure.is_transient() => Ok(None),
                answer => answer,
            }
        };
        let key = (channel, self.period(REFUSAL_KEPT_FOR));
        let thread = self.thread_lookups.get_or_insert_async(&key, ask).await?;
        if let Some(thread) = thread {
            self.threads.insert(channel, thread);
        }
        Ok(thread)
    }

    async fn roles_of(&self, server: Scope, user: UserId) -> Sent<Option<Vec<RoleId>>> {
        let ask = async {
            match self.rest.roles_of(server, user).await {
                Err(failure) if !failure.is_transient() => Ok(None),
                answer => answer.map(Some),
            }
        };
        let key = (server, user, self.period(MEMBERSHIP_KEPT_FOR));
        self.member_roles.get_or_insert_async(&key, ask).await
    }

    async fn is_member(&self, thread: ChannelId, user: UserId) -> Option<bool> {
        let ask = async {
            Sent::Ok(match self.rest.is_thread_member(thread, user).await {
                Err(failure) if failure.is_transient() => None,
                answer => Some(answer == Ok(true)),
            })
        };
        let key = (thread, user, self.period(MEMBERSHIP_KEPT_FOR));
        self.thread_members
            .get_or_insert_async(&key, ask)
            .await
            .ok()?
    }

    fn period(&self, length: Duration) -> Period {
        Period(self.clock.now().seconds() / length.as_secs().cast_signed())
    }
}
