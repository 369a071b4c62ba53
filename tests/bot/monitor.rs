//! `/healthz` and `/metrics`, on the real binary.

use foxgeese_sandbox::Fault;

use crate::support::*;

#[tokio::test]
async fn health_follows_the_gateway_and_the_database() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    let health = async |words| monitored.until("/healthz", words).await.0;
    let well = "gateway: connected\ndatabase: writable\n";
    assert_eq!(health(well).await, 200);

    let lock = world.lock_database().await;
    assert_eq!(health("database: failing").await, 503);
    monitored
        .until("/metrics", "foxgeese_database_writable 0")
        .await;
    drop(lock);
    assert_eq!(health(well).await, 200);

    world.drop_gateway_without_resume();
    assert_eq!(health("gateway: down").await, 503);
    assert_eq!(health(well).await, 200);
}

#[tokio::test]
async fn metrics_count_what_happens() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    world.wait_for_bot().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.tap("a3-a4").await;
    world.fail_next(Route::Callback, 1, Fault::ServerError);
    game.command(&world.ben, "undo").await;
    for line in [
        r#"foxgeese_interactions_total{kind="command",outcome="done"} 1"#,
        r#"foxgeese_interactions_total{kind="command",outcome="refused"} 1"#,
        r#"foxgeese_interactions_total{kind="click",outcome="done"} 1"#,
        r#"foxgeese_discord_requests_total{outcome="failed"} 1"#,
        concat!(
            r#"foxgeese_build_info{version=""#,
            env!("CARGO_PKG_VERSION"),
            r#""} 1"#
        ),
        "foxgeese_interaction_seconds_count 3",
        "foxgeese_open_games 1",
        "foxgeese_boards_owed 0",
        "foxgeese_gateway_connected 1",
        "foxgeese_database_writable 1",
    ] {
        assert_eq!(
            monitored.until("/metrics", &format!("\n{line}\n")).await.0,
            200
        );
    }
}

#[tokio::test]
async fn health_says_when_discord_answers_no_request() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    world.wait_for_bot().await;
    world.fail_all(Fault::Unavailable);
    assert_eq!(
        monitored
            .until("/healthz", "discord: failing (Discord answered 503")
            .await
            .0,
        503
    );
    monitored
        .until("/metrics", "foxgeese_discord_answering 0")
        .await;
    world.stop_failing();
    monitored
        .until("/metrics", "foxgeese_discord_answering 1")
        .await;
}

#[tokio::test]
async fn the_health_command_follows_healthz_with_no_token_and_no_proxy() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    let address = monitored.address.replace("127.0.0.1", "0.0.0.0");
    let health = async |address: &str, status, words: &str| {
        let mut command = foxgeese(world.folder());
        command.arg("health").env("FOXGEESE_HTTP_ADDR", address);
        let output = command.env("ALL_PROXY", world.api_base()).output().await;
        let output = output.unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        assert!(printed.contains(words), "{printed}");
    };
    monitored.until("/healthz", "gateway: connected").await;
    health(&address, 0, "gateway: connected").await;
    health("", 1, "FOXGEESE_HTTP_ADDR is not set").await;

    let _lock = world.lock_database().await;
    monitored.until("/healthz", "database: failing").await;
    health(&address, 1, "database: failing").await;
    monitored.bot.kill().await;
    health(&address, 1, "no bot answers").await;
}
