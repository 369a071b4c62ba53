//! A rating for each side: their mean, when it is settled, and what release 1's single rating becomes.

use sqlx::Connection;

use crate::support::*;

async fn board(world: &World, period: &str) -> Reply {
    let line = format!("/foxgeese leaderboard board:rating period:{period}");
    world.ann.command(&line).await
}

/// The stopped bot's database, changed by hand.
async fn edit(world: &World, statements: &'static str) {
    let mut sql = world.sql().await;
    sqlx::raw_sql(statements).execute(&mut sql).await.unwrap();
    sql.close().await.unwrap();
}

#[tokio::test]
async fn newcomers_who_split_a_match_share_a_place_whoever_won_first() {
    for (moves, fox, geese) in [(GEESE_WIN, "1338?", "1662?"), (FOX_WINS, "1662?", "1338?")] {
        let mut world = World::staged().await;
        let mut game = Game::between(&world.ann, &world.ben, "rounds:2").await;
        game.type_all(moves).await;
        game.shows(m!(board_round, round = 2, rounds = 2)).await;
        world.restart().await;
        game.swap_sides();
        game.type_all(moves).await;
        game.board()
            .says(m!(match_drawn))
            .says(m!(result_rated_record, player = "Ann", rating = "1500?"))
            .says(m!(result_rated_record, player = "Ben", rating = "1500?"));
        board(&world, "all")
            .await
            .has("1. Ann: 1500?")
            .has("1. Ben: 1500?");
        board(&world, "month")
            .await
            .has("1. Ann: +0?")
            .has("1. Ben: +0?");
        (world.ben.command("/foxgeese stats").await)
            .says(m!(stats_rating, rating = 1500, provisional = true))
            .says(m!(stats_side_ratings, fox = fox, geese = geese))
            .says(m!(stats_provisional));
        assert_eq!(world.recount().await, 4);
    }
}

#[tokio::test]
async fn the_export_has_the_rating_of_the_side_played() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    let result = &exported(&world.ben).await["results"][0];
    let whole = |column: &str| result[column].as_f64().unwrap().round();
    assert_eq!((whole("rating"), whole("side_rating")), (1419.0, 1338.0));
}

#[tokio::test]
async fn settled_ratings_rank_first_also_in_a_month_with_one_side_unplayed() {
    let mut world = World::with_release_1().await;
    let settle_ann = "UPDATE standings SET deviation = 60 WHERE rating < 1500;
                      UPDATE entries SET deviation = 60 WHERE id = 3";
    edit(&world, settle_ann).await;
    world.start_staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    (board(&world, "all").await)
        .has("1. Ann: 1433 👈\n 2. Ben: 1567?")
        .says(m!(leaderboard_provisional));
    (ann.command("/foxgeese stats").await)
        .says(m!(stats_rating, rating = 1433, provisional = false))
        .says(m!(stats_side_ratings, fox = 1433, geese = 1433))
        .omits(m!(stats_provisional));

    world.pass(minutes(21 * 24 * 60)).await;
    cleo.command("/foxgeese settings challenges:true").await;
    Game::won_by(ben, ann, "").await;
    let voided = Game::won_by(cleo, ben, "rules:classic").await;
    let is_first_and_settled = |page: Reply| {
        let first = page
            .words()
            .lines()
            .find(|line| line.contains("1. "))
            .unwrap()
            .to_owned();
        assert!(first.contains("Ann: −") && !first.contains('?'), "{page:?}");
    };
    is_first_and_settled(board(&world, "month").await);
    // A void sums the standings anew.
    let again = Game::won_by(cleo, ann, "rules:classic").await;
    for game in [voided, again] {
        ann.command(&format!(
            "/foxgeese-admin void game:{}",
            number(&game).unwrap()
        ))
        .await;
    }
    is_first_and_settled(board(&world, "month").await);
}

#[tokio::test]
async fn voiding_a_round_of_release_1_takes_its_change_from_both_sides_and_leaves_later_ones() {
    let mut world = World::with_release_1().await;
    world.start_staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let sides = async || {
        let stats = ann.command("/foxgeese stats").await.words();
        let (fox, geese) = (wanted().then("?"), wanted().then("?"));
        [
            m!(stats_side_ratings, fox = fox),
            m!(stats_side_ratings, geese = geese),
        ]
        .map(|side| side.read(&stats).unwrap().parse::<i32>().unwrap())
    };
    assert_eq!(sides().await, [1433, 1433]);
    let later = Game::won_by(ann, ben, "").await;
    let [fox, geese] = sides().await;
    assert!(fox == 1433 && geese > 1500, "{fox}, {geese}");

    // Game 1 gave Ann 162.3 points.
    ann.command("/foxgeese-admin void game:1")
        .await
        .says(m!(admin_voided));
    let [fox_after, geese_after] = sides().await;
    assert_eq!(fox_after, 1271);
    assert!(
        (162..=163).contains(&(geese - geese_after)),
        "{geese_after}"
    );
    assert_eq!(world.recount().await, 5);

    ann.command(&format!(
        "/foxgeese-admin void game:{}",
        number(&later).unwrap()
    ))
    .await;
    assert_eq!(sides().await, [1271, 1271]);
    board(&world, "all")
        .await
        .has("1. Ben: 1729?")
        .has("2. Ann: 1271?");
    board(&world, "month").await.has("1. Ben: +229?");
}
