//! A position in words and as a diagram, for those who cannot see its picture.

use foxgeese_engine::{Point, Side};

use super::captions;
use super::markup::{points, sentences};
use crate::language::{Language, t};
use crate::render::{Caption, Scene, Status};

pub fn alt_text(language: Language, scene: &Scene) -> String {
    let goal = scene
        .goal
        .map(|goal| captions::text(language, Caption::Goal(goal)));
    sentences([
        Some(t!(language, alt_fox, at = scene.fox)),
        Some(match scene.geese.is_empty() {
            true => t!(language, alt_no_geese),
            false => t!(language, alt_geese, points = points(scene.geese)),
        }),
        Some(match scene.status {
            Status::ToMove(side) => t!(language, alt_to_move, side),
            Status::Won(side) => t!(language, alt_won, side),
            Status::Drawn => t!(language, alt_drawn),
            Status::Stopped => t!(language, alt_stopped),
        }),
        (!scene.in_danger.is_empty())
            .then(|| t!(language, alt_danger, points = points(scene.in_danger))),
        goal.map(|goal| t!(language, alt_goal, goal)),
        scene.arrow.map(|arrow| t!(language, alt_arrow, arrow)),
        scene
            .mistake
            .map(|played| t!(language, alt_mistake, played)),
    ])
}

/// The sentence serves screen readers, and the diagram those who have no picture.
pub fn text_board(language: Language, scene: &Scene) -> String {
    let letter = |side: Side| t!(language, alt_letter, side);
    let (fox, goose) = (letter(Side::Fox), letter(Side::Geese));
    let mut text = format!("{}\n```\n", alt_text(language, scene));
    for rank in (0..7).rev() {
        let cells = [0, 1, 2, 3, 4, 5, 6].map(|file| match Point::new(file, rank) {
            None => " ",
            Some(point) if point == scene.fox => &fox,
            Some(point) if scene.geese.contains(point) => &goose,
            Some(_) => ".",
        });
        text += &format!("{}  {}\n", rank + 1, cells.join(" ").trim_end());
    }
    text + "   a b c d e f g\n```"
}
