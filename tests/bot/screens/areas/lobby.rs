//! The lobby, and quick games.

use crate::screens::walk::Walk;
use crate::support::{DM, Duration, minutes};

pub async fn lobby(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let lobby = walk.show_run(ann, "help").await;
    for button in ["solo", "challenge"] {
        walk.show_press(ann, &lobby, button).await;
    }
    let commands = walk.show_press(ann, &lobby, "commands").await;
    walk.show_press(ann, &commands, "more-commands").await;
    walk.run(ann, "play side:geese level:easy").await;
    walk.show_run(ann, "help").await;
    walk.show_run(ann, "resign").await;

    let challenge = walk.show_press(ann, &lobby, "quick").await;
    walk.run(cleo, "settings notify:dm").await;
    walk.press(cleo, &challenge, "alerts").await;
    walk.show_press(ben, &challenge, "alerts").await;
    walk.pass(Duration::from_secs(3)).await;
    walk.show("An alert by DM", walk.dms("Cleo").remove(0));
    let alert = walk.show_board("An alert");
    walk.show_press(ben, &alert, "no-alerts").await;
    walk.pass(minutes(5)).await;
    walk.show_press(ben, &alert, "quick").await;

    let settings = walk.run(ann, "settings").await;
    let values = ann.select(&settings, "fg1:setting:notify:ping").await;
    walk.show("A setting is opened", values.message().clone());

    let alone = ann.at(DM);
    walk.show_press(&alone, &walk.run(&alone, "help").await, "quick")
        .await;
}
