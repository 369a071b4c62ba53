//! What moderation asks of a server: its name, and who manages or moderates it.

use serde::Deserialize;
use serenity::http::Route;

use super::failure::{Failure, Sent};
use super::rest::Rest;
use crate::basics::{RoleId, Scope, UserId};

impl Rest {
    pub async fn server_name(&self, server: Scope) -> Sent<String> {
        #[derive(Deserialize)]
        struct Server {
            name: String,
        }
        let guild_id = server.0.into();
        let Server { name } = self.get(Route::Guild { guild_id }).await?;
        Ok(name)
    }

    /// Whether one of `users` has Manage Server. An interaction gives only their permissions in its channel.
    pub async fn has_manager(&self, server: Scope, users: &[UserId]) -> Sent<bool> {
        let roles = self.roles(server).await?;
        for &user in users {
            match self.roles_of(server, user).await {
                Ok(held) if roles.permissions(Some(user), &held).manage_guild() => return Ok(true),
                Ok(_) | Err(Failure::Unreachable) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(false)
    }

    /// Whether the roles give Moderate Members or Manage Messages, before any channel's overwrites.
    pub async fn moderates(&self, server: Scope, user: UserId, roles: &[RoleId]) -> Sent<bool> {
        let held = self.roles(server).await?.permissions(Some(user), roles);
        Ok(held.moderate_members() || held.manage_messages())
    }
}
