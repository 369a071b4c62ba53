//! A clock runs only against someone who could have played.

use foxgeese_sandbox::Fault;

use crate::support::*;

/// A rated round that is long enough to count, with Ann to move and already told so.
async fn rated_game(world: &World, place: &str, options: &str) -> Game {
    let game = Game::between(&world.ann.at(place), &world.ben.at(place), options).await;
    game.type_all(TEN_PLIES).await;
    world.settle().await;
    game
}

/// Lets a `relaxed` turn run out, by way of its warning.
async fn let_time_run_out(world: &World) {
    for hours in [1, 36, 12] {
        world.pass(minutes(60 * hours)).await;
    }
}

async fn ending(world: &World) -> Option<String> {
    world.stored_rounds().await.pop().unwrap().ending
}

#[tokio::test]
async fn time_in_which_rest_was_failing_is_given_back() {
    let world = World::staged().await;
    let game = rated_game(&world, "general", "pace:live").await;
    world.fail_all(Fault::Unavailable);
    world.stage.advance(minutes(30));
    let refused = || {
        world
            .requests_to(Route::Identity)
            .iter()
            .filter(|it| it.status == Some(503))
            .count()
    };
    world.wait_until(|| refused() > 3).await;
    assert_eq!(ending(&world).await, None);

    world.stop_failing();
    world.settle().await;
    world.pass(minutes(9)).await;
    game.board().says(m!(board_title, side = "geese"));
    world.pass(minutes(2)).await;
    game.board().says(m!(result_timed_out, loser = "Ann"));
}

#[tokio::test]
async fn a_notice_that_one_route_refuses_takes_the_other() {
    let world = World::staged().await;
    world.ann.command("/foxgeese settings notify:dm").await;
    world.close_dms("Ann");
    let game = rated_game(&world, "general", "").await;
    let_time_run_out(&world).await;
    assert_eq!(world.ann.pings(), 3, "her turn, the warning and the result");
    game.board().says(m!(result_timed_out, loser = "Ann"));

    let world = World::staged().await;
    rated_game(&world, "thread", "").await;
    world.lock("thread");
    let_time_run_out(&world).await;
    world.dms("Ann")[1]
        .says(m!(notice_warning))
        .has("/foxgeese resume");
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn turning_notices_off_excuses_nothing() {
    let world = World::staged().await;
    world.ann.command("/foxgeese settings notify:off").await;
    world.close_dms("Ann");
    rated_game(&world, "general", "").await;
    let_time_run_out(&world).await;
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn a_player_who_was_shut_out_and_never_warned_loses_nothing() {
    let world = World::staged().await;
    let game = rated_game(&world, "thread", "").await;
    world.lock("thread");
    world.close_dms("Ann");
    let_time_run_out(&world).await;
    game.command(&world.ann, "resume")
        .await
        .says(m!(result_unplayable));
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn nobody_loses_while_the_bot_is_out_of_the_server() {
    let world = World::staged().await;
    rated_game(&world, "general", "").await;
    world.expire_tokens();
    world.remove_bot("Club");
    let_time_run_out(&world).await;
    assert_eq!(
        (
            ending(&world).await.unwrap().as_str(),
            world.recount().await
        ),
        ("stopped", 0)
    );
}

#[tokio::test]
async fn a_turn_whose_board_comes_late_has_its_whole_time() {
    let world = World::staged().await;
    for player in [&world.ann, &world.ben] {
        player.command("/foxgeese settings notify:off").await;
    }
    let game = rated_game(&world, "general", "pace:live rounds:3").await;
    world.fail_in("general", Fault::Unavailable);
    world
        .ben
        .click(
            game.menu(&world.ben, label!(button_resign)).await.message(),
            label!(button_confirm),
        )
        .await;
    world.wait_for_rows(Rows::UnreachedBoards).await;
    world.pass(minutes(11)).await;
    assert_eq!(ending(&world).await, None, "the second round is still open");

    world.end_outage().await;
    world.pass(minutes(5)).await;
    world.pass(minutes(9)).await;
    game.board()
        .says(m!(board_round, round = 2, rounds = 3))
        .says(m!(board_title, side = "geese"));
    world.pass(minutes(2)).await;
    game.board().says(m!(result_timed_out, loser = "Ben"));
}

#[tokio::test]
async fn a_warning_brings_the_board_back_to_where_its_player_was() {
    let world = World::staged().await;
    let game = rated_game(&world, "general", "pace:live").await;
    game.command(&world.ben.at("quiet"), "resume").await;
    world.pass(minutes(4)).await;
    assert_eq!(world.messages("quiet").len(), 1);
    world.pass(minutes(5)).await;
    assert_eq!(game.board().pinged, [world.user_id("Ann")]);
    world
        .wait_until(|| world.messages("quiet").is_empty())
        .await;
}

#[tokio::test]
async fn a_warning_stays_with_the_board_if_its_players_channel_has_closed() {
    let world = World::staged().await;
    let game = rated_game(&world, "thread", "pace:live").await;
    world.lock("thread");
    world.close_dms("Ann");
    game.command(&world.ben.at("quiet"), "resume").await;
    world.pass(minutes(4)).await;
    let pings = world.ann.pings();
    world.pass(minutes(5)).await;
    assert_eq!(world.ann.pings(), pings + 1);
    world.pass(minutes(2)).await;
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn taking_the_board_to_a_thread_and_locking_it_excuses_nothing() {
    let world = World::staged().await;
    let game = rated_game(&world, "general", "").await;
    game.command(&world.ann.at("thread"), "resume").await;
    world.settle().await;
    world.lock("thread");
    world.close_dms("Ann");
    let_time_run_out(&world).await;
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn a_deadline_in_a_server_that_is_down_waits_only_until_it_is_back() {
    let world = World::staged().await;
    rated_game(&world, "general", "pace:live").await;
    world.pass(minutes(9)).await;
    world.fail_next(Route::Guilds, 100, Fault::Unavailable);
    world.pass(minutes(2)).await;
    world.stop_failing();
    world.pass(Duration::from_secs(4)).await;
    assert_eq!(ending(&world).await, None);
    world.pass(Duration::from_secs(2)).await;
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn a_channel_that_fails_in_mid_turn_leaves_the_time_that_was_left() {
    let world = World::staged().await;
    rated_game(&world, "general", "pace:live").await;
    world.pass(minutes(5)).await;
    world.close_dms("Ann");
    world.expire_tokens();
    world.fail_in("general", Fault::Unavailable);
    // The warning fails with a minute left.
    world.pass(minutes(4)).await;
    world.pass(minutes(5)).await;
    world.end_outage().await;
    for _ in 0..2 {
        world.pass(Duration::from_secs(55)).await;
        assert_eq!(ending(&world).await, None);
    }
    world.pass(Duration::from_secs(10)).await;
    assert_eq!(ending(&world).await.unwrap(), "geese_timed_out");
}

#[tokio::test]
async fn a_warning_that_was_lost_while_the_bot_was_out_of_the_server_is_remembered() {
    let world = World::staged().await;
    rated_game(&world, "general", "pace:live").await;
    world.close_dms("Ann");
    world.expire_tokens();
    world.remove_bot("Club");
    world.pass(minutes(9)).await;
    assert_eq!(world.count(Rows::UnreachedBoards).await, 1);
}

#[tokio::test]
async fn a_thread_that_is_locked_after_the_warning_costs_no_result() {
    let world = World::staged().await;
    let game = Game::between(
        &world.ann.at("thread"),
        &world.ben.at("thread"),
        "pace:live",
    )
    .await;
    game.type_all(TEN_PLIES).await;
    world.pass(minutes(9)).await;
    game.board().says(m!(notice_warning));
    world.lock("thread");
    world.pass(minutes(2)).await;
    (game.command(&world.ann, "resume").await).says(m!(result_unplayable));
}

#[tokio::test]
async fn with_notices_off_a_hidden_board_comes_back_without_a_ping() {
    let world = World::staged().await;
    world.ann.command("/foxgeese settings notify:off").await;
    let game = Game::between(&world.ann, &world.ben, "pace:live").await;
    game.type_all(TEN_PLIES).await;
    game.command(&world.ben.at("quiet"), "resume").await;
    world.settle().await;
    assert!(game.boards().is_empty());
    world.pass(minutes(9)).await;
    game.board().says(m!(board_title, side = "geese"));
    assert_eq!(world.ann.pings(), 0);
}
