//! The gateway drops, goes silent or refuses the bot.

use crate::support::*;

const WELL: &str = "gateway: connected\ndatabase: writable\n";

#[tokio::test]
async fn play_goes_on_after_the_gateway_drops() {
    let world = World::real().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    world.drop_gateway();
    world.wait_for_bot().await;
    game.tap("a3-a4").await;
    assert_eq!((world.logins(), world.resumes()), (1, 1), "it resumed");
    world.drop_gateway_without_resume();
    world.wait_for_bot().await;
    game.tap("d4-d5").await;
    assert_eq!(
        world.requests_to(Route::PutCommands).len(),
        1,
        "the start-up is not repeated"
    );
}

async fn is_served_everywhere(world: &World) {
    world.wait_for_bot().await;
    for place in ["general", "elsewhere", DM] {
        let help = world.ann.at(place).command("/foxgeese help").await;
        help.says(m!(help_intro));
    }
}

#[tokio::test]
async fn every_shard_is_served_and_resumes_and_logs_in_again() {
    let world = World::staged_in(club().shards(2)).await;
    is_served_everywhere(&world).await;
    world.drop_gateway();
    is_served_everywhere(&world).await;
    assert_eq!((world.logins(), world.resumes()), (2, 2));
    world.drop_gateway_without_resume();
    is_served_everywhere(&world).await;
    assert_eq!(world.logins(), 4);
}

#[tokio::test]
async fn more_shards_are_started_when_discord_asks() {
    let world = World::staged().await;
    world.advise_shards(2);
    world.close_gateway(4011);
    is_served_everywhere(&world).await;
    assert!(world.sessions().ends_with(&[[0, 2], [1, 2]]));
}

#[tokio::test]
async fn a_click_during_a_drop_is_answered_after_the_resume() {
    let world = World::staged().await;
    world.drop_gateway();
    let help = world.ann.command("/foxgeese help").await;
    help.says(m!(help_intro));
}

#[tokio::test]
async fn a_reconnect_in_place_of_hello_keeps_the_session_unless_it_goes_on() {
    let world = World::staged().await;
    world.replace_hellos(1);
    world.drop_gateway();
    is_served_everywhere(&world).await;
    assert_eq!((world.logins(), world.resumes()), (1, 2));

    world.replace_hellos(usize::MAX);
    let asked = world.requests_to(Route::Gateway).len();
    world.drop_gateway();
    (world.wait_until(|| world.requests_to(Route::Gateway).len() > asked)).await;
    world.replace_hellos(0);
    is_served_everywhere(&world).await;
    assert_eq!(world.logins(), 2);
}

#[tokio::test]
#[ignore = "long: it waits out the watchdog twice"]
async fn an_idle_link_is_kept_and_one_that_falls_silent_is_replaced() {
    let world = World::without_bot(club()).await;
    let bot = world.spawn(&mut world.command());
    world.wait_for_bot().await;
    tokio::time::sleep(Duration::from_secs(9)).await;
    assert!(!bot.log().contains("lost the gateway"), "{}", bot.log());
    world.ignore_heartbeats(true);
    bot.logs("a heartbeat went unanswered").await;
    world.ignore_heartbeats(false);
    is_served_everywhere(&world).await;
}

#[tokio::test]
async fn a_handshake_that_is_never_answered_is_unhealthy_and_tried_again() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    monitored.until("/healthz", WELL).await;
    world.ignore_handshakes(1);
    world.ask_to_reconnect();
    assert_eq!(monitored.until("/healthz", "gateway: down").await.0, 503);
    assert_eq!(monitored.until("/healthz", WELL).await.0, 200);
    world
        .ann
        .command("/foxgeese help")
        .await
        .says(m!(help_intro));
    monitored.bot.logs("a resume went unanswered").await;
}

#[tokio::test]
async fn a_silent_gateway_is_unhealthy() {
    let world = World::without_bot(club().heartbeat(Duration::from_secs(1))).await;
    let monitored = Monitored::start(&world).await;
    monitored.until("/healthz", WELL).await;
    world.ignore_handshakes(usize::MAX);
    world.ignore_heartbeats(true);
    assert_eq!(monitored.until("/healthz", "gateway: down").await.0, 503);
}

#[tokio::test]
async fn time_in_which_the_gateway_was_silent_is_given_back() {
    let world = World::staged_in(club().heartbeat(Duration::from_secs(1))).await;
    let game = Game::between(&world.ann, &world.ben, "pace:live").await;
    game.type_all(TEN_PLIES).await;
    world.settle().await;
    world.ignore_heartbeats(true);
    world.stage.advance(minutes(30));
    // A new connection is heard from by its READY, and then falls silent too.
    world.wait_until(|| world.logins() >= 3).await;
    world.ignore_heartbeats(false);
    world.pass(minutes(9)).await;
    game.board().says(m!(board_title, side = "geese"));
}

#[cfg(target_os = "linux")]
fn client_threads(bot: &Process) -> usize {
    let threads = std::fs::read_dir(format!("/proc/{}/task", bot.id())).unwrap();
    let names = threads.flat_map(|it| std::fs::read_to_string(it?.path().join("comm")));
    names.filter(|name| name.starts_with("shard-")).count()
}

#[tokio::test]
async fn after_any_passing_close_it_comes_back_and_health_answers_meanwhile() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    monitored.until("/healthz", WELL).await;
    for (code, logins) in [(4003, 2), (4008, 2), (4011, 3)] {
        world.close_gateway(code);
        world.wait_for_bot().await;
        monitored.until("/healthz", WELL).await;
        world
            .ann
            .command("/foxgeese help")
            .await
            .says(m!(help_intro));
        assert_eq!(world.logins(), logins, "after {code}");
        #[cfg(target_os = "linux")]
        assert_eq!(client_threads(&monitored.bot), 1, "one spins after {code}");
    }
}

#[tokio::test]
async fn a_refusal_for_good_ends_the_process_with_its_cause() {
    for (code, cause) in [
        (4004, "copy a new one"),
        (4010, "refused the bot's shard"),
        (4012, "upgrade it"),
        (4014, "upgrade it"),
    ] {
        let world = World::without_bot(club()).await;
        let mut bot = world.spawn(&mut world.command());
        world.wait_for_bot().await;
        world.close_gateway(code);
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains(cause), "{}", bot.log());
    }
}

#[tokio::test]
async fn the_last_of_the_days_logins_are_never_spent() {
    let world = World::without_bot(club()).await;
    world.set_logins(994);
    world.invalidate_logins(true);
    let bot = world.spawn(&mut world.command());
    bot.logs("logins are all but spent").await;
    assert_eq!(world.logins(), 995);
}
