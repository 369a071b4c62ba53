//! A finished round as an animation, with its moves as text.

use super::CoachControl;
use crate::language::{Language, t};
use crate::render::Scene;
use crate::training::PastRound;
use crate::view::markup::joined;
use crate::view::position::alt_text;
use crate::view::{Art, Button, Card, Document, Message, board};

/// Leaves room for the rest in a card's 4,096 characters.
const LONGEST_LIST: usize = 3000;

pub fn replay(language: Language, past: &PastRound) -> Message {
    let (details, round) = (&past.details, past.round());
    let last = board::scene(details, round, None);
    let (position, colours) = (alt_text(language, &last), last.colours);
    let alt_text = t!(language, alt_replay, position, moves = round.plies());
    let earlier = (0..round.plies()).map(|plies| Scene {
        colours,
        ..Scene::after(details.game.terms.rule_set, &round.history, plies)
    });
    let frames = earlier.chain([last]).collect();

    let moves: Vec<String> = (1..)
        .zip(round.history.moves())
        .map(|(number, played)| format!("{number}.{played}"))
        .collect();
    let mut length = 0;
    let fits = |text: &&String| {
        length += text.len() + 1;
        length <= LONGEST_LIST
    };
    let listed = joined(moves.iter().take_while(fits), " ");
    let line_up = board::line_up(language, details, round);
    let verdict = board::verdict(language, details, round, past.end.ending);
    let body = format!("{line_up}\n{verdict}\n```\n{listed}\n```");
    let origin = t!(language, replay_of, game = past.id.game);
    let facts = board::round_facts(language, past.game(), past.id.index);
    let card = Card::new(t!(language, replay_title), body).footer(format!("{origin} · {facts}"));
    let mut message = Message::from(card).with_picture(Art::Replay(frames), alt_text);
    if length > LONGEST_LIST {
        message.text = t!(language, replay_see_file);
        message.document = Some(Document {
            name: format!("foxgeese-{}-round-{}.txt", past.id.game, past.id.index + 1),
            description: t!(language, replay_file),
            content: (joined(&moves, "\n") + "\n").into(),
        });
    }
    let review = Button::new(t!(language, button_review), CoachControl::Review(past.id));
    message.with_buttons([review])
}
