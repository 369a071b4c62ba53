//! A server's roles: which are safe to hand out, who may do so, and the routes for it.

use std::cmp::Reverse;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{GenericId, Permissions};
use serenity::http::{LightMethod, Route};

use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::permissions::{Channel, keep_unknown_bits};
use super::rest::{Rest, WithId};
use crate::basics::{RoleId, Scope, UserId};
use crate::club::{Holder, Obstacle};

/// The parts of a server that describe its roles.
#[derive(Deserialize)]
pub(super) struct Roles {
    /// The server's id is also the id of `@everyone`.
    pub id: GenericId,
    owner_id: Option<GenericId>,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: GenericId,
    #[serde(deserialize_with = "keep_unknown_bits")]
    permissions: Permissions,
    #[serde(default)]
    position: u32,
    #[serde(default)]
    managed: bool,
    #[serde(default)]
    mentionable: bool,
}

/// A channel may allow the role these permissions, so that champions can have a lounge.
const TO_TAKE_PART: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CONNECT)
    .union(Permissions::SPEAK);

/// A role with any of these, beyond those of `@everyone`, is a moderator's.
const TO_MODERATE: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_ROLES);

const GOLD: u32 = 0xF1_C4_0F;

impl Role {
    /// Of two roles with one position, the older is the higher.
    fn rank(&self) -> (u32, Reverse<GenericId>) {
        (self.position, Reverse(self.id))
    }
}

impl Roles {
    /// Returns the member's permissions before any channel's overwrites.
    pub fn permissions(&self, user: Option<UserId>, held: &[RoleId]) -> Permissions {
        let sum: Permissions = self.held(held).map(|role| role.permissions).collect();
        match sum.administrator() || user.is_some_and(|user| self.is_owner(user)) {
            true => Permissions::all(),
            false => sum,
        }
    }

    /// Whether anybody's mention of the role notifies its holders, or `None` if there is no such role.
    pub fn is_mentionable(&self, id: RoleId) -> Option<bool> {
        Some(self.role(id)?.mentionable)
    }

    fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| RoleId(role.id.into()) == id)
    }

    fn held(&self, held: &[RoleId]) -> impl Iterator<Item = &Role> {
        let is_held = |role: &&Role| role.id == self.id || held.contains(&RoleId(role.id.into()));
        self.roles.iter().filter(is_held)
    }

    fn is_owner(&self, user: UserId) -> bool {
        self.owner_id == Some(user.0.into())
    }

    fn harmless_role(&self, id: RoleId) -> Result<&Role, Obstacle> {
        match self.role(id).ok_or(Obstacle::Deleted)? {
            role if role.id == self.id => Err(Obstacle::Everyone),
            role if role.managed => Err(Obstacle::Managed),
            role if !self.permissions(None, &[]).contains(role.permissions) => {
                Err(Obstacle::GivesPower)
            }
            role => Ok(role),
        }
    }

    /// The bot's own role does not count, because it has Manage Roles only to give the champion's role.
    fn is_above_moderator(&self, role: &Role, of_bot: &[RoleId]) -> bool {
        let powers = TO_MODERATE - self.permissions(None, &[]);
        let is_own = |other: &Role| other.managed && of_bot.contains(&RoleId(other.id.into()));
        self.roles.iter().any(|other| {
            other.rank() < role.rank() && other.permissions.intersects(powers) && !is_own(other)
        })
    }

    /// Administrator grants every permission, but only the owner is above every role.
    fn outranks(&self, user: UserId, held: &[RoleId], role: &Role) -> bool {
        self.is_owner(user) || self.held(held).any(|own| own.rank() > role.rank())
    }
}

impl Rest {
    pub(super) async fn roles(&self, server: Scope) -> Sent<Roles> {
        let guild_id = server.0.into();
        self.get(Route::Guild { guild_id }).await
    }

    /// Returns why `manager` may not make this the champion's role. Channel overwrites do not count.
    pub async fn manager_obstacle(
        &self,
        server: Scope,
        manager: UserId,
        role: RoleId,
    ) -> Sent<Option<Obstacle>> {
        let obstacles = [Obstacle::CallerCannotManageRoles, Obstacle::AboveCaller];
        self.obstacle_for(manager, (server, role), obstacles).await
    }

    /// Returns why the bot will not or cannot give the role.
    pub async fn role_obstacle(&self, server: Scope, role: RoleId) -> Sent<Option<Obstacle>> {
        let obstacles = [Obstacle::BotCannotManageRoles, Obstacle::AboveBot];
        self.obstacle_for(self.bot(), (server, role), obstacles)
            .await
    }

    /// Discord lists only the channels that the bot can see, and gives no sign of any others.
    pub async fn sees_every_channel(&self, server: Scope) -> Sent<bool> {
        let held = self.permissions_of(server, self.bot()).await?;
        Ok(held.administrator())
    }

    pub async fn may_manage_roles(&self, server: Scope, user: UserId) -> Sent<bool> {
        Ok(self.permissions_of(server, user).await?.manage_roles())
    }

    async fn permissions_of(&self, server: Scope, user: UserId) -> Sent<Permissions> {
        let (roles, held) = tokio::try_join!(self.roles(server), self.roles_of(server, user))?;
        Ok(roles.permissions(Some(user), &held))
    }

    /// Makes a role with no permissions. Discord puts it below all others.
    pub async fn create_role(&self, server: Scope, name: &str) -> Sent<RoleId> {
        let guild_id = server.0.into();
        let body = json!({ "name": name, "permissions": "0", "colors": { "primary_color": GOLD } });
        let request =
            HttpRequest::new(LightMethod::Post, Route::GuildRoles { guild_id }).json(&body);
        let made: WithId = self.http.send_at_most_once(&request).await?.read()?;
        Ok(RoleId(made.id.into()))
    }

    async fn obstacle_for(
        &self,
        giver: UserId,
        (server, role): (Scope, RoleId),
        [cannot_manage, too_low]: [Obstacle; 2],
    ) -> Sent<Option<Obstacle>> {
        let (roles, held, in_channels) = tokio::try_join!(
            self.roles(server),
            self.roles_of(server, giver),
            self.allowed_in_channels(server, role)
        )?;
        let of_bot = match giver == self.bot() {
            true => held.clone(),
            false => self.roles_of(server, self.bot()).await?,
        };
        let harmless = roles.permissions(None, &[]) | TO_TAKE_PART;
        let may_manage = roles.permissions(Some(giver), &held).manage_roles();
        Ok(match roles.harmless_role(role) {
            Err(obstacle) => Some(obstacle),
            Ok(_) if !harmless.contains(in_channels) => Some(Obstacle::GivesPowerInChannel),
            Ok(_) if !may_manage => Some(cannot_manage),
            Ok(role) if !roles.outranks(giver, &held, role) => Some(too_low),
            Ok(role) if roles.is_above_moderator(role, &of_bot) => Some(Obstacle::AboveModerator),
            Ok(_) => None,
        })
    }

    /// Returns all that overwrites allow the role, in the channels that the bot can see.
    async fn allowed_in_channels(&self, server: Scope, role: RoleId) -> Sent<Permissions> {
        let guild_id = server.0.into();
        let channels: Vec<Channel> = self.get(Route::GuildChannels { guild_id }).await?;
        let overwrites = channels.iter().flat_map(|it| &it.permission_overwrites);
        let own = overwrites
            .flatten()
            .filter(|it| RoleId(it.id.into()) == role);
        Ok(own.map(|overwrite| overwrite.allow).collect())
    }

    /// A member who has left is `Unreachable`.
    pub async fn give_role(&self, server: Scope, holder: Holder) -> Sent<()> {
        self.set_role(LightMethod::Put, server, holder).await
    }

    /// This also succeeds if the member or the role is gone.
    pub async fn take_role(&self, server: Scope, holder: Holder) -> Sent<()> {
        match self.set_role(LightMethod::Delete, server, holder).await {
            Err(Failure::Unreachable) if self.is_in_server(server).await? => Ok(()),
            taken => taken,
        }
    }

    async fn set_role(&self, method: LightMethod, server: Scope, holder: Holder) -> Sent<()> {
        let route = Route::GuildMemberRole {
            guild_id: server.0.into(),
            user_id: holder.player.0.into(),
            role_id: holder.role.0.into(),
        };
        self.send(HttpRequest::new(method, route)).await
    }
}
