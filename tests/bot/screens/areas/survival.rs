//! Holding out as the fox against hard, and the ladder in `stats`.

use crate::screens::walk::Walk;
use crate::support::{FOX_WINS, by_side};

pub async fn survival(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let (geese, fox) = by_side(FOX_WINS);
    let hold_out = async |player, moves: usize| {
        walk.stage.script(&geese[..geese.len().min(moves + 1)]);
        walk.run(player, "play side:fox level:hard").await;
        walk.computer_done().await;
        walk.play(&[player], &fox[..moves].join(" ")).await
    };
    walk.show_run(ann, "leaderboard board:survival").await;
    for moves in [2, 1] {
        hold_out(ann, moves).await;
        walk.show_run(ann, "resign").await;
    }
    hold_out(ben, 3).await;
    walk.run(ben, "resign").await;
    walk.show("A win", hold_out(ann, fox.len()).await);
    hold_out(ann, 1).await;
    walk.run(ann, "hint").await;
    walk.show_run(ann, "resign").await;
    walk.show_run(ann, "leaderboard board:survival").await;
    walk.show_run(ann, "stats").await;
}
