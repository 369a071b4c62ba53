//! The analysis board, and the deterrent.

use foxgeese_engine::coach::{Goal, Puzzle};

use crate::screens::walk::Walk;
use crate::support::{BEFORE_A_CHAIN, GEESE_WIN};

pub async fn analysis(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let mut board = walk.show_run(ann, "analyse").await;
    for tap in ["hop:e3:n", "more:medium"] {
        board = walk.show_press(ann, &board, tap).await;
    }
    let moves = walk.press(ann, &board, "look").await;
    walk.press(ann, &moves, "best").await;
    walk.show_press(ann, &moves, "best").await;

    walk.run(ann, "hotseat").await;
    walk.play(&[ann], GEESE_WIN).await;
    let end = walk.show_run(ann, "analyse game:1").await;
    walk.show_press(ann, &end, "more").await;
    board = walk.show_press(ann, &end, "go:24").await;
    for plies in (19..24).rev() {
        board = walk.press(ann, &board, &format!("go:{plies}")).await;
    }
    board = walk.show_press(ann, &board, "go:18").await;
    board = walk.press(ann, &board, "best").await;
    walk.show_press(ann, &board, "more").await;

    let is_long_trap = |puzzle: &Puzzle| (puzzle.goal, puzzle.moves) == (Goal::TrapFox, 4);
    let trap = (20_808..).map(Puzzle::daily).find(is_long_trap).unwrap();
    let line = format!("analyse position:{}", trap.position);
    walk.show("A forced win", walk.run(ann, &line).await);
    for rule_set in ["fifteen", "seventeen"] {
        let line = format!("analyse rules:{rule_set} position:{BEFORE_A_CHAIN}");
        walk.show_press(ann, &walk.run(ann, &line).await, "hop:c5:s")
            .await;
    }

    let line = "analyse rules:seventeen position:F../G.G/G.G.G.G/.G.G.G./G.G.G.G/.../GGG g 0";
    walk.show("Five rows of buttons", walk.run(ann, line).await);

    board = walk.run(ben, "analyse").await;
    for tap in ["hop:a3:n", "more"] {
        board = walk.press(ben, &board, tap).await;
    }
    walk.run(ben, "play side:geese level:easy").await;
    walk.play(&[ben], "a3-a4").await;
    let question = walk.show_press(ben, &board, "play-on:fox").await;
    walk.show_press(ben, &question, "assist").await;
}
