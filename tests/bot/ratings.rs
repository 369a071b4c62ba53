//! Ratings, and the rounds that do not move them.

use crate::support::*;

#[tokio::test]
async fn ratings_follow_glicko_2_and_belong_to_their_server() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "")
        .await
        .says(m!(result_rated_record, rating = "1581?", gain = "+81"))
        .says(m!(result_rated_record, rating = "1419?", gain = "−81"));
    Game::won_by(&world.ann, &world.ben, "")
        .await
        .says(m!(result_rated_record, rating = "1610?", gain = "+29"))
        .says(m!(result_rated_record, rating = "1390?", gain = "−29"));
    Game::won_by(&world.ben.at("elsewhere"), &world.ann.at("elsewhere"), "")
        .await
        .says(m!(
            result_rated_record,
            player = "Ben",
            tally = tally(1, 0, 0),
            rating = "1581?"
        ));
    world
        .ann
        .command("/foxgeese leaderboard board:rating")
        .await
        .has("1. Ann: 1610?")
        .has("2. Ben: 1390?");
}

#[tokio::test]
async fn unrated_short_and_solo_rounds_move_neither_rating_nor_wins() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "rated:false")
        .await
        .says(marked_rated(false))
        .omits(m!(result_rated_record));
    let short = Game::between(&world.ann, &world.cleo, "").await;
    short
        .command(&world.cleo, "resign")
        .await
        .says(m!(result_too_short, moves = 10))
        .omits(m!(result_rated_record));

    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    Game::alone(&world.ann, "play side:geese level:hard")
        .await
        .type_all(&geese.join(" "))
        .await;
    for board in ["wins", "rating"] {
        world
            .ann
            .command(&format!("/foxgeese leaderboard board:{board}"))
            .await
            .says(m!(leaderboard_empty));
    }
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says(m!(stats_in_all, tally = won(2)))
        .omits(m!(stats_rating));
}

#[tokio::test]
async fn a_pair_gets_ten_rated_rounds_a_day() {
    let world = World::staged().await;
    for round in 0..10 {
        let (winner, loser) = if round % 2 == 0 {
            (&world.ann, &world.ben)
        } else {
            (&world.ben, &world.ann)
        };
        Game::won_by(winner, loser, "")
            .await
            .says(m!(result_rated_record));
    }
    Game::won_by(&world.ann, &world.ben, "")
        .await
        .says(m!(result_over_limit, limit = 10))
        .omits(m!(result_rated_record));
    Game::won_by(&world.ann, &world.cleo, "")
        .await
        .says(m!(result_rated_record));
    world.pass(minutes(12 * 60)).await;
    Game::won_by(&world.ann, &world.ben, "")
        .await
        .says(m!(result_rated_record));
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", tally(7, 5, 0)));
    assert_eq!(world.recount().await, 26);
}

#[tokio::test]
async fn rounds_that_were_not_rated_leave_the_days_ten_untouched() {
    let world = World::staged().await;
    for options in ["rated:false", "rated:true"].repeat(5) {
        let too_short = Game::between(&world.ann, &world.ben, options).await;
        too_short.command(&world.ben, "resign").await;
    }
    Game::won_by(&world.ann, &world.ben, "").await.says(m!(
        result_rated_record,
        rating = "1581?",
        gain = "+81"
    ));
}

#[tokio::test]
async fn a_round_is_rated_or_not_as_its_first_board_said() {
    let world = World::staged().await;
    let mut games = Vec::new();
    for _ in 0..9 {
        games.push(Game::between(&world.ann, &world.ben, "").await);
    }
    let tenth = Game::between(&world.ann, &world.ben, "rounds:2").await;
    tenth.board().says(marked_rated(true));
    tenth.type_all(GEESE_WIN).await;
    let eleventh = tenth
        .shows(
            m!(board_round, round = 2, rounds = 2)
                .then(" · ")
                .then(m!(board_rated, rated = false)),
        )
        .await;
    eleventh.says(m!(result_over_limit, limit = 10));
    world
        .ben
        .command("/foxgeese challenge opponent:@Ann")
        .await
        .says(m!(challenge_over_limit));

    games[0].type_all(TEN_PLIES).await;
    games[0]
        .command(&world.ben, "resign")
        .await
        .says(m!(result_rated_record));
    world.pass(minutes(13 * 60)).await;
    let second_round = Game::of(&eleventh, &world.ben, &world.ann);
    second_round.type_all(GEESE_WIN).await;
    second_round
        .board()
        .says(m!(result_over_limit))
        .omits(m!(result_rated_record));
    assert_eq!(world.recount().await, 6);
}

#[tokio::test]
async fn a_finished_board_keeps_the_figures_of_its_day() {
    let world = World::staged().await;
    let first = Game::won_by(&world.ann, &world.ben, "").await;
    Game::won_by(&world.ann, &world.ben, "").await;
    let game = Game::of(&first, &world.ann, &world.ben);
    game.command(&world.ann, "resume").await.says(m!(
        result_rated_record,
        player = "Ann",
        tally = tally(1, 0, 0),
        rating = "1581?"
    ));
}
