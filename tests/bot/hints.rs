//! Hints: who may have one, what it says, and what it costs.

use crate::support::*;
use crate::tutorial::footer;

#[tokio::test]
async fn a_hint_is_private_shows_an_arrow_and_makes_a_solo_round_assisted() {
    let mut world = World::staged().await;
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    game.tap_all(&geese[..geese.len() - 1].join(" ")).await;
    let before = game.board();
    before.omits("assisted");

    let hint = game.click(&world.ann, "Hint").await;
    assert!(hint.is_private());
    assert_eq!(footer(hint.message()), "💡 Play g3-g4. It traps the fox.");
    assert!(alt_text(hint.message()).ends_with("Geese to move. An arrow shows g3-g4."));
    game.shows("This round is assisted").await;

    world.restart().await;
    // The buttons from before the hint still play.
    let pad = world.ann.click(&before, "g3").await;
    world
        .ann
        .click(pad.message(), "g4")
        .await
        .says("The geese win")
        .says("assisted");
    world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .says("Nobody is on this board");
    assert_eq!(world.recount().await, 1);
}

#[tokio::test]
async fn there_is_none_in_a_rated_round_and_an_unrated_board_tells_of_one() {
    let world = World::real().await;
    let rated = Game::between(&world.ann, &world.ben, "").await;
    assert!(rated.board().button("Hint").is_none());
    rated
        .command(&world.ann, "hint")
        .await
        .says_privately("no hints in a rated round");

    let game = Game::between(&world.ann, &world.ben, "rated:false").await;
    game.tap("e3-e4").await;
    game.click(&world.ann, "Hint")
        .await
        .says_privately("not your turn");
    game.click(&world.cleo, "Hint")
        .await
        .says_privately("not playing");
    game.board().omits("hint was used");
    game.command(&world.ben, "hint")
        .await
        .says_privately("Play d4x");
    game.shows("A hint was used").await;
    assert_eq!(game.boards().len(), 1);
}

#[tokio::test]
async fn a_hint_goes_on_from_a_half_played_chain() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese settings text-board:true")
        .await;
    let game = Game::alone(&world.ann, "hotseat rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    game.click(&world.ann, "c3").await.says("you have jumped");
    let hint = game.click(&world.ann, "Hint").await;
    hint.says_privately("Play c5xc3x").says("a b c d e f g");

    world.ann.click(hint.message(), "Play this move").await;
    game.shows("Last move: fox c5xc3x")
        .await
        .says("Geese to move");
    world
        .ann
        .click(hint.message(), "Play this move")
        .await
        .says_privately("out of date");
}
