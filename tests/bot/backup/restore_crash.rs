//! `foxgeese restore`, killed ever later in its work.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use foxgeese::play::{Dependencies, repeat_missed_deletions};
use foxgeese::store::Store;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::{backup, files_named};
use crate::privacy::delete_data;
use crate::support::*;

/// Each file's name and identity, and whether it is empty.
fn listing(folder: &Path) -> Vec<(PathBuf, Option<(u64, bool)>)> {
    use std::os::unix::fs::MetadataExt;
    let state = |file: &Path| file.metadata().ok().map(|it| (it.ino(), it.len() == 0));
    let files = files_named(folder, "").into_iter();
    files.map(|file| (file.clone(), state(&file))).collect()
}

/// Kills a restore when its folder has been seen to change so many times. Gives whether it finished first.
async fn restore_until(folder: &Path, changes: usize) -> bool {
    let (mut seen, mut command) = (listing(folder), foxgeese(folder));
    let command = command.args(["restore", "copy.db"]).stdout(Stdio::null());
    let mut restore = command.spawn().unwrap();
    for _ in 0..changes {
        while listing(folder) == seen {
            if let Some(status) = restore.try_wait().unwrap() {
                assert!(status.success());
                return true;
            }
        }
        seen = listing(folder);
    }
    restore.kill().await.unwrap();
    false
}

/// Its games, and the number of the last that was given out. It must be sound, and Cleo deleted.
async fn games_in(file: &Path) -> (u32, u32) {
    let options = SqliteConnectOptions::new().filename(file);
    let mut sql = options.connect().await.unwrap();
    let (verdict, cleos, games, last): (String, u32, _, _) = sqlx::query_as(
        "SELECT *, (SELECT count(*) FROM members WHERE name = 'Cleo'), (SELECT count(*) FROM games),
                (SELECT seq FROM sqlite_sequence WHERE name = 'games')
         FROM pragma_integrity_check",
    )
    .fetch_one(&mut sql)
    .await
    .unwrap();
    sql.close().await.unwrap();
    assert_eq!((&verdict[..], cleos), ("ok", 0));
    (games, last)
}

/// Opens the database as the bot does, and gives whether it is the restored one.
async fn starts_restored(folder: &Path) -> bool {
    let database = folder.join("foxgeese.db");
    let store = Store::open(&database).await.unwrap();
    let repeated = repeat_missed_deletions(&store, &Dependencies::real()).await;
    repeated.unwrap();
    store.close().await.unwrap();
    assert_eq!(files_named(folder, ".partial"), [] as [PathBuf; 0]);
    let (games, last_number) = games_in(&database).await;
    assert!([1, 2].contains(&games) && last_number >= 3);
    if games == 1 {
        assert_eq!(games_in(&files_named(folder, "replaced-")[0]).await.0, 2);
    }
    games == 1
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_killed_restore_leaves_the_old_database_or_the_new_and_can_be_run_again() {
    let mut world = World::real().await;
    Game::alone(&world.ann, "hotseat").await;
    Game::alone(&world.cleo, "hotseat").await;
    backup(&world, "copy.db").await.unwrap();
    delete_data(&world.cleo).await;
    // This game is in the log alone.
    Game::alone(&world.ben, "hotseat").await.tap("a3-a4").await;
    world.kill().await;

    let mut outcomes = Vec::new();
    for changes in 1.. {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        for file in files_named(world.folder(), ".db") {
            fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
        }
        if restore_until(folder, changes).await {
            break;
        }
        outcomes.push(starts_restored(folder).await);
        assert!(restore_until(folder, usize::MAX).await && starts_restored(folder).await);
    }
    assert!(outcomes.contains(&false), "{outcomes:?}");
}
