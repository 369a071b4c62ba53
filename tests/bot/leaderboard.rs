//! The leaderboards and `stats`.

use foxgeese_sandbox::User;

use crate::support::*;

/// `player` beats the scripted computer.
async fn beat(world: &World, player: &Actor, level: &str, side: &str) {
    let (own, scripted) = match side {
        "geese" => by_side(GEESE_WIN),
        _ => (by_side(FOX_WINS).1, by_side(FOX_WINS).0),
    };
    world.stage.script(&scripted);
    let game = Game::alone(player, &format!("play side:{side} level:{level}")).await;
    game.type_all(&own.join(" ")).await;
    game.board().says(&format!("{} wins", player.name()));
}

#[tokio::test]
async fn the_computer_board_ranks_by_level_then_side_then_count() {
    let world = World::staged_in(club().user(User::new("Dev"))).await;
    let dev = world.user("Dev", "general");
    for (player, level, side) in [
        (&world.ann, "easy", "geese"),
        (&world.ann, "easy", "geese"),
        (&dev, "easy", "geese"),
        (&world.ben, "easy", "fox"),
        (&world.cleo, "medium", "geese"),
        (&world.cleo, "easy", "fox"),
    ] {
        beat(&world, player, level, side).await;
    }
    // With no option, the first board that has entries.
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says_publicly(
            "1. Cleo: beat medium as the geese, 1 time\n 2. Ben: beat easy as the fox, 1 time\n \
         3. Ann: beat easy as the geese, 2 times 👈\n 4. Dev: beat easy as the geese, 1 time",
        );
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese leaderboard board:computer")
        .await
        .says("Nobody is on this board");
    world
        .cleo
        .command("/foxgeese stats")
        .await
        .says("Medium, as the geese: 1 won")
        .says("Easy, as the fox: 1 won")
        .says("2 now, 2 at best");
}

#[tokio::test]
async fn pages_a_menu_and_the_callers_own_place() {
    let names: Vec<String> = (0..11).map(|number| format!("P{number}")).collect();
    let world = World::staged_in(
        names
            .iter()
            .fold(club(), |config, name| config.user(User::new(name))),
    )
    .await;
    for name in &names {
        Game::won_by(&world.user(name, "general"), &world.ben, "").await;
    }
    let first = world.ben.command("/foxgeese leaderboard").await;
    first
        .says("Wins, all time")
        .says("Page 1 of 2")
        .says("…\n12. Ben: 0 won, 11 lost, 0 drawn 👈")
        .offers(&["Next"]);
    assert_eq!(
        first.words().matches(" 1. P").count(),
        10,
        "equal players share a place"
    );
    let second = world.ben.click(first.message(), "Next").await;
    assert!(
        second
            .says("Page 2 of 2")
            .says(" 1. P")
            .says("12. Ben")
            .offers(&["Previous"])
            .is_update()
    );

    world
        .cleo
        .click(second.message(), "Previous")
        .await
        .says_privately("Page 1 of 2")
        .says("Cleo is not on this board yet");
    world
        .ben
        .select(second.message(), "Rating, all time")
        .await
        .says(" 1. P0: 1662?")
        .says("12. Ben");
}

#[tokio::test]
async fn a_month_shows_its_own_results_and_the_points_gained() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    world.pass(minutes(21 * 24 * 60)).await;
    world
        .ann
        .command("/foxgeese leaderboard period:month")
        .await
        .says("Nobody is on this board");
    Game::won_by(&world.ann, &world.ben, "").await;
    world
        .ann
        .command("/foxgeese leaderboard period:month")
        .await
        .says("this month")
        .says("Ann: 1 won");
    world
        .ann
        .command("/foxgeese leaderboard board:rating period:month")
        .await
        .says("Ann: +58?")
        .says("Ben: −58?");
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Ann: 2 won");
}

#[tokio::test]
async fn stats_show_sides_streaks_the_head_to_head_and_a_plot() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese stats player:@Ben")
        .await
        .says_privately("Ben has not finished a round")
        .offers(&[]);
    for (winner, loser) in [
        (&world.ann, &world.ben),
        (&world.ann, &world.cleo),
        (&world.ben, &world.ann),
        (&world.ann, &world.ben),
    ] {
        Game::won_by(winner, loser, "").await;
    }
    let stats = world.ben.command("/foxgeese stats player:@Ann").await;
    stats
        .says_privately("(provisional)")
        .says("Ben against them: 1 won, 2 lost, 0 drawn")
        .says("As the geese: 3 won, 0 lost")
        .says("As the fox: 0 won, 1 lost")
        .says("Classic: 3 won, 1 lost")
        .says("Winning streak: 1 now, 2 at best");
    assert!(
        alt_text(stats.message()).starts_with("A plot of the rating, from 1500 to ")
            && alt_text(stats.message()).contains("4 rated rounds")
    );
    let shared = world.ben.click(stats.message(), "Share").await;
    assert!(
        shared
            .says_publicly("As the geese: 3 won")
            .offers(&[])
            .message()
            .picture()
            .is_some()
    );
    world
        .ben
        .at("elsewhere")
        .command("/foxgeese stats player:@Ann")
        .await
        .says("has not finished a round");
}

#[tokio::test]
async fn a_player_who_has_left_the_server_is_still_named() {
    let mut before = World::staged_in(club().user(foxgeese_sandbox::User::new("Dora"))).await;
    Game::won_by(&before.user("Dora", "general"), &before.ann, "").await;
    before.kill().await;

    let mut after = World::without_bot(club()).await;
    std::fs::copy(before.database(), after.database()).unwrap();
    after.start_staged().await;
    after
        .ben
        .command("/foxgeese leaderboard")
        .await
        .says("1. Dora: 1 won");
}
