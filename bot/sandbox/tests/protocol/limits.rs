use std::time::Duration;

use foxgeese_sandbox::Server;
use serde_json::json;

use crate::bot::{Bot, config, says};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn each_channel_has_its_own_limit_of_posts_and_tells_it() {
    let mut bot = Bot::start().await;
    bot.sandbox.limit_posts(2, HOUR);
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let request = bot.request(&bot.post_route("general")).json(&says("a"));
        let response = request.send().await.unwrap();
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert_eq!(response.status(), status);
        assert_eq!(header("x-ratelimit-limit"), "2");
        assert_eq!(header("x-ratelimit-remaining"), remaining);
        let wait: f64 = header("x-ratelimit-reset-after").parse().unwrap();
        assert!((3000.0..=3600.0).contains(&wait), "{wait}");
        assert_eq!(
            response.headers().contains_key("retry-after"),
            status == 429
        );
    }
    assert_eq!(bot.sandbox.messages("general").len(), 2);
    assert_eq!(bot.sandbox.requests().pop().unwrap().status, Some(429));
    bot.post("aside", says("a")).await.ok();
    let heard = bot.hears("Ann", "general", "/quiz help").await;
    bot.callback(&heard, 4, says("a")).await.ok();
}

#[tokio::test]
async fn whoever_waits_as_told_gets_through() {
    let bot = Bot::start().await;
    bot.sandbox.limit_new_threads(1, Duration::from_millis(200));
    let refusal = loop {
        let answer = bot.start_thread("general", "a").await;
        if answer.status == 429 {
            break answer.json;
        }
        answer.ok();
    };
    let wait = Duration::from_secs_f64(refusal["retry_after"].as_f64().unwrap());
    tokio::time::sleep(wait).await;
    bot.start_thread("general", "b").await.ok();
}

#[tokio::test]
async fn the_global_limit_spans_all_servers_and_spares_interactions() {
    let server = |n| Server::new(format!("server {n}")).channel(format!("home {n}"));
    let large = (0..2000).fold(config(), |config, n| config.server(server(n)));
    let mut bot = Bot::start_in(large).await;
    assert_eq!(bot.ready["d"]["guilds"].as_array().unwrap().len(), 2001);
    bot.sandbox.limit_globally(1, HOUR);
    bot.post("home 0", says("a")).await.ok();
    let refused = bot.post("home 1999", says("a")).await;
    assert_eq!(
        (refused.status, &refused.json["global"]),
        (429, &json!(true))
    );
    let heard = bot.hears("Ann", "home 1999", "/quiz help").await;
    bot.callback(&heard, 4, says("a")).await.ok();
    bot.sandbox.lift_limits();
    bot.post("home 1999", says("a")).await.ok();
}
