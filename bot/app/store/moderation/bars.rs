//! The bars in force. Each is found by a keyed hash, so that deleting one's data does not lift it.

use crate::basics::{Scope, Timestamp, UserId};
use crate::moderation::{Bar, LogAction};
use crate::store::privacy::keyed_hash::HashKey;
use crate::store::{Reader, Result, Statement, Writer, args};

/// The condition that a row's `player` is not barred in the server `?1`.
macro_rules! not_barred {
    () => {
        " player NOT IN (SELECT player FROM bars WHERE server = ?1 AND player IS NOT NULL) "
    };
}

pub(in crate::store) use not_barred;

/// Changing the text would lift the bars that are stored.
fn hash_of(key: &HashKey, user: UserId, server: Scope) -> Vec<u8> {
    key.hash(&format!("bar {server} {user}"))
}

impl Reader {
    pub async fn bar_of(
        &mut self,
        user: UserId,
        server: Scope,
        now: Timestamp,
    ) -> Result<Option<Bar>> {
        let hash = self.bar_hash(user, server).await?;
        let found = sqlx::query_as_with(
            "SELECT until, reason FROM bars JOIN log_lines ON id = line WHERE hash = ? AND until > ?",
            args![hash, now],
        );
        let found = found.fetch_optional(self.conn()).await?;
        Ok(found.map(|(until, reason)| Bar { until, reason }))
    }

    /// Without a key there is no bar, and `None` matches no row.
    async fn bar_hash(&mut self, user: UserId, server: Scope) -> Result<Option<Vec<u8>>> {
        let key = self.hash_key().await?;
        Ok(key.map(|key| hash_of(&key, user, server)))
    }
}

impl Writer {
    /// Logs the bar, which replaces any earlier one. Both people must be stored members.
    pub async fn bar(
        &mut self,
        (server, moderator): (Scope, UserId),
        user: UserId,
        bar: Bar,
        now: Timestamp,
    ) -> Result<()> {
        let hash = hash_of(&self.hash_key_or_new().await?, user, server);
        let action = LogAction::Bar(Some(user), bar);
        let line = self.log((server, moderator), action, now).await?;
        let replace = "REPLACE INTO bars VALUES (?, ?, ?, ?)";
        let replace = sqlx::query_with(replace, args![hash, server, user, line]);
        replace.run(self).await
    }

    /// Lifts the bar and logs that, anonymously if the bar is anonymous. Returns whether there was one.
    pub async fn unbar(
        &mut self,
        (server, moderator): (Scope, UserId),
        user: UserId,
        now: Timestamp,
    ) -> Result<bool> {
        let hash = self.bar_hash(user, server).await?;
        let lifted = sqlx::query_scalar(
            "DELETE FROM bars WHERE hash = ? RETURNING (SELECT member FROM log_lines WHERE id = line)",
        );
        let Some(member) = lifted.bind(hash).fetch_optional(self.conn()).await? else {
            return Ok(false);
        };
        let action = LogAction::Unbar(member);
        self.log((server, moderator), action, now).await?;
        Ok(true)
    }

    /// Ties a bar to a member who is stored again after a deletion, so that leaderboards leave them out.
    pub(in crate::store) async fn reattach_bar(
        &mut self,
        user: UserId,
        server: Scope,
    ) -> Result<()> {
        let Some(hash) = self.bar_hash(user, server).await? else {
            return Ok(());
        };
        let update = "UPDATE bars SET player = ? WHERE hash = ? AND player IS NULL";
        sqlx::query_with(update, args![user, hash]).run(self).await
    }
}
