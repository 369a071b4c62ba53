//! A club night: an arena of 64 under Discord's limits, and how long a free player waits for a board.
//!
//! `cargo bench --bench load -- arena` takes about 50 minutes. `ARENA_MINUTES=4` before it shortens that.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant, UNIX_EPOCH};

use foxgeese_sandbox::{Actor, Id, Latency, Message, Permissions};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sqlx::SqliteConnection;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use crate::hall::{Hall, SERVER};
use crate::times::Times;
use crate::wording::{self, label};

const PLAYERS: usize = 64;
const CHANNEL: &str = "channel0";
const ROUND_TRIP: Duration = Duration::from_millis(250);
const LONGEST_MEDIAN_MS: f64 = 5000.0;
/// This is less than a board's way to Discord, so a clock that starts too soon is seen.
const LOOK_EVERY: Duration = Duration::from_millis(100);
const THINKING_MS: std::ops::Range<u64> = 2000..8000;
/// A round is resigned after this many plies, since random moves seldom end one.
const PLIES: std::ops::Range<u64> = 10..37;
const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;

/// A match in play, as the bot has stored it.
#[derive(sqlx::FromRow)]
struct Match {
    id: u64,
    version: u64,
    channel: u64,
    board: Option<u64>,
    round: u64,
    plies: u64,
    /// The player whose clock, or time for a first move, is running.
    on_clock: Option<u64>,
}

pub async fn night() {
    let minutes = std::env::var("ARENA_MINUTES").map_or(45, |it| it.parse().unwrap());
    let hall = Hall::open(PLAYERS).await;
    let (sandbox, card) = (&hall.sandbox, gather(&hall, minutes).await);
    sandbox.limit_posts(5, Duration::from_secs(5));
    sandbox.limit_new_threads(50, Duration::from_mins(5));
    sandbox.set_latency(Latency::even(ROUND_TRIP));
    let started_at = UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    hall.player(0).click(&card, label!(button_start)).await;

    let mut night = Night::default();
    let (mut sql, began) = (hall.sql().await, Instant::now());
    // A night that is shorter than any arena is cut off.
    let is_cut_off = || minutes < 15 && began.elapsed() >= Duration::from_mins(minutes);
    while is_running(&mut sql).await && !is_cut_off() {
        night.look(&hall, &matches(&mut sql).await);
        sleep(LOOK_EVERY).await;
    }

    for (_, turn) in night.turns.drain() {
        turn.await.unwrap();
    }

    let [first_waits, later_waits] = night.waits(&mut sql, started_at).await;
    let waits = Times([&first_waits.0[..], &later_waits.0].concat());
    let mut added = sandbox.messages(CHANNEL);
    added.retain(|it| !it.is_private() && it.id != card.id);
    let [bot, _] = hall.processor_time();
    println!(
        "  {PLAYERS} players, {} matches in {:.1} min, at most {} at once; the bot used {bot:.0?} of processor time, and {}",
        night.first_boards.len(),
        began.elapsed().as_secs_f64() / 60.0,
        night.most_at_once,
        hall.memory()
    );
    report_waits("from being free to having a board", &waits);
    report_waits("  at the start", &first_waits);
    report_waits("  after a match", &later_waits);
    println!(
        "  {} threads; {} messages added to the channel, {} of them Discord's notices of those",
        sandbox.threads(CHANNEL).len(),
        added.len(),
        added.iter().filter(|it| it.announces_thread).count()
    );
    println!(
        "  {} of {} clocks ran before their board was up",
        night.early_clocks,
        night.clocks.len()
    );
    assert!(waits.percentile(50) <= LONGEST_MEDIAN_MS);
    assert_eq!(night.early_clocks, 0);
    // The podium is the one more.
    assert!(added.len() <= night.most_at_once + 1);
    hall.assert_no_violations();
}

fn report_waits(which: &str, waits: &Times) {
    let count = waits.0.len();
    if count > 0 {
        let [median, tail, worst] = [50, 95, 100].map(|it| waits.percentile(it) / 1000.0);
        println!(
            "  {which}: median {median:.1} s, 95th percentile {tail:.1} s, worst {worst:.1} s, of {count}"
        );
    }
}

/// Creates the arena, and has everybody join. Gives its card.
async fn gather(hall: &Hall, minutes: u64) -> Message {
    let (organiser, minutes) = (hall.player(0), minutes.max(15));
    (hall.sandbox).grant(SERVER, organiser.name(), Permissions::MANAGE_EVENTS);
    let line = format!("/foxgeese tournament create name:Night format:arena minutes:{minutes}");
    let card = organiser.command(&line).await.message().clone();
    for player in (0..PLAYERS).map(|number| hall.player(number).at(CHANNEL)) {
        player.click(&card, label!(button_join)).await;
    }
    card
}

async fn is_running(sql: &mut SqliteConnection) -> bool {
    let query = sqlx::query_scalar("SELECT NOT announced FROM tournaments");
    query.fetch_one(sql).await.unwrap()
}

async fn matches(sql: &mut SqliteConnection) -> Vec<Match> {
    let query = sqlx::query_as(
        "SELECT id, version, channel, message AS board, number AS round, (length(moves) + 1) / 6 AS plies,
             (SELECT player FROM seats WHERE game = id AND clock_runs) AS on_clock
         FROM games JOIN boards ON boards.game = id JOIN rounds ON rounds.game = id AND ending IS NULL
         WHERE phase IN ('challenge', 'playing')",
    );
    query.fetch_all(sql).await.unwrap()
}

#[derive(Default)]
struct Night {
    first_boards: HashMap<u64, Id>,
    /// Each game and move version at which a clock was seen to run.
    clocks: HashSet<(u64, u64)>,
    early_clocks: usize,
    most_at_once: usize,
    turns: HashMap<u64, JoinHandle<()>>,
}

impl Night {
    fn look(&mut self, hall: &Hall, matches: &[Match]) {
        self.most_at_once = self.most_at_once.max(matches.len());
        self.turns.retain(|_, turn| !turn.is_finished());
        for game in matches {
            if let Some(board) = game.board {
                self.first_boards.entry(game.id).or_insert(board.into());
            }
            let Some(player) = game.on_clock else {
                continue;
            };
            let is_new = self.clocks.insert((game.id, game.version));
            if is_new || !self.turns.contains_key(&game.id) {
                let mut players = (0..PLAYERS).map(|number| hall.player(number));
                let player = players.find(|it| it.id().get() == player).unwrap();
                let player = player.at_id(game.channel.into());
                let is_up = board(&player, game.id, game.version).is_some();
                self.early_clocks += usize::from(is_new && !is_up);
                let turn = take_turn(player, game.id, game.version, game.is_long());
                self.turns.insert(game.id, tokio::spawn(turn));
            }
        }
    }

    /// The time until Discord had each player's board: from the start for their first match, and from the
    /// end of the last for their others.
    async fn waits(&self, sql: &mut SqliteConnection, started_at: i64) -> [Times; 2] {
        let query = sqlx::query_as(
            "SELECT game, (SELECT max(ended_at) FROM seats AS earlier JOIN rounds USING (game)
                           WHERE earlier.player = own.player AND earlier.game < own.game)
             FROM seats AS own",
        );
        let seats: Vec<(u64, Option<i64>)> = query.fetch_all(sql).await.unwrap();
        let wait = |(game, free_at): (u64, Option<i64>)| {
            let up_at = (self.first_boards.get(&game)?.get() >> 22) as i64 + DISCORD_EPOCH_MS;
            let millis = up_at - free_at.unwrap_or(started_at);
            Some(Duration::from_millis(millis.try_into().unwrap()))
        };
        let (first, later): (Vec<_>, _) = seats.into_iter().partition(|(_, at)| at.is_none());
        [first, later].map(|seats| Times(seats.into_iter().filter_map(wait).collect()))
    }
}

impl Match {
    fn is_long(&self) -> bool {
        let mut luck = ChaCha8Rng::seed_from_u64(2 * self.id + self.round);
        self.plies >= luck.random_range(PLIES)
    }
}

/// The game's board with the buttons of this move version, as the player sees it.
fn board(player: &Actor, game: u64, version: u64) -> Option<Message> {
    let (more, version) = (format!("fg1:more:{game}:"), format!(":{version}"));
    let is_it = |id: &str| id.starts_with(&more) && id.ends_with(&version);
    let mut messages = player.messages().into_iter();
    messages.rfind(|message| message.buttons().any(|it| is_it(&it.custom_id)))
}

/// Thinks, and then resigns or taps a random move. The fox seldom jumps, or rounds would be too short.
async fn take_turn(player: Actor, game: u64, version: u64, resigns: bool) {
    let mut luck = ChaCha8Rng::seed_from_u64(game << 16 | version);
    sleep(Duration::from_millis(luck.random_range(THINKING_MS))).await;
    let Some(mut shown) = board(&player, game, version) else {
        return;
    };
    let mut wanted = if resigns {
        vec![":resign:round", ":ask-resign:", ":more:"]
    } else {
        vec![":hop:", ":pick:"]
    };
    while let Some(action) = wanted.pop() {
        let mut buttons = Vec::from_iter(shown.buttons());
        let has_hop = buttons.iter().any(|it| it.custom_id.contains(":hop:"));
        buttons.retain(|it| it.custom_id.contains(action) && !(has_hop && action == ":pick:"));
        let is_step = |label: &str| label.chars().count() <= 3;
        let chosen =
            buttons.choose_weighted(&mut luck, |it| if is_step(&it.label) { 50 } else { 1 });
        if let Ok(button) = chosen {
            let reply = player.click_id(&shown, &button.custom_id).await;
            if reply.is_failed() {
                return;
            }
            shown = reply.message().clone();
        }
    }
}
