use std::collections::BTreeSet;

use foxgeese_sandbox::{Permissions, Server};
use serde_json::{Value, json};

use crate::bot::{Answer, Bot, config, message_route, says, text};

impl Bot {
    pub async fn start_thread(&self, place: &str, name: &str) -> Answer {
        let route = format!("POST channels/{}/threads", self.sandbox.place_id(place));
        self.call(&route, json!({ "name": name, "type": 11 })).await
    }

    async fn add_member(&self, thread: &str, user: &str) -> Answer {
        let (thread, user) = (self.sandbox.place_id(thread), self.sandbox.user_id(user));
        self.ask(&format!("PUT channels/{thread}/thread-members/{user}"))
            .await
    }
}

#[tokio::test]
async fn a_thread_from_a_message_takes_its_id_and_is_started_once() {
    let mut bot = Bot::start().await;
    bot.post("general", says("Round 1")).await.ok();
    let starter = bot.last("general");
    let start = message_route("POST", &starter) + "/threads";
    let body = json!({ "name": "Ann v Ben", "auto_archive_duration": 4320 });
    let thread = bot.call(&start, body.clone()).await.ok();
    assert_eq!(thread["id"], json!(starter.id));
    assert_eq!(thread["parent_id"], json!(starter.channel));
    assert_eq!(thread["thread_metadata"]["auto_archive_duration"], 4320);
    assert_eq!(bot.call(&start, body).await.code(), 160_004);
    assert_eq!(bot.sandbox.threads("general").len(), 1);
    assert_eq!(
        bot.ask(&message_route("GET", &starter)).await.ok()["thread"],
        thread
    );

    bot.sandbox.delete_message(starter.id);
    let heard = bot.hears("Ben", "Ann v Ben", "/quiz help").await;
    assert_eq!(heard["channel"], thread);
    bot.callback(&heard, 4, says("here")).await.ok();
    assert_eq!(bot.last("Ann v Ben").channel, starter.id);
    assert_eq!(bot.sandbox.violations(), []);
}

#[tokio::test]
async fn only_a_thread_without_a_message_is_announced_in_its_channel() {
    let bot = Bot::start().await;
    bot.post("general", says("Round 1")).await.ok();
    let start = message_route("POST", &bot.last("general")) + "/threads";
    bot.call(&start, json!({ "name": "quiet" })).await.ok();
    assert_eq!(bot.sandbox.messages("general").len(), 1);

    bot.start_thread("general", "Table 1").await.ok();
    assert_eq!(bot.sandbox.messages("general").len(), 2);
    let notice = message_route("GET", &bot.last("general"));
    let notice = bot.ask(&notice).await.ok();
    assert_eq!(notice["type"], 18);
    assert_eq!(notice["content"], "Table 1");
}

#[tokio::test]
async fn a_thread_without_a_message_is_new_each_time() {
    let bot = Bot::start().await;
    for _ in 0..2 {
        bot.start_thread("general", "same").await.ok();
    }
    let threads = bot.sandbox.threads("general");
    bot.post(&threads[0].place(), says("older")).await.ok();
    bot.post("same", says("newer")).await.ok();
    assert_eq!(bot.last(&threads[0].place()).content, "older");
    assert_eq!(bot.last(&threads[1].place()).content, "newer");

    let archive = format!("PATCH channels/{}", threads[0].id);
    bot.call(&archive, json!({ "archived": true })).await.ok();
    assert_eq!(
        bot.call(&archive, json!({ "name": "a" })).await.code(),
        50083
    );
    let list = format!(
        "GET guilds/{}/threads/active",
        bot.sandbox.server_id("Club")
    );
    let active = bot.ask(&list).await.ok()["threads"].take();
    let names: Vec<_> = active
        .as_array()
        .unwrap()
        .iter()
        .map(|it| text(&it["name"]))
        .collect();
    assert_eq!(names, ["same", "aside"]);
}

#[tokio::test]
async fn members_are_added_by_the_route_or_a_mention() {
    let bot = Bot::start().await;
    bot.start_thread("general", "game").await.ok();
    let [ann, ben] = ["Ann", "Ben"].map(|name| bot.sandbox.user_id(name));
    assert_eq!(bot.add_member("game", "Ann").await.status, 204);
    bot.post("game", says(&format!("<@{ben}>"))).await.ok();
    assert_eq!(
        bot.sandbox.threads("general")[0].members,
        BTreeSet::from([ann, ben])
    );

    bot.sandbox
        .set_permissions("Cleo May", "general", Permissions::empty());
    assert_eq!(bot.add_member("game", "Cleo May").await.code(), 50001);
    bot.sandbox.leave("Club", "Ben");
    assert_eq!(bot.add_member("game", "Ben").await.code(), 10007);
    assert_eq!(
        bot.sandbox.threads("general")[0].members,
        BTreeSet::from([ann])
    );
    bot.sandbox.archive("game");
    assert_eq!(bot.add_member("game", "Ann").await.code(), 50083);
    let muted = Permissions::MEMBER - Permissions::SEND_MESSAGES_IN_THREADS;
    bot.sandbox.set_bot_permissions("general", muted);
    assert_eq!(bot.add_member("game", "Ann").await.code(), 50013);
    assert_eq!(bot.sandbox.violations(), []);
}

#[tokio::test]
async fn a_thread_needs_a_text_channel_the_permission_and_room() {
    let bot = Bot::start_in(config().server(Server::new("Forum").forum_post("post"))).await;
    for place in ["aside", "post"] {
        assert_eq!(bot.start_thread(place, "a").await.code(), 50024);
    }
    let lacking = Permissions::MEMBER - Permissions::CREATE_PUBLIC_THREADS;
    bot.sandbox.set_bot_permissions("general", lacking);
    assert_eq!(bot.start_thread("general", "a").await.code(), 50013);
    bot.sandbox
        .set_bot_permissions("general", Permissions::MEMBER);
    bot.sandbox.cap_threads(2);
    bot.start_thread("general", "a").await.ok();
    assert_eq!(bot.start_thread("general", "b").await.code(), 160_006);
    bot.sandbox.archive("a");
    bot.start_thread("general", "b").await.ok();
    bot.sandbox.delete_place("b");
    assert_eq!(bot.sandbox.threads("general").len(), 1);
    assert_eq!(bot.sandbox.violations(), []);
}

#[tokio::test]
async fn a_bad_thread_is_the_bots_fault() {
    let bot = Bot::start().await;
    let start = format!("POST channels/{}/threads", bot.sandbox.place_id("general"));
    let recipient = json!({ "recipient_id": bot.sandbox.user_id("Ben") });
    let dm = bot.call("POST users/@me/channels", recipient).await.ok();
    let in_dm = format!("POST channels/{}/threads", text(&dm["id"]));
    let bad: [(&str, Value, u64); 6] = [
        (&start, json!({ "type": 11 }), 50035),
        (&start, json!({ "type": 11, "name": " " }), 50035),
        (
            &start,
            json!({ "type": 11, "name": "é".repeat(101) }),
            50035,
        ),
        (
            &start,
            json!({ "type": 11, "name": "a", "auto_archive_duration": 61 }),
            50035,
        ),
        (&start, json!({ "name": "private" }), 50013),
        (&in_dm, json!({ "type": 11, "name": "a" }), 50003),
    ];
    for (route, body, code) in &bad {
        assert_eq!(bot.call(route, body.clone()).await.code(), *code, "{body}");
    }
    assert_eq!(bot.sandbox.violations().len(), bad.len());
    assert_eq!(bot.sandbox.threads("general"), []);
    bot.start_thread("general", &"é".repeat(100)).await.ok();
}
