//! Each kind of outage is noticed, and gives back the time that it cost.
//! `game/tests/downtime.rs` tests the accounting itself.

use foxgeese_sandbox::Fault;

use crate::support::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Ben has the fox, and his clock runs.
async fn game_in(world: &World, pace: &str) -> Game {
    let game = Game::between(&world.ann, &world.ben, &format!("pace:{pace}")).await;
    game.type_all("a3-a4 d4-d5 a4-a5").await;
    world.boards_shown().await;
    game
}

/// The deadline that the board shows, in seconds since the epoch.
fn deadline(game: &Game) -> u64 {
    let board = game.board();
    let (_, time) = board.embeds[0].description.split_once("<t:").unwrap();
    time.split(':').next().unwrap().parse().unwrap()
}

/// Waits until a check that began after this call has ended.
async fn checked(world: &World) {
    let probes = || world.requests_to(Route::Identity).len();
    // The next probe may be of a check that began earlier, and the third shows that the second's has ended.
    let before = probes();
    world.wait_until(|| probes() > before + 2).await;
}

#[tokio::test]
async fn the_time_between_moves_that_could_not_be_stored_is_given_back() {
    let world = World::staged().await;
    let game = game_in(&world, "rapid").await;
    world.pass(seconds(600)).await;
    for _ in 0..2 {
        world.stage.panic_in_next_action();
        (game.click(&world.ben, "d6").await).says_privately(m!(refusal_apology));
        world.stage.advance(seconds(20));
        checked(&world).await;
    }
    game.tap("d5-d6")
        .await
        .says(m!(board_title, side = "geese"));
}

#[tokio::test]
async fn a_goose_that_could_not_be_picked_is_an_outage_too() {
    let world = World::staged().await;
    let game = game_in(&world, "rapid").await;
    game.tap("d5-d6").await;
    world.boards_shown().await;
    world.pass(seconds(600)).await;
    for _ in 0..2 {
        world.stage.panic_in_next_action();
        (game.click(&world.ann, "b3").await).says_privately(m!(refusal_apology));
        world.stage.advance(seconds(20));
        checked(&world).await;
    }
    (game.tap("b3-b4").await).says(m!(board_title, side = "fox"));
}

#[tokio::test]
async fn an_outage_ends_once_discord_is_quick_enough_for_an_answer() {
    let world = World::staged().await;
    let game = game_in(&world, "live").await;
    let before = deadline(&game);
    world.fail_next(Route::Identity, 1000, Fault::Unavailable);
    checked(&world).await;
    checked(&world).await;
    world.stage.advance(minutes(5));
    world.stop_failing();
    let slow = Fault::SlowReply(Duration::from_millis(2300));
    world.fail_next(Route::Identity, 1000, slow);
    world.wait_until(|| deadline(&game) == before + 300).await;
}

#[tokio::test]
async fn answers_that_keep_arriving_too_late_are_an_outage() {
    let world = World::staged().await;
    let game = game_in(&world, "rapid").await;
    world.pass(seconds(600)).await;
    let late = Fault::Slow(Duration::from_millis(3300));
    world.fail_next(Route::Callback, 100, late);
    for _ in 0..2 {
        game.click(&world.ben, label!(button_more)).await;
        world.stage.advance(seconds(20));
        checked(&world).await;
    }
    world.stop_failing();
    game.tap("d5-d6")
        .await
        .says(m!(board_title, side = "geese"));
}

#[tokio::test]
async fn a_brief_drop_of_the_gateway_gives_back_no_earlier_time() {
    // So that no regular heartbeat shows by chance that the gateway was up.
    let world = World::staged_in(club().heartbeat(minutes(600))).await;
    let game = game_in(&world, "rapid").await;
    world.pass(seconds(20)).await;
    checked(&world).await;
    world.drop_gateway();
    world.wait_for_bot().await;
    checked(&world).await;
    (game.tap("d5-d6").await).says(m!(board_clocks, other = "9:50"));
}

#[tokio::test]
async fn a_restart_gives_back_the_downtime_and_no_more() {
    let mut world = World::staged().await;
    let game = game_in(&world, "live").await;
    let before = deadline(&game);
    world.pass(seconds(40)).await;
    checked(&world).await;
    world.kill().await;
    world.stage.advance(minutes(5));
    world.start_staged().await;
    world.settle().await;
    assert_eq!(deadline(&game) - before, 300);
}

#[cfg(unix)]
#[tokio::test]
async fn a_pause_of_the_process_is_given_back() {
    let world = World::without_bot(club()).await;
    let bot = world.spawn(&mut world.command());
    world.wait_for_bot().await;
    let game = game_in(&world, "rapid").await;
    let before = deadline(&game);
    bot.signal("STOP").await;
    tokio::time::sleep(seconds(4)).await;
    bot.signal("CONT").await;
    world.wait_until(|| deadline(&game) >= before + 3).await;
}

/// A limit on the size of files stands in for the disk; `prlimit` changes it while the bot runs.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_too_full_for_a_move_stops_the_clock_until_there_is_room() {
    let world = World::without_bot(club()).await;
    let binary = world.command();
    let binary = binary.as_std();
    let mut shell = tokio::process::Command::new("/bin/sh");
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\""])
        .arg(binary.get_program())
        .env_clear()
        .envs((binary.get_envs()).filter_map(|(name, value)| Some((name, value?))));
    let bot = world.spawn(shell.current_dir(world.folder()).kill_on_drop(true));
    world.wait_for_bot().await;
    let game = game_in(&world, "rapid").await;
    let before = deadline(&game);

    let log = world.folder().join("foxgeese.db-wal").metadata().unwrap();
    bot.limit_file_size(&(log.len() + 16_384).to_string()).await;
    (game.click(&world.ben, "d6").await).says_privately(m!(refusal_apology));
    game.board().says(m!(board_title, side = "fox"));
    tokio::time::sleep(seconds(4)).await;
    bot.limit_file_size("unlimited").await;
    world.wait_until(|| deadline(&game) >= before + 3).await;
    (game.tap("d5-c5").await).says(m!(board_title, side = "geese"));
}
