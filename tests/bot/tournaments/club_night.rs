//! Three weeks of a club night under `kill -9`.
//!
//! The real binary's clock cannot be moved. So the bot is this test's own executable, run again as a child
//! that reads the time from a file.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;
use std::{env, fs};

use foxgeese::basics::Pauses;
use foxgeese::discord::DiscordConfig;
use foxgeese::play::Dependencies;
use foxgeese::process::{config, service};
use foxgeese_sandbox::{Latency, Role};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::process::Command;
use tokio::time::{sleep, timeout};

use super::*;

const THIS_TEST: &str = "club_night::nothing_is_lost_or_doubled_in_three_weeks_of_kills";
/// Only the child has this variable. It names the file with the time.
const CLOCK_FILE: &str = "CLUB_NIGHT_CLOCK";
/// Fridays at 19:00 in Berlin, whose summer time begins on 28 March.
const NIGHTS: [&str; 3] = ["2027-03-19 18:00", "2027-03-26 18:00", "2027-04-02 17:00"];
const PLAYERS: [&str; 4] = ["Ann", "Ben", "Cleo", "Dan"];
const MATCHES_A_NIGHT: usize = 2;
const MOST_KILLS_WITHOUT_PROGRESS: u32 = 30;

async fn be_the_bot(clock_file: PathBuf) {
    let [base, token] = ["DISCORD_API_BASE", "DISCORD_TOKEN"].map(|name| env::var(name).unwrap());
    let config = config::Config {
        database: "foxgeese.db".into(),
        backup_folder: None,
        discord: DiscordConfig {
            pauses: Pauses::SHORT,
            ..DiscordConfig::for_stand_in(&base, &token).unwrap()
        },
        monitor: None,
    };
    let millis = move || fs::read_to_string(&clock_file).unwrap().parse().unwrap();
    let dependencies = Dependencies {
        clock: Arc::new(move || UNIX_EPOCH + Duration::from_millis(millis())),
        ..Dependencies::real()
    };
    service::serve(config, dependencies, std::future::pending())
        .await
        .unwrap();
}

struct Club {
    world: World,
    kills: Cell<u32>,
    kills_without_progress: Cell<u32>,
    is_over: Cell<bool>,
    /// By game, each message that was seen to have called both its players.
    calls: RefCell<BTreeMap<u64, BTreeSet<Id>>>,
}

impl Club {
    fn advance(&self, by: Duration) {
        self.world.stage.advance(by);
        let millis = self
            .world
            .stage
            .now()
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_millis();
        let next = self.world.folder().join("next");
        fs::write(&next, millis.to_string()).unwrap();
        fs::rename(next, self.world.folder().join("clock")).unwrap();
    }

    async fn start_bot(&self) -> Process {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args([THIS_TEST, "--ignored", "--nocapture"])
            .current_dir(self.world.folder())
            .env(CLOCK_FILE, self.world.folder().join("clock"))
            .env("DISCORD_API_BASE", self.world.api_base())
            .env("DISCORD_TOKEN", self.world.token())
            .kill_on_drop(true);
        let bot = self.world.spawn(&mut command);
        self.world.wait_for_bot().await;
        bot
    }

    /// Kills the bot around one of its next requests, again and again. Lives grow longer while nothing
    /// gets done, so that the test ends on a slow machine too.
    async fn keep_killing(&self, mut bot: Process, mut luck: ChaCha8Rng) -> Process {
        let world = &self.world;
        while !self.is_over.get() {
            let stalls = self.kills_without_progress.get();
            assert!(
                stalls < MOST_KILLS_WITHOUT_PROGRESS,
                "nothing happens: {:#?}",
                public(world)
            );
            let last = world.requests().len() + luck.random_range(1..=30 + 4 * stalls as usize);
            let requests = world.wait_until(|| world.requests().len() >= last);
            _ = timeout(Duration::from_secs(1) * (stalls + 1), requests).await;
            sleep(Duration::from_millis(luck.random_range(0..20))).await;
            bot.kill().await;
            self.kills.set(self.kills.get() + 1);
            self.kills_without_progress.update(|kills| kills + 1);
            world.expire_nonces();
            self.advance(Duration::from_secs(2));
            bot = self.start_bot().await;
        }
        bot
    }

    /// Tries until it works.
    async fn until<T>(&self, mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
        loop {
            for call in public(&self.world).iter().filter(|it| it.pinged.len() == 2) {
                if let Some(game) = number(call) {
                    self.calls
                        .borrow_mut()
                        .entry(game)
                        .or_default()
                        .insert(call.id);
                }
            }
            if let Some(found) = attempt().await {
                self.kills_without_progress.set(0);
                return found;
            }
            sleep(Duration::from_millis(10)).await;
        }
    }

    async fn posted(&self, wording: Wording, count: usize) -> Message {
        let find = async || {
            with_wording(&self.world, wording.clone())
                .get(count - 1)
                .cloned()
        };
        self.until(find).await
    }

    /// Gives the answer, unless the bot is killed first.
    async fn tap(&self, name: &str, message: &Message, label: &str) -> Option<Message> {
        message.button(label)?;
        let kills = self.kills.get();
        let is_killed = async {
            while self.kills.get() == kills {
                sleep(Duration::from_millis(10)).await;
            }
        };
        let reply = tokio::select! {
            reply = person(&self.world, name).at_id(message.channel).click(message, label) => reply,
            () = is_killed => return None,
        };
        (!reply.is_failed()).then(|| reply.message().omits(m!(refusal_apology)).clone())
    }

    /// Both players of an open match move, and the first seat resigns it. Gives `None` if none is open.
    async fn resign_one(&self) -> Option<()> {
        let (game, player) = *self.world.unready_or_first_players().await.first()?;
        let name = PLAYERS
            .into_iter()
            .find(|name| self.world.user_id(name) == player)?;
        self.until(async || {
            if self.world.count(Rows::ClosedGame(game)).await > 0 {
                return Some(());
            }
            self.calls.borrow().get(&game)?;
            let mut shown = public(&self.world)
                .into_iter()
                .rfind(|it| number(it) == Some(game))?;
            let owes_move = |&name: &&str| shown.holds(m!(arena_first_move, player = name));
            if let Some(mover) = PLAYERS.into_iter().find(owes_move) {
                self.tap(mover, &shown, shown.labels().first()?).await;
                return None;
            }
            for label in [
                label!(button_more),
                label!(button_resign),
                label!(button_resign_match),
            ] {
                shown = self.tap(name, &shown, label).await?;
            }
            None
        })
        .await;
        Some(())
    }

    async fn hold_night(&self, night: usize, start: &str) {
        let world = &self.world;
        let card = self.posted(m!(tournament_footer, id = night), 1).await;
        card.has(&shown(start));
        for name in PLAYERS {
            self.until(async || self.tap(name, &card, label!(button_join)).await)
                .await;
        }
        self.advance(until(world, start) - minutes(5));
        self.posted(m!(tournament_reminder), night).await;
        self.advance(until(world, start));
        for _ in 0..MATCHES_A_NIGHT {
            self.until(async || self.resign_one().await).await;
        }
        for name in PLAYERS {
            // A player who pauses calls off a match, which must first have called them.
            self.until(async || {
                let games = world.count(Rows::Games).await as usize;
                (self.calls.borrow().len() == games).then_some(())?;
                self.tap(name, &card, label!(button_pause)).await
            })
            .await;
        }
        while self.resign_one().await.is_some() {}
        self.advance(minutes(45));
        self.posted(m!(tournament_result_footer, id = night), 1)
            .await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn nothing_is_lost_or_doubled_in_three_weeks_of_kills() {
    if let Some(clock_file) = env::var_os(CLOCK_FILE) {
        return be_the_bot(clock_file.into()).await;
    }
    let mut world = World::without_bot(members()).await;
    world.violations_expected = true;
    world.add_role("Club", Role::new("Games").mentionable().held_by("Finn"));
    world.hurry_heartbeats();
    let club = Club {
        world,
        kills: Cell::default(),
        kills_without_progress: Cell::default(),
        is_over: Cell::default(),
        calls: RefCell::default(),
    };
    let world = &club.world;
    club.advance(until(world, "2027-03-15 12:00"));
    let bot = club.start_bot().await;
    set(world, "timezone:Berlin announce-role:@Games").await;
    run(
        &world.ann,
        "create name:Friday Night format:arena starts:friday 7pm repeat:weekly",
    )
    .await;

    world.set_latency(Latency::even(Duration::from_millis(20)));
    let seed = env::var("CLUB_NIGHT_SEED").map_or(1, |seed| seed.parse().unwrap());
    let nights = async {
        for (night, start) in (1..).zip(NIGHTS) {
            club.hold_night(night, start).await;
        }
        let fourth = club.posted(m!(tournament_footer, id = 4), 1).await;
        club.is_over.set(true);
        fourth
    };
    let (fourth, _bot) = tokio::join!(
        nights,
        club.keep_killing(bot, ChaCha8Rng::seed_from_u64(seed))
    );
    fourth.has(&shown("2027-04-09 17:00"));
    club.advance(minutes(1));
    world.settle().await;

    let count = |wording| with_wording(world, wording).len();
    assert_eq!(world.count(Rows::Tournaments).await, 4);
    for id in 1..=4 {
        let once_if_held = usize::from(id < 4);
        assert_eq!(
            count(m!(tournament_terms).or(m!(tournament_match))),
            4,
            "cards"
        );
        assert_eq!(count(m!(tournament_invitation, id = id)), once_if_held);
        assert_eq!(count(m!(tournament_result_footer, id = id)), once_if_held);
    }
    assert_eq!(person(world, "Finn").pings(), 3);
    let reminders = with_wording(world, m!(tournament_reminder));
    let reminded = Vec::from_iter(reminders.iter().map(|it| sorted(&it.pinged)));
    assert_eq!(reminded, vec![ids(world, PLAYERS); 3]);

    let games = world.count(Rows::Games).await as usize;
    assert_eq!(world.count(Rows::PairingsWithGame).await as usize, games);
    let calls = club.calls.take();
    assert!(
        calls.values().all(|messages| messages.len() == 1),
        "{calls:?}"
    );
    assert_eq!(calls.len(), games);

    let results = with_wording(world, m!(tournament_result_footer));
    assert!(results.iter().all(|result| !result.pinged.is_empty()));
    for name in PLAYERS {
        let player = person(world, name);
        let won = results
            .iter()
            .filter(|it| it.pinged.contains(&player.id()))
            .count();
        let stats = player.command("/foxgeese stats").await;
        assert_eq!(
            stats.words().matches("Friday Night").count(),
            won,
            "{stats:?}"
        );
    }
    world.recount().await;
    world.assert_database_is_intact().await;
    println!("{} kills in {games} matches", club.kills.get());
}
