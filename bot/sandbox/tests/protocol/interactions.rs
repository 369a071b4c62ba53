use foxgeese_sandbox::{DM, Failure, Outcome};
use serde_json::{Value, json};

use crate::bot::{Bot, buttons, message_route, says};

#[tokio::test]
async fn an_interaction_says_where_it_is_and_whose_installation_allows_it() {
    let mut bot = Bot::start().await;
    let (ann, club) = (bot.sandbox.user_id("Ann"), bot.sandbox.server_id("Club"));
    for (user, place, context, channel_type, owners) in [
        ("Ben", "general", 0, 0, json!({ "0": club })),
        ("Ann", "aside", 0, 11, json!({ "0": club, "1": ann })),
        ("Ann", "lobby", 0, 0, json!({ "1": ann })),
        ("Ben", DM, 1, 1, json!({ "0": "0" })),
        ("Ann", "friends", 2, 3, json!({ "1": ann })),
    ] {
        let heard = bot.hears(user, place, "/quiz help").await;
        assert_eq!(heard["context"], context, "{place}");
        assert_eq!(heard["channel"]["type"], channel_type, "{place}");
        assert_eq!(heard["authorizing_integration_owners"], owners, "{place}");
        assert_eq!(heard["member"].is_object(), context == 0, "{place}");
    }
}

#[tokio::test]
async fn there_is_one_callback_and_it_comes_first() {
    let mut bot = Bot::start().await;
    let heard = bot.hears("Ann", "general", "/quiz help").await;
    assert_eq!(bot.follow_up(&heard, says("early")).await.code(), 10015);
    assert_eq!(
        bot.callback(&heard, 7, says("no click")).await.code(),
        50035
    );
    bot.callback(&heard, 4, says("one")).await.ok();
    assert_eq!(bot.callback(&heard, 4, says("two")).await.code(), 40060);
    assert_eq!(bot.sandbox.violations().len(), 3);
    assert_eq!(bot.sandbox.messages("general").len(), 1);
}

#[tokio::test]
async fn a_callback_after_three_seconds_is_too_late() {
    let mut bot = Bot::start().await;
    let reply = bot
        .sandbox
        .user("Ann", "general")
        .command("/quiz help")
        .await;
    assert_eq!(reply.outcome, Outcome::Failed(Failure::NoResponse));
    let heard = bot.interaction().await;
    assert_eq!(bot.callback(&heard, 4, says("late")).await.code(), 10062);
    assert_eq!(bot.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn a_deferred_reply_is_what_fills_it_and_pings_nobody() {
    let mut bot = Bot::start().await;
    let ann = bot.sandbox.user("Ann", "general");
    let reply = ann.command("/quiz help");
    let heard = bot.interaction().await;
    bot.callback(&heard, 5, json!({ "flags": 64 })).await.ok();
    assert!(bot.last("general").thinking);
    bot.follow_up(&heard, says(&ann.mention())).await.ok();
    assert_eq!(ann.pings(), 0);
    bot.follow_up(&heard, says(&ann.mention())).await.ok();

    let reply = reply.await;
    assert!(reply.is_new() && reply.is_private() && !reply.message().thinking);
    assert_eq!(reply.next().await.message().pinged, [ann.id()]);
    assert_eq!(ann.messages().len(), 2);
    assert_eq!(bot.sandbox.user("Ben", "general").messages().len(), 1);
}

#[tokio::test]
async fn a_click_is_answered_by_any_route() {
    let mut bot = Bot::start().await;
    bot.post(
        "general",
        json!({ "content": "0", "components": [buttons(&["Go"])] }),
    )
    .await
    .ok();
    let (ben, first_seen) = (bot.sandbox.user("Ben", "general"), bot.last("general"));
    for route in ["callback", "webhook", "channel"] {
        let reply = ben.click(&first_seen, "Go");
        let heard = bot.interaction().await;
        assert_eq!(heard["message"]["content"], bot.last("general").content);
        if route != "callback" {
            bot.callback(&heard, 6, Value::Null).await.ok();
        }
        if route == "channel" {
            bot.sandbox.expire_tokens();
        }
        match route {
            "callback" => bot.callback(&heard, 7, says(route)).await.ok(),
            "webhook" => bot.original("PATCH", &heard, says(route)).await.ok(),
            _ => bot
                .call(&message_route("PATCH", &first_seen), says(route))
                .await
                .ok(),
        };
        let reply = reply.await;
        assert!(reply.is_update());
        assert_eq!(reply.message().to_string(), format!("{route}\n[Go]\n"));
    }
}

#[tokio::test]
async fn where_the_bot_is_no_member_it_has_five_follow_ups_and_no_channel_route() {
    let mut bot = Bot::start().await;
    let heard = bot.hears("Ann", "lobby", "/quiz help").await;
    bot.callback(&heard, 4, json!({ "components": [buttons(&["Go"])] }))
        .await
        .ok();
    drop(
        bot.sandbox
            .user("Ben", "lobby")
            .click(&bot.last("lobby"), "Go"),
    );
    let owners = &bot.interaction().await["authorizing_integration_owners"];
    assert_eq!(*owners, json!({ "1": bot.sandbox.user_id("Ann") }));

    for _ in 0..5 {
        bot.follow_up(&heard, says("more")).await.ok();
    }
    assert_eq!(bot.follow_up(&heard, says("more")).await.code(), 40094);
    assert_eq!(bot.post("lobby", says("hello")).await.code(), 50001);
    assert_eq!(bot.sandbox.violations().len(), 2);
}

#[tokio::test]
async fn autocomplete_focuses_the_last_option_and_allows_25_choices() {
    let mut bot = Bot::start().await;
    let choices = bot
        .sandbox
        .user("Ann", "general")
        .autocomplete("/quiz start topic:bi");
    let heard = bot.interaction().await;
    let focused = json!([{ "name": "topic", "type": 3, "value": "bi", "focused": true }]);
    assert_eq!(heard["data"]["options"][0]["options"], focused);
    let many =
        |count| json!({ "choices": vec![json!({ "name": "Birds", "value": "birds" }); count] });
    assert_eq!(bot.callback(&heard, 8, many(26)).await.code(), 50035);
    bot.callback(&heard, 8, many(25)).await.ok();
    assert_eq!(choices.await[24].value, "birds");
}

#[tokio::test]
async fn a_token_from_long_ago_is_a_violation() {
    let bot = Bot::start().await;
    let ancient = json!({ "token": "interaction-token-1" });
    assert_eq!(
        bot.follow_up(&ancient, says("still here")).await.code(),
        50027
    );
    assert!(bot.sandbox.violations()[0].0.contains("15 minutes"));
}
