//! `foxgeese doctor`, on the real binary. Each test breaks one thing, and sees its line fail and no other.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use foxgeese_sandbox::Fault;
use jiff::fmt::rfc2822::DateTimePrinter;
use sqlx::Connection;
use tokio::process::Command;

use crate::support::*;

/// What doctor printed.
struct Checkup(String);

impl Checkup {
    fn marked(&self, mark: &str) -> Vec<&str> {
        let lines = self.0.lines().filter_map(|line| line.strip_prefix(mark));
        lines
            .map(|line| line.split_whitespace().next().unwrap())
            .collect()
    }

    #[track_caller]
    fn passes(&self) -> &Self {
        assert!(self.0.ends_with("All checks passed.\n"), "{}", self.0);
        self
    }

    #[track_caller]
    fn fails(&self, check: &str, advice: &str) -> &Self {
        assert_eq!(self.marked("FAIL "), [check], "{}", self.0);
        let line = self.0.lines().find(|line| line.starts_with("FAIL"));
        assert!(line.unwrap().contains(advice), "{}", self.0);
        self
    }

    #[track_caller]
    fn skips(&self, checks: &str) -> &Self {
        assert_eq!(self.marked("skip ").join(" "), checks, "{}", self.0);
        self
    }
}

fn with_backups(world: &World) -> Command {
    let mut command = world.command();
    command.env_remove("FOXGEESE_BACKUP_DIR");
    command
}

async fn doctor_with(world: &World, arguments: &[&str], settings: &[(&str, &str)]) -> Checkup {
    let mut command = with_backups(world);
    command
        .arg("doctor")
        .args(arguments)
        .envs(settings.iter().copied());
    let output = command.output().await.unwrap();
    let checkup = Checkup(String::from_utf8([output.stdout, output.stderr].concat()).unwrap());
    let all_passed = checkup.marked("FAIL ").is_empty() && checkup.marked("skip ").is_empty();
    assert_eq!(
        output.status.code(),
        Some((!all_passed).into()),
        "{}",
        checkup.0
    );
    assert!(!checkup.0.contains(world.token()), "{}", checkup.0);
    checkup
}

async fn doctor(world: &World) -> Checkup {
    doctor_with(world, &[], &[]).await
}

async fn doctor_in(world: &World, place: &str) -> Checkup {
    doctor_with(
        world,
        &["--channel", &world.place_id(place).to_string()],
        &[],
    )
    .await
}

/// A world whose bot has run, and stopped.
async fn after_a_run() -> World {
    after_a_run_of(World::without_bot(club()).await).await
}

async fn after_a_run_of(world: World) -> World {
    let bot = world.spawn(&mut with_backups(&world));
    bot.logs("the commands are up to date").await;
    bot.logs("made the daily backup").await;
    bot.kill().await;
    world
}

#[tokio::test]
async fn a_bad_setting_fails_and_nothing_else_is_checked() {
    let world = World::without_bot(club()).await;
    doctor_with(&world, &[], &[("DISCORD_GUILD_ID", world.token())])
        .await
        .fails("settings", "DISCORD_GUILD_ID must be")
        .skips("connection token portal gateway commands clock database space backup");
}

#[tokio::test]
async fn an_unreachable_discord_is_not_taken_for_a_bad_token() {
    let world = after_a_run().await;
    world.fail_all(Fault::CloudflareBan(minutes(60)));
    doctor(&world)
        .await
        .fails("connection", "check the network")
        .skips("token portal gateway commands clock");
}

#[tokio::test]
async fn a_missing_or_wrong_token_fails() {
    let world = after_a_run().await;
    for (token, advice) in [
        ("", "not set; run `foxgeese setup`"),
        (&"aB3_".repeat(8), "a client secret"),
        (
            &world.token()[1..],
            "rejects DISCORD_TOKEN; run `foxgeese setup`",
        ),
    ] {
        let checkup = doctor_with(&world, &[], &[("DISCORD_TOKEN", token)]).await;
        checkup.fails("token", advice);
        assert!(token.is_empty() || !checkup.0.contains(token));
    }
}

#[tokio::test]
async fn each_wrong_setting_in_the_portal_fails() {
    let world = after_a_run().await;
    let asking = |scope, permissions| {
        let params = json!({ "scopes": [scope], "permissions": permissions });
        json!({ "0": { "oauth2_install_params": params }, "1": {} })
    };
    let contexts = "integration_types_config";
    for (field, value, advice) in [
        (
            "interactions_endpoint_url",
            json!("https://example.org"),
            "clear it",
        ),
        ("bot_require_code_grant", json!(true), "turn off"),
        (contexts, json!({ "1": {} }), "Guild Install"),
        (contexts, json!({ "0": {} }), "User Install"),
        (contexts, asking("applications.commands", "0"), "bot scope"),
        (
            contexts,
            asking("bot", "309237730304"),
            "ask for Attach Files;",
        ),
    ] {
        let before = world.application()[field].clone();
        world.set_in_application(field, value);
        doctor(&world).await.fails("portal", advice);
        world.set_in_application(field, before);
    }
}

#[tokio::test]
async fn commands_that_are_missing_or_out_of_date_fail() {
    let world = World::without_bot(club()).await;
    let both = world.application()["integration_types_config"].clone();
    world.set_in_application("integration_types_config", json!({ "0": {} }));
    let world = after_a_run_of(world).await;
    world.set_in_application("integration_types_config", both);
    doctor(&world).await.fails("commands", "restart the bot");
    for (server, advice) in [("Club", "start the bot once"), ("No bot", "invite it")] {
        let id = world.server_id(server).to_string();
        let checkup = doctor_with(&world, &[], &[("DISCORD_GUILD_ID", &id)]).await;
        checkup.fails("commands", advice);
    }
}

#[tokio::test]
async fn a_clock_that_disagrees_with_discords_fails() {
    let world = after_a_run().await;
    let now = SystemTime::now();
    for (time, advice) in [(now + minutes(5), "behind"), (now - minutes(1), "ahead of")] {
        let time = time.try_into().unwrap();
        world.set_date(
            DateTimePrinter::new()
                .timestamp_to_rfc9110_string(&time)
                .unwrap(),
        );
        doctor(&world).await.fails("clock", advice);
    }
}

#[tokio::test]
async fn a_missing_permission_or_a_wrong_channel_fails_and_nothing_is_posted() {
    let world = after_a_run().await;
    world.set_bot_permissions("general", Permissions::MEMBER - Permissions::ATTACH_FILES);
    world.set_bot_permissions("quiet", Permissions::empty());
    for (place, advice) in [
        ("general", "grant the bot Attach Files under"),
        ("quiet", "grant it View Channel"),
    ] {
        doctor_in(&world, place)
            .await
            .fails("permissions", advice)
            .skips("board");
    }
    let unknown = doctor_with(&world, &["--channel", "12345"], &[]).await;
    unknown.fails("permissions", "no such channel");
    assert!(world.requests_to(Route::PostMessage).is_empty());
}

#[tokio::test]
async fn a_board_that_goes_wrong_fails_and_is_still_deleted() {
    let world = after_a_run().await;
    world.limit_uploads("Other club", true);
    doctor_in(&world, "games").await.passes();
    doctor_in(&world, "elsewhere")
        .await
        .fails("board", "uploads are limited");
    world.fail_next(Route::EditMessage, 1, Fault::Rejected);
    doctor_in(&world, "general")
        .await
        .fails("board", "cannot edit it");
    world.fail_next(Route::DeleteMessage, 1, Fault::Rejected);
    doctor_in(&world, "thread").await.fails("board", "by hand");
    world.keep_files_on_edit();
    doctor_in(&world, "general")
        .await
        .fails("board", "2 pictures");
    assert_eq!(world.messages("general"), []);
}

#[tokio::test]
async fn a_healthy_bot_passes_and_plays_on_undisturbed() {
    let world = World::without_bot(club()).await;
    let bot = world.spawn(&mut with_backups(&world));
    bot.logs("made the daily backup").await;
    world.wait_for_bot().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let writer = world.lock_database().await;
    let checkup = doctor_in(&world, "games").await;
    assert_eq!(
        checkup.passes().marked("ok ").join(" "),
        "settings connection token portal gateway commands clock permissions board database space backup"
    );
    drop(writer);
    assert_eq!(world.messages("games"), []);
    assert_eq!(world.requests_to(Route::PutCommands).len(), 1);
    game.tap("a3-a4").await;
    assert_eq!((world.logins(), world.resumes()), (2, 0));
}

#[tokio::test]
async fn before_a_first_start_it_says_to_start_the_bot_and_creates_nothing() {
    let world = World::without_bot(club()).await;
    let checkup = doctor(&world).await;
    assert_eq!(
        checkup.skips("backup").marked("FAIL "),
        ["commands", "database"]
    );
    assert!(checkup.0.lines().last().unwrap().contains("start it once"));
    assert!(files(world.folder()).is_empty() && world.commands().is_empty());
}

#[tokio::test]
async fn a_token_in_the_wrong_setting_is_not_printed() {
    let world = World::without_bot(club()).await;
    let misplaced = [("DISCORD_TOKEN", ""), ("DATABASE_URL", world.token())];
    assert!(
        doctor_with(&world, &[], &misplaced)
            .await
            .0
            .contains("no [hidden] yet")
    );
}

#[tokio::test]
async fn a_gateway_that_refuses_fails_and_the_last_logins_are_not_spent() {
    let world = after_a_run().await;
    world.invalidate_logins(true);
    doctor(&world).await.fails("gateway", "try again");
    world.invalidate_logins(false);
    world.set_logins(995);
    doctor(&world).await.fails("gateway", "restart loop");
    assert_eq!(world.logins(), 995);
}

#[tokio::test]
async fn a_database_that_cannot_be_used_fails_and_none_is_changed() {
    let world = after_a_run().await;
    let unchanged = async || {
        let before = files(world.folder());
        let checkup = doctor(&world).await;
        assert!(files(world.folder()) == before, "{}", checkup.0);
        checkup
    };
    // Closing this connection also folds the log into the file.
    let newer = "INSERT INTO _sqlx_migrations VALUES (999, '', 0, 1, x'00', 0)";
    let mut sql = world.sql().await;
    sqlx::raw_sql(newer).execute(&mut sql).await.unwrap();
    sql.close().await.unwrap();
    unchanged().await.fails("database", "newer release");

    let mut old = include_bytes!("../../releases/0.1.0/foxgeese.db").to_vec();
    fs::write(world.database(), &old).unwrap();
    assert!(
        unchanged()
            .await
            .passes()
            .0
            .contains("the next start upgrades it")
    );
    let last_page = old.len() - 4096;
    old[last_page..].fill(0xFF);
    for damaged in [&old[..], &[b'x'; 4096]] {
        fs::write(world.database(), damaged).unwrap();
        unchanged()
            .await
            .fails("database", "`foxgeese restore` with a backup");
    }
    fs::remove_file(world.database()).unwrap();
    unchanged().await.fails("database", "there are backups");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn too_little_free_space_fails() {
    let world = after_a_run().await;
    // The added length takes no room, and SQLite reads only the pages that the database has.
    let free = foxgeese::store::free_bytes(world.folder()).unwrap();
    let database = fs::File::options()
        .write(true)
        .open(world.database())
        .unwrap();
    for (length, advice) in [
        (free / 4 * 3, "next backup does not fit"),
        (free / 2 * 3, "too full"),
    ] {
        database.set_len(length / 4096 * 4096).unwrap();
        doctor(&world).await.fails("space", advice);
    }
}

#[tokio::test]
async fn an_old_or_missing_backup_fails_unless_backups_are_off() {
    let world = after_a_run().await;
    let folder = world.folder().join("backups");
    let is_backup = |path: &PathBuf| path.extension().is_some_and(|it| it == "bak");
    let backup = files(&folder).into_keys().find(is_backup).unwrap();
    for (days, advice) in [(2, "2 days old; start the bot"), (31, "privacy policy")] {
        let made = SystemTime::now() - Duration::from_hours(24 * days);
        let file = fs::File::options().write(true).open(&backup).unwrap();
        file.set_modified(made).unwrap();
        doctor(&world).await.fails("backup", advice);
    }
    fs::remove_dir_all(&folder).unwrap();
    doctor(&world).await.fails("backup", "there is none");
    doctor_with(&world, &[], &[("FOXGEESE_BACKUP_DIR", "off")])
        .await
        .passes();
}

/// The names and contents of the files in a folder.
fn files(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| (path.clone(), fs::read(path).ok()))
        .collect()
}
