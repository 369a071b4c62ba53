//! An operator's first hour, over TLS. `.ci/release` runs these against each archive and the image.

use std::fs;
use std::process::Stdio;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::support::*;

/// The binary with the default settings, and no token but the one that `setup` has saved.
fn by_default(world: &World) -> Command {
    let mut command = world.command();
    command.env_remove("DISCORD_TOKEN");
    command.env_remove("FOXGEESE_BACKUP_DIR");
    command
}

async fn succeeds(command: &mut Command, input: &str) {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).await.unwrap();
    let output = child.wait_with_output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[tokio::test]
async fn from_a_token_to_a_restored_game() {
    let world = World::without_bot(club().tls()).await;
    succeeds(by_default(&world).arg("setup"), world.token()).await;

    // The first start has backups off, so that the first backup holds a game.
    let bot = world.spawn(by_default(&world).env("FOXGEESE_BACKUP_DIR", "off"));
    world.wait_for_bot().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let (most, last) = split_last(FOX_WINS);
    game.tap_all(most).await;
    world.boards_shown().await;
    bot.kill().await;

    let bot = world.spawn(&mut by_default(&world));
    bot.logs("made the daily backup").await;
    world.wait_for_bot().await;
    let channel = world.place_id("games").to_string();
    succeeds(
        by_default(&world).args(["doctor", "--channel", &channel]),
        "",
    )
    .await;
    bot.kill().await;

    for file in ["foxgeese.db", "foxgeese.db-wal", "foxgeese.db-shm"] {
        fs::remove_file(world.folder().join(file)).unwrap();
    }
    let mut refused = world.spawn(&mut by_default(&world));
    assert_eq!(refused.exit().await.code(), Some(1));
    let log = refused.log();
    let mut backups = fs::read_dir(world.folder().join("backups")).unwrap();
    let backup = backups
        .find_map(|file| Some(file.unwrap().path()).filter(|it| it.extension().unwrap() == "bak"))
        .unwrap();
    let name = backup.file_name().unwrap().to_str().unwrap();
    assert!(log.lines().last().unwrap().contains(name), "{log}");
    succeeds(by_default(&world).arg("restore").arg(&backup), "").await;

    let _bot = world.spawn(&mut by_default(&world));
    world.wait_for_bot().await;
    game.tap_all(last).await;
    assert_eq!(game.turn(), None);
}

#[tokio::test]
async fn a_healthy_bot_keeps_a_game_across_a_restart() {
    let world = World::without_bot(club().tls()).await;
    let first = Monitored::start(&world).await;
    world.wait_for_bot().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let (most, last) = split_last(FOX_WINS);
    game.tap_all(most).await;
    world.boards_shown().await;
    first.until("/healthz", "gateway: connected").await;
    let mut health = world.command();
    succeeds(
        health
            .arg("health")
            .env("FOXGEESE_HTTP_ADDR", &first.address),
        "",
    )
    .await;
    first.bot.kill().await;

    let _second = Monitored::start(&world).await;
    world.wait_until(|| world.logins() == 2).await;
    world.wait_for_bot().await;
    game.tap_all(last).await;
    assert_eq!(game.turn(), None);
}
