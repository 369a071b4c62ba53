//! The application's settings, and where its commands are registered.

use foxgeese_sandbox::Fault;

use crate::support::*;

/// Runs the real binary until the commands stand in `server` alone, or else everywhere.
async fn run_until_registered(world: &World, server: Option<&str>) {
    let server = server.map(|name| world.server_id(name));
    let id = server.map(|id| id.to_string()).unwrap_or_default();
    let bot = world.spawn(world.command().env("DISCORD_GUILD_ID", &id));
    bot.logs("the commands are up to date").await;
    let places: Vec<_> = world
        .commands()
        .iter()
        .map(|command| command.guild_id)
        .collect();
    assert_eq!(places, [server; 2]);
    bot.kill().await;
    std::fs::remove_file(world.folder().join("log")).unwrap();
}

#[tokio::test]
async fn commands_are_sent_only_when_they_differ_and_never_listed_twice() {
    let world = World::without_bot(club()).await;
    for server in [None, Some("Club"), Some("Other club"), None] {
        run_until_registered(&world, server).await;
        let sent = world.requests_to(Route::PutCommands).len();
        run_until_registered(&world, server).await;
        assert_eq!(world.requests_to(Route::PutCommands).len(), sent);
    }
}

#[tokio::test]
async fn a_registration_that_was_never_recorded_is_found_and_removed() {
    let world = World::without_bot(club()).await;
    run_until_registered(&world, Some("Other club")).await;
    world.edit(Edit::ForgetRegistration).await;
    run_until_registered(&world, None).await;
}

#[tokio::test]
async fn a_database_that_is_locked_as_the_commands_are_recorded_does_not_stop_the_bot() {
    let world = World::without_bot(club()).await;
    let wait = Duration::from_secs(2);
    world.fail_next(Route::PutCommands, 1, Fault::RateLimited(wait));
    let bot = world.spawn(&mut world.command());
    bot.logs("connected to the gateway").await;
    let lock = world.lock_database().await;
    bot.logs("cannot record where the commands are").await;
    drop(lock);
    bot.logs("the commands are up to date").await;
}

#[tokio::test]
async fn old_commands_are_served_while_discord_holds_up_the_new() {
    let world = World::without_bot(club()).await;
    run_until_registered(&world, Some("Club")).await;
    world.fail_next(Route::PutCommands, 1, Fault::RateLimited(minutes(60)));
    let bot = world.spawn(&mut world.command());
    bot.logs("not registered yet").await;
    world.wait_for_bot().await;
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    assert_eq!(
        world.requests_to(Route::PutCommands).len(),
        2,
        "it waits as it was told"
    );
}

#[tokio::test]
async fn fields_of_the_application_that_we_do_not_need_cannot_stop_the_start() {
    let mut world = World::without_bot(club()).await;
    world.set_in_application("redirect_uris", json!([null]));
    let member =
        json!({ "membership_state": 2, "team_id": "1", "user": { "id": "2", "username": "ann" } });
    world.set_in_application(
        "team",
        json!({ "id": "1", "name": "Us", "owner_user_id": "2", "members": [member] }),
    );
    world.start_binary().await;
    world
        .ann
        .command("/foxgeese help")
        .await
        .says(m!(help_intro));
}

#[tokio::test]
async fn a_wrong_setting_in_the_developer_portal_is_named_with_its_remedy() {
    let world = World::without_bot(club()).await;
    world.set_in_application(
        "interactions_endpoint_url",
        json!("https://example.org/bot"),
    );
    let scopes = json!({ "oauth2_install_params": { "scopes": ["applications.commands"] } });
    world.set_in_application("integration_types_config", json!({ "0": scopes }));
    let bot = world.spawn(&mut world.command());
    bot.logs("Interactions Endpoint URL; clear it").await;
    bot.logs("add the bot scope").await;
}

#[tokio::test]
async fn an_installation_without_the_bot_is_named_and_runs_no_clock() {
    let world = World::staged().await;
    world.install_without_bot("Club");
    let line = "/foxgeese challenge opponent:@Ben side:geese pace:live";
    let challenge = world.ann.command(line).await;
    let told = world
        .ann
        .sees(|message| message.holds(m!(admin_without_bot)))
        .await;
    assert!(
        told.button(label!(button_add_bot))
            .unwrap()
            .url
            .contains("scope=bot")
    );
    world
        .ann
        .command("/foxgeese-admin check")
        .await
        .says(m!(admin_without_bot));
    let board = world
        .ben
        .click(challenge.message(), label!(button_accept))
        .await;
    let game = Game::of(board.message(), &world.ann, &world.ben);
    game.tap_all("a3-a4 d4-d5").await;
    world.pass(minutes(60)).await;
    game.tap("a4-a5").await;
}

#[tokio::test]
async fn an_entry_point_command_is_kept_wherever_ours_go() {
    let world = World::without_bot(club()).await;
    world.enable_activities();
    for server in [None, None, Some("Club"), Some("Club")] {
        run_until_registered(&world, server).await;
    }
    // One registers everywhere, one in the server, and one removes the global commands.
    assert_eq!(world.requests_to(Route::PutCommands).len(), 3);
}

#[tokio::test]
async fn the_log_does_not_call_commands_up_to_date_that_discord_would_not_change() {
    let world = World::without_bot(club()).await;
    let body = json!([{ "name": "foxgeese", "description": "Old" }]);
    let url = format!(
        "{}/api/v10/applications/{}/commands",
        world.api_base(),
        world.bot_id()
    );
    let request = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .put(url);
    let request = request.header("authorization", format!("Bot {}", world.token()));
    let sent = request
        .header("content-type", "application/json")
        .body(body.to_string());
    assert!(sent.send().await.unwrap().status().is_success());

    world.fail_next(Route::PutCommands, 2, Fault::Rejected);
    let bot = world.spawn(&mut world.command());
    bot.logs("serving the old ones").await;
    world.wait_for_bot().await;
    world.ann.command("/foxgeese").await;
    let log = bot.log();
    assert!(
        !log.contains("up to date") && !log.contains("User Install"),
        "{log}"
    );
}
