use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::bot::{Bot, answer, client, config, says, text};
use crate::commands::bot_with_a_group;

async fn ask(bot: &Bot, route: &str, user: &str, mut body: Value) -> Value {
    body["user"] = json!(bot.sandbox.user_id(user));
    body["place"] = json!(bot.sandbox.place_id("general"));
    answer(
        client()
            .post(format!("{}page/{route}", bot.sandbox.page_url()))
            .json(&body),
    )
    .await
    .ok()
}

#[tokio::test]
async fn foreign_hosts_and_origins_are_refused_on_every_route() {
    let bot = Bot::start().await;
    let base = bot.sandbox.api_base();
    for path in [
        "/",
        "/main.js",
        "/page/view",
        "/gateway",
        "/api/v10/gateway",
        "/attachments/1/2/a.png",
        "/none",
    ] {
        for (header, value, refused) in [
            ("Host", "example.test", true),
            ("Host", "localhost.example.test", true),
            ("Origin", "http://example.test", true),
            ("Origin", "http://127.0.0.1:1", true),
            ("Origin", "null", true),
            ("Origin", &base, false),
            ("Host", "localhost:8080", false),
        ] {
            let status = answer(client().get(format!("{base}{path}")).header(header, value))
                .await
                .status;
            assert_eq!(status == 403, refused, "{path} with {header}: {value}");
        }
    }
}

#[tokio::test]
async fn a_view_holds_only_the_viewers_private_replies() {
    let mut bot = Bot::start().await;
    let heard = bot.hears("Ann", "general", "/quiz help").await;
    bot.callback(&heard, 4, json!({ "content": "secret", "flags": 64 }))
        .await
        .ok();
    assert_eq!(
        ask(&bot, "view", "Ann", json!({})).await["messages"][0]["content"],
        "secret"
    );
    assert_eq!(
        ask(&bot, "view", "Ben", json!({})).await["messages"],
        json!([])
    );
}

#[tokio::test]
async fn the_picker_leads_through_a_command() {
    let bot = Bot::start().await;
    for (line, first_pick, ready) in [
        ("/", Some("/quiz help "), false),
        ("sta", Some("/quiz start level:"), false),
        ("/admin", None, false),
        ("/quiz help ", None, true),
        ("/quiz start ", Some("/quiz start level:"), false),
        ("/quiz start level:", Some("/quiz start level:easy "), false),
        ("/quiz start ha", Some("/quiz start level:hard "), false),
        ("/quiz start hard", Some("/quiz start level:hard "), true),
        (
            "/quiz start level:easy ",
            Some("/quiz start level:easy topic:"),
            true,
        ),
        (
            "/quiz start level:easy wi",
            Some("/quiz start level:easy with:"),
            false,
        ),
        (
            "/quiz start with:cleo m",
            Some("/quiz start with:@Cleo May level:"),
            false,
        ),
        ("/quiz start easy rounds:3", None, true),
    ] {
        let suggestions = ask(&bot, "suggest", "Ben", json!({ "line": line })).await;
        let first = suggestions["items"].get(0).map(|item| text(&item["line"]));
        assert_eq!(
            (first, suggestions["ready"] == true),
            (first_pick, ready),
            "{line}"
        );
    }
}

#[tokio::test]
async fn the_picker_lists_groups_channels_and_roles() {
    let bot = bot_with_a_group().await;
    for (line, picks) in [
        ("/club ho", &["/club home set "][..]),
        (
            "/club home set channel:",
            &["/club home set channel:#general "],
        ),
        (
            "/club home set role:man",
            &["/club home set role:@Manager "],
        ),
    ] {
        let suggestions = ask(&bot, "suggest", "Ben", json!({ "line": line })).await;
        let items = suggestions["items"].as_array().unwrap().iter();
        let lines: Vec<_> = items.map(|item| text(&item["line"])).collect();
        assert_eq!(lines, picks);
    }
}

#[tokio::test]
async fn a_thread_is_listed_after_its_channel() {
    let bot = Bot::start().await;
    bot.start_thread("general", "game").await.ok();
    let view = ask(&bot, "view", "Ben", json!({})).await;
    let places = view["places"].as_array().unwrap().iter();
    let names: Vec<_> = places.map(|place| text(&place["name"])).collect();
    assert_eq!(
        names,
        ["general", "aside", "game", "lobby", "friends", "DM"]
    );
}

#[tokio::test]
async fn skipped_time_dates_new_messages_and_outlives_a_restart() {
    let directory = tempfile::tempdir().unwrap();
    let saved = || config().transcript(directory.path());
    let bot = Bot::start_in(saved()).await;
    let date =
        async || text(&bot.post("general", says("a")).await.ok()["timestamp"])[..10].to_owned();
    let before = date().await;
    for by in ["day", "hour"] {
        ask(&bot, "skip", "Ann", json!({ "by": by })).await;
    }
    assert!(date().await > before);
    let skipped_to = bot.sandbox.skipped_to().unwrap();
    drop(bot);

    let bot = Bot::start_in(saved()).await;
    assert_eq!(bot.sandbox.skipped_to(), Some(skipped_to));
    assert!(SystemTime::now() + Duration::from_hours(25) <= bot.sandbox.clock()());
    ask(&bot, "skip", "Ann", json!({ "by": "month" })).await;
    let posted = bot.post("general", says("a")).await.ok();
    assert_eq!(&text(&posted["timestamp"])[8..13], "01T00");
}
