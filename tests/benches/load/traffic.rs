//! Many games at once: at a steady pace, in one burst, and as fast as they will go.

use std::time::Duration;

use foxgeese_sandbox::{Actor, Message};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::hall::Hall;
use crate::players::Pair;
use crate::times::Times;
use crate::wording::{self, label};

pub const GAMES: usize = 1000;
const STEADY_MOVES_A_SECOND: usize = 200;
/// At the steady pace, each game has one move in this time.
pub const TURN: Duration = Duration::from_secs((GAMES / STEADY_MOVES_A_SECOND) as u64);
const STEADY_SECONDS: usize = 60;
const BURST_PLAYERS: usize = 50;
const BURST_TURNS: usize = 5;
const MARATHON_MOVES: usize = 100_000;
const MARATHON_AT_ONCE: usize = 20;

pub async fn seat_everyone(hall: &Hall) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for number in 0..GAMES {
        let mut pair = Pair::seated(hall, number).await;
        // Or all the geese, who need two clicks, would move together.
        if number % 2 == 1 {
            pair.play().await;
        }
        pairs.push(pair);
    }
    pairs
}

pub struct Cost {
    pub processor_a_click: Duration,
    pub time_a_move: Duration,
}

/// Waits for `games`, which play `moves` in all, and reports their pace and cost.
async fn timed(
    hall: &Hall,
    moves: usize,
    games: JoinSet<(Vec<Pair>, Vec<Duration>)>,
) -> (Vec<Pair>, Cost) {
    let (began, before) = (Instant::now(), hall.processor_time());
    let (pairs, clicks): (Vec<_>, Vec<_>) = games.join_all().await.into_iter().unzip();
    let (took, after, clicks) = (
        began.elapsed(),
        hall.processor_time(),
        Times(clicks.concat()),
    );
    let [bot, sandbox] = [0, 1].map(|who| after[who] - before[who]);
    let cost = Cost {
        processor_a_click: bot / clicks.0.len() as u32,
        time_a_move: took / moves as u32,
    };
    println!(
        "  {moves} moves in {GAMES} games, {:.0} a second",
        moves as f64 / took.as_secs_f64()
    );
    println!("  click to updated board: {clicks}");
    println!(
        "  cores busy: bot {:.2}, sandbox {:.2}",
        bot.div_duration_f64(took),
        sandbox.div_duration_f64(took)
    );
    println!(
        "  the bot's processor time for a click: {:.2?}",
        cost.processor_a_click
    );
    println!("  memory: {}", hall.memory());
    hall.assert_no_violations();
    let pairs: Vec<Pair> = pairs.into_iter().flatten().collect();
    assert!(pairs.iter().all(|pair| pair.failed_clicks == 0));
    (pairs, cost)
}

/// Each move comes at a random moment that is fixed beforehand, so a slow bot gets no rest.
pub async fn at_steady_pace(hall: &Hall, pairs: Vec<Pair>, seconds: usize) -> (Vec<Pair>, Cost) {
    let moves = STEADY_MOVES_A_SECOND * seconds;
    let (began, mut luck) = (Instant::now(), ChaCha8Rng::seed_from_u64(1));
    let play = |mut pair: Pair| {
        let moments: Vec<Instant> = (0..moves / GAMES)
            .map(|number| began + TURN.mul_f64(number as f64 + luck.random::<f64>()))
            .collect();
        async move {
            let mut times = Vec::new();
            for moment in moments {
                sleep_until(moment).await;
                times.extend(pair.play().await);
            }
            (vec![pair], times)
        }
    };
    timed(hall, moves, pairs.into_iter().map(play).collect()).await
}

pub async fn at_full_pace(hall: &Hall, mut pairs: Vec<Pair>, moves: usize) -> (Vec<Pair>, Cost) {
    let play = |_| {
        let mut own = pairs.split_off(pairs.len() - GAMES / MARATHON_AT_ONCE);
        async move {
            let mut times = Vec::new();
            for _ in 0..moves / GAMES {
                for pair in &mut own {
                    times.extend(pair.play().await);
                }
            }
            (own, times)
        }
    };
    timed(hall, moves, (0..MARATHON_AT_ONCE).map(play).collect()).await
}

pub async fn steady() {
    let hall = Hall::open(2 * GAMES).await;
    at_steady_pace(&hall, seat_everyone(&hall).await, STEADY_SECONDS).await;
}

pub async fn marathon() {
    let hall = Hall::open(2 * GAMES).await;
    sleep(Duration::from_secs(3)).await;
    println!("  memory when idle: {}", hall.memory());
    at_full_pace(&hall, seat_everyone(&hall).await, MARATHON_MOVES).await;
}

/// Everybody moves against hard in the same instant, several turns running, half of them as the fox.
pub async fn burst() {
    let hall = Hall::open(BURST_PLAYERS).await;
    let mut tables = Vec::new();
    for number in 0..BURST_PLAYERS {
        let (player, side) = (hall.player(number), ["fox", "geese"][number % 2]);
        let board = player
            .command(&format!("/foxgeese play side:{side} level:hard"))
            .await
            .message()
            .id;
        tables.push((player, board));
    }
    let (mut acknowledged, mut answered) = (Times::default(), Times::default());
    let mut luck = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..BURST_TURNS {
        let mut ready = Vec::new();
        for (player, id) in &tables {
            let mut board = player
                .sees(|board| board.id == *id && board.button(label!(button_hint)).is_some())
                .await;
            let mut any = |board: &Message, action: &str| {
                let mut buttons = Vec::from_iter(board.buttons());
                buttons.retain(|it| it.custom_id.contains(action));
                buttons.choose(&mut luck).map(|it| it.label.clone())
            };
            if let Some(goose) = any(&board, ":pick:") {
                board = player.click(&board, &goose).await.message().clone();
            }
            ready.push((player.clone(), any(&board, ":hop:").unwrap(), board));
        }
        let sent = Instant::now();
        let play = |(player, label, board): (Actor, String, _)| {
            let click = player.click(&board, &label);
            async move {
                let mut reply = click.await;
                while reply.text().contains("is thinking") {
                    reply = reply.next().await;
                }
                assert!(reply.is_update(), "{reply:?}");
                (reply.acknowledged_in.unwrap(), sent.elapsed())
            }
        };
        for (first, last) in ready
            .into_iter()
            .map(play)
            .collect::<JoinSet<_>>()
            .join_all()
            .await
        {
            acknowledged.0.push(first);
            answered.0.push(last);
        }
    }
    println!("  {BURST_PLAYERS} moves against hard in one instant, {BURST_TURNS} times");
    println!("  acknowledged: {acknowledged}");
    println!("  answered: {answered}");
    println!("  memory: {}", hall.memory());
    hall.assert_no_violations();
}
