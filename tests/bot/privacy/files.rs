//! What the real binary leaves on the disk.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::SystemTime;

use tokio::process::Command;

use crate::support::*;

/// The binary, under a umask that hides nothing.
fn without_umask(world: &World, arguments: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", &format!("umask 0; exec \"$0\" {arguments}")])
        .arg(env!("CARGO_BIN_EXE_foxgeese"))
        .current_dir(world.folder())
        .env_clear()
        .env("DISCORD_TOKEN", world.token())
        .env("DISCORD_API_BASE", world.api_base())
        .kill_on_drop(true);
    command
}

/// The name and mode of all that is under `folder`, but for the test's log.
fn modes(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let (name, metadata) = (entry.file_name(), entry.metadata().unwrap());
        let mode = metadata.permissions().mode() & 0o777;
        if name != "log" {
            found.push(format!("{} {mode:o}", name.display()));
        }
        if metadata.is_dir() {
            found.extend(modes(&entry.path()));
        }
    }
    found.sort();
    found
}

#[tokio::test]
async fn a_readable_database_becomes_private_and_so_is_each_new_file() {
    let world = World::with_release_1().await;
    fs::set_permissions(world.database(), fs::Permissions::from_mode(0o644)).unwrap();
    let bot = world.spawn(&mut without_umask(&world, ""));
    bot.logs("made the daily backup").await;
    let backup = without_umask(&world, "backup mine.db").output().await;
    assert!(backup.unwrap().status.success());
    let running = modes(world.folder());
    bot.kill().await;
    let restore = without_umask(&world, "restore mine.db").output().await;
    assert!(restore.unwrap().status.success());
    let mut found = [running, modes(world.folder())].concat();
    for name in ["db-wal", "daily", "schema-1.bak", "replaced", "for-restore"] {
        assert!(found.iter().any(|it| it.contains(name)), "{found:?}");
    }
    found.retain(|it| !it.ends_with(" 600"));
    assert_eq!(found, ["backups 700"; 2]);
    assert!(
        world
            .folder()
            .join("backups/foxgeese.db.schema-1.bak")
            .exists()
    );
}

#[tokio::test]
async fn the_demos_folder_is_private() {
    let world = World::without_bot(club()).await;
    let demo = world.spawn(&mut without_umask(&world, "demo --port 0"));
    demo.logs("Play at").await;
    let mut found = modes(world.folder());
    assert!(found.contains(&"demo.db 600".to_owned()), "{found:?}");
    found.retain(|it| !it.ends_with(" 600"));
    assert_eq!(found, ["chat 700", "foxgeese-demo 700"]);
}

#[tokio::test]
async fn the_copy_before_an_upgrade_is_gone_after_30_days_and_the_operators_stays() {
    let mut world = World::with_release_1().await;
    world.start_staged().await;
    let [own, operators] =
        ["foxgeese.db.schema-1.bak", "foxgeese.db.bak"].map(|name| world.folder().join(name));
    fs::copy(&own, &operators).unwrap();
    for (days, is_kept) in [(29, true), (30, false)] {
        for file in [&own, &operators] {
            let made = SystemTime::now() - Duration::from_hours(24 * days);
            File::open(file).unwrap().set_modified(made).unwrap();
        }
        world.restart().await;
        assert_eq!((own.exists(), operators.exists()), (is_kept, true));
    }
}
