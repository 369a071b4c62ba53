use std::fs;

use foxgeese_sandbox::{Id, Permissions, Role, Sandbox, Server, StartError};
use serde_json::json;

use crate::bot::{Bot, buttons, config, message_route, says};

#[tokio::test]
async fn messages_and_pictures_outlive_a_restart_and_damage_costs_one_message() {
    let directory = tempfile::tempdir().unwrap();
    let saved = || config().transcript(directory.path());
    let bot = Bot::start_in(saved()).await;
    bot.upload(
        &bot.post_route("general"),
        json!({ "components": [buttons(&["Go"])] }),
        "a.png",
    )
    .await
    .ok();
    let kept = bot.last("general");
    bot.upload(&bot.post_route("general"), says("deleted"), "b.png")
        .await
        .ok();
    bot.call(&message_route("DELETE", &bot.last("general")), json!(null))
        .await
        .ok();
    bot.upload(&bot.post_route("general"), says("damaged"), "c.png")
        .await
        .ok();
    fs::write(
        directory
            .path()
            .join(format!("{}.json", bot.last("general").id)),
        "{",
    )
    .unwrap();
    drop(bot);
    // As if the clock had gone back since the last run.
    let last_id = Id::from(1 << 62);
    fs::write(directory.path().join("last.id"), last_id.to_string()).unwrap();

    let bot = Bot::start_in(saved()).await;
    assert_eq!(bot.sandbox.messages("general"), [kept]);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 3);
    bot.post("general", says("new")).await.ok();
    assert!(bot.last("general").id > last_id);
}

#[tokio::test]
async fn the_transcript_is_bounded_and_keeps_what_is_still_edited() {
    let directory = tempfile::tempdir().unwrap();
    let bot = Bot::start_in(config().transcript(directory.path())).await;
    bot.post("general", says("live")).await.ok();
    let live = bot.last("general");
    for number in 0..510 {
        bot.post("general", says("filler")).await.ok();
        if number == 400 {
            bot.call(&message_route("PATCH", &live), says("still live"))
                .await
                .ok();
        }
    }
    assert_eq!(bot.sandbox.messages("general")[0].content, "still live");
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 501);
}

#[tokio::test]
async fn an_unusable_directory_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Sandbox::start(config().transcript(file.path()))
        .await
        .err()
        .unwrap();
    assert!(matches!(error, StartError::Transcript { path, .. } if path == file.path()));
}

#[tokio::test]
async fn threads_and_roles_outlive_a_restart() {
    let directory = tempfile::tempdir().unwrap();
    let hall = Server::new("Hall").grant_bot(Permissions::MANAGE_ROLES);
    let saved = config()
        .server(hall.role(Role::new("Champion")))
        .transcript(directory.path());
    let bot = Bot::start_in(saved.clone()).await;
    let (hall, ben) = (bot.sandbox.server_id("Hall"), bot.sandbox.user_id("Ben"));
    let role = bot.sandbox.role_id("Hall", "Champion");
    bot.ask(&format!("PUT guilds/{hall}/members/{ben}/roles/{role}"))
        .await
        .ok();
    bot.start_thread("general", "game").await.ok();
    bot.post("game", says(&format!("<@{ben}>"))).await.ok();
    let threads = bot.sandbox.threads("general");
    drop(bot);

    let bot = Bot::start_in(saved).await;
    assert_eq!(bot.sandbox.threads("general"), threads);
    assert_eq!(bot.last("game").pinged, [ben]);
    assert_eq!(bot.sandbox.holders("Hall", "Champion"), ["Ben"]);
}
