//! `/foxgeese move`: what a refusal says, and what is suggested first.

use crate::support::*;

#[tokio::test]
async fn take_back_plays_nothing_and_points_to_undo() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.type_all("a3-a4 d4-d5 d3-d4").await;
    for typed in ["take back", "go back", "undo"] {
        game.type_move(typed)
            .await
            .says_privately(m!(refusal_typed_undo))
            .has("d5xd3");
    }
    assert_eq!(
        exported(&world.ann).await["rounds"][0]["moves"],
        "a3-a4 d4-d5 d3-d4"
    );
}

#[tokio::test]
async fn every_refusal_shows_a_legal_move() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let legal = world.ann.autocomplete("/foxgeese move move:").await;
    for typed in [
        "c3-b4", "c3-c5", "d3-d4", "d4-d5", "a4-a5", "z9", "d6", "a3 left", "c3 back", "hello",
    ] {
        let refusal = game.type_move(typed).await.text();
        let is_shown = legal
            .iter()
            .any(|legal| refusal.contains(&format!("`{}`", legal.text())));
        assert!(is_shown, "{typed}: {refusal}");
    }
}

#[tokio::test]
async fn what_was_typed_exactly_is_the_first_suggestion() {
    let world = World::staged().await;
    // The fox can jump to d2, and on to b4.
    let start = "hotseat rules:fifteen position:.../.../......./...F.../..GG.../.../GGG f 0";
    let game = Game::alone(&world.ann, start).await;
    let suggested = async |typed: &str| -> Vec<String> {
        let choices = world
            .ann
            .autocomplete(&format!("/foxgeese move move:{typed}"))
            .await;
        choices.iter().map(|choice| choice.text()).collect()
    };
    assert_eq!(suggested("d2").await, ["d4xd2", "d4xd2xb4"]);

    game.click(&world.ann, "d2").await;
    assert_eq!(suggested("d2").await, ["d4xd2", "d4xd2xb4"]);
    game.command(&world.ann, "move move:d2")
        .await
        .says(fox_played("d4xd2"))
        .lacks("xb4");
}

#[tokio::test]
async fn a_move_is_not_cut_short_at_what_looks_like_a_suggestions_remark() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    for typed in ["c4 · no, left", "c3-c4 · e3-e4"] {
        let refused = game.type_move(typed).await;
        assert!(refused.message().embeds.is_empty(), "{typed}");
    }
    let played = game.type_move("c3-c4 · Game 1").await;
    played.says(m!(board_title, side = "fox"));
}
