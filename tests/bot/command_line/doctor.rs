//! `foxgeese doctor`, on the real binary. Each test breaks one thing, and sees its line fail and no other.

use std::time::SystemTime;

use foxgeese_sandbox::Fault;
use jiff::fmt::rfc2822::DateTimePrinter;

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

async fn doctor_with(world: &World, arguments: &[&str], settings: &[(&str, &str)]) -> Checkup {
    let mut command = world.command();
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

async fn after_a_run_of(mut world: World) -> World {
    world.start_binary().await;
    world.kill().await;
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
