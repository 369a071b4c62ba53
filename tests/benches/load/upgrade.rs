//! Upgrading a large database of release 1: undisturbed, and with `kill -9` along the way.

use std::fs;
use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use crate::archive;
use crate::hall::Hall;

const COPY: &str = "foxgeese.db.schema-1.bak";
const PARTIAL: &str = "foxgeese.db.upgrade.partial";
const LOG: &str = "foxgeese.db-wal";

pub async fn from_release_1() {
    let mut hall = Hall::patient(2).await;
    hall.log = Some("info");
    archive::fill_release_1(&hall, 1_000_000, 100_000).await;
    let database = hall.database();
    let beside = |name: &str| database.with_file_name(name);
    let megabytes = |name: &str| {
        beside(name)
            .metadata()
            .map_or(0, |file| file.len() / 1_000_000)
    };
    println!(
        "  1000000 rounds, 100000 players: {} MB",
        megabytes("foxgeese.db")
    );
    let before = fingerprint(&database).await;
    fs::copy(&database, beside("original")).unwrap();
    fs::File::open(beside("original"))
        .unwrap()
        .sync_all()
        .unwrap();

    timed_start(&mut hall, "start to ready").await;
    for line in hall
        .read_log()
        .lines()
        .filter(|line| line.contains("migrate"))
    {
        println!("    {line}");
    }
    println!("  afterwards: {} MB", megabytes("foxgeese.db"));
    assert_eq!(fingerprint(&database).await, before);

    for name in [COPY, LOG, "foxgeese.db-shm"] {
        _ = fs::remove_file(beside(name));
    }
    fs::rename(beside("original"), &database).unwrap();
    for (moment, growing, size) in [("copy", PARTIAL, 300), ("transaction", LOG, 10)] {
        hall.spawn_bot();
        let grown = async {
            while megabytes(growing) < size {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(Hall::LONG_WAIT, grown).await.unwrap();
        hall.kill_bot().await;
        assert!(!hall.read_log().contains("is upgraded"));
        assert_eq!(beside(COPY).exists(), growing == LOG);
        println!(
            "  kill -9 during the {moment}, with {} MB in {growing}",
            megabytes(growing)
        );
    }
    timed_start(&mut hall, "the next start").await;
    assert!(!beside(PARTIAL).exists() && !beside(&format!("{COPY}.2")).exists());
    assert_eq!(fingerprint(&database).await, before);
    assert_eq!(fingerprint(&beside(COPY)).await, before);
    let rows: i64 = before.iter().map(|(count, _)| count).sum();
    println!("  all {rows} rows are as they were, in the database and in its one copy");
    let mut sql = hall.sql().await;
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA integrity_check");
    assert_eq!(verdict.fetch_one(&mut sql).await.unwrap(), "ok");
    println!("  the database passes SQLite's integrity check");
    hall.assert_no_violations();
}

async fn timed_start(hall: &mut Hall, name: &str) {
    let wall = hall.start_bot().await;
    let [processor, _] = hall.processor_time();
    println!(
        "  {name}: {wall:.1?}, with {processor:.1?} of processor time; memory {}",
        hall.memory()
    );
    hall.kill_bot().await;
}

/// For each table that was filled: its rows, and a sum over columns that both schemas have.
async fn fingerprint(file: &Path) -> Vec<(i64, i64)> {
    let options = SqliteConnectOptions::new().filename(file);
    let mut sql = options.connect().await.unwrap();
    let mut tables = Vec::new();
    for (table, value) in [
        ("players", "id"),
        ("members", "player - scope + length(name)"),
        ("games", "id + scope + created_at"),
        ("boards", "game + channel + message"),
        ("seats", "game * length(seat) + player - scope + active_at"),
        ("rounds", "game * length(moves) + length(ending) + ended_at"),
        (
            "entries",
            "id * length(score) + game + player - opponent + at + CAST(rating_gain AS INTEGER)",
        ),
        ("scores", "player + wins * 1000 + losses"),
        (
            "standings",
            "player + month + wins * 1000 + losses + CAST(rating AS INTEGER)",
        ),
    ] {
        let query = format!("SELECT count(*), sum(({value}) % 1000003) FROM {table} NOT INDEXED");
        tables.push(
            sqlx::query_as(AssertSqlSafe(query))
                .fetch_one(&mut sql)
                .await
                .unwrap(),
        );
    }
    sql.close().await.unwrap();
    tables
}
