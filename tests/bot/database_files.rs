//! The database's files are deleted or replaced under a running bot.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;

use crate::backup::restore;
use crate::support::*;

const BEFORE: &str = "a3-a4 d4-d5";

/// For what happens without any request to the sandbox.
pub async fn eventually(holds: impl Fn() -> bool) {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if holds() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("waited in vain");
}

/// The real bot, with a backup from before the game's last two moves, which only its log holds.
struct Running {
    world: World,
    bot: Process,
    game: Game,
}

impl Running {
    async fn start() -> Self {
        let world = World::without_bot(club()).await;
        let bot = world.spawn(world.command().env("FOXGEESE_HTTP_ADDR", "127.0.0.1:0"));
        world.wait_for_bot().await;
        let game = Game::alone(&world.ann, "hotseat").await;
        let backup = foxgeese(world.folder())
            .args(["backup", "backup.db"])
            .output()
            .await;
        assert!(backup.unwrap().status.success());
        game.type_all(BEFORE).await;
        Self { world, bot, game }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.world.folder().join(name)
    }

    /// A move is refused, and `/healthz` and the log say why.
    async fn refuses(&self, cause: &str, remedy: &str) {
        self.game.type_move("a4-a5").await;
        self.world
            .ann
            .sees(|said| said.holds(m!(refusal_apology)))
            .await;
        self.game.board().lacks("a4-a5");

        let log = self.bot.log();
        let address = log
            .split("address=")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let health = client
            .get(format!("http://{address}/healthz"))
            .send()
            .await
            .unwrap();
        assert_eq!(health.status(), 503);
        let page = health.text().await.unwrap();
        assert!(
            page.contains(&format!("database: failing ({cause}")),
            "{page}"
        );

        let names_both = |line: &str| line.contains(cause) && line.contains(remedy);
        eventually(|| self.bot.log().lines().any(names_both)).await;
    }

    async fn stop(&mut self) {
        self.bot.signal("TERM").await;
        assert!(self.bot.exit().await.success());
    }

    async fn starts_again_with(mut self, moves: &str) {
        self.world.start_binary().await;
        assert_eq!(self.world.count(Rows::RoundsWithMoves(moves)).await, 1);
        self.world.assert_database_is_intact().await;
    }
}

#[tokio::test]
async fn a_deleted_database_takes_no_move_and_is_rescued() {
    for suffixes in [&[""][..], &["", "-wal", "-shm", ".lock"]] {
        let mut running = Running::start().await;
        fs::write(running.file("foxgeese.db.rescue"), "keep").unwrap();
        for suffix in suffixes {
            fs::remove_file(running.file(&format!("foxgeese.db{suffix}"))).unwrap();
        }
        running
            .refuses(
                "foxgeese.db was deleted",
                "foxgeese restore foxgeese.db.rescue.2",
            )
            .await;
        let refused = restore(&running.world, "foxgeese.db.rescue.2").await;
        assert!(refused.unwrap_err().contains("another foxgeese"));
        running.stop().await;
        assert_eq!(
            fs::read(running.file("foxgeese.db.rescue")).unwrap(),
            b"keep"
        );
        restore(&running.world, "foxgeese.db.rescue.2")
            .await
            .unwrap();
        running.starts_again_with(BEFORE).await;
    }
}

#[tokio::test]
async fn a_deleted_log_takes_no_move_and_loses_none_even_to_a_kill() {
    let mut running = Running::start().await;
    for name in ["foxgeese.db-wal", "foxgeese.db-shm"] {
        fs::remove_file(running.file(name)).unwrap();
    }
    running.refuses("foxgeese.db-", "lost nothing").await;
    running.bot.signal("KILL").await;
    running.bot.exit().await;
    running.starts_again_with(BEFORE).await;
}

#[tokio::test]
async fn a_backup_put_in_its_place_takes_no_move_and_is_not_damaged() {
    for by_renaming in [true, false] {
        let mut running = Running::start().await;
        let (backup, database) = (running.file("backup.db"), running.file("foxgeese.db"));
        let content = fs::read(&backup).unwrap();
        if by_renaming {
            fs::rename(backup, &database).unwrap();
            running
                .refuses("foxgeese.db was replaced", "foxgeese.db.rescue")
                .await;
        } else {
            fs::copy(backup, &database).unwrap();
            running
                .refuses("foxgeese.db was overwritten", "restart the bot")
                .await;
        }
        running.stop().await;
        assert!(
            fs::read(&database).unwrap() == content,
            "the backup was changed"
        );
        running.starts_again_with("").await;
    }
}

#[tokio::test]
async fn a_database_replaced_just_before_the_stop_is_rescued_too() {
    let mut running = Running::start().await;
    fs::rename(running.file("backup.db"), running.file("foxgeese.db")).unwrap();
    running.stop().await;
    fs::rename(
        running.file("foxgeese.db.rescue"),
        running.file("foxgeese.db"),
    )
    .unwrap();
    running.starts_again_with(BEFORE).await;
}

#[tokio::test]
async fn the_log_of_a_killed_bot_is_not_replayed_over_a_backup() {
    let mut running = Running::start().await;
    running.bot.signal("KILL").await;
    running.bot.exit().await;
    fs::rename(running.file("backup.db"), running.file("foxgeese.db")).unwrap();
    let mut again = running.world.spawn(&mut running.world.command());
    assert_eq!(again.exit().await.code(), Some(1));
    assert!(again.log().contains("foxgeese.db-wal was left by"));
    fs::remove_file(running.file("foxgeese.db-wal")).unwrap();
    running.starts_again_with("").await;
}
