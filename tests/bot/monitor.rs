//! `/healthz` and `/metrics`, on the real binary.

use foxgeese_sandbox::Fault;
use sqlx::Connection;

use crate::support::*;

struct Monitored {
    bot: Process,
    address: String,
}

impl Monitored {
    async fn start(world: &World) -> Self {
        let bot = world.spawn(world.command().env("FOXGEESE_HTTP_ADDR", "localhost:0"));
        world.wait_until(|| bot.log().contains("address=")).await;
        let log = bot.log();
        let address = log
            .split("address=")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned();
        Self { bot, address }
    }

    /// Asks until the page holds `words`, and gives the status and the page.
    async fn until(&self, path: &str, words: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut page = String::new();
        for _ in 0..600 {
            let answer = client
                .get(format!("http://{}{path}", self.address))
                .send()
                .await
                .unwrap();
            let status = answer.status().as_u16();
            page = answer.text().await.unwrap();
            if page.contains(words) {
                return (status, page);
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("{path} never said {words:?}:\n{page}\n{}", self.bot.log());
    }
}

#[tokio::test]
async fn health_follows_the_gateway_and_the_database() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    let health = async |words| monitored.until("/healthz", words).await.0;
    let well = "gateway: connected\ndatabase: writable\n";
    assert_eq!(health(well).await, 200);

    let mut sql = world.sql().await;
    let lock = sql.begin_with("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!(health("database: failing").await, 503);
    monitored
        .until("/metrics", "foxgeese_database_writable 0")
        .await;
    lock.rollback().await.unwrap();
    assert_eq!(health(well).await, 200);

    world.drop_gateway_without_resume();
    assert_eq!(health("gateway: down").await, 503);
    assert_eq!(health(well).await, 200);
}

#[tokio::test]
async fn metrics_count_what_happens() {
    let world = World::without_bot(club()).await;
    let monitored = Monitored::start(&world).await;
    world.wait_for_bot().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.tap("a3-a4").await;
    world.fail_next(Route::Callback, 1, Fault::ServerError);
    game.command(&world.ben, "undo").await;
    for line in [
        r#"foxgeese_interactions_total{kind="command",outcome="done"} 1"#,
        r#"foxgeese_interactions_total{kind="command",outcome="refused"} 1"#,
        r#"foxgeese_interactions_total{kind="click",outcome="done"} 2"#,
        r#"foxgeese_discord_requests_total{outcome="failed"} 1"#,
        concat!(
            r#"foxgeese_build_info{version=""#,
            env!("CARGO_PKG_VERSION"),
            r#""} 1"#
        ),
        "foxgeese_interaction_seconds_count 4",
        "foxgeese_open_games 1",
        "foxgeese_boards_owed 0",
        "foxgeese_gateway_connected 1",
        "foxgeese_database_writable 1",
    ] {
        assert_eq!(
            monitored.until("/metrics", &format!("\n{line}\n")).await.0,
            200
        );
    }
}
