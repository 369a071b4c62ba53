//! Clicks at the pace of `steady`, while the bot makes its daily backup of a large database.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use crate::archive;
use crate::hall::Hall;
use crate::lookups::{PLAYERS, ROUNDS};
use crate::players::Pair;
use crate::times::Times;
use crate::traffic::{GAMES, TURN, seat_everyone};

/// Clicks are measured for this long before the backup is asked for, and after it.
const MARGIN: Duration = Duration::from_secs(10);

pub async fn during_play() {
    let mut hall = Hall::patient(2 * GAMES).await;
    hall.has_backups = true;
    hall.start_bot().await;
    // The backup of the empty database keeps the next from being due.
    let first = file_ending(&hall, ".bak").await;
    hall.kill_bot().await;
    archive::fill(&hall, ROUNDS, PLAYERS).await;
    let megabytes = |file: PathBuf| file.metadata().unwrap().len() / 1_000_000;
    println!("  {ROUNDS} rounds: {} MB", megabytes(hall.database()));
    hall.start_bot().await;

    let pairs = seat_everyone(&hall).await.into_iter().zip(0..);
    let (began, stop) = (Instant::now(), CancellationToken::new());
    let games: JoinSet<_> = pairs
        .map(|(pair, seed)| play(pair, seed, began, stop.clone()))
        .collect();
    sleep(MARGIN).await;
    fs::remove_file(first).unwrap();
    file_ending(&hall, ".partial").await;
    let started = Instant::now();
    let backup = file_ending(&hall, ".bak").await;
    let ended = Instant::now();
    sleep(MARGIN).await;
    stop.cancel();

    let clicks = games.join_all().await.concat();
    println!(
        "  the backup, of {} MB, took {:.1?}",
        megabytes(backup),
        ended - started
    );
    let periods = [
        ("before", began..started),
        ("during", started..ended),
        ("after", ended..Instant::now()),
    ];
    for (name, period) in periods {
        let within = clicks.iter().filter(|(at, _)| period.contains(at));
        let times = Times(within.map(|&(_, time)| time).collect());
        println!("  clicks {name} it: {times}");
    }
    println!("  memory: {}", hall.memory());
    hall.assert_no_violations();
}

/// Moves at a random moment of each turn, and gives each click's time with that moment.
async fn play(
    mut pair: Pair,
    seed: u64,
    began: Instant,
    stop: CancellationToken,
) -> Vec<(Instant, Duration)> {
    let (mut luck, mut clicks) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    for turn in 0.. {
        let moment = began + TURN.mul_f64(f64::from(turn) + luck.random::<f64>());
        if stop
            .run_until_cancelled(sleep_until(moment))
            .await
            .is_none()
        {
            break;
        }
        clicks.extend(pair.play().await.into_iter().map(|time| (moment, time)));
    }
    assert_eq!(pair.failed_clicks, 0);
    clicks
}

/// Waits for such a file among the backups.
async fn file_ending(hall: &Hall, ending: &str) -> PathBuf {
    let folder = hall.database().with_file_name("backups");
    let found = async {
        loop {
            let files = folder.read_dir().into_iter().flatten().flatten();
            let mut files = files.map(|entry| entry.path());
            match files.find(|file| file.to_string_lossy().ends_with(ending)) {
                Some(file) => return file,
                None => sleep(Duration::from_millis(20)).await,
            }
        }
    };
    timeout(Hall::LONG_WAIT, found).await.unwrap()
}
