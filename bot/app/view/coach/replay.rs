//! A finished round as an animation, with its record as a file.

use foxgeese_engine::{MAX_RECORD_CHARS, Record, Side};

use super::CoachControl;
use crate::coach::PastRound;
use crate::language::{Language, t};
use crate::render::Scene;
use crate::view::markup::joined;
use crate::view::names::plain_player;
use crate::view::position::alt_text;
use crate::view::{Art, Button, Card, Document, Message, board};

/// A move list of this length fits a message's text, with its code fence.
const LONGEST_LIST: usize = 1990;

pub fn replay(language: Language, past: &PastRound) -> Message {
    let (details, round) = (&past.details, past.round());
    let last = board::scene(details, round, None);
    let (position, colours) = (alt_text(language, &last), last.colours);
    let alt_text = t!(language, alt_replay, position, moves = round.plies());
    let earlier = (0..round.plies()).map(|plies| Scene {
        colours,
        ..Scene::after(details.game.terms.rules, &round.history, plies)
    });
    let frames = earlier.chain([last]).collect();

    let line_up = board::line_up(language, details, round);
    let verdict = board::verdict(language, details, round, past.end.ending);
    let origin = t!(language, replay_of, game = past.id.game);
    let facts = board::round_facts(language, past.game(), past.id.index);
    let card = Card::new(t!(language, replay_title), format!("{line_up}\n{verdict}"));
    let card = card.footer(format!("{origin} · {facts}"));
    let mut message = Message::from(card).with_picture(Art::Replay(frames), alt_text);

    let text = record(language, past).to_string();
    message.text = match text.trim_end().chars().count() {
        ..=MAX_RECORD_CHARS => t!(language, replay_see_file),
        _ => t!(language, replay_long_file, limit = MAX_RECORD_CHARS),
    };
    let moves = joined(round.history.moves(), " ");
    let number = past.game().round_number(past.id.index);
    message.document = Some(Document {
        name: format!("foxgeese-{}-round-{number}.txt", past.id.game),
        description: t!(language, replay_file),
        content: text.into(),
        stand_in: (moves.len() <= LONGEST_LIST).then(|| format!("```\n{moves}\n```")),
    });
    let review = Button::new(t!(language, button_review), CoachControl::Review(past.id));
    message.with_buttons([review])
}

/// Builds the round's record. The geese come first in its result, as White does in chess.
fn record(language: Language, past: &PastRound) -> Record {
    let (details, game, round) = (&past.details, past.game(), past.round());
    let who = |side| plain_player(language, details, round.seat_of(side));
    let result = match past.end.ending.winner() {
        _ if !round.is_scored() => "*",
        Some(Side::Geese) => "1-0",
        Some(Side::Fox) => "0-1",
        None => "1/2-1/2",
    };
    let (year, month, day) = past.end.at.date().to_calendar_date();
    let verdict = board::verdict_naming(language, who, game.phase, round, past.end.ending);
    Record::new(round.history.clone())
        .with_tag("Event", &t!(language, replay_event, game = game.id))
        .with_tag("Date", &format!("{year}.{:02}.{day:02}", month as u8))
        .with_tag("Round", &game.round_number(past.id.index).to_string())
        .with_tag("Geese", &who(Side::Geese))
        .with_tag("Fox", &who(Side::Fox))
        .with_tag("Result", result)
        .with_tag("Termination", &verdict)
}
