//! One member can spend only their own share of Discord's limits and of the machine.

use foxgeese_sandbox::User;

use crate::support::*;

#[tokio::test]
async fn resume_in_a_loop_redraws_a_few_times_and_leaves_the_opponent_their_own() {
    let mut world = World::staged().await;
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(Game::between(&world.ann, &world.ben, "pace:rapid").await);
    }
    world.settle().await;
    // Without its tokens, the bot has to edit by the channel route.
    world.restart().await;
    world.settle().await;
    let edits = || world.requests_to(Route::EditMessage).len();
    let before = edits();
    for game in games.iter().cycle().take(15) {
        let reply = game.command(&world.ann, "resume").await;
        reply.says_privately(m!(home_game_is_in));
    }
    assert_eq!(edits() - before, 5);

    world.delete_message(games[0].board().id);
    games[0].command(&world.ben, "resume").await;
    games[0].board().says(m!(board_clocks));
    games[1].command(&world.ann, "move move:a3-a4").await;
    games[1].board().says(goose_played("a3-a4"));
}

#[tokio::test]
async fn the_coach_and_the_computer_player_share_no_queue() {
    let threads = std::thread::available_parallelism().unwrap().get();
    let names = Vec::from_iter((0..threads).map(|number| format!("Player{number}")));
    let config = names
        .iter()
        .map(User::new)
        .fold(club(), |config, user| config.user(user));
    let world = World::staged_in(config).await;
    world.stage.hold_computer(true);
    for name in &names {
        Game::alone(&world.user(name, "general"), "play side:fox level:hard").await;
    }
    let opened = world.ann.command("/foxgeese analyse").await;
    assert!(opened.message().picture().is_some());
}

#[tokio::test]
async fn a_member_with_much_work_waiting_is_told_to_slow_down_and_others_are_served() {
    let world = World::staged().await;
    world.stage.hold_computer(true);
    // Each of these waits for its search.
    for place in ["general", "elsewhere"].repeat(20) {
        world
            .ann
            .at(place)
            .command("/foxgeese play side:fox level:hard")
            .await;
    }
    let refused = world.ann.command("/foxgeese help").await;
    refused.says_privately(m!(refusal_slow_down));
    Game::alone(&world.ben, "hotseat").await.tap("a3-a4").await;
}

#[tokio::test]
async fn suggestions_have_an_allowance_of_their_own() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let suggested = async || world.ann.autocomplete("/foxgeese resume game:").await.len();
    for _ in 0..200 {
        assert_eq!(suggested().await, 1);
    }
    assert_eq!(suggested().await, 0);
    game.tap("a3-a4").await;
}
