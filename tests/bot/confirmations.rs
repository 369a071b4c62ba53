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
        .says_publicly("Open challenge");
    world
        .ann
        .command("/foxgeese move move:a3-a4")
        .await
        .says_privately("not been accepted yet");

    let asked = world.ann.command("/foxgeese resign").await;
    asked
        .says_privately("Game 2")
        .says("your open challenge")
        .offers(&["Confirm", "Keep it"]);
    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says("You cancelled the challenge");
    world
        .ann
        .sees(|card| card.text().contains("Challenge closed"))
        .await;
    rated.board().says("Geese to move");

    world
        .ann
        .command("/foxgeese resign")
        .await
        .says_publicly("Ben wins: Ann resigned");
}

#[tokio::test]
async fn resign_names_the_game_and_asks_if_another_could_be_meant() {
    let world = World::staged().await;
    let rated = Game::between(&world.ann, &world.ben, "").await;
    world.ann.at("games").command("/foxgeese open").await;
    for ann in [world.ann.at("quiet"), world.ann.clone()] {
        ann.command("/foxgeese resign")
            .await
            .says_privately("Game 1")
            .says("rated, against Ben")
            .says("It counts as a loss");
    }
    assert_eq!(world.recount().await, 0);
    rated
        .command(&world.ann, "resign")
        .await
        .says_publicly("Ann resigned");
}

#[tokio::test]
async fn cancelling_a_challenge_that_has_been_accepted_meanwhile_resigns_nothing() {
    let world = World::staged().await;
    Game::alone(&world.ann, "hotseat").await;
    let open = world.ann.command("/foxgeese open").await;
    let asked = world.ann.command("/foxgeese resign").await;
    world.ben.click(open.message(), "Accept").await;
    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says_privately("already been accepted");
    assert_eq!(world.count("games WHERE phase = 'playing'").await, 2);
}

#[tokio::test]
async fn draw_asks_where_a_guess_would_end_the_round() {
    let world = World::staged().await;
    for (start, question) in [
        (
            "play side:geese level:easy",
            "If it is accepted, the round ends",
        ),
        ("hotseat", "End the round in a draw?"),
    ] {
        Game::alone(&world.ann.at("games"), "hotseat").await;
        Game::alone(&world.ann, start).await;
        world
            .ann
            .command("/foxgeese draw")
            .await
            .says_privately(question);
    }
    let rated = Game::between(&world.ann, &world.ben, "").await;
    rated.command(&world.ben, "draw").await;
    let asked = world.ann.command("/foxgeese draw").await;
    asked
        .says_privately("rated, against Ben")
        .says("Accept your opponent's offer");
    assert_eq!(world.recount().await, 0);
    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says("The draw is agreed");
    rated.shows("both sides agreed").await;
}

#[tokio::test]
async fn abandon_and_a_hotseat_draw_ask_first() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    for label in ["Abandon", "Agree a draw"] {
        let asked = game.menu(&world.ann, label).await;
        world
            .ann
            .click(asked.message(), "Keep playing")
            .await
            .says("Nothing has changed");
    }
    game.tap("a3-a4").await.says("Fox to move");
}
