//! How the time of a command depends on the size of the database.

use std::time::Duration;

use foxgeese_sandbox::Actor;
use tokio::time::sleep;

use crate::archive;
use crate::hall::Hall;
use crate::players::Pair;
use crate::times::Times;
use crate::wording::{self, Wording, label, m};

pub const ROUNDS: i64 = 1_000_000;
pub const PLAYERS: i64 = 100_000;
const SAMPLES: usize = 41;
/// Keeps the one caller under the flood limit.
const PAUSE: Duration = Duration::from_millis(60);

/// Each with words that only a full answer holds.
fn commands() -> [(&'static str, Wording); 10] {
    [
        ("leaderboard", "👈".into()),
        ("leaderboard board:rating", "👈".into()),
        ("leaderboard board:rating period:month", "👈".into()),
        ("leaderboard board:computer", "👈".into()),
        ("leaderboard board:puzzles", "👈".into()),
        ("leaderboard board:survival", "👈".into()),
        ("stats", m!(stats_rating)),
        ("games", m!(games_your_turn)),
        ("games whose:server", m!(watching_game)),
        ("history", m!(history_result)),
    ]
}

pub async fn compare_sizes() {
    let (small, large) = (
        measure(ROUNDS / 10, PLAYERS / 10).await,
        measure(ROUNDS, PLAYERS).await,
    );
    println!(
        "  {:<40}{:>12}{:>12}{:>12}",
        "ms", "tenth", "whole", "its worst"
    );
    for ((what, small), (_, large)) in small.iter().zip(&large) {
        let [small, large, worst] = [
            small.percentile(50),
            large.percentile(50),
            large.percentile(100),
        ];
        println!("  {what:<40}{small:>12.1}{large:>12.1}{worst:>12.1}");
    }
}

async fn measure(rounds: i64, players: i64) -> Vec<(&'static str, Times)> {
    let mut hall = Hall::open(2).await;
    hall.kill_bot().await;
    archive::fill(&hall, rounds, players).await;
    let megabytes = hall.database().metadata().unwrap().len() / 1_000_000;
    println!("  {rounds} rounds, {players} players: {megabytes} MB");
    // The first start only turns the log back on.
    hall.start_bot().await;
    let mut starts = Times::default();
    for _ in 0..5 {
        hall.kill_bot().await;
        starts.0.push(hall.start_bot().await);
    }

    let mut measured = vec![("start to ready", starts)];
    let (caller, mut pair) = (hall.player(0), Pair::seated(&hall, 0).await);
    for (command, words) in commands() {
        let mut times = Times::default();
        for _ in 0..SAMPLES {
            sleep(PAUSE).await;
            let reply = caller.command(&format!("/foxgeese {command}")).await;
            assert!(words.is_in(&reply.text().replace("**", "")), "{reply:?}");
            times.0.push(reply.answered_in);
        }
        measured.push((command, times));
    }
    measured.push(("the next puzzle", next_puzzles(&caller).await));
    let mut moves = Times::default();
    for _ in 0..SAMPLES {
        sleep(PAUSE).await;
        moves.0.extend(pair.play().await.last());
    }
    measured.push(("a move", moves));
    hall.assert_no_violations();
    measured
}

async fn next_puzzles(caller: &Actor) -> Times {
    let daily = caller.command("/foxgeese puzzle").await;
    let mut puzzle = caller.click(daily.message(), label!(button_trainer)).await;
    let mut times = Times::default();
    for _ in 0..SAMPLES {
        sleep(PAUSE).await;
        let solution = caller.click(puzzle.message(), label!(button_give_up)).await;
        sleep(PAUSE).await;
        puzzle = caller
            .click(solution.message(), label!(button_next_puzzle))
            .await;
        times.0.push(puzzle.answered_in);
    }
    times
}
