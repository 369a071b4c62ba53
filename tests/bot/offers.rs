//! Draw offers, rematches and playing again.

use crate::support::*;

#[tokio::test]
async fn one_offer_is_pending_at_a_time_and_it_lapses_when_the_other_moves() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap_all("a3-a4 d4-d5").await;
    let pad = game.click(&world.ann, "a4").await;
    game.click(&world.ben, "Undo").await;
    game.command(&world.ann, "draw")
        .await
        .says_privately("Answer your opponent's undo request first");
    game.command(&world.ben, "draw")
        .await
        .says_privately("Your undo request is still waiting");
    game.click(&world.ann, "Decline").await;
    world
        .ann
        .click(pad.message(), "a5")
        .await
        .says_publicly("goose a4-a5");

    let offered = game.command(&world.ann, "draw").await;
    offered.says_publicly("Ann offers a draw");
    world
        .cleo
        .click(offered.message(), "Accept")
        .await
        .says_privately("not playing");
    assert!(
        game.tap("d5-d6")
            .await
            .omits("offers a draw")
            .message()
            .button("Accept")
            .is_none()
    );
    reason(world.ben.click(offered.message(), "Accept").await)
        .await
        .says_privately("out of date");
}

#[tokio::test]
async fn a_draw_offer_outlasts_its_makers_move_and_is_not_repeated() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ann, "draw").await;
    game.click(&world.ben, "Decline")
        .await
        .says("Ben declined the draw");
    game.command(&world.ann, "draw")
        .await
        .says_privately("ask again after the next move");
    game.tap_all(TEN_PLIES).await;
    game.command(&world.ann, "draw").await;
    game.tap("a3-a4").await.says("Ann offers a draw");
    game.click(&world.ben, "Accept")
        .await
        .says("It is a draw: both sides agreed")
        .says("Ann: 0 won, 0 lost, 1 drawn · rating 1500? (+0)");
}

#[tokio::test]
async fn the_computer_accepts_a_draw_only_if_it_is_not_ahead() {
    let world = World::staged().await;
    let (geese, fox) = by_side(FOX_WINS);
    // The geese win from the start.
    world.stage.script(&["c3-c4"]);
    let ahead = Game::alone(&world.ann, "play side:fox level:easy").await;
    ahead.shows("Fox to move").await;
    ahead.command(&world.ann, "draw").await;
    ahead
        .shows("Easy computer declined the draw")
        .await
        .says("Fox to move");

    world.stage.script(&geese);
    let behind = Game::alone(&world.ann, "play side:fox level:easy").await;
    behind.type_all(&fox[..8].join(" ")).await;
    behind.menu(&world.ann, "Offer draw").await;
    behind.shows("both sides agreed").await;
}

#[tokio::test]
async fn a_rematch_needs_consent_and_swaps_sides() {
    let world = World::staged().await;
    let game = Game::between(
        &world.ann,
        &world.ben,
        "rules:seventeen rated:false pace:live",
    )
    .await;
    let finished = game.command(&world.ben, "resign").await;
    game.click(&world.cleo, "Rematch")
        .await
        .says_privately("not playing");
    game.click(&world.ben, "Rematch")
        .await
        .says("Ben offers a rematch");
    game.click(&world.ann, "Decline")
        .await
        .says("Ann declined the rematch");
    game.click(&world.ben, "Rematch")
        .await
        .says_privately("was declined");

    game.click(&world.ann, "Rematch").await;
    assert!(
        game.click(&world.ben, "Accept")
            .await
            .says("Ann wins")
            .message()
            .button("Rematch")
            .is_none()
    );
    let next = world
        .ann
        .sees(|message| message.text().contains("Game 2"))
        .await;
    next.says("Ann (fox)")
        .says("Ben (geese)")
        .says("seventeen rules · round 1 of 1 · unrated");
    world
        .ann
        .click(finished.message(), "Rematch")
        .await
        .says_privately("already gone on");
    assert_eq!(world.count("games WHERE pace = 'live'").await, 2);
}

#[tokio::test]
async fn play_again_keeps_the_settings() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:fox level:medium rules:seventeen").await;
    let finished = game.command(&world.ann, "resign").await;
    let again = game.click(&world.ann, "Play again").await;
    again
        .says_publicly("Game 2 · seventeen")
        .says("Ann (fox)")
        .says("Medium computer");
    assert!(again.is_new() && world.message(finished.message().id).is_some());
}
