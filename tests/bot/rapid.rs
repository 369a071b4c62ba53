//! The two clocks of a `rapid` round.

use foxgeese_sandbox::Fault;

use crate::support::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Ann has the geese, and her clock runs.
async fn rapid(world: &World, place: &str, options: &str) -> Game {
    let options = format!("pace:rapid {options}");
    let game = Game::between(&world.ann.at(place), &world.ben.at(place), &options).await;
    world.settle().await;
    game
}

async fn play_after(world: &World, game: &Game, time: u64, played: &str) {
    world.pass(seconds(time)).await;
    game.tap(played).await;
    world.settle().await;
}

/// The board has the running clock at `running` seconds, and the other at `other`.
#[track_caller]
fn assert_clocks(world: &World, game: &Game, side: &str, running: u64, other: &str) {
    let now = world.stage.now().duration_since(std::time::UNIX_EPOCH);
    let time = format!("<t:{}:R>", now.unwrap().as_secs() + running);
    game.board()
        .says(m!(board_clocks, side = side, time = time, other = other));
}

#[tokio::test]
async fn each_player_has_ten_minutes_and_gains_five_seconds_a_move() {
    let world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    assert_clocks(&world, &game, "geese", 600, "10:00");
    play_after(&world, &game, 60, "a3-a4").await;
    assert_clocks(&world, &game, "fox", 600, "9:05");
    play_after(&world, &game, 2, "d4-d5").await;
    assert_clocks(&world, &game, "geese", 545, "10:03");

    world.pass(seconds(544)).await;
    game.board().says(m!(board_title, side = "geese"));
    world.pass(seconds(2)).await;
    game.board().says(m!(result_timed_out, loser = "Ann"));
}

#[tokio::test]
async fn a_player_is_warned_once_a_round_at_two_minutes() {
    let world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    game.tap_all("a3-a4 d4-d5").await;
    world.settle().await;
    world.pass(seconds(484)).await;
    game.board().omits(m!(notice_warning));
    world.pass(seconds(2)).await;
    game.board().says(m!(notice_warning, opponent = "Ben"));

    let pings = world.ann.pings();
    play_after(&world, &game, 0, "a4-a5").await;
    play_after(&world, &game, 0, "d5-d6").await;
    world.pass(seconds(60)).await;
    assert_eq!(world.ann.pings(), pings);
}

#[tokio::test]
async fn a_clock_starts_when_its_board_has_been_sent() {
    for delay in [30, 15 * 60] {
        let world = World::staged().await;
        let game = rapid(&world, "general", "").await;
        game.tap_all("a3-a4 d4-d5").await;
        world.settle().await;
        world.expire_tokens();
        world.fail_in("general", Fault::Unavailable);
        game.command(&world.ann.at("quiet"), "move move:a4-a5")
            .await;
        world.wait_for_rows(Rows::UnreachedBoards).await;
        world.pass(seconds(delay)).await;
        world.end_outage().await;
        world.pass(seconds(60)).await;
        assert_clocks(&world, &game, "fox", 605, "10:10");
    }
}

#[tokio::test]
async fn the_clocks_stand_through_a_restart() {
    let mut world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    play_after(&world, &game, 0, "a3-a4").await;
    world.kill().await;
    world.stage.advance(seconds(45));
    world.start_staged().await;
    world.settle().await;
    assert_clocks(&world, &game, "fox", 600, "10:05");
    play_after(&world, &game, 20, "d4-d5").await;
    assert_clocks(&world, &game, "geese", 605, "9:45");
}

#[tokio::test]
async fn a_move_made_before_an_outage_is_known_to_be_over_pays_nothing_for_it() {
    let world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    play_after(&world, &game, 0, "a3-a4").await;
    world.fail_next(Route::Identity, 1000, Fault::Unavailable);
    world.stage.advance(minutes(30));
    let probes = || world.requests_to(Route::Identity).len();
    let before = probes();
    world.wait_until(|| probes() > before + 3).await;
    game.tap("d4-d5").await;
    world.stop_failing();
    game.shows(m!(board_clocks, side = "geese", other = "10:05"))
        .await;
    assert_clocks(&world, &game, "geese", 605, "10:05");
}

#[tokio::test]
async fn nobody_can_take_the_board_elsewhere() {
    let world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    let (board, ann) = (game.board().id, world.ann.at("quiet"));
    for player in [&world.ann, &ann] {
        let reply = game.command(player, "resume").await;
        reply.says_privately(m!(home_game_is_in, acted = false));
        let link = reply.message().buttons().next().unwrap().url.clone();
        assert!(link.ends_with(&board.to_string()));
    }
    game.command(&ann, "move move:a3-a4")
        .await
        .says_privately(m!(home_game_is_in, acted = true));
    game.shows(m!(board_title, side = "fox")).await;
    assert_eq!(game.board().id, board);

    world.settle().await;
    game.command(&world.ben.at("quiet"), "resume").await;
    world.pass(minutes(9)).await;
    game.board().says(m!(notice_warning));
    assert!(world.messages("quiet").iter().all(|it| it.is_private()));

    world.delete_message(game.board().id);
    game.command(&ann, "resume")
        .await
        .says_privately(m!(home_game_is_in));
    game.board().says(m!(board_clocks, side = "fox"));
}

#[tokio::test]
async fn archiving_its_thread_does_not_let_a_player_take_the_board_away() {
    let world = World::staged().await;
    let game = rapid(&world, "thread", "").await;
    world.expire_tokens();
    world.archive("thread");
    let reply = game.command(&world.ann.at("quiet"), "resume").await;
    reply.says_privately(m!(home_game_is_in));
    game.tap("a3-a4").await;
}

#[tokio::test]
async fn the_waiting_player_cannot_put_a_picked_goose_back() {
    let world = World::staged().await;
    let game = rapid(&world, "general", "").await;
    game.click(&world.ann, "a3").await;
    game.click(&world.ben, label!(button_back))
        .await
        .says_privately(m!(refusal_not_your_turn));
    assert!(game.click(&world.ann, "a4").await.is_update());
}

#[tokio::test]
async fn a_board_in_a_locked_thread_can_be_brought_out() {
    let world = World::staged().await;
    let game = rapid(&world, "thread", "").await;
    world.lock("thread");
    game.command(&world.ann, "resume")
        .await
        .says_publicly(m!(board_clocks));
}

#[tokio::test]
async fn rapid_is_refused_where_the_bot_is_absent() {
    let world = World::staged().await;
    for place in ["lounge", "friends"] {
        let ann = world.ann.at(place);
        ann.command("/foxgeese open pace:rapid")
            .await
            .says_privately(m!(refusal_rapid_needs_bot));
    }
    assert_eq!(world.count(Rows::Games).await, 0);

    let challenge = world.ann.command("/foxgeese open pace:rapid").await;
    world.install_without_bot("Club");
    let accept = label!(button_accept);
    reason(world.ben.click(challenge.message(), accept).await)
        .await
        .says_privately(m!(refusal_rapid_needs_bot));
}
