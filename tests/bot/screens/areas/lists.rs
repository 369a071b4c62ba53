//! Games from a set position, and the lists of finished games and of those to watch.

use crate::screens::walk::{LONG_NAMES, Walk};
use crate::support::{FOX_WINS, GEESE_WIN};

pub async fn positions(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let challenge = walk.show_run(ann, "open side:fox position:c3-c4").await;
    walk.show_press(ben, &challenge, "accept").await;
    walk.show_run(ann, "play side:geese level:easy position:a3-a4 d4-d5")
        .await;
    walk.show_run(ann, "hotseat position:a3-a4 d4-d5 a4-a3")
        .await;
    walk.show_run(ann, "hotseat position:a3-a4 d4").await;
    walk.show_run(ann, "open rated:true position:a3-a4").await;
    let over = walk
        .run(ann, &format!("hotseat position:{GEESE_WIN}"))
        .await;
    walk.show("A round that has ended", over);
}

pub async fn lists(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.show_run(ann, "history").await;
    walk.show_run(ann, "games whose:server").await;

    let guest = walk.user(LONG_NAMES[0], "general");
    let line = format!("challenge opponent:{} side:geese rounds:2", guest.mention());
    walk.press(&guest, &walk.run(ann, &line).await, "accept")
        .await;
    walk.play(&[ann], "a3-a4").await;
    walk.run(ann, "draw").await;
    walk.press(&guest, &walk.board(), "accept:draw").await;
    walk.begin("").await;
    walk.play(&[ann], "a3-a4").await;
    walk.run(ben, "resign").await;
    let (opening, last) = FOX_WINS.rsplit_once(' ').unwrap();
    walk.run(ann, &format!("hotseat position:{opening}")).await;
    walk.play(&[ann], last).await;
    walk.run(ann, "play side:geese level:easy").await;
    for line in ["move move:a3-a4", "hint", "resign"] {
        walk.run(ann, &format!("{line} game:4")).await;
    }
    walk.show_run(ann, "history").await;

    for line in ["hotseat", "open", "play side:geese level:easy"] {
        walk.run(ben, line).await;
    }
    walk.show_run(ann, "games whose:server").await;
}
