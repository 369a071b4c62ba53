//! Five members send their costliest commands as fast as the bot admits them, while another server plays.

use std::time::{Duration, Instant, SystemTime};

use foxgeese::basics::Timestamp;
use foxgeese_engine::{History, Position, RuleSet, Side};
use foxgeese_sandbox::{Actor, Latency, Message, Permissions, Server};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tokio::time::{interval, sleep};

use crate::hall::Hall;
use crate::players::Pair;
use crate::times::Times;
use crate::wording::{self, label};

pub const FULL_LENGTH: Duration = Duration::from_mins(10);
const SERVER: &str = "Rowdy";
const MEMBERS: usize = 5;
const GAMES_EACH: usize = 20;
/// The pace at which the bot admits one member's commands.
const COMMAND_EVERY: Duration = Duration::from_millis(100);
const SAMPLE_EVERY: Duration = Duration::from_secs(5);
const IDLE_SAMPLES: usize = 5;
const MOST_DELAY: Duration = Duration::from_secs(1);
const MOST_INVALID_REQUESTS: usize = 1000;

/// Each has a tournament and half of their `rapid` games in a channel that is closed to the bot.
struct Member {
    actor: Actor,
    games: Vec<u64>,
    card: Message,
    luck: ChaCha8Rng,
}

pub async fn five_members(length: Duration) {
    let samples = length.div_duration_f32(SAMPLE_EVERY).ceil() as usize;
    let server = (0..MEMBERS).fold(Server::new(SERVER), |server, number| {
        let server = server.channel(format!("open{number}"));
        server.channel(format!("closed{number}"))
    });
    let first_member = 2 * (IDLE_SAMPLES + samples);
    let mut hall = Hall::beside([server], first_member + 2 * MEMBERS).await;
    // The refusals are expected, so their warnings go to a file.
    hall.log = Some("warn");
    hall.start_bot().await;
    let mut members = Vec::new();
    for number in 0..MEMBERS {
        members.push(Member::new(&hall, number, first_member + 2 * number).await);
    }
    // A restart drops the interactions' tokens, which would spare the channel routes.
    sleep(Duration::from_secs(3)).await;
    hall.kill_bot().await;
    hall.start_bot().await;
    let sandbox = &hall.sandbox;
    for number in 0..MEMBERS {
        sandbox.set_bot_permissions(&format!("closed{number}"), Permissions::empty());
    }
    sandbox.limit_globally(50, Duration::from_secs(1));
    sandbox.limit_posts(5, Duration::from_secs(5));
    sandbox.set_latency(Latency::even(Duration::from_millis(250)));

    let (mut idle, mut flooded) = (Samples::default(), Samples::default());
    for number in 0..IDLE_SAMPLES {
        idle.take(&hall, number).await;
    }
    let (mut counted_until, mut invalid) = (Instant::now(), 0);
    let floods = Vec::from_iter(members.into_iter().map(|it| tokio::spawn(it.flood())));
    let (mut ticks, began) = (interval(SAMPLE_EVERY), Instant::now());
    ticks.tick().await;
    for number in IDLE_SAMPLES..IDLE_SAMPLES + samples {
        ticks.tick().await;
        flooded.take(&hall, number).await;
        // The sandbox keeps only the latest requests, so they are counted as they come.
        let mut requests = sandbox.requests();
        requests.retain(|it| it.at > counted_until && matches!(it.status, Some(401 | 403 | 429)));
        invalid += requests.len();
        counted_until = requests
            .iter()
            .map(|it| it.at)
            .max()
            .unwrap_or(counted_until);
    }
    floods.iter().for_each(|flood| flood.abort());

    println!("  invalid requests in {:.0?}: {invalid}", began.elapsed());
    println!("  memory: {}", hall.memory());
    let mut worst_delay = 0.0_f64;
    for (name, idle, flooded) in [
        ("click", idle.click, flooded.click),
        ("hard's reply", idle.reply, flooded.reply),
        ("warning", idle.warning, flooded.warning),
    ] {
        println!("  {name}, idle: {idle}\n  {name}, in the flood: {flooded}");
        worst_delay = worst_delay.max(flooded.percentile(100) - idle.percentile(50));
    }
    println!("  the worst was {worst_delay:.0} ms later than its median when idle");
    assert!(worst_delay <= MOST_DELAY.as_millis() as f64 && invalid < MOST_INVALID_REQUESTS);
    hall.assert_no_violations();
}

impl Member {
    async fn new(hall: &Hall, number: usize, player: usize) -> Self {
        let places = [format!("open{number}"), format!("closed{number}")];
        let [actor, opponent] = [player, player + 1].map(|it| hall.player(it).at(&places[0]));
        (hall.sandbox).grant(SERVER, actor.name(), Permissions::MANAGE_GUILD);
        let mut games = Vec::new();
        for place in places.iter().cycle().take(GAMES_EACH) {
            let open = actor.at(place).command("/foxgeese open pace:rapid").await;
            opponent.click(open.message(), label!(button_accept)).await;
            games.push(newest_game(hall).await);
        }
        let create = format!("/foxgeese tournament create name:Cup{number} format:swiss");
        let card = actor
            .at(&places[1])
            .command(&create)
            .await
            .message()
            .clone();
        let luck = ChaCha8Rng::seed_from_u64(number as u64);
        Self {
            actor,
            games,
            card,
            luck,
        }
    }

    /// It waits for no answer.
    async fn flood(mut self) {
        let mut ticks = interval(COMMAND_EVERY);
        for turn in 0.. {
            ticks.tick().await;
            let line = match turn % 8 {
                0 | 4 => format!("resume game:{}", self.games.choose(&mut self.luck).unwrap()),
                1 | 5 => format!("tournament show tournament:Cup{}", turn % MEMBERS),
                2 => format!("analyse rules:fifteen position:{}", self.opening()),
                3 => {
                    drop(self.actor.command("/foxgeese-admin settings threads:true"));
                    continue;
                }
                join_or_leave => {
                    let labels = [label!(button_join), label!(button_leave)];
                    drop(self.actor.click(&self.card, labels[join_or_leave % 2]));
                    continue;
                }
            };
            drop(self.actor.command(&format!("/foxgeese {line}")));
        }
    }

    /// Random moves, so that no cache has their advice.
    fn opening(&mut self) -> String {
        let mut history = History::new(Position::start(RuleSet::Fifteen, Side::Geese));
        for _ in 0..6 {
            let played = *history.legal_moves().choose(&mut self.luck).unwrap();
            history.play(played).unwrap();
        }
        Vec::from_iter(history.moves().iter().map(ToString::to_string)).join(" ")
    }
}

/// What the other server waits for.
#[derive(Default)]
struct Samples {
    click: Times,
    reply: Times,
    warning: Times,
}

impl Samples {
    /// Each sample has two players of its own.
    async fn take(&mut self, hall: &Hall, number: usize) {
        let mut pair = Pair::seated(hall, number).await;
        let (geese, fox) = (hall.player(2 * number), hall.player(2 * number + 1));
        self.click.0.extend(pair.play().await);

        // The binary's clock cannot be moved, so the warning is.
        let (game, pings) = (newest_game(hall).await, fox.pings());
        let warn = sqlx::query("UPDATE games SET warning_at = ? WHERE id = ?")
            .bind(Timestamp::from(SystemTime::now()).0)
            .bind(game as i64);
        warn.execute(&mut hall.sql().await).await.unwrap();
        self.warning
            .0
            .push(time_until(Instant::now(), || fox.pings() > pings).await);

        let began = Instant::now();
        let board = geese.command("/foxgeese play side:fox level:hard").await;
        let has_replied = || {
            let board = hall.sandbox.message(board.message().id).unwrap();
            board.button(label!(button_refresh)).is_none()
        };
        self.reply.0.push(time_until(began, has_replied).await);
    }
}

async fn newest_game(hall: &Hall) -> u64 {
    let newest = sqlx::query_scalar("SELECT max(id) FROM games");
    newest.fetch_one(&mut hall.sql().await).await.unwrap()
}

async fn time_until(began: Instant, is_done: impl Fn() -> bool) -> Duration {
    while !is_done() {
        assert!(began.elapsed() < Hall::LONG_WAIT, "it is not coming");
        sleep(Duration::from_millis(10)).await;
    }
    began.elapsed()
}
