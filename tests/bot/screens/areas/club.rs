//! What a home channel gets unasked, and what managers are told of it.

use crate::club::{add_champion_role, end_month};
use crate::screens::walk::{LONG_NAMES, Walk};
use crate::support::{Permissions, Route, TEN_PLIES, minutes};

pub async fn club(walk: &Walk) {
    let ann = &walk.ann;
    let set = async |options: &str| {
        walk.show_run(ann, &format!("/foxgeese-admin settings {options}"))
            .await
    };
    walk.show_run(ann, "leaderboard period:last-month").await;
    set("champion-role:@everyone").await;
    set("puzzle-hour:9").await;
    add_champion_role(walk);
    walk.fail_next(Route::Guilds, 3, foxgeese_sandbox::Fault::ServerError);
    set("champion-role:@Champion").await;
    let asked = set("champion-role:@Champion").await;
    walk.grant_bot("Club", Permissions::empty());
    walk.show_press(ann, &asked, "role:new").await;
    walk.grant_bot("Club", Permissions::MANAGE_ROLES);
    let asked = set("channel:#general champion-role:@Champion").await;
    let vouch = format!("role:{}", walk.role_id("Club", "Champion"));
    walk.show_press(ann, &asked, &vouch).await;
    walk.show_board("The daily post");
    walk.run(ann, "/foxgeese-admin settings clear:puzzle-hour")
        .await;

    let [first, second] = LONG_NAMES.map(|name| walk.user(name, "general"));
    for winner in [&first, &second, &walk.ben] {
        let open = walk.run(winner, "open side:geese").await;
        walk.press(ann, &open, "accept").await;
        walk.play(&[winner, ann], TEN_PLIES).await;
        walk.run(ann, "resign").await;
    }
    finish_month(walk).await;
    let podium = walk.show_board("The podium");
    walk.show_press(ann, &podium, "last-month").await;
    walk.show_run(&first, "stats").await;

    walk.begin("").await;
    walk.play(&[ann, &walk.ben], TEN_PLIES).await;
    walk.run(ann, "draw").await;
    walk.press(&walk.ben, &walk.board(), "accept:draw").await;
    finish_month(walk).await;
    walk.show_board("A month without a champion");

    walk.grant_bot("Club", Permissions::empty());
    set("channel:#quiet puzzle-hour:9").await;
    walk.delete_place("quiet");
    walk.delete_role("Club", "Champion");
    walk.show_run(ann, "/foxgeese-admin check").await;
}

/// The notices of results come first, so that the podium is the newest message.
async fn finish_month(walk: &Walk) {
    walk.pass(minutes(5)).await;
    end_month(walk).await;
}
