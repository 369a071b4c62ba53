//! `foxgeese backup`, and restoring what it wrote.

use std::fs;

use crate::support::*;

async fn backup(world: &World, file: &str) -> Result<(), String> {
    let output = foxgeese(world.folder())
        .args(["backup", file])
        .output()
        .await
        .unwrap();
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_its_games_and_scores() {
    let mut world = World::real().await;
    Game::won_by(&world.ben, &world.cleo, "").await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap_all("a3-a4 d4-d5").await;
    backup(&world, "copy.db").await.unwrap();
    game.tap_all("a4-a5 d5-d6").await;

    world.kill().await;
    for suffix in ["", "-wal", "-shm"] {
        fs::remove_file(world.folder().join(format!("foxgeese.db{suffix}"))).unwrap();
    }
    fs::copy(world.folder().join("copy.db"), world.database()).unwrap();
    world.start_binary().await;

    // The board in the channel is ahead of the restored game, and a click sets it right.
    let click = game.click(&world.ann, "a5").await;
    click.says("Last move: fox d4-d5");
    reason(click).await.says("out of date");
    game.tap("a4-b4").await;
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Ben: 1 won");
    assert_eq!(world.recount().await, 2);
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
        ("no/folder.db", "no/folder.db"),
    ] {
        assert!(backup(&world, target).await.unwrap_err().contains(cause));
    }
    assert_eq!(fs::read(world.folder().join("precious")).unwrap(), b"keep");
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
}
