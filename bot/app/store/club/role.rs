//! Trusted roles and their holders, stored because Discord lists a role's members only to privileged bots.

use crate::basics::{RoleId, Scope, UserId};
use crate::club::{Holder, Obstacle};
use crate::store::db::columns::Text;
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    /// Lists the holders, each with whether Discord is known to have given them the role.
    pub async fn role_holders(&mut self, server: Scope) -> Result<Vec<(Holder, bool)>> {
        let rows = sqlx::query_as("SELECT role, player, given FROM role_holders WHERE server = ?")
            .bind(server)
            .fetch_all(self.conn())
            .await?;
        let holder = |(role, player, given)| (Holder { role, player }, given);
        Ok(rows.into_iter().map(holder).collect())
    }

    pub async fn is_role_trusted(&mut self, server: Scope, role: RoleId) -> Result<bool> {
        sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM trusted_roles WHERE server = ? AND role = ?)",
        )
        .bind(server)
        .bind(role)
        .fetch_one(self.conn())
        .await
    }

    /// Returns the latest role that the bot created in this server.
    pub async fn own_role(&mut self, server: Scope) -> Result<Option<RoleId>> {
        sqlx::query_scalar("SELECT max(role) FROM trusted_roles WHERE server = ? AND made")
            .bind(server)
            .fetch_one(self.conn())
            .await
    }

    pub async fn role_obstacle(
        &mut self,
        server: Scope,
        holder: Holder,
    ) -> Result<Option<Obstacle>> {
        let stored = sqlx::query_scalar_with(
            "SELECT obstacle FROM role_holders WHERE server = ? AND role = ? AND player = ? AND obstacle IS NOT NULL",
            args![server, holder.role, holder.player],
        )
        .fetch_optional(self.conn())
        .await?;
        Ok(stored.map(|Text(obstacle)| obstacle))
    }

    pub async fn servers_with_role_of(&mut self, user: UserId) -> Result<Vec<Scope>> {
        sqlx::query_scalar("SELECT DISTINCT server FROM role_holders WHERE player = ?")
            .bind(user)
            .fetch_all(self.conn())
            .await
    }

    pub async fn is_deleted(&mut self, user: UserId) -> Result<bool> {
        sqlx::query_scalar("SELECT NOT EXISTS (SELECT 1 FROM players WHERE id = ?)")
            .bind(user)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub async fn trust_role(&mut self, server: Scope, role: RoleId, made: bool) -> Result<()> {
        sqlx::query_with(
            "INSERT OR IGNORE INTO trusted_roles VALUES (?, ?, ?)",
            args![server, role, made],
        )
        .run(self)
        .await
    }

    pub async fn save_holder(
        &mut self,
        server: Scope,
        holder: Holder,
        given: bool,
        obstacle: Option<Obstacle>,
    ) -> Result<()> {
        sqlx::query_with(
            "REPLACE INTO role_holders VALUES (?, ?, ?, ?, ?)",
            args! {
                server, holder.role, holder.player, given, obstacle.map(Text),
            },
        )
        .run(self)
        .await
    }

    pub async fn drop_holder(&mut self, server: Scope, holder: Holder) -> Result<()> {
        sqlx::query_with(
            "DELETE FROM role_holders WHERE server = ? AND role = ? AND player = ?",
            args![server, holder.role, holder.player],
        )
        .run(self)
        .await
    }

    /// Marks roles as not given, so that they are given again: a member who leaves a server loses them.
    pub async fn unconfirm_roles(&mut self, server: Scope) -> Result<()> {
        sqlx::query("UPDATE role_holders SET given = 0 WHERE server = ?")
            .bind(server)
            .run(self)
            .await
    }
}
