//! A manager's exports.

use crate::screens::walk::Walk;
use crate::support::Permissions;

pub async fn export(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.run(&ben.at("quiet"), "hotseat").await;
    walk.set_permissions("Ann", "quiet", Permissions::empty());
    walk.run(ann, "tournament create name:1 format:swiss").await;
    for what in ["games", "leaderboard", "tournament"] {
        let line = format!("/foxgeese-admin export what:{what}");
        walk.show_run(ann, &line).await;
    }
}
