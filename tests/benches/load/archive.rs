//! A database with years of play in it.

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use crate::hall::{Hall, SERVER};

/// The hall's bot must have made its database, and have stopped. Player 0 gets a long record.
pub async fn fill(hall: &Hall, rounds: i64, players: i64) {
    let options = SqliteConnectOptions::new()
        .filename(hall.database())
        .journal_mode(SqliteJournalMode::Off)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(false)
        .pragma("cache_size", "-1000000");
    let mut sql = options.connect().await.unwrap();
    sqlx::query("CREATE TEMP TABLE sizes AS SELECT ? AS rounds, ? AS players, ? AS server, ? AS caller, unixepoch() * 1000 AS now")
        .bind(rounds)
        .bind(players)
        .bind(hall.sandbox.server_id(SERVER).get() as i64)
        .bind(hall.player(0).id().get() as i64)
        .execute(&mut sql)
        .await
        .unwrap();
    sqlx::raw_sql(include_str!("archive.sql"))
        .execute(&mut sql)
        .await
        .unwrap();
    let stored =
        sqlx::query_as("SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM players)");
    assert_eq!(
        stored.fetch_one(&mut sql).await.ok(),
        Some((rounds, players))
    );
    sql.close().await.unwrap();
}
