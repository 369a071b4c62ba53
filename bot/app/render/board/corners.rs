//! The four corners that the cross leaves free: status; captures or a goal; last moves, aims or a
//! key to the arrows; dice or title.

use foxgeese_engine::{Move, Side};

use super::form::Form;
use crate::render::paint::{Canvas, Shape, Text, Xy, xy};
use crate::render::scene::{Dice, Goal, Mistake, Scene, Status};
use crate::render::theme::{
    ADVICE, CREAM, GHOST, GOLD, Ink, LOSS, MUTED, NIGHT, PANEL, WOOD_LIGHT,
};

const NEAR: f32 = 112.0;
const FAR: f32 = 688.0;
const CARD: Xy = xy(200.0, 200.0);
const CAPTION: Text = Text::centred(26.0, MUTED);
/// The size of a piece that stands beside words.
const ICON: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    draw_status(canvas, scene, xy(NEAR, NEAR));
    match &scene.goal {
        Some(goal) => draw_goal(canvas, goal, xy(FAR, NEAR)),
        None => draw_captures(canvas, scene, xy(FAR, NEAR)),
    }
    if let Some((mistake, better)) = scene.mistake.as_ref().zip(scene.arrow) {
        draw_key(canvas, mistake, better, xy(NEAR, FAR));
    } else if scene.last_moves().next().is_some() {
        let moves = scene
            .last_moves()
            .map(|(side, played)| (side, in_short(played)));
        draw_list(canvas, scene, "Last move", moves, GOLD);
    } else if scene.goal.is_none() {
        let aims = [
            (Side::Fox, format!("Take {}", needed(scene))),
            (Side::Geese, "Trap fox".into()),
        ];
        draw_list(canvas, scene, "To win", aims.into_iter(), CREAM);
    }
    match scene.dice {
        Some(dice) => draw_dice(canvas, scene, dice, xy(FAR, FAR)),
        None => draw_title(canvas, scene, xy(FAR, FAR)),
    }
}

pub fn draw_for_replay(canvas: &mut Canvas, scene: &Scene, ply: usize, plies: usize) {
    if !matches!(scene.status, Status::ToMove(_)) {
        draw_status(canvas, scene, xy(NEAR, NEAR));
    }
    draw_captures(canvas, scene, xy(FAR, NEAR));
    draw_progress(canvas, ply, plies, xy(NEAR, FAR));
    draw_title(canvas, scene, xy(FAR, FAR));
}

/// In a few steps: a frame is as large as the box around all that changed in it, so a corner that
/// counted every move would double the time to encode a replay.
fn draw_progress(canvas: &mut Canvas, ply: usize, plies: usize, at: Xy) {
    const STEPS: usize = 7;
    Text::centred(40.0, CREAM).write(canvas, at + xy(0.0, -38.0), "Replay");
    let length = if plies == 1 {
        "1 move".to_owned()
    } else {
        format!("{plies} moves")
    };
    CAPTION.write(canvas, at + xy(0.0, 48.0), &length);
    for step in 1..=STEPS {
        let ink = if ply * STEPS >= step * plies {
            GOLD
        } else {
            GHOST
        };
        let x = (step as f32 - (STEPS + 1) as f32 / 2.0) * 24.0;
        Form::Disc { radius: 9 }.draw(canvas, at + xy(x, 8.0), ink);
    }
}

fn draw_status(canvas: &mut Canvas, scene: &Scene, at: Xy) {
    let (side, words) = match scene.status {
        Status::ToMove(Side::Fox) => (Some(Side::Fox), "Fox to move"),
        Status::ToMove(Side::Geese) => (Some(Side::Geese), "Geese to move"),
        Status::Won(Side::Fox) => (Some(Side::Fox), "Fox wins"),
        Status::Won(Side::Geese) => (Some(Side::Geese), "Geese win"),
        Status::Drawn => (None, "Draw"),
        Status::Stopped => (None, "No result"),
    };
    let style = match scene.status {
        Status::ToMove(_) => Text::centred(28.0, CREAM),
        Status::Won(_) | Status::Drawn | Status::Stopped => {
            let card = if side.is_some() { GOLD } else { MUTED };
            canvas.fill(&Shape::rounded_box(at, CARD, 26.0), card);
            Text::centred(34.0, NIGHT)
        }
    };
    style.write(canvas, at + xy(0.0, 66.0), words);

    let portrait = at + xy(0.0, -26.0);
    match side {
        Some(side) => {
            Form::Disc { radius: 62 }.draw(canvas, portrait, PANEL);
            let drop = if side == Side::Fox { 12.0 } else { 4.0 };
            scene
                .colours
                .piece(side)
                .draw(canvas, portrait + xy(0.0, drop), 0.85);
        }
        None => {
            scene
                .colours
                .piece(Side::Fox)
                .draw(canvas, portrait + xy(-45.0, 18.0), 0.85);
            scene
                .colours
                .piece(Side::Geese)
                .draw(canvas, portrait + xy(47.0, 8.0), 0.85);
        }
    }
}

fn draw_goal(canvas: &mut Canvas, goal: &Goal, at: Xy) {
    canvas.fill(&Shape::rounded_box(at, CARD, 26.0), PANEL);
    CAPTION.write(canvas, at + xy(0.0, -52.0), &goal.caption);
    for (line, y) in goal.lines.iter().zip([0.0, 46.0]) {
        Text::centred(31.0, GOLD).write(canvas, at + xy(0.0, y), line);
    }
}

/// Names the two arrows, so that they differ by more than colour.
fn draw_key(canvas: &mut Canvas, mistake: &Mistake, better: Move, at: Xy) {
    for (caption, shown, ink, y) in [
        (&mistake.caption, mistake.played, LOSS, -72.0),
        (&mistake.arrow_caption, better, ADVICE, 24.0),
    ] {
        Text::centred(30.0, ink).write(canvas, at + xy(0.0, y), caption);
        Text::centred(40.0, ink).write(canvas, at + xy(0.0, y + 40.0), &in_short(shown));
    }
}

/// A place for each goose that the fox needs, filled as they are taken.
fn draw_captures(canvas: &mut Canvas, scene: &Scene, at: Xy) {
    let needed = needed(scene);
    let taken = usize::from(scene.rule_set.rules().geese).saturating_sub(scene.geese.len());
    let places = needed.max(taken);
    let (columns, size, pitch) = match places {
        ..=6 => (3, ICON, xy(60.0, 58.0)),
        7..=12 => (4, 0.36, xy(44.0, 41.0)),
        _ => (
            places.div_ceil(3),
            0.33,
            xy(195.0 / places.div_ceil(3) as f32, 41.0),
        ),
    };
    let goose = scene
        .colours
        .piece(Side::Geese)
        .sprite(size * canvas.scale());
    let rows = places.div_ceil(columns);
    for place in 0..places {
        let (row, column) = (place / columns, place % columns);
        let in_row = columns.min(places - row * columns);
        let x = (column as f32 - (in_row - 1) as f32 / 2.0) * pitch.x;
        let y = (row as f32 - (rows - 1) as f32 / 2.0) * pitch.y - 24.0;
        if place < taken {
            canvas.stamp(&goose, at + xy(x, y));
        } else {
            canvas.stencil(&goose, at + xy(x, y), GHOST);
        }
    }
    let words = if taken > needed {
        format!("{taken} taken")
    } else {
        format!("{taken} of {needed} taken")
    };
    Text::centred(28.0, CREAM).write(canvas, at + xy(0.0, 66.0), &words);
}

/// The captures with which the fox wins.
fn needed(scene: &Scene) -> usize {
    let rules = scene.rule_set.rules();
    usize::from(rules.geese + 1 - rules.fewest_geese)
}

/// A few words for each side, in the bottom left corner.
fn draw_list(
    canvas: &mut Canvas,
    scene: &Scene,
    caption: &str,
    rows: impl Iterator<Item = (Side, String)>,
    ink: Ink,
) {
    let at = xy(NEAR, FAR);
    CAPTION.write(canvas, at + xy(0.0, -64.0), caption);
    for ((side, words), y) in rows.zip([-8.0, 54.0]) {
        scene
            .colours
            .piece(side)
            .draw(canvas, at + xy(-66.0, y + 4.0), ICON);
        Text::left(28.0, ink).write(canvas, at + xy(-30.0, y), &words);
    }
}

/// A chain is named by its ends, since the board shows its path.
fn in_short(played: Move) -> String {
    let link = match played.captures().len() {
        0 => "–",
        1 => "×",
        _ => "×…×",
    };
    format!("{}{link}{}", played.from(), played.to())
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, at: Xy) {
    let title = Text::centred(40.0, WOOD_LIGHT);
    title.write(canvas, at + xy(0.0, -38.0), "Fox &");
    title.write(canvas, at + xy(0.0, 4.0), "Geese");
    CAPTION.write(canvas, at + xy(0.0, 48.0), &scene.rule_set.to_string());
}

fn draw_dice(canvas: &mut Canvas, scene: &Scene, dice: Dice, at: Xy) {
    CAPTION.write(canvas, at + xy(0.0, -64.0), "Opening roll");
    for (side, roll, x) in [
        (Side::Fox, dice.fox, -46.0),
        (Side::Geese, dice.geese, 46.0),
    ] {
        let die = at + xy(x, -2.0);
        let face = if roll == dice.fox.max(dice.geese) {
            GOLD
        } else {
            CREAM
        };
        canvas.fill(&Shape::rounded_box(die, xy(74.0, 74.0), 15.0), face);
        for &(x, y) in pips(roll) {
            canvas.fill(
                &Shape::disc(die + xy(x.into(), y.into()) * 19.0, 7.5),
                NIGHT,
            );
        }
        scene
            .colours
            .piece(side)
            .draw(canvas, die + xy(0.0, 74.0), ICON);
    }
}

fn pips(roll: u8) -> &'static [(i8, i8)] {
    match roll {
        1 => &[(0, 0)],
        2 => &[(-1, 1), (1, -1)],
        3 => &[(-1, 1), (0, 0), (1, -1)],
        4 => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
        5 => &[(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
        6 => &[(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
        _ => &[],
    }
}
