//! A sprint's rules, its pair, and its ladder in `stats`.

use foxgeese_engine::{Level, best_move};

use crate::screens::walk::Walk;

pub async fn sprint(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.show_run(ann, "rules rules:sprint").await;
    let line = "challenge opponent:@Ben side:geese rules:sprint rounds:2 pace:rapid";
    let challenge = walk.show_run(ann, line).await;
    walk.show_press(ben, &challenge, "accept").await;
    for player in [ann, ben] {
        let round = walk.stored_rounds().await.pop().unwrap();
        let chosen = best_move(&round.history, Level::Hard, 1).unwrap();
        walk.play(&[player], &chosen.to_string()).await;
    }
    let asked = walk.run(ben, "resign").await;
    walk.press(ben, &asked, "resign:round").await;
    walk.show_board("The second round");
    walk.show_run(ann, "review").await;
    walk.run(ben, "resign").await;
    walk.run(ann, "play side:geese level:beginner rules:sprint")
        .await;
    walk.show_run(ann, "resign").await;
    walk.show_run(ann, "stats").await;
}
