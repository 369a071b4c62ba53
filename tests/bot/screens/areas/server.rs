//! A server with a home channel and threads.

use foxgeese_sandbox::Fault;

use crate::screens::walk::{LONG_NAMES, Walk};
use crate::support::Permissions;

pub async fn home(walk: &Walk) {
    let ann = &walk.ann;
    let (check, on) = (
        "/foxgeese-admin check",
        "/foxgeese-admin settings threads:true",
    );
    walk.show_run(&ann.at("thread"), on).await;
    let lacking = Permissions::ATTACH_FILES | Permissions::CREATE_PUBLIC_THREADS;
    walk.set_bot_permissions("games", Permissions::MEMBER - lacking);
    walk.set_permissions("Cleo", "games", Permissions::empty());
    walk.show_run(ann, "/foxgeese-admin settings channel:#games")
        .await;
    walk.show_run(ann, "/foxgeese-admin settings channel:#general")
        .await;

    let [host, guest] = LONG_NAMES.map(|name| walk.user(name, "quiet"));
    walk.show_run(&host, "open side:geese").await;
    let challenge = walk.board();
    walk.show_press(&guest.at("general"), &challenge, "accept")
        .await;
    walk.show_board("Once the thread is there");
    walk.show_run(&host, "move move:a3-a4").await;
    walk.show_run(&guest, "resume").await;
    walk.run(&guest, "resign").await;
    walk.show_board("At the end");

    walk.run(ann, "/foxgeese-admin settings channel:#games")
        .await;
    walk.fail_in("games", Fault::Unavailable);
    walk.show("Discord fails", walk.run(ann, check).await);
    walk.stop_failing();
    walk.delete_place("games");
    walk.show("The home has been deleted", walk.run(ann, check).await);
}
