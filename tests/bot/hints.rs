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
    before.omits(m!(board_assisted));

    let hint = game.click(&world.ann, label!(button_hint)).await;
    assert!(hint.is_private());
    assert_eq!(
        footer(hint.message()),
        m!(hint_play, best = "g3-g4")
            .after("💡 ")
            .then(" ")
            .then(m!(hint_traps))
    );
    let arrow = m!(alt_arrow, arrow = "g3-g4").after(" ");
    let ending = m!(alt_to_move, side = "geese").then(arrow);
    assert!(ending.ends(alt_text(hint.message())));
    game.shows(m!(board_assisted)).await;

    world.restart().await;
    // The buttons from before the hint still play.
    let pad = press(&world.ann, &before, "g3").await;
    world
        .ann
        .click(pad.message(), "g4")
        .await
        .says(m!(result_title_won, side = "geese"))
        .says(m!(board_assisted));
    world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .says(m!(leaderboard_empty));
    assert_eq!(world.recount().await, 1);
}

#[tokio::test]
async fn there_is_none_in_a_rated_round_and_an_unrated_board_tells_of_one() {
    let world = World::real().await;
    let rated = Game::between(&world.ann, &world.ben, "").await;
    assert!(rated.board().button(label!(button_hint)).is_none());
    rated
        .command(&world.ann, "hint")
        .await
        .says_privately(m!(refusal_no_hints));

    let game = Game::between(&world.ann, &world.ben, "rated:false").await;
    game.tap("e3-e4").await;
    game.click(&world.ann, label!(button_hint))
        .await
        .says_privately(m!(refusal_not_your_turn));
    game.click(&world.cleo, label!(button_hint))
        .await
        .says_privately(m!(refusal_not_your_game));
    game.board().omits(m!(board_hint_used));
    game.command(&world.ben, "hint")
        .await
        .says_privately(m!(hint_play, best = anything().after("d4x")));
    game.shows(m!(board_hint_used)).await;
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
    game.click(&world.ann, "c3")
        .await
        .says(m!(prompt_must_go_on));
    let hint = game.click(&world.ann, label!(button_hint)).await;
    hint.says_privately(m!(hint_play, best = anything().after("c5xc3x")))
        .has("a b c d e f g");

    world
        .ann
        .click(hint.message(), label!(button_play_hint))
        .await;
    game.shows(fox_played(anything().after("c5xc3x")))
        .await
        .says(m!(board_title, side = "geese"));
    world
        .ann
        .click(hint.message(), label!(button_play_hint))
        .await
        .says_privately(m!(refusal_outdated));
}
