//! Who may do what in a channel, worked out from its overwrites and the server's roles.
//!
//! serenity has the same calculation, but it needs its full models of a server, channel and member.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self as discord, ChannelType, GenericId, Permissions};
use serenity::http::Route;

use super::failure::{Failure, Sent};
use super::permissions::{Channel, Overwrite, grants};
use super::rest::Rest;
use super::roles::Roles;
use crate::basics::{ChannelId, RoleId, Scope, UserId};
use crate::view::permissions::Permission;
use crate::view::tournament::announce_role::RolePing;

/// A member needs both, because a link leads to an empty channel without Read Message History.
const TO_SEE: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);

pub struct Access {
    server: Roles,
    overwrites: Vec<Overwrite>,
    bot: Permissions,
    is_thread: bool,
}

/// Who sees each channel of a server. Discord leaves out threads, and channels that are hidden from the bot.
pub struct ServerChannels {
    server: Roles,
    overwrites: HashMap<ChannelId, Vec<Overwrite>>,
}

/// These facts about a thread never change, so they can be cached.
#[derive(Clone, Copy)]
pub struct Thread {
    pub parent: ChannelId,
    pub is_private: bool,
}

pub fn is_thread(kind: Option<ChannelType>) -> bool {
    use ChannelType::*;
    matches!(kind, Some(PublicThread | PrivateThread | NewsThread))
}

impl Rest {
    /// A thread has its parent's permissions. A channel that is hidden from the bot is `Unreachable`.
    pub async fn access(&self, server: Scope, channel: ChannelId) -> Sent<Access> {
        let bot = self.bot();
        let (server, roles, overwrites) = tokio::join!(
            self.roles(server),
            self.roles_of(server, bot),
            self.overwrites(channel.0.into()),
        );
        let (server, (overwrites, is_thread)) = (server?, overwrites?);
        let mut access = Access {
            server,
            overwrites,
            is_thread,
            bot: Permissions::empty(),
        };
        access.bot = access.permissions_of(Some(bot), &roles?);
        Ok(access)
    }

    /// What the bot's mention of the role would do in that channel.
    pub async fn role_ping(
        &self,
        server: Scope,
        channel: ChannelId,
        role: RoleId,
    ) -> Sent<RolePing> {
        Ok(match self.roles(server).await?.is_mentionable(role) {
            None => RolePing::Deleted,
            Some(true) => RolePing::Notifies,
            Some(false) => match self.access(server, channel).await {
                Ok(access) if access.bot.mention_everyone() => RolePing::Notifies,
                Err(failure) if failure.is_transient() => return Err(failure),
                _ => RolePing::Silent,
            },
        })
    }

    pub async fn server_channels(&self, server: Scope) -> Sent<ServerChannels> {
        let guild_id = server.0.into();
        let (server, channels) = tokio::join!(
            self.roles(server),
            self.get::<Vec<Channel>>(Route::GuildChannels { guild_id })
        );
        let entry = |channel: Channel| {
            let overwrites = channel.permission_overwrites.unwrap_or_default();
            (ChannelId(channel.id.into()), overwrites)
        };
        Ok(ServerChannels {
            server: server?,
            overwrites: channels?.into_iter().map(entry).collect(),
        })
    }

    /// Returns `None` if the channel is not a thread.
    pub async fn thread(&self, channel: ChannelId) -> Sent<Option<Thread>> {
        let channel_id = channel.0.into();
        let found: Channel = self.get(Route::Channel { channel_id }).await?;
        let parent = found.parent_id.filter(|_| is_thread(found.kind));
        Ok(parent.map(|parent| Thread {
            parent: ChannelId(parent.into()),
            is_private: found.kind == Some(ChannelType::PrivateThread),
        }))
    }

    pub async fn is_thread_member(&self, thread: ChannelId, user: UserId) -> Sent<bool> {
        let route = Route::ChannelThreadMember {
            channel_id: thread.0.into(),
            user_id: user.0.into(),
        };
        match self.get::<IgnoredAny>(route).await {
            Err(Failure::Unreachable) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// A member who has left is `Unreachable`.
    pub async fn roles_of(&self, server: Scope, user: UserId) -> Sent<Vec<RoleId>> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<discord::RoleId>,
        }
        let (guild_id, user_id) = (server.0.into(), user.0.into());
        let Member { roles } = self.get(Route::GuildMember { guild_id, user_id }).await?;
        Ok(roles.into_iter().map(|id| RoleId(id.into())).collect())
    }

    /// Also says whether the channel is a thread.
    async fn overwrites(&self, channel_id: discord::ChannelId) -> Sent<(Vec<Overwrite>, bool)> {
        let mut channel: Channel = self.get(Route::Channel { channel_id }).await?;
        let is_thread = is_thread(channel.kind);
        if let Some(channel_id) = channel.parent_id.filter(|_| is_thread) {
            channel = self.get(Route::Channel { channel_id }).await?;
        }
        Ok((channel.permission_overwrites.unwrap_or_default(), is_thread))
    }
}

impl Access {
    pub fn bot_lacks(&self, wanted: &[Permission]) -> Vec<Permission> {
        let is_missing = |&permission: &Permission| !grants(self.bot, permission);
        wanted.iter().copied().filter(is_missing).collect()
    }

    pub fn bot_may_send(&self) -> bool {
        match self.is_thread {
            true => grants(self.bot, Permission::SendMessagesInThreads),
            false => grants(self.bot, Permission::SendMessages),
        }
    }

    pub fn bot_reads_history(&self) -> bool {
        self.bot.contains(TO_SEE)
    }

    pub fn is_seen_by(&self, user: UserId, roles: &[RoleId]) -> bool {
        self.permissions_of(Some(user), roles).contains(TO_SEE)
    }

    /// Whether the member has Manage Events or Manage Server.
    pub fn is_managed_by(&self, user: UserId, roles: &[RoleId]) -> bool {
        let held = self.permissions_of(Some(user), roles);
        held.intersects(Permissions::MANAGE_EVENTS | Permissions::MANAGE_GUILD)
    }

    pub fn is_seen_by_all(&self) -> bool {
        is_seen_by_all(&self.server, &self.overwrites)
    }

    fn permissions_of(&self, user: Option<UserId>, roles: &[RoleId]) -> Permissions {
        permissions(&self.server, &self.overwrites, user, roles)
    }
}

impl ServerChannels {
    pub fn has(&self, channel: ChannelId) -> bool {
        self.overwrites.contains_key(&channel)
    }

    pub fn is_administrator(&self, user: UserId, roles: &[RoleId]) -> bool {
        self.server.permissions(Some(user), roles).administrator()
    }

    pub fn is_seen_by(&self, channel: ChannelId, user: UserId, roles: &[RoleId]) -> bool {
        self.permissions_in(channel, user, roles).contains(TO_SEE)
    }

    /// A member with Manage Threads sees the channel's private threads too.
    pub fn manages_threads(&self, channel: ChannelId, user: UserId, roles: &[RoleId]) -> bool {
        self.permissions_in(channel, user, roles).manage_threads()
    }

    /// Whether everybody who sees `other` is sure to see `channel`.
    pub fn is_as_open_as(&self, channel: ChannelId, other: ChannelId) -> bool {
        let rules = |overwrites: &Vec<Overwrite>| -> BTreeSet<_> {
            let rule =
                |it: &Overwrite| (it.id, (it.allow & TO_SEE).bits(), (it.deny & TO_SEE).bits());
            let matters = |it: &&Overwrite| (it.allow | it.deny).intersects(TO_SEE);
            overwrites.iter().filter(matters).map(rule).collect()
        };
        self.overwrites.get(&channel).is_some_and(|own| {
            is_seen_by_all(&self.server, own)
                || self.overwrites.get(&other).map(rules) == Some(rules(own))
        })
    }

    fn permissions_in(&self, channel: ChannelId, user: UserId, roles: &[RoleId]) -> Permissions {
        match self.overwrites.get(&channel) {
            Some(overwrites) => permissions(&self.server, overwrites, Some(user), roles),
            None => Permissions::empty(),
        }
    }
}

/// Whether a member with no role sees the channel, and no overwrite hides it from anybody.
fn is_seen_by_all(server: &Roles, overwrites: &[Overwrite]) -> bool {
    let hides = |overwrite: &Overwrite| overwrite.deny.intersects(TO_SEE);
    permissions(server, overwrites, None, &[]).contains(TO_SEE) && !overwrites.iter().any(hides)
}

fn permissions(
    server: &Roles,
    overwrites: &[Overwrite],
    user: Option<UserId>,
    roles: &[RoleId],
) -> Permissions {
    let is_everyone = |id: GenericId| id == server.id;
    let is_held = |id: GenericId| roles.contains(&RoleId(id.into()));
    let is_user = |id: GenericId| user == Some(UserId(id.into()));
    let mut held = server.permissions(user, roles);
    if held.administrator() {
        return held;
    }
    // A later layer overrules an earlier one, and within a layer an allow overrules a deny.
    let layers: [&dyn Fn(GenericId) -> bool; 3] = [&is_everyone, &is_held, &is_user];
    for applies in layers {
        let layer = || overwrites.iter().filter(|it| applies(it.id));
        held -= layer().map(|overwrite| overwrite.deny).collect();
        held |= layer().map(|overwrite| overwrite.allow).collect();
    }
    held
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn overwrites_apply_in_discords_order() {
        let (see, none) = (TO_SEE, Permissions::empty());
        let role = |id: u64, permissions| json!({ "id": id, "permissions": permissions });
        let overwrite = |id: u64, allow, deny| json!({ "id": id, "allow": allow, "deny": deny });
        let [everyone, players, muted, admins] = [1, 2, 3, 4];
        let [owner, member, barred, guest] = [10, 11, 12, 13];
        let roles = [
            role(everyone, see),
            role(admins, Permissions::ADMINISTRATOR),
        ];
        let access = Access {
            server: from_value(json!({ "id": everyone, "owner_id": owner, "roles": roles }))
                .unwrap(),
            overwrites: from_value(json!([
                overwrite(barred, none, Permissions::READ_MESSAGE_HISTORY),
                overwrite(guest, see, none),
                overwrite(players, see, none),
                overwrite(muted, none, see),
                overwrite(everyone, none, see),
            ]))
            .unwrap(),
            bot: none,
            is_thread: false,
        };
        for (user, roles, sees) in [
            (member, &[][..], false),
            (member, &[players], true),
            (member, &[muted, players], true),
            (barred, &[players], false),
            (barred, &[admins], true),
            (guest, &[muted], true),
            (owner, &[muted], true),
        ] {
            let id = |number: u64| number.try_into().unwrap();
            let held: Vec<RoleId> = roles.iter().map(|&role| RoleId(id(role))).collect();
            let found = access.is_seen_by(UserId(id(user)), &held);
            assert_eq!(found, sees, "{user} with {roles:?}");
        }
        assert!(!access.is_seen_by_all());
    }
}
