//! The backups that the real binary makes by itself. Their rotation is tested in the store.

use std::fs;
use std::path::PathBuf;

use super::{files_named, remove_database};
use crate::support::*;

const SETTING: &str = "FOXGEESE_BACKUP_DIR";
const MADE: &str = "made the daily backup";

/// Starts the bot with a new log. An empty `folder` is the default.
async fn start(world: &World, folder: &str) -> Monitored {
    _ = fs::remove_file(world.folder().join("log"));
    let monitored = Monitored::start_with(world, world.command().env(SETTING, folder)).await;
    world.wait_for_bot().await;
    monitored
}

async fn refusal(world: &World, folder: &str) -> String {
    let output = world.command().env(SETTING, folder).output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn only(mut files: Vec<PathBuf>) -> PathBuf {
    assert_eq!(files.len(), 1, "{files:?}");
    files.remove(0)
}

#[tokio::test]
async fn with_a_backup_and_no_database_the_bot_says_how_to_restore_and_how_to_begin_anew() {
    avoid_midnight().await;
    let mut world = World::real().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.tap("a3-a4").await;
    world.kill().await;
    let backups = world.folder().join("backups");
    assert!(!backups.exists(), "backups were off");

    let running = start(&world, "").await;
    running.bot.logs(MADE).await;
    running
        .until("/metrics", "\nfoxgeese_backup_overdue 0\n")
        .await;
    running.bot.kill().await;
    let backup = only(files_named(&backups, "daily"));

    remove_database(&world);
    fs::hard_link(&backup, world.folder().join("snapshot")).unwrap();
    let said = refusal(&world, "").await;
    for changed in ["off", "elsewhere"] {
        assert!(refusal(&world, changed).await.contains("foxgeese restore"));
    }
    assert!(!world.database().exists());
    fs::write(world.database(), "").unwrap();
    assert_eq!(refusal(&world, "").await, said);
    let command: Vec<_> = said.split('`').nth(1).unwrap().split(' ').collect();
    assert_eq!(world.folder().join(command[2]), backup);
    let mut restore = foxgeese(world.folder());
    let restored = restore.env(SETTING, "").args(&command[1..]).output().await;
    assert!(restored.unwrap().status.success());
    let running = start(&world, "").await;
    game.tap("d4-d5").await;
    running.bot.kill().await;
    assert_eq!(files_named(&backups, "daily"), [backup], "one a day");

    remove_database(&world);
    assert!(said.contains("To begin anew, move the backups out of") && said.ends_with("backups\n"));
    fs::rename(&backups, world.folder().join("old")).unwrap();
    let _running = start(&world, "").await;
    assert_eq!(world.count(Rows::Games).await, 0);
    assert!(Game::alone(&world.ann, "hotseat").await.number > game.number);
}

#[tokio::test]
async fn while_no_backup_can_be_made_the_last_is_kept_and_the_log_and_a_metric_say_so() {
    let world = World::without_bot(club()).await;
    let running = start(&world, "elsewhere").await;
    running.bot.logs(MADE).await;
    running.bot.kill().await;
    let folder = world.folder().join("elsewhere");
    let old = folder.join("foxgeese.db.daily-2020-01-01.bak");
    fs::rename(only(files_named(&folder, "daily")), &old).unwrap();
    // This stops even root from writing the copy.
    fs::create_dir(folder.join("foxgeese.db.daily.partial")).unwrap();

    let running = start(&world, "elsewhere").await;
    running.bot.logs("the newest one is kept longer").await;
    let (_, page) = running
        .until("/metrics", "\nfoxgeese_backup_overdue 1\n")
        .await;
    assert!(
        page.contains("\nfoxgeese_backup_timestamp_seconds 1577923200\n"),
        "{page}"
    );
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    assert!(old.exists());
}

#[tokio::test]
async fn a_folder_that_is_missing_stops_no_game_and_a_slip_in_its_name_stops_the_start() {
    let world = World::without_bot(club()).await;
    for slip in ["~/backups", "$HOME", "no", "false"] {
        assert!(refusal(&world, slip).await.contains(SETTING), "{slip}");
    }
    // With no database, the backups may be on the disk that is missing.
    assert!(refusal(&world, "unmounted/backups").await.contains(SETTING));
    let running = start(&world, "").await;
    running.bot.logs(MADE).await;
    running.bot.kill().await;

    let running = start(&world, "unmounted/backups").await;
    running
        .until("/metrics", "\nfoxgeese_backup_overdue 1\n")
        .await;
    running.bot.logs("cannot make the daily backup").await;
    assert!(
        running
            .bot
            .log()
            .contains("cannot open the folder unmounted/backups")
    );
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    crate::privacy::delete_data(&world.ann).await;
    assert!(!world.folder().join("unmounted").exists());
}
