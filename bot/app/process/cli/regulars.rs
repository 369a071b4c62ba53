//! Three of the demo's people join every arena and play by themselves, so that one person can try it.
//!
//! They press buttons as anybody would, and the bot does not know that they are different.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use foxgeese_engine::{Level, best_move};
use foxgeese_sandbox::{Actor, Message, Sandbox};

use crate::basics::GameId;
use crate::discord::custom_id::{decode, encode};
use crate::game::{Action, Seen};
use crate::play::Services;
use crate::view::tournament::TournamentControl::{Join, Pause};
use crate::view::{Control, Surface};

const REGULARS: [(&str, Level); 3] = [
    ("Dev", Level::Beginner),
    ("Elif", Level::Easy),
    ("Finn", Level::Casual),
];
const BETWEEN_MOVES: Duration = Duration::from_secs(2);

pub async fn play_arenas(sandbox: &Sandbox, channels: &[&str], play: &Services) -> Infallible {
    let mut joined = HashSet::new();
    loop {
        tokio::time::sleep(BETWEEN_MOVES).await;
        for message in public_messages(sandbox, channels) {
            let regulars = REGULARS.map(|(name, level)| {
                let actor = sandbox.user(name, &message.channel.to_string());
                (actor, level)
            });
            let controls = Vec::from_iter(message.buttons().filter_map(|it| decode(&it.custom_id)));
            for control in &controls {
                match *control {
                    // Only an arena's card has both.
                    Control::Tournament(id, Join)
                        if controls.contains(&Control::Tournament(id, Pause))
                            && joined.insert(id) =>
                    {
                        for (actor, _) in &regulars {
                            actor.click_id(&message, &encode(control)).await;
                        }
                    }
                    Control::More { game, seen } => {
                        if let Some((actor, control)) = turn(play, &regulars, game, seen).await {
                            actor.click_id(&message, &encode(&control)).await;
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

fn public_messages(sandbox: &Sandbox, channels: &[&str]) -> Vec<Message> {
    let threads = channels.iter().flat_map(|channel| sandbox.threads(channel));
    let places = (channels.iter().map(|&it| it.to_owned())).chain(threads.map(|it| it.place()));
    let all = places.flat_map(|place| sandbox.messages(&place));
    all.filter(|message| !message.is_private()).collect()
}

/// Who moves and how, if the board is an arena's, is up to date, and waits for a regular.
async fn turn<'a>(
    play: &Services,
    regulars: &'a [(Actor, Level)],
    id: GameId,
    seen: Seen,
) -> Option<(&'a Actor, Control)> {
    let game = play.game.details(id).await.ok()??.game;
    let round = (game.round()).filter(|_| game.terms.arena && game.seen() == seen)?;
    let mover = game.seats[game.seat_to_move()?].user?;
    let (actor, level) = (regulars.iter()).find(|(actor, _)| actor.id() == mover.0.get().into())?;
    let chosen = best_move(&round.history, *level, rand::random())?;
    let control = Control::Act {
        surface: Surface::Board,
        game: id,
        seen,
        action: Action::Type(chosen.to_string()),
    };
    Some((actor, control))
}
