//! The record of deletions, by which a player who deleted their data stays deleted after a restore.
//!
//! A backup lists the deletions that were made before it. Any other that is known was made since, whatever
//! the clocks said, and is made again.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::keyed_hash::HashKey;
use crate::basics::{Timestamp, UserId};
use crate::store::{Reader, Result, Statement, Store, Writer, args};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::store) struct Deletion {
    at: i64,
    hash: Vec<u8>,
    /// Each deletion has its key, since a backup may be older than the key.
    key: Vec<u8>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct Deletions {
    listed: BTreeSet<Deletion>,
    /// The time of the latest deletion that is no longer listed, or 0.
    pub forgotten_until: i64,
}

impl Deletions {
    pub fn merge(&mut self, other: Self) {
        self.listed.extend(other.listed);
        self.forgotten_until = self.forgotten_until.max(other.forgotten_until);
    }

    pub fn keep_missed_by(&mut self, database: &Self) {
        self.listed = self.missed_by(database).into_iter().collect();
    }

    /// Those which `database` has neither listed, nor made and forgotten.
    pub fn missed_by(&self, database: &Self) -> Vec<Deletion> {
        let unlisted = self.listed.difference(&database.listed);
        let missed = unlisted.filter(|deletion| deletion.at > database.forgotten_until);
        missed.cloned().collect()
    }
}

/// Reads a database of any release.
pub(in crate::store) async fn recorded(conn: &mut SqliteConnection) -> Result<Deletions> {
    let has_table = "SELECT count(*) FROM sqlite_schema WHERE name = 'deletions'";
    if !sqlx::query_scalar::<_, bool>(has_table)
        .fetch_one(&mut *conn)
        .await?
    {
        return Ok(Deletions::default());
    }
    let listed = select(conn, "SELECT at, hash, key FROM deletions").await?;
    let forgotten_until = sqlx::query_scalar("SELECT until FROM forgotten_deletions");
    Ok(Deletions {
        listed: listed.into_iter().collect(),
        forgotten_until: forgotten_until.fetch_one(conn).await?,
    })
}

/// Lists the `known` deletions that the database has missed, as yet to be made.
pub(in crate::store) async fn add_missed(
    conn: &mut SqliteConnection,
    own: &Deletions,
    known: &Deletions,
) -> Result<()> {
    for Deletion { at, hash, key } in known.missed_by(own) {
        let insert = "INSERT OR IGNORE INTO deletions (at, hash, key) VALUES (?, ?, ?)";
        let insert = sqlx::query_with(insert, args![at, hash, key]);
        insert.execute(&mut *conn).await?;
    }
    let update = sqlx::query("UPDATE forgotten_deletions SET until = ?1 WHERE until < ?1");
    update
        .bind(known.forgotten_until)
        .execute(conn)
        .await
        .map(drop)
}

/// The stored players whom these deletions are of, in a database of any release.
pub(in crate::store) async fn players_of(
    conn: &mut SqliteConnection,
    deletions: &[Deletion],
) -> Result<Vec<UserId>> {
    if deletions.is_empty() {
        return Ok(Vec::new());
    }
    let mut by_key = BTreeMap::new();
    for Deletion { hash, key, .. } in deletions {
        let new = || (HashKey::new(key), BTreeSet::new());
        by_key.entry(key).or_insert_with(new).1.insert(hash);
    }
    let players = sqlx::query_scalar("SELECT id FROM players");
    let mut players: Vec<UserId> = players.fetch_all(conn).await?;
    players.retain(|&user| {
        (by_key.values()).any(|(key, hashes)| hashes.contains(&hash_of(key, user)))
    });
    Ok(players)
}

/// Changing the text would undo the deletions that are recorded.
fn hash_of(key: &HashKey, user: UserId) -> Vec<u8> {
    key.hash(&format!("deleted {user}"))
}

async fn select(conn: &mut SqliteConnection, query: &'static str) -> Result<Vec<Deletion>> {
    let rows = sqlx::query_as(query).fetch_all(conn).await?;
    let deletion = |(at, hash, key)| Deletion { at, hash, key };
    Ok(rows.into_iter().map(deletion).collect())
}

/// These times are compared with those of files, so they are not from the games' clock.
fn system_time() -> Timestamp {
    SystemTime::now().into()
}

impl Reader {
    /// The players whom a restore brought back. Returns `None` if no deletion is waiting to be made again.
    pub async fn players_to_delete_again(&mut self) -> Result<Option<Vec<UserId>>> {
        let query = "SELECT at, hash, key FROM deletions WHERE made_at IS NULL";
        let missed = select(self.conn(), query).await?;
        let players = players_of(self.conn(), &missed).await?;
        Ok((!missed.is_empty()).then_some(players))
    }
}

impl Writer {
    /// After the commit, call [`Store::save_restore_record`].
    pub async fn record_deletion(&mut self, user: UserId) -> Result<()> {
        let hash = hash_of(&self.hash_key_or_new().await?, user);
        // If the clock was set back, the deletion must still not pass for a forgotten one.
        sqlx::query_with(
            "REPLACE INTO deletions (at, hash, key, made_at)
             SELECT max(?1, until + 1), ?2, key, ?1 FROM hash_key, forgotten_deletions",
            args![system_time(), hash],
        )
        .run(self)
        .await
    }

    pub async fn mark_missed_deletions_made(&mut self) -> Result<()> {
        let update = sqlx::query("UPDATE deletions SET made_at = ? WHERE made_at IS NULL");
        update.bind(system_time()).run(self).await
    }
}

impl Store {
    pub(in crate::store) async fn forget_deletions_before(&self, time: Timestamp) -> Result<()> {
        let latest =
            sqlx::query_scalar("SELECT max(at) FROM deletions WHERE made_at < ?").bind(time);
        let latest: Option<i64> = latest.fetch_one(self.read_latest().await?.conn()).await?;
        let Some(latest) = latest else {
            return Ok(());
        };
        let mut db = self.write().await?;
        sqlx::query_with(
            "DELETE FROM deletions WHERE made_at < ?1; UPDATE forgotten_deletions SET until = max(until, ?2)",
            args![time, latest],
        )
        .run(&mut db)
        .await?;
        db.request_wal_clearing().await?;
        db.commit().await?;
        self.clear_wal().await;
        self.save_restore_record().await;
        Ok(())
    }
}
