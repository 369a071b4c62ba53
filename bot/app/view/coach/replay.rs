//! A finished round as an animation, with its moves as text.

use super::CoachControl;
use crate::render::Scene;
use crate::training::PastRound;
use crate::view::position::alt_text;
use crate::view::words::{count, joined};
use crate::view::{Art, Button, Card, Document, Message, board};

/// Leaves room for the rest in a card's 4,096 characters.
const LONGEST_LIST: usize = 3000;

pub fn replay(past: &PastRound) -> Message {
    let (details, round) = (&past.details, past.round());
    let last = board::scene(details, round, None);
    let alt_text = format!(
        "An animation of the round's {}, which ends like this: {}",
        count(round.plies(), "move", "moves"),
        alt_text(&last)
    );
    let colours = last.colours;
    let earlier = (0..round.plies()).map(|plies| Scene {
        colours,
        ..Scene::after(&round.history, plies)
    });
    let frames = earlier.chain([last]).collect();

    let moves: Vec<String> = (1..)
        .zip(round.history.moves())
        .map(|(number, played)| format!("{number}.{played}"))
        .collect();
    let mut room = LONGEST_LIST;
    let fits = |text: &&String| {
        room.checked_sub(text.len() + 1)
            .map(|left| room = left)
            .is_some()
    };
    let listed: Vec<&String> = moves.iter().take_while(fits).collect();
    let document = (listed.len() < moves.len()).then(|| Document {
        name: format!("foxgeese-{}-round-{}.txt", past.id.game, past.id.index + 1),
        description: "Every move of the round.".to_owned(),
        content: (joined(&moves, "\n") + "\n").into(),
    });
    let body = format!(
        "{}\n{}\n```\n{}\n```",
        board::line_up(details, round),
        board::verdict(details, round, past.end.ending),
        joined(listed, " "),
    );
    let card = Card::new("🎞️ Replay", body).footer(format!("Replay of {}", board::origin(past)));
    Message {
        text: document
            .as_ref()
            .map_or("", |_| "The file has all the moves.")
            .to_owned(),
        document,
        ..card.into()
    }
    .with_picture(Art::Replay(frames), alt_text)
    .with_buttons([Button::new("Review", CoachControl::Review(past.id))])
}
