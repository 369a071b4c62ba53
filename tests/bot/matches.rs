//! Matches of several rounds, and hot-seat.

use crate::support::*;

#[tokio::test]
async fn sides_swap_and_the_match_ends_when_the_lead_is_safe() {
    let world = World::staged().await;
    let mut game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    game.board()
        .says("Match: level at 0 – 0")
        .says("round 1 of 3");
    game.type_all(split_last(GEESE_WIN).0).await;
    let pad = game.click(&world.ann, "g3").await;
    game.click(&world.ann, "g4")
        .await
        .says("Ann wins: the fox is trapped")
        .says("1 – 0 to Ann")
        .says("The match goes on");
    game.shows("round 2 of 3")
        .await
        .says("Ann (fox)")
        .says("Ben, pick a goose")
        .says("Last round: ");

    // A second tap on the winning move must not turn the finished board into the next one.
    reason(world.ann.click(pad.message(), "g4").await)
        .await
        .says_privately("That round is over");
    game.boards()[0].says("round 1 of 3");

    game.swap_sides();
    game.type_all(FOX_WINS).await;
    game.board().says("2 – 0 to Ann").says("Ann wins the match");
    world.boards_shown().await;
    assert_eq!(game.boards().len(), 2, "finished boards stay");
    assert_eq!(world.recount().await, 4);
}

#[tokio::test]
async fn a_player_resigns_the_round_or_the_match() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:5").await;
    let asked = game.command(&world.ben, "resign").await;
    asked
        .says_privately("Resign this round?")
        .offers(&["Confirm", "Resign match", "Keep playing"]);
    world.ben.click(asked.message(), "Confirm").await;
    game.shows("round 2 of 5").await.says("1 – 0 to Ann");
    world
        .ben
        .click(asked.message(), "Confirm")
        .await
        .says_privately("That round is over");

    let asked = game.menu(&world.ann, "Resign").await;
    world.ann.click(asked.message(), "Resign match").await;
    game.shows("Ben wins the match")
        .await
        .says("level at 1 – 1")
        .says("Ann resigned");
}

#[tokio::test]
async fn equal_wins_draw_the_match() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:2").await;
    world
        .ben
        .click(
            game.command(&world.ben, "resign").await.message(),
            "Confirm",
        )
        .await;
    game.shows("round 2 of 2").await;
    game.menu(&world.ann, "Resign")
        .await
        .says("Then the match is drawn")
        .omits("counts as a loss");
    game.menu(&world.ben, "Resign")
        .await
        .says("Then Ann wins the match");
    game.command(&world.ann, "resign")
        .await
        .says_publicly("level at 1 – 1")
        .says("The match is drawn");
}

#[tokio::test]
async fn the_computer_opens_the_next_round_by_itself_with_new_dice() {
    let world = World::staged().await;
    let game = Game::alone(
        &world.ann,
        "play side:geese level:easy rounds:4 rules:fifteen",
    )
    .await;
    for round in 2..=3 {
        world
            .ann
            .click(
                game.command(&world.ann, "resign").await.message(),
                "Confirm",
            )
            .await;
        let next = game.shows(&format!("round {round} of 4")).await;
        next.says("rolled").says("Ann, ").says(if round == 2 {
            "Ann (fox)"
        } else {
            "Ann (geese)"
        });
    }
    game.command(&world.ann, "resign")
        .await
        .says("Easy computer wins the match");
}

#[tokio::test]
async fn hotseat_keeps_its_own_tally_and_needs_no_consent() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:3").await;
    game.board()
        .says("Player 1 (geese)")
        .says("Player 2 (fox)")
        .says("Player 1, pick")
        .omits("Time runs out");
    game.click(&world.ben, "a3")
        .await
        .says_privately("not playing");
    game.type_all(FOX_WINS).await;
    game.shows("round 2 of 3")
        .await
        .says("Player 2 (geese)")
        .says("Match: 1 – 0 to Player 2");
    game.command(&world.ann, "draw")
        .await
        .says("both sides agreed");
    game.shows("round 3 of 3").await;
    game.type_all(GEESE_WIN).await;
    game.board()
        .says("Player 1 wins")
        .says("The match is drawn")
        .says("geese won 1, fox won 1, 1 drawn");

    world
        .ann
        .command("/foxgeese stats")
        .await
        .says("Geese won 1, fox won 1, 1 drawn")
        .omits("Against people");
    assert_eq!(
        (world.count("standings").await, world.recount().await),
        (0, 3)
    );
    game.click(&world.ann, "Play again")
        .await
        .says("Game 2")
        .says("round 1 of 3 · hot-seat")
        .says("Player 1 (geese)");
}

#[tokio::test]
async fn a_hotseat_resignation_is_only_for_the_side_that_it_named() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let asked = game.menu(&world.ann, "Resign").await;
    game.tap("a3-a4").await;
    world
        .ann
        .click(asked.says("for the geese").message(), "Confirm")
        .await
        .says("out of date");
    let asked = game.menu(&world.ann, "Agree a draw").await;
    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says("The draw is agreed");
}
