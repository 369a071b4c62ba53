//! A game that only its player sees.

use crate::screens::walk::Walk;

pub async fn private(walk: &Walk) {
    let ann = &walk.ann;
    walk.show_run(ann, "play side:geese level:easy private:true")
        .await;
    walk.show_run(ann, "games").await;
    walk.run(ann, "move move:a3-a4").await;
    walk.show_run(ann, "resign").await;
    walk.show_run(&walk.ben, "review game:1").await;
}
