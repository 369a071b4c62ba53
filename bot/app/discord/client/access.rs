//! Who may do what in a channel, worked out from its overwrites and the server's roles.
//!
//! serenity has the same calculation, but only for its models of a whole server, channel and member.

use serde::Deserialize;
use serenity::all::{self as discord, ChannelType, GenericId, Permissions};
use serenity::http::Route;

use super::failure::Sent;
use super::permissions::grants;
use super::rest::Rest;
use super::roles::Roles;
use crate::basics::{ChannelId, RoleId, Scope, UserId};
use crate::view::permissions::Permission;

/// Without the second, a link leads to an empty channel.
const TO_SEE: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);

pub struct Access {
    server: Roles,
    overwrites: Vec<Overwrite>,
    bot: Permissions,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    parent_id: Option<discord::ChannelId>,
    permission_overwrites: Option<Vec<Overwrite>>,
}

/// For a role or a member.
#[derive(Deserialize)]
struct Overwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

pub fn is_thread(kind: Option<ChannelType>) -> bool {
    use ChannelType::*;
    matches!(kind, Some(PublicThread | PrivateThread | NewsThread))
}

impl Rest {
    /// A thread has its parent's. A channel that is hidden from the bot is `Unreachable`.
    pub async fn access(&self, server: Scope, channel: ChannelId) -> Sent<Access> {
        let bot = UserId(self.application().into());
        let (server, roles, overwrites) = tokio::join!(
            self.roles(server),
            self.roles_of(server, bot),
            self.overwrites(channel.0.into()),
        );
        let mut access = Access {
            server: server?,
            overwrites: overwrites?,
            bot: Permissions::empty(),
        };
        access.bot = access.of(Some(bot), &roles?);
        Ok(access)
    }

    /// Somebody who has left is `Unreachable`.
    pub async fn roles_of(&self, server: Scope, user: UserId) -> Sent<Vec<RoleId>> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<discord::RoleId>,
        }
        let (guild_id, user_id) = (server.0.into(), user.0.into());
        let Member { roles } = self.get(Route::GuildMember { guild_id, user_id }).await?;
        Ok(roles.into_iter().map(|id| RoleId(id.into())).collect())
    }

    async fn overwrites(&self, channel_id: discord::ChannelId) -> Sent<Vec<Overwrite>> {
        let mut channel: Channel = self.get(Route::Channel { channel_id }).await?;
        if let Some(channel_id) = channel.parent_id.filter(|_| is_thread(channel.kind)) {
            channel = self.get(Route::Channel { channel_id }).await?;
        }
        Ok(channel.permission_overwrites.unwrap_or_default())
    }
}

impl Access {
    pub fn bot_lacks(&self, wanted: &[Permission]) -> Vec<Permission> {
        let is_missing = |&permission: &Permission| !grants(self.bot, permission);
        wanted.iter().copied().filter(is_missing).collect()
    }

    pub fn bot_reads_history(&self) -> bool {
        self.bot.contains(TO_SEE)
    }

    pub fn is_seen_by(&self, user: UserId, roles: &[RoleId]) -> bool {
        self.of(Some(user), roles).contains(TO_SEE)
    }

    /// Whether a member with no role sees it, and no overwrite hides it from anybody.
    pub fn is_seen_by_all(&self) -> bool {
        let hides = |overwrite: &Overwrite| overwrite.deny.intersects(TO_SEE);
        self.of(None, &[]).contains(TO_SEE) && !self.overwrites.iter().any(hides)
    }

    fn of(&self, user: Option<UserId>, roles: &[RoleId]) -> Permissions {
        let is_everyone = |id: GenericId| id == self.server.id;
        let is_held = |id: GenericId| roles.contains(&RoleId(id.into()));
        let is_user = |id: GenericId| user == Some(UserId(id.into()));
        let mut held = self.server.permissions(user, roles);
        if held.administrator() {
            return held;
        }
        // A later layer overrules an earlier one, and within a layer an allow overrules a deny.
        let layers: [&dyn Fn(GenericId) -> bool; 3] = [&is_everyone, &is_held, &is_user];
        for applies in layers {
            let layer = || self.overwrites.iter().filter(|it| applies(it.id));
            held -= layer().map(|overwrite| overwrite.deny).collect();
            held |= layer().map(|overwrite| overwrite.allow).collect();
        }
        held
    }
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
