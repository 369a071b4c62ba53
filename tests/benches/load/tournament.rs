//! A Swiss of 128: how long a stage takes to pair, and its 64 pairings to post.

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use foxgeese::basics::{ChannelId, GameId, Scope, Timestamp, TournamentId, UserId};
use foxgeese::game::{Pace, PairingResult, Seat};
use foxgeese::language::Language;
use foxgeese::tournament::{Format, MAX_ENTRANTS, Tournament, TournamentTerms};
use foxgeese_engine::RuleSet;
use foxgeese_sandbox::{Latency, Permissions};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::hall::{Hall, SERVER};
use crate::times::Times;
use crate::wording::{self, label};

const TOURNAMENTS: u64 = 10;
const CHANNEL: &str = "channel0";
/// Posts in one channel, and the time in which they may be made.
const POST_LIMIT: (u32, Duration) = (5, Duration::from_secs(5));

pub async fn swiss() {
    let times = Times((0..TOURNAMENTS).flat_map(pairing_times).collect());
    println!("  pairing a stage of {MAX_ENTRANTS}: {times}");
    post_first_stage().await;
}

/// One for each stage of a tournament with random results.
fn pairing_times(seed: u64) -> Vec<Duration> {
    let id = |number: usize| NonZeroU64::MIN.saturating_add(number as u64);
    let terms = TournamentTerms {
        name: "Open".to_owned(),
        format: Format::Swiss,
        rules: RuleSet::Classic.into(),
        pace: Pace::Rapid,
        rated: true,
        size: MAX_ENTRANTS,
        minutes: None,
        starts_at: None,
        language: Language::ENGLISH,
    };
    let place = (Scope(id(0)), ChannelId(id(0)));
    let mut swiss = Tournament::new(
        TournamentId(id(0)),
        place,
        UserId(id(0)),
        terms,
        Timestamp(0),
    );
    for player in 0..MAX_ENTRANTS {
        swiss.join(UserId(id(player)), "").unwrap();
    }
    let began = Instant::now();
    swiss.start(|one, other| one.cmp(&other)).unwrap();
    let (mut times, mut luck) = (vec![began.elapsed()], ChaCha8Rng::seed_from_u64(seed));
    let [first, second] = Seat::BOTH.map(PairingResult::Won);
    while let Some(index) = swiss.pairings.iter().position(|pairing| pairing.is_open()) {
        swiss.pairings[index].game = Some(GameId(id(index)));
        let result = *[first, second, PairingResult::Drawn]
            .choose(&mut luck)
            .unwrap();
        let (stages, began) = (swiss.stages_begun(), Instant::now());
        swiss.record(GameId(id(index)), result);
        times.extend((swiss.stages_begun() > stages).then(|| began.elapsed()));
    }
    times
}

async fn post_first_stage() {
    let hall = Hall::open(MAX_ENTRANTS).await;
    let (sandbox, organiser) = (&hall.sandbox, hall.player(0));
    sandbox.grant(SERVER, organiser.name(), Permissions::MANAGE_EVENTS);
    let card = organiser
        .command("/foxgeese tournament create name:Open format:swiss")
        .await;
    for player in 0..MAX_ENTRANTS {
        let join = hall
            .player(player)
            .at(CHANNEL)
            .click(card.message(), label!(button_join));
        join.await;
    }
    sandbox.limit_posts(POST_LIMIT.0, POST_LIMIT.1);
    sandbox.limit_new_threads(50, Duration::from_mins(5));
    sandbox.set_latency(Latency::even(Duration::from_millis(250)));
    let (mut sql, earlier, began) = (hall.sql().await, sandbox.requests().len(), Instant::now());
    organiser.click(card.message(), label!(button_start)).await;
    loop {
        let (up, too_soon): (u32, u32) = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE shown > 0), count(*) FILTER (WHERE shown = 0 AND deadline_at IS NOT NULL)
             FROM games JOIN boards ON game = id",
        )
        .fetch_one(&mut sql)
        .await
        .unwrap();
        assert_eq!(too_soon, 0, "a grace runs before its message is up");
        if up as usize == MAX_ENTRANTS / 2 {
            break;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    let requests = &sandbox.requests()[earlier..];
    println!(
        "  its {} pairings posted in {:.1?}, in {} threads; {} requests, {} of them over a limit",
        MAX_ENTRANTS / 2,
        began.elapsed(),
        sandbox.threads(CHANNEL).len(),
        requests.len(),
        requests.iter().filter(|it| it.status == Some(429)).count()
    );
    hall.assert_no_violations();
}
