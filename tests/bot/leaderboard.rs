//! The leaderboards and `stats`.

use foxgeese_engine::Level;
use foxgeese_sandbox::{Config, User};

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
    game.board().says(wins(player.name()));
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
    let feat = |level, side, times| m!(leaderboard_feat, level = level, side = side, times = times);
    // With no option, the first board that has entries.
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says_publicly(
            listed("1. Cleo", feat("medium", "geese", 1))
                .then(listed("\n 2. Ben", feat("easy", "fox", 1)))
                .then(listed("\n 3. Ann", feat("easy", "geese", 2)))
                .then(listed(" 👈\n 4. Dev", feat("easy", "geese", 1))),
        );
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese leaderboard board:computer")
        .await
        .says(m!(leaderboard_empty));
    world
        .cleo
        .command("/foxgeese stats")
        .await
        .says(m!(stats_streak, current = 2, best = 2));
}

#[tokio::test]
async fn the_computer_board_has_all_seven_levels_in_order() {
    let levels = Level::ALL.map(|level| level.to_string());
    let with_user = |config: Config, name| config.user(User::new(name));
    let mut world = World::staged_in(levels.iter().fold(club(), with_user)).await;
    // Each player is named after the level that they beat. Only the weaker have the fox.
    for (index, level) in levels.iter().enumerate() {
        let side = if index < 3 { "fox" } else { "geese" };
        beat(&world, &world.user(level, "general"), level, side).await;
    }
    world.restart().await;
    let board = world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await;
    for (place, level) in (1..).zip(levels.iter().rev()) {
        board.says(listed(
            &format!("{place}. {level}"),
            m!(leaderboard_feat, level = level),
        ));
    }
}

#[tokio::test]
async fn stats_show_the_ladder_for_each_side() {
    let world = World::staged().await;
    let ann = &world.ann;
    beat(&world, ann, "beginner", "fox").await;
    beat(&world, ann, "medium", "fox").await;
    let lost = Game::alone(ann, "play side:geese level:easy").await;
    lost.command(ann, "resign").await;
    let hinted = Game::alone(ann, "play side:geese level:hard").await;
    hinted.command(ann, "hint").await;
    hinted.command(ann, "resign").await;

    let played = |mark, level, tally| {
        m!(stats_level, level = level, tally = tally).after(format!("\n{mark} "))
    };
    let unplayed = |levels: &str| {
        let names = levels
            .split(' ')
            .map(|level| label!(level_name, level = level));
        format!("\n⬜ {}", Vec::from_iter(names).join(" · "))
    };
    (ann.command("/foxgeese stats").await)
        .says(
            m!(stats_ladder_title, side = "fox", beaten = 2, levels = 7)
                .then(played("✅", "beginner", tally(1, 0, 0)))
                .then(unplayed("easy casual"))
                .then(played("✅", "medium", tally(1, 0, 0)))
                .then(unplayed("tricky tough hard")),
        )
        .says(
            m!(stats_ladder_title, side = "geese", beaten = 0, levels = 7)
                .then(unplayed("beginner"))
                .then(played("⬜", "easy", tally(0, 1, 0)))
                .then(unplayed("casual medium tricky tough hard")),
        );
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
        .says(m!(leaderboard_title, ranking = "wins", period = "all"))
        .says(m!(leaderboard_page, number = 1, pages = 2))
        .says(listed("…\n12. Ben", tally(0, 11, 0)).then(" 👈"))
        .offers(&[label!(button_next_page)]);
    assert_eq!(
        first.words().matches(" 1. P").count(),
        10,
        "equal players share a place"
    );
    let second = world
        .ben
        .click(first.message(), label!(button_next_page))
        .await;
    assert!(
        second
            .says(m!(leaderboard_page, number = 2, pages = 2))
            .has(" 1. P")
            .has("12. Ben")
            .offers(&[label!(button_previous_page)])
            .is_update()
    );

    world
        .cleo
        .click(second.message(), label!(button_previous_page))
        .await
        .says_privately(m!(leaderboard_page, number = 1, pages = 2))
        .says(m!(leaderboard_absent, player = "Cleo"));
    let (rating, month) = (
        label!(leaderboard_board, ranking = "rating"),
        label!(leaderboard_period, period = "month"),
    );
    let by_rating = world.ben.select(second.message(), rating).await;
    by_rating.has(" 1. P0: 1581?").has("12. Ben");

    // Each menu keeps the choice of the other.
    let by_month = world.ben.select(by_rating.message(), month).await;
    by_month.says(m!(leaderboard_title, ranking = "rating", period = "month"));
    let wins = label!(leaderboard_board, ranking = "wins");
    (world.ben.select(by_month.message(), wins).await).says(m!(
        leaderboard_title,
        ranking = "wins",
        period = "month"
    ));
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
        .says(m!(leaderboard_empty));
    Game::won_by(&world.ann, &world.ben, "").await;
    world
        .ann
        .command("/foxgeese leaderboard period:month")
        .await
        .says(m!(leaderboard_title, period = "month"))
        .says(listed("Ann", won(1)));
    world
        .ann
        .command("/foxgeese leaderboard board:rating period:month")
        .await
        .has("Ann: +29?")
        .has("Ben: −29?");
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(2)));
}

#[tokio::test]
async fn stats_show_sides_streaks_the_head_to_head_and_a_plot() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese stats player:@Ben")
        .await
        .says_privately(m!(stats_none, player = "Ben"))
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
        .says_privately(m!(stats_rating, provisional = true))
        .says(m!(
            stats_head_to_head,
            caller = "Ben",
            tally = tally(1, 2, 0)
        ))
        .says(m!(stats_side, side = "geese", tally = tally(3, 0, 0)))
        .says(m!(stats_side, side = "fox", tally = tally(0, 1, 0)))
        .says(m!(
            stats_rule_set,
            rule_set = "classic",
            tally = tally(3, 1, 0)
        ))
        .says(m!(stats_streak, current = 1, best = 2));
    assert_eq!(
        alt_text(stats.message()),
        m!(alt_rating, first = 1500, rounds = 4)
    );
    let shared = world.ben.click(stats.message(), label!(button_share)).await;
    assert!(
        shared
            .says_publicly(m!(stats_side, side = "geese", tally = won(3)))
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
        .says(m!(stats_none));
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
        .says(listed("1. Dora", won(1)));
}
