//! Checking the database's schema, and bringing it up to date.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::Instant;

use sqlx::migrate::{Migrate, MigrateError, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqliteTransaction};

use super::backup::copy_before_upgrade;
use super::file::{OpenError, OpenResult, options};
use super::own_copies::OwnCopies;
use crate::store::Result;

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// Applies all pending migrations or none, even if the process is killed. It copies an existing database
/// before changing it, and turns the connection's foreign keys off.
pub(in crate::store) async fn migrate(
    conn: &mut SqliteConnection,
    copies: &OwnCopies,
    migrator: &Migrator,
) -> OpenResult<()> {
    let start = match applied_migrations(conn, migrator).await? {
        0 => copies.allow_empty_database().map(|()| Start::Empty)?,
        applied if applied < migrator.iter().count() => {
            return upgrade(conn, copies, migrator, applied).await;
        }
        _ => Start::UpToDate,
    };
    let transaction = apply_uncommitted(conn, migrator, start).await?;
    Ok(transaction.commit().await?)
}

/// Fails if a start would refuse the database for its schema, and changes nothing.
pub(super) async fn check_schema(
    conn: &mut SqliteConnection,
    migrator: &Migrator,
) -> OpenResult<()> {
    let start = match applied_migrations(conn, migrator).await? {
        applied if applied < migrator.iter().count() => Start::Older { copy: None },
        _ => Start::UpToDate,
    };
    let transaction = apply_uncommitted(conn, migrator, start).await?;
    Ok(transaction.rollback().await?)
}

/// What the database is before it is migrated.
#[derive(Clone, Copy)]
enum Start<'a> {
    Empty,
    /// Only a trial has no copy.
    Older {
        copy: Option<&'a Path>,
    },
    UpToDate,
}

async fn upgrade(
    conn: &mut SqliteConnection,
    copies: &OwnCopies,
    migrator: &Migrator,
    from: usize,
) -> OpenResult<()> {
    let started = Instant::now();
    // An upgrade that was killed may have left a large log, whose room the copy needs.
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        .execute(&mut *conn)
        .await?;
    tracing::info!(
        from,
        to = migrator.iter().count(),
        megabytes = fs::metadata(&copies.database)?.len().div_ceil(1_000_000),
        "upgrading the database, which may take a minute for each gigabyte; copying it first"
    );
    let copy = copy_before_upgrade(conn, copies, from).await?;
    tracing::info!(copy = %copy.path.display(), "the database is copied; changing its schema");

    let applied = apply_uncommitted(
        conn,
        migrator,
        Start::Older {
            copy: Some(&copy.path),
        },
    )
    .await;
    if applied.is_err() && copy.is_new {
        // Nothing has changed, so nothing needs a copy.
        _ = fs::remove_file(&copy.path);
    }
    applied?.commit().await?;
    tracing::info!(
        seconds = started.elapsed().as_secs(),
        "the database is upgraded"
    );
    Ok(())
}

async fn apply_uncommitted<'c>(
    conn: &'c mut SqliteConnection,
    migrator: &Migrator,
    start: Start<'_>,
) -> OpenResult<SqliteTransaction<'c>> {
    // With foreign keys on, dropping a table to rebuild it would delete every row that refers to it.
    sqlx::raw_sql("PRAGMA foreign_keys = OFF")
        .execute(&mut *conn)
        .await?;
    let mut transaction = conn.begin().await?;
    if let Err(refusal) = apply(&mut transaction, migrator, start).await {
        // After some errors SQLite has rolled back already.
        _ = transaction.rollback().await;
        return Err(refusal);
    }
    Ok(transaction)
}

/// Counts the applied migrations without writing. It refuses a database whose first one is not ours.
pub(super) async fn applied_migrations(
    conn: &mut SqliteConnection,
    migrator: &Migrator,
) -> OpenResult<usize> {
    if schema(conn).await?.is_empty() {
        return Ok(0);
    }
    let listed = conn.list_applied_migrations(&migrator.table_name).await;
    let applied = listed.unwrap_or_default();
    let first = applied.first().ok_or(OpenError::Foreign)?;
    let is_ours = migrator.iter().any(|ours| ours.checksum == first.checksum);
    is_ours.then_some(applied.len()).ok_or(OpenError::Altered)
}

async fn apply(
    conn: &mut SqliteConnection,
    migrator: &Migrator,
    start: Start<'_>,
) -> OpenResult<()> {
    run(conn, migrator).await?;
    let found = schema(conn).await?;
    // sqlx checks only its own record, and would miss a table that was dropped by hand.
    let expected = match start {
        Start::Empty => found.clone(),
        Start::Older { copy } => {
            if let Some(copy) = copy {
                refuse_new_orphans(conn, copy).await?;
            }
            schema_made_by(migrator).await?
        }
        Start::UpToDate => {
            let recorded = sqlx::query_as("SELECT name, columns FROM expected_tables");
            let recorded = recorded.fetch_all(&mut *conn).await;
            recorded.map_err(|_| OpenError::Altered)?
        }
    };
    if !expected.iter().all(|table| found.contains(table)) {
        return Err(OpenError::Altered);
    }
    match start {
        Start::UpToDate => Ok(()),
        Start::Empty | Start::Older { .. } => Ok(record_schema(conn, &expected).await?),
    }
}

/// Replays every migration in memory, which is too slow to do at each start.
async fn schema_made_by(migrator: &Migrator) -> OpenResult<Vec<Table>> {
    let in_memory = SqliteConnectOptions::new().in_memory(true);
    let mut model = in_memory.foreign_keys(false).connect().await?;
    run(&mut model, migrator).await?;
    Ok(schema(&mut model).await?)
}

async fn record_schema(conn: &mut SqliteConnection, tables: &[Table]) -> Result<()> {
    sqlx::query(
        "DELETE FROM expected_tables;
         INSERT INTO expected_tables SELECT value ->> 0, value ->> 1 FROM json_each(?)",
    )
    .bind(serde_json::json!(tables).to_string())
    .execute(conn)
    .await
    .map(drop)
}

async fn run(conn: &mut SqliteConnection, migrator: &Migrator) -> OpenResult<()> {
    let ran = migrator.run_direct(None, conn, false).await;
    ran.map_err(|error| match error {
        MigrateError::VersionMissing(_) => OpenError::Newer,
        MigrateError::VersionMismatch(_) | MigrateError::Dirty(_) => OpenError::Altered,
        other => OpenError::Migration(other),
    })
}

/// Fails if the migration added orphan rows. Orphans left by manual edits do not block an upgrade. Counting
/// reads every table, so the copy is counted only if there are any.
async fn refuse_new_orphans(conn: &mut SqliteConnection, copy: &Path) -> OpenResult<()> {
    let found = orphans(conn).await?;
    if found.is_empty() {
        return Ok(());
    }
    let mut before = options(copy).read_only(true).connect().await?;
    let old = orphans(&mut before).await;
    before.close().await?;
    let old: HashMap<_, _> = old?.into_iter().collect();
    let new = found
        .into_iter()
        .find(|(table, count)| Some(count) > old.get(table));
    new.map_or(Ok(()), |(table, _)| Err(OpenError::Orphans(table)))
}

/// Counts, for each table, the rows that refer to a missing row.
async fn orphans(conn: &mut SqliteConnection) -> Result<Vec<(String, i64)>> {
    sqlx::query_as(r#"SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY 1"#)
        .fetch_all(conn)
        .await
}

/// A table's name, and the names of its columns.
type Table = (String, String);

async fn schema(conn: &mut SqliteConnection) -> Result<Vec<Table>> {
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
    use crate::store::db::file::with_suffix;

    async fn migrate(
        conn: &mut SqliteConnection,
        path: &Path,
        migrator: &Migrator,
    ) -> OpenResult<()> {
        super::migrate(conn, &OwnCopies::new(path, None), migrator).await
    }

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
    async fn a_table_changed_by_hand_is_noticed_in_a_new_database_and_in_an_upgraded_one() {
        let upgraded = next_release("CREATE TABLE more (n)");
        for (migrator, damage) in [
            (&MIGRATOR, "ALTER TABLE players DROP COLUMN colour"),
            (&MIGRATOR, "DROP TABLE expected_tables"),
            (&upgraded, "DROP TABLE more"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("games.db");
            let mut conn = with_a_member(&path).await;
            migrate(&mut conn, &path, migrator).await.unwrap();
            sqlx::raw_sql(damage).execute(&mut conn).await.unwrap();
            let refused = migrate(&mut conn, &path, migrator).await;
            assert!(matches!(refused, Err(OpenError::Altered)), "{damage}");
        }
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
