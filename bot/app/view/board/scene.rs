//! What a round's picture shows.

use foxgeese_engine::Side;

use super::move_buttons::selection;
use crate::basics::RulesChoice;
use crate::game::{Picked, Playable, Round, Seat};
use crate::language::Language;
use crate::posting::GameDetails;
use crate::render::{self, Colours, Scene, Status};
use crate::settings::Colour;
use crate::view::sides::by_side;
use crate::view::{Card, Message};

/// The position in the default colours, with the last moves and a half-played chain.
pub fn plain_scene(rules: RulesChoice, playable: &Playable) -> Scene {
    let mut scene = Scene::after(rules, &playable.history, playable.plies());
    scene.fox = playable.fox();
    scene.geese = playable.geese();
    scene.fox_move = playable.chain.or(scene.fox_move);
    scene
}

pub fn scene(details: &GameDetails, round: &Round, picked: Option<Picked>) -> Scene {
    let mut scene = plain_scene(details.game.terms.rules, round);
    scene.colours = colours(details, round);
    scene.dice = round
        .dice
        .filter(|_| round.is_opening())
        .map(|dice| render::Dice {
            fox: dice.fox,
            geese: dice.geese,
        });
    match round.end.map(|end| end.ending) {
        None if details.game.computer_task().is_some() => {}
        None => scene.selection = selection(round, picked),
        Some(_) if !round.is_scored() => scene.status = Status::Stopped,
        Some(ending) => scene.status = ending.winner().map_or(Status::Drawn, Status::Won),
    }
    match details.wants_danger_marks() {
        true => scene.with_danger(),
        false => scene,
    }
}

/// Adds the board as a picture, as text or as both: whatever the channel allows and the players want.
pub fn with_diagram(
    language: Language,
    details: &GameDetails,
    card: Card,
    scene: Scene,
) -> Message {
    if details.posting.pictures_refused {
        card.with_text_board(language, &scene).into()
    } else {
        Message::with_board(language, card, scene, details.wants_text_board())
    }
}

/// A chosen colour beats a default one; between two that are chosen, the second player yields.
pub fn colours(details: &GameDetails, round: &Round) -> Colours {
    let chosen = |seat: Seat| {
        details.profiles[seat]
            .as_ref()
            .and_then(|profile| profile.settings.colour)
    };
    let favoured = if chosen(Seat::First).is_none() {
        Seat::Second
    } else {
        Seat::First
    };
    colours_favouring(
        round.side_of(favoured),
        chosen(favoured),
        chosen(favoured.other()),
    )
}

/// `side` gets the colour that it `wants`. The other side gets the one that it `likes`, unless they clash.
pub fn colours_favouring(side: Side, wants: Option<Colour>, likes: Option<Colour>) -> Colours {
    let usual = Colours::default();
    let usual = |side: Side| by_side(side, usual.fox, usual.geese);
    let kept = wants.unwrap_or(usual(side));
    let yielded = [likes, Some(usual(side.other()))]
        .into_iter()
        .flatten()
        .find(|&colour| colour != kept)
        .unwrap_or(Colour::Blue);
    let (fox, geese) = by_side(side, (kept, yielded), (yielded, kept));
    Colours { fox, geese }
}
