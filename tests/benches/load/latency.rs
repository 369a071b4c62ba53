//! A slow Discord: a round trip of 250 ms, 2% of requests taking 3 s, and one channel in twenty hanging.

use std::collections::HashMap;
use std::time::Duration;

use foxgeese_sandbox::{Fault, Latency, Route};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sqlx::{AssertSqlSafe, SqliteConnection};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::hall::{CHANNELS, Hall};
use crate::players::Pair;
use crate::times::{Times, most_in_a_second};
use crate::traffic::{GAMES, seat_everyone};
use crate::wording::{self, label};

const ONE_HANGS_IN: usize = 20;
const MOVES_A_GAME: usize = 4;
/// The longest pause before a move, which makes about 100 moves a second.
const THINKING: Duration = Duration::from_secs(20);

fn hangs(game: usize) -> bool {
    (game % CHANNELS).is_multiple_of(ONE_HANGS_IN)
}

fn hang_channels(hall: &Hall) {
    for channel in (0..CHANNELS).filter(|&channel| hangs(channel)) {
        hall.sandbox
            .fail_in(&format!("channel{channel}"), Fault::Hang);
    }
}

pub async fn slow_discord() {
    let mut hall = Hall::open(2 * GAMES).await;
    let pairs = seat_everyone(&hall).await;
    hall.sandbox.set_latency(Latency::SLOW_DISCORD);
    hang_channels(&hall);
    let mut sql = hall.sql().await;
    play(pairs, &mut sql).await;
    assert_one_current_board_each(&hall, &mut sql).await;

    hall.kill_bot().await;
    let ten_minutes_down = "UPDATE pulse SET alive_at = alive_at - 600000";
    run(
        &mut sql,
        &format!("{ten_minutes_down}; UPDATE seats SET notice = NULL, notice_due = NULL"),
    )
    .await;
    hang_channels(&hall);
    drain(&mut hall, &mut sql).await;
    assert_one_current_board_each(&hall, &mut sql).await;
    hall.assert_no_violations();
}

/// Meanwhile a notice falls due in every game of the channels that hang.
async fn play(pairs: Vec<Pair>, sql: &mut SqliteConnection) {
    let hanging = format!("(game - 1) % {CHANNELS} % {ONE_HANGS_IN} = 0");
    run(
        sql,
        &format!("UPDATE seats SET notice_due = 0 WHERE notice IS NOT NULL AND {hanging}"),
    )
    .await;
    let play = |(game, mut pair): (usize, Pair)| async move {
        let (mut luck, mut times) = (ChaCha8Rng::seed_from_u64(game as u64), Vec::new());
        for _ in 0..MOVES_A_GAME {
            sleep(THINKING.mul_f64(luck.random())).await;
            times.extend(pair.play().await);
        }
        (hangs(game), times, pair.failed_clicks)
    };
    let (mut healthy, mut hung) = (Times::default(), Times::default());
    let mut failed = 0;
    for (hangs, times, failed_clicks) in pairs
        .into_iter()
        .enumerate()
        .map(play)
        .collect::<JoinSet<_>>()
        .join_all()
        .await
    {
        if hangs { &mut hung } else { &mut healthy }.0.extend(times);
        failed += failed_clicks;
    }
    println!("  click to updated board, in a healthy channel: {healthy}");
    println!("  click to updated board, in one that hangs: {hung}");
    println!("  clicks that failed, and were made again: {failed}");
}

/// After ten minutes down, every board has a new deadline to show.
async fn drain(hall: &mut Hall, sql: &mut SqliteConnection) {
    let began = Instant::now();
    hall.start_bot().await;
    let owed = count(sql, "boards WHERE due_at IS NOT NULL").await;
    let healthy = (0..GAMES).filter(|&game| !hangs(game)).count();
    while count(sql, "boards WHERE due_at IS NOT NULL").await > GAMES - healthy {
        sleep(Duration::from_millis(100)).await;
    }
    let took = began.elapsed().as_secs_f64();
    println!(
        "  {owed} boards owed; the {healthy} in healthy channels took {took:.1} s from the start, {:.1} a second",
        healthy as f64 / took
    );
    let requests = hall.sandbox.requests();
    let edits: Vec<_> = requests
        .iter()
        .filter(|it| it.route == Route::EditMessage)
        .map(|it| it.at)
        .collect();
    println!("  most edits in one second: {}", most_in_a_second(&edits));
    println!("  memory: {}", hall.memory());
}

/// Lets the channels that hung recover first.
async fn assert_one_current_board_each(hall: &Hall, sql: &mut SqliteConnection) {
    hall.sandbox.stop_failing();
    while count(sql, "boards WHERE due_at IS NOT NULL").await > 0 {
        sleep(Duration::from_millis(100)).await;
    }
    let mut boards: HashMap<String, usize> = HashMap::new();
    let messages =
        (0..CHANNELS).flat_map(|channel| hall.sandbox.messages(&format!("channel{channel}")));
    for more in messages.filter_map(|message| message.button(label!(button_more)).cloned()) {
        *boards.entry(more.custom_id).or_default() += 1;
    }
    let current = sqlx::query_as(
        "SELECT printf('fg1:more:%d:0:%d', id, version), 1 FROM games WHERE phase = 'playing'",
    );
    let current: Vec<(String, u16)> = current.fetch_all(sql).await.unwrap();
    assert_eq!(
        boards,
        current
            .into_iter()
            .map(|(id, one)| (id, one.into()))
            .collect()
    );
    println!(
        "  each of {} games has one board, and it is current",
        boards.len()
    );
}

async fn run(sql: &mut SqliteConnection, statements: &str) {
    sqlx::raw_sql(AssertSqlSafe(statements))
        .execute(sql)
        .await
        .unwrap();
}

async fn count(sql: &mut SqliteConnection, rows: &str) -> usize {
    let query = sqlx::query_scalar::<_, u32>(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
    query.fetch_one(sql).await.unwrap() as usize
}
