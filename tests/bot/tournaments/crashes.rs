//! `kill -9` of the real binary. Its clock cannot be moved, so the times in the database are.

use std::collections::{BTreeMap, BTreeSet};

use foxgeese_sandbox::Fault::{DoneThenHang, Hang};
use foxgeese_sandbox::Latency;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{sleep, timeout};

use super::*;

const MOST_KILLS: u32 = 40;

pub async fn real() -> World {
    let mut world = World::without_bot(members()).await;
    world.violations_expected = true;
    world.start_binary().await;
    world
}

/// The bot is down, and owes one post. It is killed before Discord has that and after, each time for an hour.
async fn crash_while_posting(world: &mut World) {
    for fault in [Hang, DoneThenHang] {
        world.crash_at((Route::PostMessage, fault)).await;
        world.edit(Edit::AgeUnfinishedPosts).await;
    }
    world.start_binary().await;
    world.tournaments_caught_up().await;
    world.kill().await;
}

#[tokio::test]
async fn the_card_the_reminder_and_the_end_are_each_posted_once_after_their_nonces_have_expired() {
    let mut world = real().await;
    let card = create(&world, "format:knockout starts:30m", 1).await;
    world.tournaments_caught_up().await;
    world.kill().await;

    // As after a kill between the answer to the command and the record of it.
    world.edit(Edit::ForgetCards).await;
    world.start_binary().await;
    world.tournaments_caught_up().await;
    world.kill().await;
    assert_eq!(only(public(&world)).id, card.id);

    world.delete_message(card.id);
    world.edit(Edit::MakeCardsDue).await;
    crash_while_posting(&mut world).await;
    let card = only(public(&world));
    assert_eq!(world.count(Rows::Card(card.id)).await, 1);

    world.edit(Edit::AgeTournaments { minutes: 25 }).await;
    crash_while_posting(&mut world).await;
    only(announcements(&world)).says(m!(tournament_reminder));
    world.edit(Edit::AgeTournaments { minutes: 5 }).await;
    crash_while_posting(&mut world).await;
    only(announcements(&world).split_off(1)).says(m!(tournament_called_off));
    assert_eq!(world.ann.pings(), 2);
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
        if world.count(Rows::ClosedGame(2)).await > 0 {
            let eve = person(world, "Eve");
            let asked = eve.click(&self.card, label!(button_leave)).await;
            tap(&eve, asked.message(), label!(button_confirm)).await;
        }
        for (game, player) in world.unready_or_first_players().await {
            let is_them = |name: &&&str| world.user_id(name) == player;
            let board = messages.iter().rfind(|it| number(it) == Some(game));
            let is_known = self.calls.contains_key(&game);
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

    let calls = BTreeMap::new();
    let (mut players, mut luck, mut kills) =
        (Players { calls, card }, ChaCha8Rng::seed_from_u64(1), 0);
    while world.count(Rows::AnnouncedTournaments).await == 0 {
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
        world.edit(Edit::ExpireWaitFor(finn)).await;
        world.start_binary().await;
    }
    world.tournaments_caught_up().await;

    let games = world.count(Rows::Games).await as usize;
    assert_eq!(world.count(Rows::PairingsWithGame).await as usize, games);
    assert_eq!(world.count(Rows::ExpiredGames).await, 1);
    assert_eq!(world.count(Rows::WithdrawnEntrants).await, 2);
    assert!(players.calls.values().all(|messages| messages.len() == 1));
    // Eve may have left before her second match was posted.
    assert!(
        players.calls.len() >= games - 1 && games >= 7,
        "{games} games"
    );
    let tables = world.threads("general").len();
    assert!((1..=3).contains(&tables), "{tables} tables");
    assert_eq!(waiting(&world), []);
    let won = m!(tournament_won, count = 1, names = "Ann");
    only(announcements(&world)).says(won.clone());
    current(&world, &players.card).says(won);
    let mut in_channel = public(&world);
    in_channel.retain(|it| it.channel == players.card.channel);
    assert_eq!(in_channel.len(), tables + 2);
    world.recount().await;
    println!("{kills} kills in {games} matches");
}
