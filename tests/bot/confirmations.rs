//! Nothing that cannot be undone happens by a guess.

use crate::support::*;

#[tokio::test]
async fn resign_and_resume_mean_the_challenge_here_and_not_the_rated_game_elsewhere() {
    let world = World::staged().await;
    let rated = Game::between(&world.ann.at("thread"), &world.ben.at("thread"), "").await;
    rated.type_all(TEN_PLIES).await;
    world.ann.command("/foxgeese open").await;
    world
        .ann
        .command("/foxgeese resume")
        .await
        .says_publicly(m!(challenge_title, open = true));
    world
        .ann
        .command("/foxgeese move move:a3-a4")
        .await
        .says_privately(m!(refusal_not_begun));

    let asked = world.ann.command("/foxgeese resign").await;
    asked
        .says_privately(m!(game_name, game = 2))
        .says(m!(confirm_open_challenge))
        .offers(&[label!(button_confirm), label!(button_keep_challenge)]);
    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await
        .says(m!(menu_cancelled));
    world
        .ann
        .sees(|card| card.holds(m!(challenge_closed_title)))
        .await;
    rated.board().says(m!(board_title, side = "geese"));

    world
        .ann
        .command("/foxgeese resign")
        .await
        .says_publicly(m!(result_resigned, winner = "Ben", loser = "Ann"));
}

#[tokio::test]
async fn resign_names_the_game_and_asks_if_another_could_be_meant() {
    let world = World::staged().await;
    let rated = Game::between(&world.ann, &world.ben, "").await;
    world.ann.at("games").command("/foxgeese open").await;
    for ann in [world.ann.at("quiet"), world.ann.clone()] {
        ann.command("/foxgeese resign")
            .await
            .says_privately(m!(game_name, game = 1))
            .says(m!(confirm_against, opponent = "Ben", rated = true))
            .says(m!(confirm_is_loss));
    }
    assert_eq!(world.recount().await, 0);
    rated
        .command(&world.ann, "resign")
        .await
        .says_publicly(m!(result_resigned, loser = "Ann"));
}

#[tokio::test]
async fn cancelling_a_challenge_that_has_been_accepted_meanwhile_resigns_nothing() {
    let world = World::staged().await;
    Game::alone(&world.ann, "hotseat").await;
    let open = world.ann.command("/foxgeese open").await;
    let asked = world.ann.command("/foxgeese resign").await;
    world.ben.click(open.message(), label!(button_accept)).await;
    world
        .ann
        .click(asked.message(), label!(game_name, game = 2))
        .await
        .says_privately(m!(refusal_already_accepted));
    let playing = count_exported(&world.ann, "games", json!({"phase": "playing"})).await;
    assert_eq!(playing, 2);
}

#[tokio::test]
async fn draw_asks_where_a_guess_would_end_the_round() {
    let world = World::staged().await;
    Game::alone(&world.ann.at("games"), "hotseat").await;
    for (start, question) in [
        ("play side:geese level:easy", m!(confirm_offer_draw)),
        ("hotseat", m!(confirm_agree_draw)),
    ] {
        let game = Game::alone(&world.ann, start).await;
        world
            .ann
            .command("/foxgeese draw")
            .await
            .says_privately(question);
        game.command(&world.ann, "resign").await;
    }
    let rated = Game::between(&world.ann, &world.ben, "").await;
    rated.command(&world.ben, "draw").await;
    let recorded = world.recount().await;
    let asked = world.ann.command("/foxgeese draw").await;
    asked
        .says_privately(m!(confirm_against, opponent = "Ben", rated = true))
        .says(m!(confirm_accept_draw));
    assert_eq!(world.recount().await, recorded);
    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await
        .says(m!(menu_drawn));
    rated.shows(m!(result_draw_agreed)).await;
}

#[tokio::test]
async fn abandon_and_a_hotseat_draw_ask_first() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    for label in [label!(button_abandon), label!(button_agree_draw)] {
        let asked = game.menu(&world.ann, label).await;
        world
            .ann
            .click(asked.message(), label!(button_keep_playing))
            .await
            .says(m!(menu_dismissed));
    }
    game.tap("a3-a4").await.says(m!(board_title, side = "fox"));
}
