use std::time::Duration;

use foxgeese_sandbox::{Fault, Permissions, Route};
use serde_json::json;

use crate::bot::{Bot, message_route, says, text};

#[tokio::test]
async fn planned_faults_strike_in_order_and_then_stop() {
    let bot = Bot::start().await;
    bot.sandbox
        .fail_next(Route::PostMessage, 2, Fault::ServerError);
    bot.sandbox.fail_next(
        Route::PostMessage,
        1,
        Fault::RateLimited(Duration::from_secs(1)),
    );
    bot.sandbox
        .fail_next(Route::PostMessage, 1, Fault::DoneThenBadGateway);
    for (status, messages) in [(500, 0), (500, 0), (429, 0), (502, 1), (200, 2)] {
        assert_eq!(bot.post("general", says("a")).await.status, status);
        assert_eq!(bot.sandbox.messages("general").len(), messages);
        assert_eq!(bot.sandbox.requests().pop().unwrap().status, Some(status));
    }
}

#[tokio::test]
async fn a_request_can_take_effect_after_the_bot_has_given_up() {
    let bot = Bot::start().await;
    let slow = Fault::Slow(Duration::from_millis(600));
    for (fault, content) in [
        (Fault::Hang, "hang"),
        (Fault::DoneThenHang, "lost"),
        (slow, "slow"),
    ] {
        bot.sandbox.fail_next(Route::PostMessage, 1, fault);
        let request = bot.request(&bot.post_route("general")).json(&says(content));
        assert!(
            request
                .timeout(Duration::from_millis(300))
                .send()
                .await
                .unwrap_err()
                .is_timeout()
        );
    }
    let ann = bot.sandbox.user("Ann", "general");
    ann.sees(|message| message.content == "slow").await;
    assert_eq!(
        ann.messages()
            .iter()
            .map(|it| &*it.content)
            .collect::<Vec<_>>(),
        ["lost", "slow"]
    );
}

#[tokio::test]
async fn changes_to_the_world_give_discords_codes_and_no_violation() {
    let mut bot = Bot::start().await;
    let heard = bot.hears("Ann", "general", "/quiz help").await;
    bot.sandbox
        .fail_next(Route::Callback, 1, Fault::DoneThenBadGateway);
    assert_eq!(bot.callback(&heard, 4, says("a")).await.status, 502);
    assert_eq!(bot.callback(&heard, 4, says("a")).await.code(), 40060);
    bot.sandbox.delete_message(bot.last("general").id);
    assert_eq!(bot.original("PATCH", &heard, says("b")).await.code(), 10008);
    bot.sandbox.expire_tokens();
    assert_eq!(bot.follow_up(&heard, says("b")).await.code(), 50027);

    for (missing, code) in [
        (Permissions::VIEW_CHANNEL, 50001),
        (Permissions::SEND_MESSAGES, 50013),
        (Permissions::ATTACH_FILES, 50013),
    ] {
        bot.sandbox
            .set_bot_permissions("general", Permissions::MEMBER - missing);
        assert_eq!(
            bot.upload(&bot.post_route("general"), says("a"), "a.png")
                .await
                .code(),
            code
        );
    }

    bot.post("aside", says("a")).await.ok();
    let edit = message_route("PATCH", &bot.last("aside"));
    bot.sandbox.archive("aside");
    assert_eq!(bot.call(&edit, says("b")).await.code(), 50083);
    bot.post("aside", says("opens it")).await.ok();
    bot.call(&edit, says("b")).await.ok();
    bot.sandbox.lock("aside");
    assert_eq!(bot.post("aside", says("a")).await.code(), 160_005);
    bot.sandbox.delete_place("general");
    assert_eq!(bot.call(&edit, says("c")).await.code(), 10003);

    let recipient = json!({ "recipient_id": bot.sandbox.user_id("Ben") });
    let dm = bot.call("POST users/@me/channels", recipient).await.ok();
    let post = format!("POST channels/{}/messages", text(&dm["id"]));
    bot.call(&post, says("a")).await.ok();
    bot.sandbox.close_dms("Ben");
    assert_eq!(bot.call(&post, says("b")).await.code(), 50007);
    assert_eq!(bot.sandbox.dms("Ben").len(), 1);
    assert_eq!(bot.sandbox.violations(), []);
}

#[tokio::test]
async fn without_use_external_apps_a_guest_apps_reply_turns_private() {
    let mut bot = Bot::start().await;
    bot.sandbox.set_permissions(
        "Ann",
        "lobby",
        Permissions::MEMBER - Permissions::USE_EXTERNAL_APPS,
    );
    let heard = bot.hears("Ann", "lobby", "/quiz help").await;
    bot.callback(&heard, 4, says("for all")).await.ok();
    assert!(bot.last("lobby").is_private());
}
