//! Tournaments, as organisers and entrants meet them. With equal ratings, seeds go by the order of joining.

mod announce_role;
mod arena;
mod club_night;
mod confirming;
mod crashes;
mod dropping_out;
mod entering;
mod formats;
mod honours;
mod matches;
mod posting;
mod privacy;
mod series;
mod sprints;
mod start_times;
mod tables;

use foxgeese_sandbox::{Config, Id, User};

use crate::support::*;

const PEOPLE: [&str; 6] = ["Ann", "Ben", "Cleo", "Dan", "Eve", "Finn"];
/// Just over the time to tap `Ready`, at the default pace.
const GRACE: Duration = Duration::from_secs(301);

fn members() -> Config {
    let more = PEOPLE[3..].iter().map(|name| User::new(*name));
    more.fold(club(), Config::user)
}

async fn staged() -> World {
    World::staged_in(members()).await
}

fn person(world: &World, name: &str) -> Actor {
    world.user(name, "general")
}

async fn run(player: &Actor, line: &str) -> Reply {
    let line = format!("/foxgeese tournament {line}");
    player.command(&line).await
}

async fn set(world: &World, options: &str) -> Reply {
    let line = format!("/foxgeese-admin settings {options}");
    world.ann.command(&line).await
}

/// Reads a time in UTC, such as `2027-01-11 19:00`.
fn utc(time: &str) -> jiff::Timestamp {
    format!("{time}Z").parse().unwrap()
}

/// How a card writes that time.
fn shown(time: &str) -> String {
    format!("<t:{}:", utc(time).as_second())
}

fn until(world: &World, time: &str) -> Duration {
    let then = std::time::UNIX_EPOCH + Duration::from_secs(utc(time).as_second().cast_unsigned());
    then.duration_since(world.stage.now()).unwrap()
}

async fn pass_until(world: &World, time: &str) {
    world.pass(until(world, time)).await;
}

/// For a command that asks first. Gives the answer to `Confirm`.
async fn confirm(player: &Actor, line: &str) -> Reply {
    let asked = run(player, line).await;
    player.click(asked.message(), label!(button_confirm)).await
}

/// Ann creates it, and the first so many `PEOPLE` join. Gives the card.
async fn create(world: &World, options: &str, entrants: usize) -> Message {
    let created = run(&world.ann, &format!("create name:Cup {options}")).await;
    let card = created.says_publicly(m!(tournament_match)).message();
    world.wait_for_no_rows(Rows::UnrecordedCards).await;
    for name in &PEOPLE[..entrants] {
        let joined = join(world, name, card).await;
        joined.says_privately(m!(tournament_joined));
    }
    card.clone()
}

/// Gives the card as it was before the start, with `Join` enabled.
async fn start(world: &World, options: &str, entrants: usize) -> Message {
    let card = create(world, options, entrants).await;
    let started = world.ann.click(&card, label!(button_start)).await;
    started.says_privately(m!(tournament_started));
    world.settle().await;
    card
}

async fn join(world: &World, name: &str, card: &Message) -> Reply {
    person(world, name).click(card, label!(button_join)).await
}

/// By the card's button, once it has started.
async fn leave(world: &World, name: &str, card: &Message) -> Reply {
    let player = person(world, name);
    let asked = player.click(card, label!(button_leave)).await;
    let asked = asked.says_privately(m!(tournament_ask_to_leave)).message();
    let left = player.click(asked, label!(button_confirm)).await;
    world.settle().await;
    left
}

#[track_caller]
fn current(world: &World, message: &Message) -> Message {
    world.message(message.id).unwrap()
}

/// What everybody sees in `general` and its threads, the oldest first.
fn public(world: &World) -> Vec<Message> {
    let threads = world.threads("general").into_iter();
    let mut all = Vec::from_iter(threads.flat_map(|thread| world.messages(&thread.place())));
    all.extend(world.messages("general"));
    all.retain(|message| !message.is_private());
    all.sort_by_key(|message| message.id);
    all
}

fn with_button(world: &World, label: &str) -> Vec<Message> {
    let mut found = public(world);
    found.retain(|message| message.button(label).is_some());
    found
}

fn with_wording(world: &World, wording: Wording) -> Vec<Message> {
    let mut found = public(world);
    found.retain(|message| message.holds(wording.clone()));
    found
}

fn waiting(world: &World) -> Vec<Message> {
    with_button(world, label!(button_ready))
}

fn announcements(world: &World) -> Vec<Message> {
    with_button(world, label!(button_go_to_card))
}

#[track_caller]
fn only<T: std::fmt::Debug>(all: Vec<T>) -> T {
    let [one] = all.try_into().unwrap();
    one
}

fn ids<const N: usize>(world: &World, names: [&str; N]) -> Vec<Id> {
    sorted(&names.map(|name| world.user_id(name)))
}

fn sorted(ids: &[Id]) -> Vec<Id> {
    let mut ids = ids.to_vec();
    ids.sort();
    ids
}

/// The one message that waits for these two, who have those sides first.
#[track_caller]
fn pairing(world: &World, fox: &str, geese: &str) -> (Game, Message) {
    let mut found = waiting(world);
    found.retain(|it| it.holds(m!(pairing_heading, fox = fox, geese = geese)));
    let ready = only(found);
    let [fox, geese] = [fox, geese].map(|name| person(world, name).at_id(ready.channel));
    (Game::of(&ready, &geese, &fox), ready)
}

async fn begin(world: &World, fox: &str, geese: &str) -> Game {
    let (game, _) = pairing(world, fox, geese);
    game.click(&game.fox, label!(button_ready)).await;
    let board = game.click(&game.geese, label!(button_ready)).await;
    board.says(m!(board_title));
    world.settle().await;
    game
}

/// `confirm` is the label of the answer to the question.
async fn resign(world: &World, game: &Game, loser: &Actor, confirm: &str) {
    let asked = game.menu(loser, label!(button_resign)).await;
    loser.click(asked.message(), confirm).await;
    world.settle().await;
}

/// A match that the higher seed wins, who has the geese first.
async fn beats(world: &World, higher: &str, lower: &str) -> Game {
    let game = begin(world, lower, higher).await;
    resign(world, &game, &game.fox, label!(button_resign_match)).await;
    game
}

/// The same for the lower seed.
async fn upsets(world: &World, lower: &str, higher: &str) {
    let game = begin(world, lower, higher).await;
    resign(world, &game, &game.geese, label!(button_resign_match)).await;
}

/// Only `present` taps `Ready`, and the time for it passes.
async fn no_show(world: &World, (game, ready): (Game, Message), present: &str) -> Message {
    let present = person(world, present).at_id(ready.channel);
    game.click(&present, label!(button_ready)).await;
    world.settle().await;
    world.pass(GRACE).await;
    current(world, &ready)
}

fn row(place: usize, player: &str, score: &str) -> Wording {
    m!(
        tournament_row,
        place = place,
        player = player,
        score = score
    )
}
