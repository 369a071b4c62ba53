//! Taking moves back: against the computer, between people and in hot-seat.

use crate::support::*;

#[tokio::test]
async fn against_the_computer_it_goes_back_to_the_start_and_marks_the_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    let start = game.board();
    game.command(&world.ann, "undo")
        .await
        .says_privately("no move of yours");
    world.stage.script(&["d4xf4", "f4-e4"]);
    game.tap_all("e3-e4 e2-e3").await;
    game.click(&world.ann, "Undo")
        .await
        .says("assisted")
        .says("fox d4xf4");
    assert_eq!(
        alt_text(game.click(&world.ann, "Undo").await.message()),
        alt_text(&start),
        "the goose is back"
    );

    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    game.type_all(&geese.join(" ")).await;
    game.board().says("Ann wins").says("assisted");
    world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .says("Nobody is on this board");
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says("Assisted: 1 won");
}

#[tokio::test]
async fn the_computers_opening_is_not_the_players_to_undo() {
    let world = World::staged().await;
    world.stage.script(&["a3-a4", "a4-a5"]);
    let game = Game::alone(&world.ann, "play side:fox level:easy").await;
    game.tap("d4-d5").await;
    let undone = game.click(&world.ann, "Undo").await;
    assert!(
        undone
            .says("Fox to move")
            .says("goose a3-a4")
            .message()
            .button("Undo")
            .is_some_and(|undo| undo.disabled)
    );
}

#[tokio::test]
async fn a_loss_stands_and_undo_goes_on_as_a_new_assisted_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    let (geese, fox) = by_side(FOX_WINS);
    world.stage.script(&fox);
    game.type_all(&geese.join(" ")).await;
    let lost = game.board();

    let second = world.ann.click(&lost, "Undo").await;
    second
        .says_publicly("Game 2")
        .says("assisted")
        .says("Last move: fox e2-e3")
        .says("The fox needs 1 more goose");
    world
        .ann
        .click(&lost, "Undo")
        .await
        .says_privately("already gone on, in game 2");
    world.message(lost.id).unwrap().says("Easy computer wins");
    world.ann.command("/foxgeese resign").await.says("Game 2");
    world
        .ann
        .command("/foxgeese undo")
        .await
        .says("Game 3")
        .says("Last move: fox e1-e2");
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says("Easy, as the geese: 0 won, 1 lost")
        .says("Assisted: 0 won, 1 lost");
}

#[tokio::test]
async fn between_people_it_is_a_request_to_return_to_before_the_askers_move() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let start = game.board();
    game.tap("e3-e4").await;
    game.click(&world.ben, "Undo")
        .await
        .says_privately("no move of yours");
    game.tap("d4xf4").await;
    game.click(&world.ann, "Undo")
        .await
        .says("Ann asks to take back their last move");
    game.click(&world.ann, "Accept undo")
        .await
        .says_privately("your own offer");
    assert_eq!(
        alt_text(game.click(&world.ben, "Accept undo").await.message()),
        alt_text(&start)
    );

    game.tap("a3-a4").await;
    game.command(&world.ann, "undo").await;
    game.click(&world.ben, "Decline")
        .await
        .says("Ben declined the undo")
        .says("Fox to move");
    game.command(&world.ann, "undo")
        .await
        .says_privately("ask again after the next move");
    game.tap("d4-d5").await;
    game.command(&world.ann, "undo")
        .await
        .says("asks to take back");
    game.tap("a4-a5").await.omits("asks to take back");
}

#[tokio::test]
async fn in_hotseat_it_takes_back_one_ply_and_restores_the_draw_count() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all("a3-a4 d4-d5 g3-g4").await;
    game.type_all(&"d5-d6 a4-b4 d6-d5 b4-a4 ".repeat(11)).await;
    game.tap("d5-d6").await.says("Draw after 15 more moves");
    game.tap("a4-a5").await.omits("Draw after");
    game.click(&world.ann, "Undo")
        .await
        .says("Geese to move")
        .says("Draw after 15 more moves")
        .omits("assisted");
    game.click(&world.ann, "Undo")
        .await
        .says("Fox to move")
        .says("Draw after 16 more moves");
}

#[tokio::test]
async fn a_chain_is_undone_whole() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    let before = game.board();
    game.tap("c5xc3xe3xg3xe5xe3").await;
    assert_eq!(
        alt_text(game.click(&world.ann, "Undo").await.message()),
        alt_text(&before)
    );
    game.click(&world.ann, "c3").await;
    assert_eq!(
        alt_text(game.command(&world.ann, "undo").await.message()),
        alt_text(&before)
    );
}

#[tokio::test]
async fn in_hotseat_a_rounds_last_move_is_taken_back_with_its_result() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let (most, last) = split_last(FOX_WINS);
    game.type_all(most).await;
    let before = game.board();
    let won = game.tap(last).await;
    game.click(&world.ann, "Undo")
        .await
        .says("taken back")
        .omits("wins")
        .offers(&[]);
    let again = game.shows("Fox to move").await;
    assert_eq!(alt_text(again.says("round 1 of 1")), alt_text(&before));
    assert_eq!(world.recount().await, 0);
    reason(world.ann.click(won.message(), "Undo").await)
        .await
        .says_privately("That round is over");

    game.tap(last).await.says("geese won 0, fox won 1");
    world.ann.command("/foxgeese undo").await;
    game.shows("Fox to move").await;
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn in_a_hotseat_match_that_works_until_the_next_round_has_a_move() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:2").await;
    game.type_all(FOX_WINS).await;
    world.settle().await;
    world.ann.click(&game.boards()[0], "Undo").await;
    game.shows("Fox to move").await;
    world.restart().await;
    game.command(&world.ann, "resume")
        .await
        .says("round 1 of 2")
        .says("Player 2 (fox)")
        .says("level at 0 – 0");
    world.settle().await;

    let won = game.tap(split_last(FOX_WINS).1).await;
    game.shows("round 2 of 2").await.says("1 – 0 to Player 2");
    game.tap("a3-a4").await;
    reason(world.ann.click(won.message(), "Undo").await)
        .await
        .says_privately("That round is over");
    assert_eq!(world.recount().await, 1);
}
