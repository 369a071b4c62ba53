//! Commands that could mean several games.

use crate::screens::walk::{LONG_NAMES, Walk};

pub async fn which_game(walk: &Walk) {
    let ann = &walk.ann;
    for name in LONG_NAMES {
        let open = walk.run(ann, "open side:geese rated:false").await;
        walk.press(&walk.user(name, "general"), &open, "accept")
            .await;
    }
    walk.show_suggestions(ann, "move move:c3").await;
    for line in ["resume", "draw", "resign", "hint", "move move:c3-c5"] {
        walk.show_run(ann, line).await;
    }
    let question = walk.show_run(ann, "move move:c3 up").await;
    walk.show_press(ann, &question, "choice:1").await;
    walk.run(ann, "move move:c3-c4").await;
    walk.show_run(ann, "undo").await;

    for _ in 0..7 {
        walk.run(ann, "hotseat").await;
    }
    walk.show_run(ann, "resume").await;

    for game in [3, 4] {
        walk.run(ann, &format!("move move:a3-a4 game:{game}")).await;
        walk.run(ann, &format!("resign game:{game}")).await;
    }
    walk.show_run(&ann.at("games"), "review").await;
}
