use foxgeese_sandbox::Permissions;
use serde_json::{Value, json};

use crate::bot::{Bot, PNG, buttons, client, message_route, says, text};

#[tokio::test]
async fn each_limit_holds_exactly() {
    let bot = Bot::start().await;
    fn long(length: usize) -> String {
        "é".repeat(length)
    }
    fn row(components: Value) -> Value {
        json!({ "components": [{ "type": 1, "components": components }] })
    }
    fn button(number: usize) -> Value {
        json!({ "type": 2, "style": 2, "label": "x", "custom_id": number.to_string() })
    }
    type Sized = fn(usize) -> Value;
    let limits: [(usize, Sized); 10] = [
        (2000, |n| says(&long(n))),
        (256, |n| json!({ "embeds": [{ "title": long(n) }] })),
        (4096, |n| json!({ "embeds": [{ "description": long(n) }] })),
        (
            6000,
            |n| json!({ "embeds": [{ "description": long(3000) }, { "description": long(n - 3000) }] }),
        ),
        (
            25,
            |n| json!({ "embeds": [{ "fields": vec![json!({ "name": "a", "value": "b" }); n] }] }),
        ),
        (
            5,
            |n| json!({ "components": (0..n).map(|id| buttons(&[&id.to_string()])).collect::<Value>() }),
        ),
        (5, |n| row((0..n).map(button).collect())),
        (80, |n| {
            row(json!([{ "type": 2, "style": 2, "label": long(n), "custom_id": "a" }]))
        }),
        (100, |n| {
            row(json!([{ "type": 2, "style": 2, "label": "a", "custom_id": long(n) }]))
        }),
        (25, |n| {
            let options: Value = (0..n)
                .map(|n| json!({ "label": "a", "value": n.to_string() }))
                .collect();
            row(json!([{ "type": 3, "custom_id": "a", "options": options }]))
        }),
    ];
    for (limit, sized) in limits {
        bot.post("general", sized(limit)).await.ok();
        assert_eq!(
            bot.post("general", sized(limit + 1)).await.code(),
            50035,
            "{limit}"
        );
    }
    assert_eq!(bot.sandbox.violations().len(), limits.len());
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let bot = Bot::start().await;
    let row = |components| json!({ "components": [{ "type": 1, "components": components }] });
    for (body, code) in [
        (says(" "), 50006),
        (
            json!({ "components": [buttons(&["a"]), buttons(&["a"])] }),
            50035,
        ),
        (
            row(json!([{ "type": 2, "style": 2, "custom_id": "a" }])),
            50035,
        ),
        (
            row(json!([{ "type": 2, "style": 2, "custom_id": "a", "emoji": { "name": "·" } }])),
            50035,
        ),
        (
            row(
                json!([{ "type": 2, "style": 5, "label": "a", "custom_id": "a", "url": "https://a.test" }]),
            ),
            50035,
        ),
        (
            row(json!([{ "type": 3, "custom_id": "a", "options": [] }])),
            50035,
        ),
        (
            json!({ "content": "a", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
            50035,
        ),
        (json!({ "content": 7 }), 50035),
    ] {
        assert_eq!(
            bot.post("general", body.clone()).await.code(),
            code,
            "{body}"
        );
    }
    assert_eq!(bot.sandbox.messages("general"), []);
}

#[tokio::test]
async fn attachments_are_kept_appended_or_replaced_as_on_discord() {
    let bot = Bot::start().await;
    let showing = |name: &str| {
        json!({
            "embeds": [{ "image": { "url": format!("attachment://{name}") } }],
            "attachments": [{ "id": 0, "filename": name, "description": "alt" }],
        })
    };
    let names = || {
        bot.last("general")
            .files
            .into_iter()
            .map(|file| file.name)
            .collect::<Vec<_>>()
    };

    let posted = bot
        .upload(&bot.post_route("general"), showing("a.png"), "a.png")
        .await
        .ok();
    assert_eq!(posted["attachments"], json!([]));
    let served = client()
        .get(text(&posted["embeds"][0]["image"]["url"]))
        .send()
        .await
        .unwrap();
    assert_eq!(served.bytes().await.unwrap(), PNG);
    let picture = bot.last("general").picture().cloned().unwrap();
    assert_eq!(
        (&*picture.description, picture.dimensions),
        ("alt", Some((800, 600)))
    );

    let edit = message_route("PATCH", &bot.last("general"));
    bot.upload(&edit, says("no list"), "b.png").await.ok();
    assert_eq!(names(), ["a.png", "b.png"]);
    bot.upload(&edit, showing("c.png"), "c.png").await.ok();
    assert_eq!(names(), ["c.png"]);
    assert_eq!(bot.sandbox.violations(), []);

    bot.call(&edit, json!({ "attachments": [] })).await.ok();
    assert!(names().is_empty());
    assert!(bot.sandbox.violations()[0].0.contains("c.png"));
}

#[tokio::test]
async fn only_allowed_mentions_in_new_content_ping() {
    let bot = Bot::start().await;
    let [ann, ben, cleo] = ["Ann", "Ben", "Cleo May"].map(|name| bot.sandbox.user_id(name));
    let both = format!("<@{ann}> <@!{ben}>");
    for (body, pinged) in [
        (says(&both), vec![ann, ben]),
        (says("@everyone"), vec![ann, ben, cleo]),
        (
            json!({ "content": both, "allowed_mentions": { "users": [ben] } }),
            vec![ben],
        ),
        (
            json!({ "content": format!("@everyone {both}"), "allowed_mentions": {} }),
            vec![],
        ),
        (json!({ "embeds": [{ "description": both }] }), vec![]),
    ] {
        bot.post("general", body.clone()).await.ok();
        assert_eq!(bot.last("general").pinged, pinged, "{body}");
    }
    bot.call(&message_route("PATCH", &bot.last("general")), says(&both))
        .await
        .ok();
    assert_eq!(bot.last("general").pinged, []);
}

#[tokio::test]
async fn an_enforced_nonce_makes_a_post_safe_to_repeat() {
    let bot = Bot::start().await;
    let post = |enforce| json!({ "content": "a", "nonce": "n", "enforce_nonce": enforce });
    let first = bot.post("general", post(true)).await.ok();
    assert_eq!(
        bot.post("general", post(true)).await.ok()["id"],
        first["id"]
    );
    assert_ne!(
        bot.post("general", post(false)).await.ok()["id"],
        first["id"]
    );
}

#[tokio::test]
async fn the_nonce_of_a_deleted_message_gives_unknown_message() {
    let bot = Bot::start().await;
    let post = || json!({ "content": "a", "nonce": "n", "enforce_nonce": true });
    bot.post("general", post()).await.ok();
    bot.sandbox.delete_message(bot.last("general").id);
    assert_eq!(bot.post("general", post()).await.code(), 10008);
    bot.sandbox.expire_nonces();
    bot.post("general", post()).await.ok();
}

#[tokio::test]
async fn a_server_with_limited_uploads_takes_only_text() {
    let bot = Bot::start().await;
    bot.sandbox.limit_uploads("Club", true);
    let route = bot.post_route("general");
    let refused = bot.upload(&route, says("a"), "board.png").await;
    assert_eq!((refused.status, refused.code()), (403, 400_001));
    bot.post("general", says("a")).await.ok();
}

#[tokio::test]
async fn a_post_can_be_found_in_the_history_once_its_nonce_has_expired() {
    let bot = Bot::start().await;
    let post = |content| json!({ "content": content, "nonce": "day 1", "enforce_nonce": true });
    let first = bot.post("general", post("a")).await.ok()["id"].take();
    bot.post("general", post("twice")).await.ok();
    bot.sandbox.expire_nonces();
    bot.call(&message_route("PATCH", &bot.last("general")), says("a"))
        .await
        .ok();
    bot.post("general", post("b")).await.ok();
    let last = bot.post("general", says("c")).await.ok()["id"].take();

    let list = async |query: &str| -> String {
        let route = format!(
            "GET channels/{}/messages?{query}",
            bot.sandbox.place_id("general")
        );
        let listed = bot.ask(&route).await.ok();
        listed
            .as_array()
            .unwrap()
            .iter()
            .map(|it| text(&it["content"]))
            .collect()
    };
    assert_eq!(list("").await, "cba");
    assert_eq!(list("limit=2").await, "cb");
    assert_eq!(list(&format!("limit=1&after={}", text(&first))).await, "b");
    assert_eq!(list(&format!("before={}", text(&last))).await, "ba");
    let unread = Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY;
    bot.sandbox.set_bot_permissions("general", unread);
    assert_eq!(list("").await, "");
}
