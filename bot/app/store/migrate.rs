//! Checking the database's schema, and bringing it up to date.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use super::Result;
use super::backup::copy;
use super::open::{OpenError, Opened, with_suffix};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// Before it changes a database that is in use, it leaves a copy beside it.
pub(super) async fn migrate(
    conn: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> Opened<()> {
    let applied = applied_migrations(conn, migrator).await?;
    if applied < migrator.iter().count() {
        if applied > 0 {
            copy(conn, &with_suffix(path, &format!(".schema-{applied}.bak"))).await?;
        }
        migrator
            .run_direct(None, conn, false)
            .await
            .map_err(OpenError::Migration)?;
    }
    Ok(())
}

/// Checks, without writing, that the file is ours and what its migrations made of it.
async fn applied_migrations(conn: &mut SqliteConnection, migrator: &Migrator) -> Opened<usize> {
    let found = schema(conn).await?;
    let tracked: bool =
        sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'")
            .fetch_one(&mut *conn)
            .await?;
    if !tracked {
        return if found.is_empty() {
            Ok(0)
        } else {
            Err(OpenError::Foreign)
        };
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(&mut *conn)
            .await?;
    let mut model = SqliteConnectOptions::new()
        .in_memory(true)
        .connect()
        .await?;
    let mut known = migrator.iter();
    for (version, checksum) in &applied {
        let migration = known.next().ok_or(OpenError::Newer)?;
        if migration.version != *version || migration.checksum != *checksum {
            return Err(OpenError::Altered);
        }
        sqlx::raw_sql(migration.sql.clone())
            .execute(&mut model)
            .await?;
    }
    if !schema(&mut model)
        .await?
        .iter()
        .all(|table| found.contains(table))
    {
        return Err(OpenError::Altered);
    }
    Ok(applied.len())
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
    use crate::store::open::options;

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

    #[tokio::test]
    async fn a_migration_leaves_a_copy_and_one_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let copy = with_suffix(&path, &format!(".schema-{}.bak", MIGRATOR.iter().count()));
        let mut conn = options(&path)
            .create_if_missing(true)
            .connect()
            .await
            .unwrap();
        migrate(&mut conn, &path, &MIGRATOR).await.unwrap();
        sqlx::query("INSERT INTO players (id) VALUES (1)")
            .execute(&mut conn)
            .await
            .unwrap();
        migrate(&mut conn, &path, &MIGRATOR).await.unwrap();
        assert_eq!(
            folder.path().read_dir().unwrap().count(),
            1,
            "nothing needed a copy"
        );

        let failed = migrate(
            &mut conn,
            &path,
            &next_release("DELETE FROM players; DROP TABLE missing"),
        )
        .await;
        assert!(matches!(failed, Err(OpenError::Migration(_))));
        let mut conn = options(&path).connect().await.unwrap();
        assert_eq!(players(&mut conn).await, [1]);

        migrate(&mut conn, &path, &next_release("UPDATE players SET id = 2"))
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
