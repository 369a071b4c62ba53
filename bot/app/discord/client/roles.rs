//! A server's roles: which can be handed out without giving power, by whom, and the routes that do it.

use std::cmp::Reverse;

use reqwest::Method;
use serde::{Deserialize, Deserializer, de};
use serde_json::json;
use serenity::all::{GenericId, Permissions};
use serenity::http::Route;

use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::rest::{Identified, Rest};
use crate::basics::{RoleId, Scope, UserId};
use crate::club::{Holder, Obstacle};

/// A server, as far as its roles go.
#[derive(Deserialize)]
pub(super) struct Roles {
    /// Also the id of `@everyone`.
    pub id: GenericId,
    owner_id: Option<GenericId>,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: GenericId,
    #[serde(deserialize_with = "every_bit")]
    permissions: Permissions,
    #[serde(default)]
    position: u32,
    #[serde(default)]
    managed: bool,
}

#[derive(Deserialize)]
struct Channel {
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: GenericId,
    #[serde(deserialize_with = "every_bit")]
    allow: Permissions,
}

/// What a channel may allow the role, so that champions can have a lounge.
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

/// serenity would drop the permissions that are newer than it is, and so take such a role for harmless.
fn every_bit<'de, D: Deserializer<'de>>(text: D) -> Result<Permissions, D::Error> {
    let bits = String::deserialize(text)?
        .parse()
        .map_err(de::Error::custom)?;
    Ok(Permissions::from_bits_retain(bits))
}

/// What somebody lacks to hand out a role.
enum Lack {
    ManageRoles,
    HigherRole,
}

impl Role {
    /// Of two roles with one position, the older is the higher.
    fn rank(&self) -> (u32, Reverse<GenericId>) {
        (self.position, Reverse(self.id))
    }
}

impl Roles {
    /// Before any channel's overwrites.
    pub fn permissions(&self, user: Option<UserId>, held: &[RoleId]) -> Permissions {
        let sum: Permissions = self.held(held).map(|role| role.permissions).collect();
        match sum.administrator() || user.is_some_and(|user| self.is_owner(user)) {
            true => Permissions::all(),
            false => sum,
        }
    }

    fn held(&self, held: &[RoleId]) -> impl Iterator<Item = &Role> {
        let is_held = |role: &&Role| role.id == self.id || held.contains(&RoleId(role.id.into()));
        self.roles.iter().filter(is_held)
    }

    fn is_owner(&self, user: UserId) -> bool {
        self.owner_id == Some(user.0.into())
    }

    fn harmless(&self, id: RoleId) -> Result<&Role, Obstacle> {
        let role = self
            .roles
            .iter()
            .find(|role| role.id == GenericId::from(id.0));
        match role.ok_or(Obstacle::Deleted)? {
            role if role.id == self.id => Err(Obstacle::Everyone),
            role if role.managed => Err(Obstacle::Managed),
            role if !self.permissions(None, &[]).contains(role.permissions) => {
                Err(Obstacle::GivesPower)
            }
            role => Ok(role),
        }
    }

    /// The bot's own role, among `of_bot`, has Manage Roles only to give this one.
    fn is_above_moderator(&self, role: &Role, of_bot: &[RoleId]) -> bool {
        let powers = TO_MODERATE - self.permissions(None, &[]);
        let is_own = |other: &Role| other.managed && of_bot.contains(&RoleId(other.id.into()));
        self.roles.iter().any(|other| {
            other.rank() < role.rank() && other.permissions.intersects(powers) && !is_own(other)
        })
    }

    /// Administrator grants every permission, but only the owner is above every role.
    fn lack(&self, user: UserId, held: &[RoleId], role: &Role) -> Option<Lack> {
        if !self.permissions(Some(user), held).manage_roles() {
            return Some(Lack::ManageRoles);
        }
        let is_above = self.is_owner(user) || self.held(held).any(|own| own.rank() > role.rank());
        (!is_above).then_some(Lack::HigherRole)
    }
}

impl Rest {
    pub(super) async fn roles(&self, server: Scope) -> Sent<Roles> {
        self.get(Route::Guild {
            guild_id: server.0.into(),
        })
        .await
    }

    /// Why `manager` may not make it the champion's role. A channel's overwrite of Manage Roles counts for nothing.
    pub async fn objection(
        &self,
        server: Scope,
        manager: UserId,
        role: RoleId,
    ) -> Sent<Option<Obstacle>> {
        let obstacles = [Obstacle::CallerCannotManageRoles, Obstacle::AboveCaller];
        self.obstacle_for(manager, (server, role), obstacles).await
    }

    /// Why the bot will not or cannot give it.
    pub async fn role_obstacle(&self, server: Scope, role: RoleId) -> Sent<Option<Obstacle>> {
        let obstacles = [Obstacle::BotCannotManageRoles, Obstacle::AboveBot];
        self.obstacle_for(self.bot(), (server, role), obstacles)
            .await
    }

    /// Discord lists only the channels that the bot can see, and gives no sign of any others.
    pub async fn sees_every_channel(&self, server: Scope) -> Sent<bool> {
        Ok(self
            .permissions_of(server, self.bot())
            .await?
            .administrator())
    }

    pub async fn may_manage_roles(&self, server: Scope, user: UserId) -> Sent<bool> {
        Ok(self.permissions_of(server, user).await?.manage_roles())
    }

    async fn permissions_of(&self, server: Scope, user: UserId) -> Sent<Permissions> {
        let (roles, held) = tokio::try_join!(self.roles(server), self.roles_of(server, user))?;
        Ok(roles.permissions(Some(user), &held))
    }

    fn bot(&self) -> UserId {
        UserId(self.application().into())
    }

    /// Makes a role with no permissions. Discord puts it below all others.
    pub async fn create_role(&self, server: Scope, name: &str) -> Sent<RoleId> {
        let guild_id = server.0.into();
        let body = json!({ "name": name, "permissions": "0", "colors": { "primary_color": GOLD } });
        let request = HttpRequest::new(Method::POST, Route::GuildRoles { guild_id }).json(&body);
        let made: Identified = self.http.at_most_once(&request).await?.read()?;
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
        Ok(match roles.harmless(role) {
            Err(obstacle) => Some(obstacle),
            Ok(_) if !harmless.contains(in_channels) => Some(Obstacle::GivesPowerInChannel),
            Ok(role) => match roles.lack(giver, &held, role) {
                Some(Lack::ManageRoles) => Some(cannot_manage),
                Some(Lack::HigherRole) => Some(too_low),
                None => {
                    (roles.is_above_moderator(role, &of_bot)).then_some(Obstacle::AboveModerator)
                }
            },
        })
    }

    /// All that any channel's own settings allow the role, as far as the bot is shown them.
    async fn allowed_in_channels(&self, server: Scope, role: RoleId) -> Sent<Permissions> {
        let guild_id = server.0.into();
        let channels: Vec<Channel> = self.get(Route::GuildChannels { guild_id }).await?;
        let overwrites = channels
            .into_iter()
            .filter_map(|it| it.permission_overwrites);
        let own = overwrites
            .flatten()
            .filter(|it| it.id == GenericId::from(role.0));
        Ok(own.map(|overwrite| overwrite.allow).collect())
    }

    /// Somebody who has left is `Unreachable`.
    pub async fn give_role(&self, server: Scope, holder: Holder) -> Sent<()> {
        self.set_role(Method::PUT, server, holder).await
    }

    /// Nothing is left to take if the member or the role is gone.
    pub async fn take_role(&self, server: Scope, holder: Holder) -> Sent<()> {
        match self.set_role(Method::DELETE, server, holder).await {
            Err(Failure::Unreachable) if self.is_in_server(server).await? => Ok(()),
            taken => taken,
        }
    }

    async fn set_role(&self, method: Method, server: Scope, holder: Holder) -> Sent<()> {
        let route = Route::GuildMemberRole {
            guild_id: server.0.into(),
            user_id: holder.player.0.into(),
            role_id: holder.role.0.into(),
        };
        self.http
            .persist(&HttpRequest::new(method, route))
            .await
            .map(drop)
    }
}
