//! `kill -9` of the real binary. Its clock cannot be moved, so the times in the database are.

use std::collections::{BTreeMap, BTreeSet};

use foxgeese_sandbox::Fault::{DoneThenHang, Hang};
use foxgeese_sandbox::Latency;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{sleep, timeout};

use super::*;

const MOST_KILLS: u32 = 40;

async fn real() -> World {
    let mut world = World::without_bot(members()).await;
    world.violations_expected = true;
    world.start_binary().await;
    world
}

/// The bot is down, and owes one post. It is killed before Discord has that and after, each time for an hour.
async fn crash_while_posting(world: &mut World) {
    for fault in [Hang, DoneThenHang] {
        world.crash_at((Route::PostMessage, fault)).await;
        let earlier = "UPDATE tournaments
            SET card_begun_at = card_begun_at - 3600000, announcement_begun_at = announcement_begun_at - 3600000";
        world.execute(earlier).await;
    }
    world.start_binary().await;
    catch_up(world).await;
    world.kill().await;
}

async fn catch_up(world: &World) {
    world
        .wait_in_database(
            "SELECT NOT EXISTS (SELECT 1 FROM boards WHERE due_at IS NOT NULL UNION ALL SELECT 1 FROM tournaments
                 WHERE due_at < unixepoch() * 1000 + 5000 OR shown < revision)",
        )
        .await;
}

#[tokio::test]
async fn the_card_the_reminder_and_the_end_are_each_posted_once_after_their_nonces_have_expired() {
    let mut world = real().await;
    let card = create(&world, "format:knockout starts:30m", 1).await;
    catch_up(&world).await;
    world.kill().await;

    // As after a kill between the answer to the command and the record of it.
    let unrecorded = "UPDATE tournaments SET card = NULL, card_begun_at = created_at - 3600000, shown = 0, due_at = 0";
    world.execute(unrecorded).await;
    world.start_binary().await;
    catch_up(&world).await;
    world.kill().await;
    assert_eq!(only(public(&world)).id, card.id);

    world.delete_message(card.id);
    world
        .execute("UPDATE tournaments SET shown = 0, due_at = 0")
        .await;
    crash_while_posting(&mut world).await;
    let card = only(public(&world));
    assert_eq!(
        world
            .count(&format!("tournaments WHERE card = {}", card.id))
            .await,
        1
    );

    let earlier = |minutes: u32| {
        let by = minutes * 60_000;
        format!(
            "UPDATE tournaments SET created_at = created_at - {by}, starts_at = starts_at - {by}, due_at = 0"
        )
    };
    world.execute(&earlier(25)).await;
    crash_while_posting(&mut world).await;
    only(announcements(&world)).says(m!(tournament_reminder));
    world.execute(&earlier(5)).await;
    crash_while_posting(&mut world).await;
    only(announcements(&world).split_off(1)).says(m!(tournament_called_off));
    assert_eq!(world.ann.pings(), 2);
}

#[tokio::test]
async fn a_pairings_short_message_and_ready_are_each_posted_once_after_their_nonces_have_expired() {
    let mut world = real().await;
    create(&world, "format:knockout starts:2m", 2).await;
    catch_up(&world).await;
    world.kill().await;
    world
        .execute("UPDATE tournaments SET starts_at = 0, due_at = 0")
        .await;
    for _message in ["the short one", "Ready"] {
        world.crash_at((Route::PostMessage, DoneThenHang)).await;
    }
    world.start_binary().await;
    catch_up(&world).await;
    assert_eq!(public(&world).len(), 3, "{:?}", public(&world));
    assert_eq!(
        only(waiting(&world)).channel,
        only(world.threads("general")).id
    );
    assert_eq!([world.ann.pings(), world.ben.pings()], [1, 1]);
}

/// Finn never comes, Eve leaves after a match, and of two others the one who joined later resigns.
struct Players {
    /// By game, each message that was seen to have called both its players.
    calls: BTreeMap<u64, BTreeSet<Id>>,
    card: Message,
}

impl Players {
    /// Takes a turn in each open game.
    async fn act(&mut self, world: &World) {
        let messages = public(world);
        for message in messages.iter().filter(|it| it.pinged.len() == 2) {
            if let Some(game) = number(message) {
                self.calls.entry(game).or_default().insert(message.id);
            }
        }
        if world.count("seats WHERE NOT open AND game = 2").await > 0 {
            let eve = person(world, "Eve");
            let asked = eve.click(&self.card, label!(button_leave)).await;
            tap(&eve, asked.message(), label!(button_confirm)).await;
        }
        let to_act: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT id, player FROM games JOIN seats ON game = id
             WHERE phase = 'challenge' AND NOT ready OR phase = 'playing' AND seat = 'first'",
        )
        .fetch_all(&mut world.sql().await)
        .await
        .unwrap();
        for (game, player) in to_act {
            let is_them = |name: &&&str| world.user_id(name).to_string() == player.to_string();
            let board = messages.iter().rfind(|it| number(it) == Some(game as u64));
            let is_known = self.calls.contains_key(&(game as u64));
            if let (Some(name), Some(board), true) =
                (PEOPLE[..5].iter().find(is_them), board, is_known)
            {
                let player = person(world, name).at_id(board.channel);
                tap(&player, board, label!(button_ready)).await;
                let mut shown = board.clone();
                for label in [
                    label!(button_more),
                    label!(button_resign),
                    label!(button_resign_match),
                ] {
                    shown = tap(&player, &shown, label).await.unwrap_or(shown);
                }
            }
        }
        sleep(Duration::from_millis(10)).await;
    }
}

async fn tap(player: &Actor, message: &Message, label: &str) -> Option<Message> {
    message.button(label)?;
    let reply = player.click(message, label).await;
    (!reply.is_failed()).then(|| reply.message().omits(m!(refusal_apology)).clone())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn no_pairing_or_announcement_is_lost_or_doubled_by_kills_at_random_moments() {
    let mut world = real().await;
    let card = create(&world, "format:swiss pace:relaxed", 6).await;
    world.set_latency(Latency::even(Duration::from_millis(20)));
    world.ann.click(&card, label!(button_start)).await;
    let finn = world.user_id("Finn");
    let grace_passes = format!(
        "UPDATE games SET deadline_at = 1 WHERE phase = 'challenge' AND deadline_at IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND NOT ready AND player != {finn})
             AND EXISTS (SELECT 1 FROM seats WHERE game = id AND player = {finn})"
    );
    let calls = BTreeMap::new();
    let (mut players, mut luck, mut kills) =
        (Players { calls, card }, ChaCha8Rng::seed_from_u64(1), 0);
    while world.count("tournaments WHERE announced").await == 0 {
        assert!(kills < MOST_KILLS, "it never ends");
        // Lives grow longer, so that it ends on a slow machine too.
        let life = (Duration::from_millis(100) * (kills + 1)).mul_f64(luck.random());
        let play = async {
            loop {
                players.act(&world).await;
            }
        };
        _ = timeout(life, play).await;
        world.kill().await;
        kills += 1;
        world.execute(&grace_passes).await;
        world.start_binary().await;
    }
    catch_up(&world).await;

    let games = world.count("games").await as usize;
    assert_eq!(
        world.count("pairings WHERE game IS NOT NULL").await as usize,
        games
    );
    assert_eq!(world.count("games WHERE phase = 'expired'").await, 1);
    assert_eq!(world.count("entrants WHERE withdrawn").await, 2);
    assert!(players.calls.values().all(|messages| messages.len() == 1));
    // Eve may have left before her second match was posted.
    assert!(
        players.calls.len() >= games - 1 && games >= 7,
        "{games} games"
    );
    let summaries = with_button(&world, label!(button_go_to_game));
    assert_eq!(summaries.len(), world.threads("general").len());
    assert!((players.calls.len()..=games).contains(&summaries.len()));
    assert!(summaries.iter().all(|it| !it.holds(m!(thread_in_play))));
    assert_eq!(waiting(&world), []);
    let won = m!(tournament_won, count = 1, names = "Ann");
    only(announcements(&world)).says(won.clone());
    current(&world, &players.card).says(won);
    let mut in_channel = public(&world);
    in_channel.retain(|it| it.channel == players.card.channel);
    assert_eq!(in_channel.len(), summaries.len() + 2);
    world.recount().await;
    println!("{kills} kills in {games} matches");
}
