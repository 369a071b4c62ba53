//! Bars, and the log.

use crate::screens::walk::Walk;
use crate::support::{DM, FOX_WINS};

pub async fn moderation(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let show = async |line: &str| walk.show_run(ann, &format!("/foxgeese-admin {line}")).await;
    let run = async |line: &str| walk.run(ann, &format!("/foxgeese-admin {line}")).await;
    let show_dm = || walk.show("Ben's DM", ben.at(DM).messages().pop().unwrap());
    let check = run("check").await;
    walk.show_press(ann, &check, "log").await;
    show("unbar").await;

    walk.begin("rounds:3").await;
    walk.play(&[ann, ben], FOX_WINS).await;
    run("end game:1").await;
    run("void game:1").await;
    walk.press(ann, &run("reset").await, "reset").await;
    show("bar player:@Ben days:7 reason:1 *2* 3").await;
    show_dm();
    walk.show_run(ben, "open").await;
    walk.show_run(ann, "challenge opponent:@Ben").await;
    walk.close_dms("Cleo");
    show("bar player:@Cleo").await;
    show("unbar").await;
    show("unbar player:@Ben").await;
    show_dm();
    walk.show_press(ann, &check, "log").await;
}
