//! People play while the real binary is killed, again and again, at seeded random moments.

use std::collections::BTreeMap;
use std::sync::Arc;

use foxgeese_engine::History;
use foxgeese_sandbox::{Latency, Outcome, Server, User};
use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::support::*;

const LONGEST_LIFE: Duration = Duration::from_millis(400);

/// What each table plays, over and over.
const TABLES: [&str; 6] = [
    "open rules:classic rounds:3",
    "open rules:fifteen",
    "open rules:sprint rounds:2",
    "play side:random level:easy rules:seventeen",
    "play side:random level:hard",
    "hotseat rules:fifteen",
];

/// By game and round: each board that a player was shown.
type Shown = BTreeMap<(u64, usize), Vec<Sight>>;

#[derive(Clone, Debug)]
struct Sight {
    pieces: String,
    has_result: bool,
}

struct Table {
    host: Actor,
    guest: Actor,
    start: &'static str,
    luck: ChaCha8Rng,
    shown: Arc<Mutex<Shown>>,
}

impl Table {
    /// Acts on nothing but the channel's newest board, as people would who come back to it.
    async fn play(mut self) {
        loop {
            let board = self
                .host
                .messages()
                .into_iter()
                .rfind(|message| number(message).is_some());
            let reply = match board.filter(|board| {
                board
                    .button(label!(button_more))
                    .or(board.button(label!(button_accept)))
                    .is_some()
            }) {
                None => {
                    self.host
                        .command(&format!("/foxgeese {}", self.start))
                        .await
                }
                Some(challenge) if challenge.button(label!(button_more)).is_none() => {
                    self.guest.click(&challenge, label!(button_accept)).await
                }
                // Resigning in mid-chain rightly drops the jumps, which would look like a loss.
                Some(board) if !may_be_in_chain(&board) && self.luck.random_ratio(1, 60) => {
                    let game = number(&board).unwrap();
                    self.host
                        .command(&format!("/foxgeese resign game:{game}"))
                        .await
                }
                Some(board) => self.take_turn(&board).await,
            };
            if let Outcome::Posted(message) | Outcome::Updated(message) = &reply.outcome {
                note(&mut self.shown.lock(), message.omits(m!(refusal_apology)));
            }
        }
    }

    async fn take_turn(&mut self, board: &Message) -> Reply {
        let is_guests = board.holds(prompts(self.guest.name()));
        let player = if is_guests { &self.guest } else { &self.host };
        let is_move = |label: &&str| {
            is_move_label(label) || [label!(button_stop), label!(button_refresh)].contains(label)
        };
        let moves: Vec<&str> = board
            .buttons()
            .filter(|it| !it.disabled)
            .map(|it| it.label.as_str())
            .filter(is_move)
            .collect();
        let label = *moves.choose(&mut self.luck).unwrap();
        if label == label!(button_refresh) {
            sleep(Duration::from_millis(50)).await;
        } else if self.luck.random_ratio(1, 10)
            && let Some(typed) = player.autocomplete("/foxgeese move move:").await.first()
        {
            return player
                .command(&format!("/foxgeese move move:{}", typed.text()))
                .await;
        }
        player.click(board, label).await
    }
}

/// The answers to an offer take the place of the button that shows a chain.
fn may_be_in_chain(board: &Message) -> bool {
    let signs = [label!(button_restart_jump), label!(button_decline)];
    signs.iter().any(|label| board.button(label).is_some())
}

fn note(shown: &mut Shown, message: &Message) {
    if let Some((game, picture)) = number(message).zip(message.picture()) {
        let (words, alt_text) = (message.words(), &picture.description);
        let round = m!(board_round, round = wanted()).after("· ");
        let round: usize = round.read(&words).map_or(1, |round| round.parse().unwrap());
        let pieces = alt_text.split_inclusive('.').take(2).collect();
        shown.entry((game, round - 1)).or_default().push(Sight {
            pieces,
            has_result: !m!(alt_to_move).is_in(alt_text),
        });
    }
}

/// Every arrangement that the round has been through, with those inside a chain, as its alt text begins.
fn arrangements(history: &History, chain: Option<&str>) -> Vec<String> {
    let moves = history
        .moves()
        .iter()
        .copied()
        .chain(chain.map(|chain| chain.parse().unwrap()));
    let mut all = vec![pieces_in_words(history.start())];
    for (before, played) in history.positions().iter().zip(moves) {
        let parts = (1..=played.hops().count()).map(|hops| before.after(played.truncated(hops)));
        all.extend(parts.map(pieces_in_words));
    }
    all
}

/// Gives the number of moves stored.
async fn check_books(world: &World, shown: &Shown) -> usize {
    let (mut moves, mut rounds_shown) = (0, 0);
    for round in world.stored_rounds().await {
        let (game, index, is_over) = (round.game, round.index, round.ending.is_some());
        let stored = arrangements(&round.history, round.chain.as_deref());
        moves += round.history.moves().len();

        rounds_shown += usize::from(shown.contains_key(&(game, index)));
        let mut reached = 0;
        for sight in shown.get(&(game, index)).into_iter().flatten() {
            let found = stored[reached..].iter().position(|it| *it == sight.pieces);
            reached += found.unwrap_or_else(|| panic!("game {game} lost {sight:?}"));
            assert!(is_over || !sight.has_result, "game {game} lost its result");
        }

        if let Some((message, version)) = round.board {
            // A notice may be replacing the board just now, or a kill came before that was recorded.
            let successor = || {
                let mut all =
                    (0..TABLES.len()).flat_map(|table| world.messages(&format!("table{table}")));
                all.rfind(|message| number(message) == Some(game) && message.picture().is_some())
            };
            let board = world
                .message(message)
                .filter(|message| message.picture().is_some())
                .or_else(successor)
                .unwrap_or_else(|| panic!("game {game} has no board"));
            assert!(
                alt_text(&board).starts_with(stored.last().unwrap()),
                "game {game} is behind: {board:?}"
            );
            let current = format!("fg1:more:{game}:{index}:{version}");
            assert_eq!(
                board
                    .button(label!(button_more))
                    .map(|more| &more.custom_id),
                (!is_over).then_some(&current)
            );
        }
    }
    assert_eq!(
        rounds_shown,
        shown.len(),
        "a round that was shown is not stored"
    );
    moves
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_that_was_shown_is_lost_and_every_board_catches_up() {
    play_through_kills(10, Latency::default()).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn nor_when_discord_is_slow() {
    play_through_kills(3, Latency::SLOW_DISCORD).await;
}

/// `CRASH_TEST_KILLS` asks for a longer run.
async fn play_through_kills(usual: u64, latency: Latency) {
    let kills = std::env::var("CRASH_TEST_KILLS").map_or(usual, |kills| kills.parse().unwrap());
    let longest_life = LONGEST_LIFE + latency.round_trip * 6;
    let names = |table: usize| ["Host", "Guest", "table"].map(|name| format!("{name}{table}"));
    let (mut config, mut hall) = (club(), Server::new("Hall"));
    for [host, guest, channel] in (0..TABLES.len()).map(names) {
        (config, hall) = (
            config.user(User::new(host)).user(User::new(guest)),
            hall.channel(channel),
        );
    }
    let mut world = World::without_bot(config.server(hall)).await;
    world.set_latency(latency);
    world.violations_expected = true;
    world.start_binary().await;

    let (mut luck, shown) = (ChaCha8Rng::seed_from_u64(1), Arc::<Mutex<Shown>>::default());
    let (mut moves, mut results, mut caught_up) = (0, 0, 0);
    for _ in 0..kills {
        let mut tables = JoinSet::new();
        for (index, start) in TABLES.into_iter().enumerate() {
            let [host, guest, channel] = names(index);
            let [host, guest] = [host, guest].map(|name| world.user(&name, &channel));
            tables.spawn(
                Table {
                    host,
                    guest,
                    start,
                    luck: ChaCha8Rng::from_rng(&mut luck),
                    shown: Arc::clone(&shown),
                }
                .play(),
            );
        }
        // However slow the machine, the bot lives long enough to do something.
        let boards_so_far = || shown.lock().values().map(Vec::len).sum::<usize>();
        let before = boards_so_far();
        world.wait_until(|| boards_so_far() > before).await;
        sleep(longest_life.mul_f64(luck.random())).await;
        // The players stop waiting, but each has an action under way.
        tables.abort_all();
        while let Some(ended) = tables.join_next().await {
            assert!(ended.is_err_and(|error| error.is_cancelled()));
        }
        world.kill().await;

        // What the channels show now was all sent before the kill.
        for [_, _, channel] in (0..TABLES.len()).map(names) {
            let newest = world
                .messages(&channel)
                .into_iter()
                .rfind(|message| number(message).is_some());
            newest.inspect(|board| note(&mut shown.lock(), board));
        }
        world.start_binary().await;
        world.wait_for_no_rows(Rows::GamesAwaitingComputer).await;
        caught_up += world.count(Rows::PendingBoards).await;
        world.boards_shown().await;
        let seen = shown.lock().clone();
        (moves, results) = (check_books(&world, &seen).await, world.recount().await);
    }

    let mut violations = world.violations();
    violations.retain(|violation| !violation.0.contains("no callback within 3 s"));
    assert_eq!(violations, []);
    assert!(
        moves as u64 >= kills,
        "too little happened to prove anything"
    );
    println!(
        "{kills} kills: {moves} moves and {results} results stored, {caught_up} boards caught up"
    );
}
