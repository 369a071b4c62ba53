//! What a server gets unasked: the daily post, each month's podium, and the champion's role.

mod champion_role;
mod crashes;
mod daily_post;
mod seasons;

use foxgeese::basics::{Month, Timestamp};
use foxgeese_sandbox::Role;

use crate::support::*;

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

/// Ann and the bot may both give the role `Champion`.
pub fn add_champion_role(world: &World) {
    world.add_role("Club", Role::new("Champion"));
    world.grant("Club", "Ann", Permissions::MANAGE_ROLES);
    world.grant_bot("Club", Permissions::MANAGE_ROLES);
}

async fn set(world: &World, options: &str) -> Reply {
    let line = format!("/foxgeese-admin settings {options}");
    world.ann.command(&line).await
}

/// Answers the question about a role, if it is asked, with "Use this role".
async fn set_and_vouch(world: &World, options: &str) -> Reply {
    let reply = set(world, options).await;
    match reply.message().button(label!(button_use_role)) {
        Some(_) => {
            world
                .ann
                .click(reply.message(), label!(button_use_role))
                .await
        }
        None => reply,
    }
}

async fn check(world: &World) -> Reply {
    let reply = world.ann.command("/foxgeese-admin check").await;
    world.settle().await;
    reply
}

/// Moves the clock to the first moment of the next month.
pub async fn end_month(world: &World) {
    let now = Timestamp::from(world.stage.now());
    world.pass(Month::of(now).next().start().since(now)).await;
}

fn posts_with(world: &World, channel: &str, button: &str) -> Vec<Message> {
    let mut messages = world.messages(channel);
    messages.retain(|message| message.button(button).is_some());
    messages
}

fn daily_posts(world: &World, channel: &str) -> Vec<Message> {
    posts_with(world, channel, label!(button_try_puzzle))
}

fn podiums(world: &World, channel: &str) -> Vec<Message> {
    posts_with(world, channel, label!(button_last_month))
}

#[track_caller]
fn only(mut posts: Vec<Message>) -> Message {
    assert_eq!(posts.len(), 1, "{posts:?}");
    posts.remove(0)
}

async fn delete_data(player: &Actor) {
    let page = player.command("/foxgeese privacy").await;
    let asked = player
        .click(page.message(), label!(button_delete_data))
        .await;
    let deleted = player.click(asked.message(), label!(button_confirm)).await;
    deleted.says(m!(privacy_deleted));
}
