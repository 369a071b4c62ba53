//! `foxgeese restore`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::{backup, files_named, remove_database, restore};
use crate::privacy::delete_data;
use crate::support::*;

const RECORD: &str = "for-restore.foxgeese.db.json";

/// What is lost before a restore.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Loss {
    Nothing,
    Database,
    /// All but the backup, as on a new machine.
    Everything,
}

impl Loss {
    fn strike(self, world: &World) {
        if self != Self::Nothing {
            remove_database(world);
        }
        if self == Self::Everything {
            fs::remove_file(world.folder().join(RECORD)).unwrap();
        }
    }
}

async fn edit(file: &Path, statements: &'static str) {
    let options = SqliteConnectOptions::new().filename(file);
    let mut sql = options.connect().await.unwrap();
    sqlx::raw_sql(statements).execute(&mut sql).await.unwrap();
    sql.close().await.unwrap();
}

fn contents(world: &World) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = files_named(world.folder(), "").into_iter();
    files
        .map(|file| (file.clone(), fs::read(file).unwrap()))
        .collect()
}

#[tokio::test]
async fn a_restore_brings_back_games_and_scores_and_keeps_what_it_replaces() {
    let mut world = World::real().await;
    Game::won_by(&world.ben, &world.cleo, "").await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap_all("a3-a4 d4-d5").await;
    backup(&world, "copy.db").await.unwrap();
    let original = fs::read(world.folder().join("copy.db")).unwrap();
    game.tap_all("a4-a5 d5-d6").await;
    let refused = restore(&world, "copy.db").await.unwrap_err();
    assert!(
        refused.contains("another foxgeese is using it"),
        "{refused}"
    );

    // The last moves are now in the log alone.
    world.kill().await;
    let said = restore(&world, "copy.db").await.unwrap();
    assert!(!said.contains("Warning"), "{said}");
    assert!(fs::read(world.folder().join("copy.db")).unwrap() == original);
    world.start_binary().await;
    // The board in the channel is ahead of the restored game, and a click sets it right.
    let click = game.click(&world.ann, "a5").await;
    click.says(fox_played("d4-d5"));
    reason(click).await.says(m!(refusal_outdated));
    game.tap("a4-b4").await;
    let scores = world.ann.command("/foxgeese leaderboard").await;
    scores.says(listed("Ben", won(1)));
    assert_eq!(world.recount().await, 2);

    world.kill().await;
    let kept = files_named(world.folder(), "replaced").remove(0);
    assert!(
        said.contains(kept.file_name().unwrap().to_str().unwrap()),
        "{said}"
    );
    let mut undo = foxgeese(world.folder());
    let undone = undo.args(["restore", "-"]).stdin(File::open(kept).unwrap());
    assert!(undone.output().await.unwrap().status.success());
    let all_moves = Rows::RoundsWithMoves("a3-a4 d4-d5 a4-a5 d5-d6");
    assert_eq!(world.count(all_moves).await, 1);
}

#[tokio::test]
async fn a_file_that_cannot_be_restored_is_named_for_its_fault_and_nothing_changes() {
    let mut world = World::staged().await;
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    backup(&world, "good").await.unwrap();
    world.kill().await;
    let file = |name: &str| world.folder().join(name);
    let good = fs::read(file("good")).unwrap();
    fs::write(file("empty"), "").unwrap();
    fs::write(
        file("text"),
        "These are notes, and no database.\n".repeat(9),
    )
    .unwrap();
    fs::write(file("cut"), &good[..good.len() / 2]).unwrap();
    for (name, statements) in [
        ("newer", "INSERT INTO _sqlx_migrations VALUES (9999, '', 0, 1, x'00', 0)"),
        ("altered", "DROP TABLE analyses"),
        (
            "damaged",
            "PRAGMA writable_schema = ON;
             UPDATE sqlite_schema SET sql = 'CREATE INDEX games_by_sequel ON games (scope)' WHERE name = 'games_by_sequel'",
        ),
    ] {
        fs::write(file(name), &good).unwrap();
        edit(&file(name), statements).await;
    }

    let before = contents(&world);
    for (name, cause) in [
        ("missing", "no such file"),
        (".", "is a folder"),
        ("empty", "not a database of foxgeese"),
        ("text", "not a database"),
        ("cut", "malformed"),
        ("newer", "newer release"),
        ("altered", "its schema"),
        ("damaged", "failed its check"),
    ] {
        let said = restore(&world, name).await.unwrap_err();
        assert!(said.contains(cause), "{name}: {said}");
        assert!(contents(&world) == before, "{name}");
    }

    let mut reader = world.sql().await;
    let read = sqlx::raw_sql("SELECT * FROM games").execute(&mut reader);
    read.await.unwrap();
    let said = restore(&world, "good").await.unwrap_err();
    assert!(said.contains("another program"), "{said}");
    reader.close().await.unwrap();

    fs::write(file(RECORD), "{").unwrap();
    assert!(restore(&world, "good").await.unwrap_err().contains(RECORD));
    assert!(fs::read(world.database()).unwrap() == before[&world.database()]);
}

#[tokio::test]
async fn a_damaged_database_is_kept_byte_for_byte() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    backup(&world, "copy.db").await.unwrap();
    world.kill().await;
    let (rubbish, log) = ([1; 5000], [2; 5000]);
    fs::write(world.database(), rubbish).unwrap();
    fs::write(world.folder().join("foxgeese.db-wal"), log).unwrap();
    restore(&world, "copy.db").await.unwrap();
    let kept = files_named(world.folder(), "replaced").into_iter();
    assert!(kept.map(|file| fs::read(file).unwrap()).eq([rubbish, log]));
    world.start_staged().await;
    game.tap("a3-a4").await;
}

#[tokio::test]
async fn a_backup_of_an_older_release_is_left_for_that_release_to_run_on() {
    let mut world = World::with_release_1().await;
    world.start_staged().await;
    let later = Game::alone(&world.cleo, "hotseat").await;
    world.kill().await;
    restore(&world, "foxgeese.db.schema-1.bak").await.unwrap();
    let applied = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM _sqlx_migrations");
    assert_eq!(applied.fetch_one(&mut world.sql().await).await.unwrap(), 1);
    world.start_staged().await;
    assert!(Game::alone(&world.cleo, "hotseat").await.number > later.number);
}

/// A game, a tournament and an analysis board.
struct Posted(Game, Message, Analysis);

impl Posted {
    async fn new(world: &World) -> Self {
        let cup = "/foxgeese tournament create name:Cup format:knockout";
        let card = world.ann.command(cup).await.message().clone();
        let game = Game::alone(&world.ann, "hotseat").await;
        Self(game, card, Analysis::open(&world.ann, "").await)
    }

    async fn are_gone(&self, world: &World) {
        let Self(game, card, analysis) = self;
        let moved = game.click(&world.ann, "a3").await;
        moved.says_privately(m!(refusal_no_such_game));
        let joined = world.ben.click(card, label!(button_join)).await;
        joined.says_privately(m!(refusal_no_such_tournament));
        let stepped = analysis.try_press("a3").await;
        stepped.says_privately(m!(refusal_analysis_gone));
    }
}

async fn buttons_of_what_the_backup_lacks_act_on_nothing(loss: Loss) {
    let mut world = World::real().await;
    backup(&world, "copy.db").await.unwrap();
    let mut lost = vec![Posted::new(&world).await];
    for _ in 0..2 {
        world.kill().await;
        loss.strike(&world);
        restore(&world, "copy.db").await.unwrap();
        world.start_binary().await;
        let newer = Posted::new(&world).await;
        assert!(newer.0.number < 20_000, "it is short enough to type");
        for posted in &lost {
            posted.are_gone(&world).await;
        }
        lost.push(newer);
    }
}

#[tokio::test]
async fn buttons_of_what_the_backup_lacks_act_on_nothing_after_two_restores() {
    buttons_of_what_the_backup_lacks_act_on_nothing(Loss::Database).await;
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn nor_do_they_if_the_database_is_still_there_or_nothing_is_but_the_backup() {
    buttons_of_what_the_backup_lacks_act_on_nothing(Loss::Nothing).await;
    buttons_of_what_the_backup_lacks_act_on_nothing(Loss::Everything).await;
}

#[tokio::test]
async fn whoever_deleted_their_data_since_stays_deleted_and_whoever_came_back_before_stays() {
    let mut world = World::staged().await;
    Game::alone(&world.ben, "hotseat").await;
    delete_data(&world.ben).await;
    Game::won_by(&world.ben, &world.cleo, "").await;
    let open = Game::between(&world.ann, &world.cleo, "").await;
    open.tap_all("a3-a4 d4-d5").await;
    backup(&world, "copy.db").await.unwrap();
    delete_data(&world.cleo).await;
    let record = fs::read_to_string(world.folder().join(RECORD)).unwrap();
    assert_eq!(
        record.matches("hash").count(),
        2,
        "it is saved before the answer"
    );
    assert!(!record.contains(&world.cleo.id().to_string()));

    for loss in [Loss::Database, Loss::Nothing] {
        world.kill().await;
        loss.strike(&world);
        if loss == Loss::Nothing {
            // The database alone is enough.
            fs::remove_file(world.folder().join(RECORD)).unwrap();
        }
        let said = restore(&world, "copy.db").await.unwrap();
        assert!(said.contains("deleted again: 1."), "{said}");
        let file = fs::read(world.database()).unwrap();
        assert!(!file.windows(4).any(|bytes| bytes == b"Cleo"));
        world.start_staged().await;
        assert_eq!(world.count(Rows::MembersNamed("Ben")).await, 1);
        assert_eq!(world.count(Rows::ClosedGame(open.number)).await, 2);
    }

    Game::alone(&world.cleo, "hotseat").await;
    backup(&world, "later.db").await.unwrap();
    for (file, cleos) in [("later.db", 1), ("copy.db", 0), ("later.db", 1)] {
        world.kill().await;
        restore(&world, file).await.unwrap();
        world.start_staged().await;
        assert_eq!(world.count(Rows::MembersNamed("Cleo")).await, cleos);
    }
}

#[tokio::test]
async fn a_backup_put_in_place_by_hand_is_caught_up_at_the_start() {
    let mut world = World::staged().await;
    Game::alone(&world.cleo, "hotseat").await;
    backup(&world, "copy.db").await.unwrap();
    let lost = Posted::new(&world).await;
    delete_data(&world.cleo).await;
    world.kill().await;
    fs::copy(world.folder().join("copy.db"), world.database()).unwrap();
    world.start_staged().await;
    assert_eq!(world.count(Rows::MembersNamed("Cleo")).await, 0);
    Posted::new(&world).await;
    lost.are_gone(&world).await;
}

#[tokio::test]
async fn a_record_beside_the_backup_is_used_and_a_missing_or_shorter_one_is_warned_of() {
    let mut world = World::staged().await;
    Game::alone(&world.cleo, "hotseat").await;
    let file = |name: &str| world.folder().join(name);
    let (here, away) = (file(RECORD), file("away").join(RECORD));
    fs::create_dir(file("away")).unwrap();
    backup(&world, "away/copy.db").await.unwrap();
    delete_data(&world.cleo).await;
    world.kill().await;
    fs::copy(&here, &away).unwrap();
    Loss::Everything.strike(&world);
    let said = restore(&world, "away/copy.db").await.unwrap();
    assert!(
        said.contains("deleted again: 1.") && !said.contains("Warning"),
        "{said}"
    );

    edit(
        &world.database(),
        "UPDATE forgotten_deletions SET until = 1900000000000",
    )
    .await;
    let said = restore(&world, "away/copy.db").await.unwrap();
    assert!(
        said.contains("Warning: deletions up to 2030-03-17 17:46 UTC"),
        "{said}"
    );

    fs::remove_file(away).unwrap();
    Loss::Everything.strike(&world);
    let said = restore(&world, "away/copy.db").await.unwrap();
    assert!(said.contains("Warning: no record of deletions"), "{said}");
}

#[tokio::test]
async fn a_bot_begun_on_a_new_machine_neither_passes_for_the_old_one_nor_overwrites_its_record() {
    let mut world = World::staged().await;
    Game::alone(&world.cleo, "hotseat").await;
    backup(&world, "copy.db").await.unwrap();
    delete_data(&world.cleo).await;
    world.kill().await;
    let record = world.folder().join(RECORD);
    let brought = fs::read(&record).unwrap();
    Loss::Everything.strike(&world);
    world.start_staged().await;
    world.kill().await;
    let said = restore(&world, "copy.db").await.unwrap();
    assert!(said.contains("Warning: no record of deletions"), "{said}");

    world.start_staged().await;
    fs::write(&record, brought).unwrap();
    // This saves the record at once.
    delete_data(&world.ben).await;
    world.kill().await;
    let said = restore(&world, "copy.db").await.unwrap();
    assert!(said.contains("deleted again: 1."), "{said}");
}
