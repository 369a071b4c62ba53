//! Checking the database's schema, and bringing it up to date.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use sqlx::migrate::{Migrate, MigrateError, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::Result;
use super::backup::copy_to_free_name;
use super::file::{OpenError, Opened, with_suffix};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// Applies all that is pending, or nothing. Before it changes a database that is in use, it leaves
/// a copy beside it. It turns the connection's foreign keys off.
pub(super) async fn migrate(
    conn: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> Opened<()> {
    let applied = applied_migrations(conn, migrator).await?;
    let is_behind = (1..migrator.iter().count()).contains(&applied);
    let mut copy = None;
    if is_behind {
        let name = with_suffix(path, &format!(".schema-{applied}.bak"));
        copy = Some(copy_to_free_name(conn, &fs::metadata(path)?, &name).await?);
    }

    // With them on, dropping a table in order to rebuild it would delete all that refers to it.
    sqlx::raw_sql("PRAGMA foreign_keys = OFF")
        .execute(&mut *conn)
        .await?;
    let mut transaction = conn.begin().await?;
    if let Err(refusal) = apply(&mut transaction, migrator, is_behind).await {
        // After some errors SQLite has rolled back already.
        _ = transaction.rollback().await;
        // Nothing has changed, and a bot that is started again and again must not fill the disk.
        _ = copy.map(fs::remove_file);
        return Err(refusal);
    }
    Ok(transaction.commit().await?)
}

/// Counts them without writing. A database with tables is ours only if it began as ours do.
async fn applied_migrations(conn: &mut SqliteConnection, migrator: &Migrator) -> Opened<usize> {
    if schema(conn).await?.is_empty() {
        return Ok(0);
    }
    let listed = conn.list_applied_migrations(&migrator.table_name).await;
    let applied = listed.unwrap_or_default();
    let first = applied.first().ok_or(OpenError::Foreign)?;
    let is_ours = migrator.iter().any(|ours| ours.checksum == first.checksum);
    is_ours.then_some(applied.len()).ok_or(OpenError::Altered)
}

async fn apply(conn: &mut SqliteConnection, migrator: &Migrator, is_behind: bool) -> Opened<()> {
    // Those that somebody's own editing has left are no reason to refuse an upgrade.
    let mut old_orphans = HashMap::new();
    if is_behind {
        old_orphans.extend(orphans(conn).await?);
    }
    run(conn, migrator).await?;
    if is_behind {
        for (table, count) in orphans(conn).await? {
            if Some(&count) > old_orphans.get(&table) {
                return Err(OpenError::Orphans(table));
            }
        }
    }

    // sqlx checks only its own record, and would miss a table that was dropped by hand.
    let mut model = SqliteConnectOptions::new()
        .in_memory(true)
        .foreign_keys(false)
        .connect()
        .await?;
    run(&mut model, migrator).await?;
    let (wanted, found) = (schema(&mut model).await?, schema(conn).await?);
    let is_whole = wanted.iter().all(|table| found.contains(table));
    is_whole.then_some(()).ok_or(OpenError::Altered)
}

async fn run(conn: &mut SqliteConnection, migrator: &Migrator) -> Opened<()> {
    let ran = migrator.run_direct(None, conn, false).await;
    ran.map_err(|error| match error {
        MigrateError::VersionMissing(_) => OpenError::Newer,
        MigrateError::VersionMismatch(_) | MigrateError::Dirty(_) => OpenError::Altered,
        other => OpenError::Migration(other),
    })
}

/// By table, how many rows refer to one that does not exist.
async fn orphans(conn: &mut SqliteConnection) -> Result<Vec<(String, i64)>> {
    sqlx::query_as(r#"SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY 1"#)
        .fetch_all(conn)
        .await
}

/// Each table's name and column names.
async fn schema(conn: &mut SqliteConnection) -> Result<Vec<(String, String)>> {
    sqlx::query_as(
        "SELECT name, (SELECT group_concat(name) FROM pragma_table_info(tables.name))
         FROM sqlite_schema AS tables
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != '_sqlx_migrations'",
    )
    .fetch_all(conn)
    .await
}

#[cfg(test)]
mod tests {
    use sqlx::SqlSafeStr;
    use sqlx::migrate::{Migration, MigrationType};

    use super::*;
    use crate::store::file::options;

    fn next_release(sql: &'static str) -> Migrator {
        let next = Migration::new(
            9999,
            "next".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        );
        Migrator::with_migrations(MIGRATOR.iter().cloned().chain([next]).collect())
    }

    async fn players(conn: &mut SqliteConnection) -> Vec<i64> {
        sqlx::query_scalar("SELECT id FROM players")
            .fetch_all(conn)
            .await
            .unwrap()
    }

    /// A database of this release, in which player 1 has a name.
    async fn with_a_member(path: &Path) -> SqliteConnection {
        let mut conn = options(path)
            .create_if_missing(true)
            .connect()
            .await
            .unwrap();
        migrate(&mut conn, path, &MIGRATOR).await.unwrap();
        let rows = "INSERT INTO players (id) VALUES (1);
                    INSERT INTO members (player, scope, name) VALUES (1, 7, 'Ann')";
        sqlx::raw_sql(rows).execute(&mut conn).await.unwrap();
        options(path).connect().await.unwrap()
    }

    #[tokio::test]
    async fn rebuilding_a_table_keeps_the_rows_that_refer_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let mut conn = with_a_member(&path).await;
        let rebuild = next_release(
            "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY) STRICT;
             INSERT INTO rebuilt SELECT id FROM players;
             DROP TABLE players;
             ALTER TABLE rebuilt RENAME TO players",
        );
        migrate(&mut conn, &path, &rebuild).await.unwrap();
        let names = sqlx::query_scalar::<_, String>("SELECT name FROM members");
        assert_eq!(names.fetch_all(&mut conn).await.unwrap(), ["Ann"]);
    }

    #[tokio::test]
    async fn a_migration_that_orphans_rows_is_undone_and_old_orphans_stop_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let mut conn = with_a_member(&path).await;
        let refused = migrate(&mut conn, &path, &next_release("DELETE FROM players")).await;
        assert!(matches!(refused, Err(OpenError::Orphans(table)) if table == "members"));
        assert_eq!(players(&mut conn).await, [1]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);

        sqlx::raw_sql("DELETE FROM players")
            .execute(&mut conn)
            .await
            .unwrap();
        assert_eq!(orphans(&mut conn).await.unwrap().len(), 1);
        migrate(&mut conn, &path, &next_release("CREATE TABLE more (n)"))
            .await
            .unwrap();
    }

    #[cfg(unix)]
    #[tokio::test]
    async fn the_copy_before_a_migration_is_private_and_replaces_nothing() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let mut conn = with_a_member(&path).await;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        let older = with_suffix(&path, &format!(".schema-{}.bak", MIGRATOR.iter().count()));
        fs::write(&older, "keep").unwrap();
        migrate(&mut conn, &path, &next_release("CREATE TABLE more (n)"))
            .await
            .unwrap();
        assert_eq!(fs::read(&older).unwrap(), b"keep");
        let copy = with_suffix(&older, ".2");
        assert_eq!(
            fs::metadata(&copy).unwrap().permissions().mode() & 0o777,
            0o600
        );
        assert_eq!(
            players(&mut options(&copy).connect().await.unwrap()).await,
            [1]
        );
    }

    #[tokio::test]
    async fn a_migration_leaves_a_copy_and_one_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let copy = with_suffix(&path, &format!(".schema-{}.bak", MIGRATOR.iter().count()));
        let mut conn = with_a_member(&path).await;
        migrate(&mut conn, &path, &MIGRATOR).await.unwrap();
        assert_eq!(
            folder.path().read_dir().unwrap().count(),
            1,
            "nothing needed a copy"
        );

        let broken = next_release("DELETE FROM players; DROP TABLE missing");
        let failed = migrate(&mut conn, &path, &broken).await;
        assert!(matches!(failed, Err(OpenError::Migration(_))));
        let mut conn = options(&path).connect().await.unwrap();
        assert_eq!(players(&mut conn).await, [1]);

        migrate(
            &mut conn,
            &path,
            &next_release("UPDATE players SET id = 2; UPDATE members SET player = 2"),
        )
        .await
        .unwrap();
        assert_eq!(players(&mut conn).await, [2]);
        assert!(matches!(
            migrate(&mut conn, &path, &MIGRATOR).await,
            Err(OpenError::Newer)
        ));

        let mut restored = options(&copy).connect().await.unwrap();
        migrate(&mut restored, &copy, &MIGRATOR).await.unwrap();
        assert_eq!(players(&mut restored).await, [1]);
    }
}
