//! Games with one account in them.

use crate::one_tap::MANY_MOVES;
use crate::screens::walk::{Walk, button_id};
use crate::support::{BEFORE_A_CHAIN, FOX_GETS_BEHIND, FOX_WINS, GEESE_WIN, by_side};

pub async fn solo(walk: &Walk) {
    let ann = &walk.ann;
    let (geese, fox) = by_side(FOX_WINS);
    walk.stage.script(&geese);
    walk.stage.hold_computer(true);
    walk.show_run(ann, "play side:fox level:easy").await;

    walk.show_run(ann, "move move:d4-d5").await;
    walk.stage.hold_computer(false);
    walk.computer_done().await;
    let board = walk.show_board("The fox may jump");
    walk.show_press(ann, &board, "more").await;
    walk.show_suggestions(ann, "move move:").await;
    for illegal in ["?", "d4-e5", "d4-d3", "d4-d7", "d4xd6", "c3-c4", "a1-a2"] {
        walk.show_run(ann, &format!("move move:{illegal}")).await;
    }
    walk.show("The fox wins", walk.play(&[ann], &fox.join(" ")).await);
    walk.show_run(ann, "leaderboard board:computer").await;

    walk.run(ann, "play side:geese level:hard").await;
    let hint = walk.show_run(ann, "hint").await;
    walk.show_board("After a hint");
    walk.press(ann, &hint, "move").await;
    walk.computer_done().await;
    walk.run(&ann.at("games"), "open").await;
    let question = walk.show_run(ann, "draw").await;
    walk.press(ann, &question, "draw").await;
    walk.computer_done().await;
    walk.show_board("The computer declines a draw");
    walk.show_run(ann, "resign game:2").await;
    walk.show_run(ann, "stats").await;

    walk.run(ann, "play side:geese level:medium").await;
    let question = walk.menu(ann, "ask-abandon").await;
    walk.show_press(ann, &question, "abandon").await;
    walk.show_board("Abandoned");
}

pub async fn levels(walk: &Walk) {
    let ann = &walk.ann;
    let (geese, fox) = by_side(FOX_WINS);
    walk.stage.script(&geese);
    walk.run(ann, "play side:fox level:tough").await;
    let won = walk.show("A win", walk.play(&[ann], &fox.join(" ")).await);

    let (geese, fox) = by_side(FOX_GETS_BEHIND);
    walk.stage.script(&geese);
    walk.show_press(ann, &won, "next-level").await;
    let offer = walk.play(&[ann], &fox.join(" ")).await;
    walk.show("The computer offers a draw", offer);
}

pub async fn hotseat(walk: &Walk) {
    let ann = &walk.ann;
    walk.show_run(ann, "hotseat rules:fifteen").await;
    walk.show_run(ann, "games").await;
    walk.show_press(ann, &walk.board(), "more").await;
    walk.menu(ann, "ask-resign").await;
    let question = walk.menu(ann, "ask-draw").await;
    walk.press(ann, &question, "draw").await;

    walk.run(ann, "hotseat").await;
    for illegal in ["d4-d5", "a5-a4", "c3-c5", "d7", "a3-a2"] {
        walk.show_run(ann, &format!("move move:{illegal}")).await;
    }
    let result = walk.show("The geese win", walk.play(&[ann], GEESE_WIN).await);
    walk.show_run(ann, "stats").await;
    walk.show_press(ann, &result, "undo-loss").await;
}

pub async fn one_tap(walk: &Walk) {
    let ann = &walk.ann;
    walk.run(ann, "hotseat").await;
    let crowded = walk.show("A crowded turn", walk.play(&[ann], MANY_MOVES).await);
    walk.show_press(ann, &crowded, "pick:rest").await;
    walk.menu(ann, "one-tap:off").await;
    let geese = walk.show_board("A button for each goose");
    walk.show_press(ann, &geese, "pick:d4").await;
    walk.show_run(ann, "settings danger:true text-board:true")
        .await;
    walk.menu(ann, "one-tap:on").await;
    walk.show("In text", walk.play(&[ann], "d4-d5").await);
    walk.show("A capture", walk.play(&[ann], "d7-d6 a3-a4 d6xd4").await);
}

pub async fn chains(walk: &Walk) {
    let ann = &walk.ann;
    // The dice decide who begins, and these moves need the geese to.
    while button_id(&walk.run(ann, "hotseat rules:fifteen").await, "hop:a4").is_none() {}
    let moves = "g4-f4 d4-c5 f4-e4 c5-d6 g3-f4 d6-d7 c3-c4 d7-d6 e4-e5 d6-e6 a3-b4";
    walk.show_press(ann, &walk.play(&[ann], moves).await, "hop:e6:s")
        .await;

    walk.run(ann, "hotseat rules:seventeen").await;
    let board = walk.show("The fox must jump", walk.play(&[ann], BEFORE_A_CHAIN).await);
    walk.show_suggestions(ann, "move move:").await;
    walk.show_run(ann, "move move:c5-c6").await;
    walk.show_press(ann, &board, "hop:c5:s").await;
    walk.show_run(ann, "move move:c5xc3xe3xg3xe5xe3").await;
}
