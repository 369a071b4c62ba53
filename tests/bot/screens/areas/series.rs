//! Setting up a night that repeats, and how it ends.

use foxgeese_sandbox::Role;

use crate::screens::walk::Walk;
use crate::support::{Duration, Permissions, minutes};

pub async fn series(walk: &Walk) {
    let ann = &walk.ann;
    let (set, create) = (
        "/foxgeese-admin settings",
        "tournament create name:Friday Cup format:arena",
    );
    walk.add_role("Club", Role::new("Games").mentionable());
    walk.show_run(ann, &format!("{create} starts:2 hours repeat:daily"))
        .await;
    walk.show_suggestions(ann, &format!("{set} timezone:berl"))
        .await;
    walk.show_run(ann, &format!("{set} timezone:Atlantis"))
        .await;
    walk.show_run(ann, &format!("{set} announce-role:@everyone"))
        .await;
    walk.show_run(
        ann,
        &format!("{set} timezone:Berlin announce-role:@Games puzzle-hour:9"),
    )
    .await;
    for typed in ["19:00", "2027-01-15", "3/4 19:00"] {
        walk.show_suggestions(ann, &format!("{create} starts:{typed}"))
            .await;
    }

    walk.show_run(ann, &format!("{create} starts:friday 7pm repeat:weekly"))
        .await;
    for answer in ["cancel", "cancel-all"] {
        let question = walk.run(ann, "tournament cancel").await;
        walk.show("The question", question.clone());
        walk.show_press(ann, &question, answer).await;
    }

    walk.run(
        ann,
        "tournament create name:Friday Cup format:swiss starts:13:30 repeat:daily",
    )
    .await;
    walk.pass(minutes(26)).await;
    walk.show_board("The invitation");
    for wait in [
        minutes(5),
        Duration::from_hours(24),
        Duration::from_hours(24),
    ] {
        walk.pass(wait).await;
    }
    walk.show("It stops", walk.dms("Ann").pop().unwrap());

    walk.edit_role("Club", "Games", |role| role.mentionable = false);
    walk.set_bot_permissions(
        "general",
        Permissions::MEMBER - Permissions::MENTION_EVERYONE,
    );
    walk.show_run(ann, "/foxgeese-admin check").await;
    walk.delete_role("Club", "Games");
    walk.show_run(ann, "/foxgeese-admin check").await;
}
