//! The real binary, killed while it upgrades a database of release 1.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tokio::process::Command;

use crate::support::*;

const COPY: &str = "foxgeese.db.schema-1.bak";
const COPIED: &str = "the database is copied";

/// The names of all copies, whole or not.
fn copies(world: &World) -> Vec<String> {
    let entries = world.folder().read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.contains(".bak") || name.contains(".partial"))
        .collect();
    names.sort();
    names
}

/// Runs the statements, and leaves no connection open.
async fn edit(world: &World, statements: &'static str) {
    let mut sql = world.sql().await;
    sqlx::raw_sql(statements).execute(&mut sql).await.unwrap();
    sql.close().await.unwrap();
}

/// The file's verdict on itself, and release 1's columns of the rows that a start does not change.
async fn contents(file: &Path) -> Vec<String> {
    let options = SqliteConnectOptions::new().filename(file).read_only(true);
    let mut sql = options.connect().await.unwrap();
    let mut rows = Vec::new();
    for (table, columns) in [
        ("pragma_integrity_check", "integrity_check"),
        ("sqlite_sequence", "name, seq"),
        ("members", "player, scope, name"),
        ("games", "id, scope, opposition, rules, created_at"),
        ("seats", "game, seat, player, scope, active_at, asked"),
        ("rounds", "game, number, start, moves"),
        (
            "entries",
            "id, game, round, seat, player, opponent, score, rating, at",
        ),
        ("standings", "player, scope, month, wins, losses, rating"),
    ] {
        let query = format!("SELECT json_array({columns}) FROM {table} ORDER BY 1");
        let query = sqlx::query_scalar::<_, String>(AssertSqlSafe(query));
        rows.extend(query.fetch_all(&mut sql).await.unwrap());
    }
    sql.close().await.unwrap();
    rows
}

/// The system ends this bot at its first write past `bytes` of any file, as abruptly as `kill -9`.
fn spawn_to_die_at(world: &World, bytes: u64) -> Process {
    let mut command = Command::new("prlimit");
    command
        .args([&format!("--fsize={bytes}"), "--core=0"])
        .arg(env!("CARGO_BIN_EXE_foxgeese"))
        .current_dir(world.folder())
        .env_clear()
        .env("DISCORD_TOKEN", world.token())
        .env("DISCORD_API_BASE", world.api_base())
        .env("FOXGEESE_BACKUP_DIR", "off")
        .kill_on_drop(true);
    _ = fs::remove_file(world.folder().join("log"));
    world.spawn(&mut command)
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn starts_that_die_ever_later_in_an_upgrade_lose_nothing_and_leave_one_copy() {
    // A database that was in use, and a restored backup.
    for mode in ["PRAGMA journal_mode = WAL", "PRAGMA journal_mode = DELETE"] {
        let mut world = World::with_release_1().await;
        // So that the transaction writes further than the copy does.
        edit(
            &world,
            "CREATE TABLE ballast (bytes);
             CREATE TRIGGER weighs AFTER INSERT ON _sqlx_migrations BEGIN
                 INSERT INTO ballast VALUES (zeroblob(10000));
             END",
        )
        .await;
        let before = contents(&world.database()).await;
        edit(&world, mode).await;

        let (mut in_copy, mut in_transaction) = (0, 0);
        for bytes in (50_000..).step_by(25_000) {
            let mut bot = spawn_to_die_at(&world, bytes);
            let is_running = tokio::select! {
                status = bot.exit() => {
                    assert!(status.signal().is_some(), "{}", bot.log());
                    false
                }
                () = world.wait_for_bot() => true,
            };
            let log = bot.log();
            if log.contains("the database is upgraded") {
                if is_running {
                    bot.kill().await;
                }
                break;
            }
            assert!(
                log.contains("upgrading the database") && log.contains("megabytes=1"),
                "{log}"
            );
            if log.contains(COPIED) {
                in_transaction += 1;
                assert!(log.contains(COPY), "{log}");
                assert_eq!(copies(&world), [COPY]);
                assert_eq!(contents(&world.folder().join(COPY)).await, before);
            } else {
                in_copy += 1;
                let left = copies(&world);
                assert!(
                    left.iter()
                        .all(|name| name.starts_with("foxgeese.db.upgrade.partial")),
                    "{left:?}"
                );
            }
        }
        assert!(
            in_copy > 1 && in_transaction > 1,
            "{in_copy} and {in_transaction}"
        );

        world.start_binary().await;
        assert_eq!(contents(&world.database()).await, before);
        assert_eq!(world.recount().await, 5);
        assert_eq!(copies(&world), [COPY]);
    }
}

#[tokio::test]
async fn after_kill_9_a_database_that_has_changed_gets_a_new_copy() {
    let mut world = World::with_release_1().await;
    edit(
        &world,
        "PRAGMA journal_mode = WAL;
         CREATE TRIGGER never_ends AFTER INSERT ON _sqlx_migrations BEGIN
             SELECT count(*) FROM (WITH RECURSIVE ever AS (SELECT 1 UNION ALL SELECT 1 FROM ever) SELECT * FROM ever);
         END",
    )
    .await;
    let before = contents(&world.database()).await;
    let bot = world.spawn(&mut world.command());
    bot.logs(COPIED).await;
    bot.kill().await;

    edit(
        &world,
        "DROP TRIGGER never_ends; UPDATE members SET name = upper(name)",
    )
    .await;
    let changed = contents(&world.database()).await;
    world.start_binary().await;
    let second = format!("{COPY}.2");
    assert_eq!(copies(&world), [COPY, &second]);
    assert_eq!(contents(&world.folder().join(COPY)).await, before);
    assert_eq!(contents(&world.folder().join(second)).await, changed);
    assert_eq!(contents(&world.database()).await, changed);
}
