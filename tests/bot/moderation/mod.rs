//! Bars, what moderators may do, and the log.

mod bars;
mod log;
mod rights;

use crate::support::*;

const DAY: Duration = Duration::from_hours(24);

/// The sandbox shows the command only to managers, so it is sent as if one had opened it to all.
async fn admin(actor: &Actor, line: &str) -> Reply {
    let line = format!("/foxgeese-admin {line}");
    actor.force_command(&line).await
}

/// Ann bars Ben.
async fn bar_ben(world: &World, options: &str) -> Reply {
    let reply = admin(&world.ann, &format!("bar player:@Ben {options}")).await;
    reply.says_privately(m!(bar_done, player = "Ben"));
    world.settle().await;
    reply
}

async fn open_log(manager: &Actor) -> Reply {
    let check = admin(manager, "check").await;
    manager.click(check.message(), label!(button_log)).await
}

async fn assert_barred(member: &Actor) -> Reply {
    let refused = reason(member.command("/foxgeese open").await).await;
    refused.says_privately(m!(refusal_barred));
    refused
}
