//! A position in words and as a diagram, for those who cannot see its picture.

use foxgeese_engine::Point;

use super::words::{by_side, capitalised, points};
use crate::render::{Scene, Status};

pub fn alt_text(scene: &Scene) -> String {
    let geese = if scene.geese.is_empty() {
        "No geese".to_owned()
    } else {
        format!("Geese on {}", points(scene.geese))
    };
    let status = match scene.status {
        Status::ToMove(side) => format!("{} to move.", capitalised(side)),
        Status::Won(side) => by_side(side, "The fox wins.", "The geese win.").to_owned(),
        Status::Drawn => "Draw.".to_owned(),
        Status::Stopped => "Ended with no result.".to_owned(),
    };
    let arrow = scene.arrow.map(|arrow| format!(" An arrow shows {arrow}."));
    let mistake = scene.mistake.as_ref().map(|mistake| {
        format!(
            " That is better than {}, which was played and has a red arrow.",
            mistake.played
        )
    });
    let goal = scene.goal.as_ref();
    let goal = goal.map(|goal| format!(" {}: {}.", goal.caption, goal.lines.join(" ")));
    format!(
        "Fox on {}. {geese}. {status}{}{}{}",
        scene.fox,
        goal.unwrap_or_default(),
        arrow.unwrap_or_default(),
        mistake.unwrap_or_default()
    )
}

/// The sentence serves screen readers, and the diagram those who have no picture.
pub fn text_board(scene: &Scene) -> String {
    let mut text = format!("{}\n```\n", alt_text(scene));
    for rank in (0..7).rev() {
        let cell = |file: u8| match Point::new(file, rank) {
            None => "  ",
            Some(point) if point == scene.fox => " F",
            Some(point) if scene.geese.contains(point) => " G",
            Some(_) => " .",
        };
        text += &format!(
            "{} {}\n",
            rank + 1,
            (0..7).map(cell).collect::<String>().trim_end()
        );
    }
    text + "   a b c d e f g\n```"
}
