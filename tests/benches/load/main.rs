//! Drives the release binary through the sandbox, on the same cores. Linux only, as it reads `/proc`.
//!
//! `cargo bench --bench load` runs every part; `-- steady burst` runs those named.
//! `-- beside=BINARY` compares this build with another, and `-- flood=SECONDS` shortens that part.
//! `ARENA_MINUTES` sets the length of `arena`.

mod archive;
mod arena;
mod backup;
mod comparison;
mod daily_posts;
mod flood;
mod hall;
mod latency;
mod lookups;
mod players;
mod times;
mod tournament;
mod traffic;
mod upgrade;
#[allow(dead_code)]
#[path = "../../bot/support/wording.rs"]
mod wording;

use std::time::Duration;

const PARTS: &[&str] = &[
    "steady", "burst", "latency", "swiss", "marathon", "archive", "upgrade", "backup", "daily",
    "flood", "arena",
];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let named: Vec<&str> = arguments
        .iter()
        .map(String::as_str)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for part in if named.is_empty() { PARTS } else { &named } {
        println!("\n{part}");
        match *part {
            "steady" => traffic::steady().await,
            "burst" => traffic::burst().await,
            "latency" => latency::slow_discord().await,
            "marathon" => traffic::marathon().await,
            "swiss" => tournament::swiss().await,
            "arena" => arena::night().await,
            "archive" => lookups::compare_sizes().await,
            "upgrade" => upgrade::from_release_1().await,
            "backup" => backup::during_play().await,
            "daily" => daily_posts::one_hour_for_all().await,
            "flood" => flood::five_members(flood::FULL_LENGTH).await,
            other => match other.split_once('=') {
                Some(("beside", baseline)) => {
                    comparison::beside(&std::path::absolute(baseline).unwrap()).await
                }
                Some(("flood", seconds)) => {
                    flood::five_members(Duration::from_secs(seconds.parse().unwrap())).await
                }
                _ => panic!("the parts are {PARTS:?}, beside=BINARY and flood=SECONDS"),
            },
        }
    }
}
