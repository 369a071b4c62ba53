//! A database with years of play in it.

use foxgeese_engine::coach::PoolPuzzle;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use crate::hall::{Hall, SERVER};

/// The hall's bot must have made its database, and have stopped. Player 0 gets a long record.
pub async fn fill(hall: &Hall, rounds: i64, players: i64) {
    fill_with(hall, rounds, players, include_str!("archive_latest.sql")).await;
}

/// The same, as release 1 would have left it. The hall must have no database yet.
pub async fn fill_release_1(hall: &Hall, rounds: i64, players: i64) {
    let options = SqliteConnectOptions::new()
        .filename(hall.database())
        .create_if_missing(true);
    let mut sql = options.connect().await.unwrap();
    let first = sqlx::migrate!().iter().take(1).cloned().collect();
    Migrator::with_migrations(first)
        .run(&mut sql)
        .await
        .unwrap();
    sql.close().await.unwrap();
    fill_with(hall, rounds, players, include_str!("archive_release_1.sql")).await;
    let logged = options.journal_mode(SqliteJournalMode::Wal);
    logged.connect().await.unwrap().close().await.unwrap();
}

async fn fill_with(hall: &Hall, rounds: i64, players: i64, rest: &'static str) {
    let options = SqliteConnectOptions::new()
        .filename(hall.database())
        .journal_mode(SqliteJournalMode::Off)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(false)
        .pragma("cache_size", "-1000000");
    let mut sql = options.connect().await.unwrap();
    sqlx::query("CREATE TEMP TABLE sizes AS SELECT ? AS rounds, ? AS players, ? AS server, ? AS caller, ? AS pool, unixepoch() * 1000 AS now")
        .bind(rounds)
        .bind(players)
        .bind(hall.sandbox.server_id(SERVER).get() as i64)
        .bind(hall.player(0).id().get() as i64)
        .bind(PoolPuzzle::shipped().len() as i64)
        .execute(&mut sql)
        .await
        .unwrap();
    for script in [include_str!("archive.sql"), rest] {
        sqlx::raw_sql(script).execute(&mut sql).await.unwrap();
    }
    let stored =
        sqlx::query_as("SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM players)");
    assert_eq!(
        stored.fetch_one(&mut sql).await.ok(),
        Some((rounds, players))
    );
    sql.close().await.unwrap();
}
