//! `foxgeese backup`, automatic backups, and restoring either.

mod automatic;
mod restore;
#[cfg(unix)]
mod restore_crash;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// Gives the output, or the error.
async fn run(world: &World, arguments: [&str; 2]) -> Result<String, String> {
    let output = foxgeese(world.folder()).args(arguments).output().await;
    let output = output.unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

async fn backup(world: &World, file: &str) -> Result<String, String> {
    run(world, ["backup", file]).await
}

pub async fn restore(world: &World, file: &str) -> Result<String, String> {
    run(world, ["restore", file]).await
}

/// Those with `part` in their name, in order.
fn files_named(folder: &Path, part: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let named = entries.filter(|it| it.file_name().to_str().unwrap().contains(part));
    let mut files: Vec<_> = named.map(|entry| entry.path()).collect();
    files.sort();
    files
}

/// `rm foxgeese.db*`.
fn remove_database(world: &World) {
    for file in files_named(world.folder(), "") {
        if file
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("foxgeese.db")
        {
            fs::remove_file(file).unwrap();
        }
    }
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_names_the_cause_and_harms_nothing() {
    let mut world = World::without_bot(club()).await;
    assert!(
        backup(&world, "copy.db")
            .await
            .unwrap_err()
            .contains("no such file")
    );
    assert!(!world.database().exists());

    world.start_binary().await;
    fs::write(world.folder().join("precious"), "keep").unwrap();
    for (target, cause) in [
        ("precious", "already exists"),
        ("foxgeese.db", "already exists"),
        ("no/folder.db", "there is no folder no;"),
        ("other.db-wal", "choose another"),
        ("foxgeese.db.rescue", "choose another"),
        ("foxgeese.db.daily-2027-01-01.bak", "choose another"),
    ] {
        assert!(backup(&world, target).await.unwrap_err().contains(cause));
    }
    assert_eq!(fs::read(world.folder().join("precious")).unwrap(), b"keep");
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_has_its_very_name_is_private_and_touches_nothing_else() {
    use std::collections::BTreeSet;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let mut world = World::staged().await;
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    world.kill().await;
    let file = |name: &str| world.folder().join(name);
    let listing = || -> BTreeSet<_> {
        let entries = world.folder().read_dir().unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    };
    fs::write(file("copy.db.partial"), "keep").unwrap();
    symlink("nowhere", file("link.db")).unwrap();
    assert!(
        backup(&world, "link.db")
            .await
            .unwrap_err()
            .contains("already exists")
    );

    for (name, mode) in [
        ("file:copy.db", 0o600),
        ("copy.db", 0o640),
        ("file:a?mode=memory", 0o600),
        (":memory:", 0o600),
    ] {
        fs::set_permissions(world.database(), fs::Permissions::from_mode(mode)).unwrap();
        let mut expected = listing();
        expected.insert(file(name));
        let output = foxgeese(world.folder())
            .args(["backup", name])
            .output()
            .await
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        assert_eq!(listing(), expected);

        let (copy, printed) = (
            fs::read(file(name)).unwrap(),
            String::from_utf8(output.stdout).unwrap(),
        );
        assert!(copy.windows(5).any(|bytes| bytes == b"a3-a4"), "{name}");
        assert!(
            printed.contains(name) && printed.contains(&format!("{} bytes", copy.len())),
            "{printed}"
        );
        assert_eq!(
            fs::metadata(file(name)).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
    assert_eq!(fs::read(file("copy.db.partial")).unwrap(), b"keep");
}

#[tokio::test]
async fn an_empty_file_is_not_backed_up_as_if_it_were_the_database() {
    let world = World::without_bot(club()).await;
    fs::write(world.database(), "").unwrap();
    assert!(
        backup(&world, "copy.db")
            .await
            .unwrap_err()
            .contains("not a database of foxgeese")
    );
    assert_eq!(world.folder().read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn a_database_given_as_a_file_address_is_the_same_file_for_every_purpose() {
    let world = World::real().await;
    let command = || {
        let mut command = world.command();
        command.env("DATABASE_URL", "file:foxgeese.db");
        command
    };
    let copied = command()
        .args(["backup", "copy.db"])
        .output()
        .await
        .unwrap();
    assert!(copied.status.success(), "{copied:?}");
    let mut second = world.spawn(&mut command());
    assert_eq!(second.exit().await.code(), Some(1));
    assert!(second.log().contains("another foxgeese is using it"));
}
