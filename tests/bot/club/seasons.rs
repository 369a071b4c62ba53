//! Each month's champion, podium and leaderboard. The stage opens in January 2027.

use super::*;
use crate::puzzles::{MONDAY, solve};

async fn with_home() -> World {
    let world = World::staged().await;
    set(&world, "channel:#general").await;
    world
}

async fn last_month(player: &Actor) -> Reply {
    player
        .command("/foxgeese leaderboard period:last-month")
        .await
}

fn placed(place: u32, name: impl Into<Wording>, wins: u32, losses: u32) -> Wording {
    let figures = m!(season_figures, wins = wins, losses = losses);
    name.into()
        .after(format!("{place}. "))
        .then(": ")
        .then(figures)
}

fn title(month: u8, year: u16) -> Wording {
    m!(
        season_title,
        month = m!(season_month, month = month, year = year)
    )
}

#[tokio::test]
async fn the_podium_comes_once_after_the_month_with_the_leader_of_each_board() {
    let mut world = with_home().await;
    Game::won_by(&world.ann, &world.cleo, "").await;
    Game::won_by(&world.ben, &world.ann, "").await;
    Game::won_by(&world.ann.at("elsewhere"), &world.ben.at("elsewhere"), "").await;
    Game::won_by(&world.ann, &world.ben, "rated:false").await;
    solve(&world.cleo, MONDAY).await;
    world.pass(DAY * 20).await;
    assert_eq!(podiums(&world, "general").len(), 0);
    world.restart().await;
    end_month(&world).await;
    world.restart().await;
    world.expire_nonces();
    check(&world).await;

    let podium = only(podiums(&world, "general"));
    let puzzles = m!(season_board, ranking = "puzzles");
    podium
        .says_publicly(title(1, 2027))
        .says(m!(season_champion, player = "Ben"))
        .says(placed(1, "Ben", 1, 0))
        .says(placed(2, "Ann", 1, 1))
        .says(m!(season_leader, board = puzzles, players = "Cleo"))
        .says(m!(
            season_leader,
            board = m!(season_board, ranking = "rating"),
            players = "Ben"
        ));
    assert!(alt_text(&podium).contains("1. Ben; 2. Ann"));
    assert_eq!(podiums(&world, "elsewhere").len(), 0);

    let page = world.cleo.click(&podium, label!(button_last_month)).await;
    page.says_privately(m!(
        leaderboard_title,
        period = "last-month",
        ranking = "wins"
    ))
    .says(m!(season_champion_was, player = "Ben", wins = 1))
    .says(listed("3. Cleo", tally(0, 1, 0)));
    let stats = world.ben.command("/foxgeese stats").await;
    stats.says(m!(season_titles, titles = 1));

    end_month(&world).await;
    assert_eq!(
        podiums(&world, "general").len(),
        1,
        "nobody played in February"
    );
    last_month(&world.ann).await.says(m!(leaderboard_was_empty));
}

#[tokio::test]
async fn three_wins_count_against_one_opponent_also_after_opponents_delete_their_data() {
    let world = with_home().await;
    for loser in [&world.ben; 4].into_iter().chain([&world.cleo]) {
        Game::won_by(&world.ann, loser, "").await;
    }
    delete_data(&world.ben).await;
    delete_data(&world.cleo).await;
    end_month(&world).await;
    only(podiums(&world, "general")).says(placed(1, "Ann", 4, 0));
    last_month(&world.ann).await.says(listed("1. Ann", won(5)));
}

#[tokio::test]
async fn a_tie_at_the_turn_of_the_year_goes_to_whoever_got_there_first() {
    let world = with_home().await;
    world.pass(DAY * 354).await;
    Game::won_by(&world.cleo, &world.ann, "").await;
    Game::won_by(&world.ben, &world.ann, "").await;
    world.pass(HOUR * 12 - minutes(1)).await;
    let unfinished = Game::between(&world.ben, &world.ann, "").await;
    unfinished.type_all(TEN_PLIES).await;
    end_month(&world).await;
    unfinished.command(&world.ann, "resign").await;

    only(podiums(&world, "general"))
        .says(title(12, 2027))
        .says(placed(1, "Cleo", 1, 0))
        .says(placed(2, "Ben", 1, 0));
    last_month(&world.ann)
        .await
        .says_publicly(m!(season_champion_was, player = "Cleo"))
        .says(listed("1. Ben", won(1)));
}

#[tokio::test]
async fn a_reset_or_a_void_counts_until_the_month_is_closed_and_not_after() {
    let world = with_home().await;
    let ann = &world.ann;
    let void = async |board: &Message| {
        let line = format!("/foxgeese-admin void game:{}", number(board).unwrap());
        ann.command(&line).await.says(m!(admin_voided));
    };
    Game::won_by(&world.ben, ann, "").await;
    let asked = ann.command("/foxgeese-admin reset").await;
    ann.click(asked.message(), label!(button_confirm)).await;
    void(&Game::won_by(ann, &world.ben, "").await).await;
    let standing = Game::won_by(&world.cleo, ann, "").await;
    Game::won_by(&world.ben, ann, "").await;
    end_month(&world).await;
    only(podiums(&world, "general"))
        .says(placed(1, "Cleo", 1, 0))
        .says(placed(2, "Ben", 1, 0))
        .lacks("3. ");

    void(&standing).await;
    last_month(ann)
        .await
        .says(m!(season_champion_was, player = "Cleo"));
}

#[tokio::test]
async fn a_new_home_gets_no_podium_for_the_past_though_the_leaderboard_has_its_champion() {
    let mut world = World::staged().await;
    Game::won_by(&world.ben, &world.ann, "").await;
    end_month(&world).await;
    set(&world, "channel:#general").await;
    world.pass(DAY).await;
    assert_eq!(podiums(&world, "general").len(), 0);
    last_month(&world.ann)
        .await
        .says(m!(season_champion_was, player = "Ben"));

    Game::won_by(&world.cleo, &world.ann, "").await;
    world.kill().await;
    world.stage.advance(DAY * 40);
    world.start_staged().await;
    world.settle().await;
    only(podiums(&world, "general")).says(title(2, 2027));
}

#[tokio::test]
async fn a_month_without_a_rated_win_has_a_podium_and_no_champion() {
    let world = with_home().await;
    solve(&world.ben, MONDAY).await;
    solve(&world.cleo, MONDAY).await;
    end_month(&world).await;
    let podium = only(podiums(&world, "general"));
    podium
        .says(m!(season_no_champion))
        .has("1. Ben")
        .has("1. Cleo");
    assert!(podium.picture().is_some());
}

#[tokio::test]
async fn a_podium_waits_for_a_home_that_works_and_a_champion_who_is_deleted_meanwhile_is_not_named()
{
    let world = with_home().await;
    Game::won_by(&world.ben, &world.ann, "").await;
    Game::won_by(&world.cleo, &world.ann, "").await;
    set(&world, "channel:#quiet").await;
    world.delete_place("quiet");
    end_month(&world).await;
    delete_data(&world.ben).await;
    set(&world, "channel:#games").await;
    world.settle().await;
    only(podiums(&world, "games"))
        .says(placed(1, m!(name_anonymous), 1, 0))
        .says(placed(2, "Cleo", 1, 0))
        .lacks("Ben");
}

#[tokio::test]
async fn a_home_that_is_mended_while_the_podium_fails_gets_it_at_once() {
    let world = with_home().await;
    Game::won_by(&world.ben, &world.ann, "").await;
    set(&world, "channel:#quiet").await;
    world.settle().await;
    world.delete_place("quiet");
    let before = world.requests_to(Route::PostMessage).len();
    let slow = foxgeese_sandbox::Fault::Slow(Duration::from_secs(1));
    world.fail_next(Route::PostMessage, 1, slow);
    world.stage.advance(DAY * 21);
    (world.wait_until(|| world.requests_to(Route::PostMessage).len() > before)).await;
    set(&world, "channel:#games").await;
    world.settle().await;
    only(podiums(&world, "games"));
}

#[tokio::test]
async fn this_months_wins_show_who_leads_the_race_for_champion() {
    let world = World::staged().await;
    for _ in 0..4 {
        Game::won_by(&world.ann, &world.ben, "").await;
    }
    Game::won_by(&world.cleo, &world.ann, "").await;
    for _ in 0..2 {
        Game::won_by(&world.cleo, &world.ben, "").await;
    }
    let page = world.ben.command("/foxgeese leaderboard period:month");
    page.await
        .says(listed("1. Ann", tally(4, 1, 0)))
        .says(m!(leaderboard_race, players = "Cleo (3), Ann (3)"));
}
