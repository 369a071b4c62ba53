//! The real binary, with its `/healthz` and `/metrics`.

use tokio::process::Command;

use super::{Duration, Instant, PATIENCE, Process, World};

pub struct Monitored {
    pub bot: Process,
    pub address: String,
}

impl Monitored {
    pub async fn start(world: &World) -> Self {
        Self::start_with(world, &mut world.command()).await
    }

    pub async fn start_with(world: &World, command: &mut Command) -> Self {
        let bot = world.spawn(command.env("FOXGEESE_HTTP_ADDR", "localhost:0"));
        bot.logs("address=").await;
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
    pub async fn until(&self, path: &str, words: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut page = String::new();
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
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
