//! The four corners that the cross leaves free: status; captures or a goal; last moves, aims or a
//! key to the arrows; dice or title.

use foxgeese_engine::{Move, Side};

use super::stencil::Stencil;
use crate::render::captions::{Caption, Captions};
use crate::render::paint::{Canvas, Shape, Text, Xy, xy};
use crate::render::scene::{Dice, Goal, Scene, Status};
use crate::render::theme::{ADVICE, CREAM, DARK, FAINT, GOLD, LOSS, MUTED, PANEL, WOOD_LIGHT};

const NEAR: f32 = 112.0;
const FAR: f32 = 688.0;
const CARD: Xy = xy(200.0, 200.0);
/// The room for a caption on one line, and on two.
const LINE: Xy = xy(208.0, 46.0);
const TWO_LINES: Xy = xy(208.0, 62.0);
/// The width of a caption on a card.
const ON_CARD: f32 = 188.0;
const LABEL: Text = Text::centred(26.0, MUTED);
/// The size of a piece that stands beside words.
const ICON: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, scene: &Scene, captions: &Captions) {
    draw_status(canvas, scene, captions, xy(NEAR, NEAR));
    match scene.goal {
        Some(goal) => draw_goal(canvas, captions, goal, xy(FAR, NEAR)),
        None => draw_captures(canvas, scene, captions, xy(FAR, NEAR)),
    }
    if let Some((mistake, better)) = scene.mistake.zip(scene.arrow) {
        draw_key(canvas, captions, mistake, better, xy(NEAR, FAR));
    } else if scene.last_moves().next().is_some() {
        captions.write(canvas, Caption::LastMove, LABEL, xy(NEAR, FAR - 64.0), LINE);
        for (row, (side, played)) in scene.last_moves().enumerate() {
            let beside = draw_bullet(canvas, scene, side, row);
            Text::left(28.0, GOLD).write(canvas, beside, &in_short(played));
        }
    } else if scene.goal.is_none() {
        captions.write(canvas, Caption::ToWin, LABEL, xy(NEAR, FAR - 64.0), LINE);
        let needed = needed(scene);
        let aims = [
            (Side::Fox, Caption::FoxAim { needed }),
            (Side::Geese, Caption::GeeseAim),
        ];
        for (row, (side, aim)) in aims.into_iter().enumerate() {
            let beside = draw_bullet(canvas, scene, side, row);
            captions.write(
                canvas,
                aim,
                Text::left(28.0, CREAM),
                beside,
                xy(136.0, 58.0),
            );
        }
    }
    match scene.dice {
        Some(dice) => draw_dice(canvas, scene, captions, dice, xy(FAR, FAR)),
        None => draw_title(canvas, scene, captions, xy(FAR, FAR)),
    }
}

pub fn draw_for_replay(
    canvas: &mut Canvas,
    scene: &Scene,
    captions: &Captions,
    ply: usize,
    plies: usize,
) {
    if !matches!(scene.status, Status::ToMove(_)) {
        draw_status(canvas, scene, captions, xy(NEAR, NEAR));
    }
    draw_captures(canvas, scene, captions, xy(FAR, NEAR));
    draw_progress(canvas, captions, ply, plies, xy(NEAR, FAR));
    draw_title(canvas, scene, captions, xy(FAR, FAR));
}

/// In a few steps: a frame is as large as the box around all that changed in it, so a corner that
/// counted every move would double the time to encode a replay.
fn draw_progress(canvas: &mut Canvas, captions: &Captions, ply: usize, plies: usize, at: Xy) {
    const STEPS: usize = 7;
    captions.write(
        canvas,
        Caption::Replay,
        Text::centred(40.0, CREAM),
        at + xy(0.0, -38.0),
        TWO_LINES,
    );
    captions.write(
        canvas,
        Caption::Moves(plies),
        LABEL,
        at + xy(0.0, 48.0),
        LINE,
    );
    for step in 1..=STEPS {
        let ink = if ply * STEPS >= step * plies {
            GOLD
        } else {
            FAINT
        };
        let x = (step as f32 - (STEPS + 1) as f32 / 2.0) * 24.0;
        Stencil::Disc { radius: 9 }.draw(canvas, at + xy(x, 8.0), ink);
    }
}

fn draw_status(canvas: &mut Canvas, scene: &Scene, captions: &Captions, at: Xy) {
    let side = match scene.status {
        Status::ToMove(side) | Status::Won(side) => Some(side),
        Status::Drawn | Status::Stopped => None,
    };
    let (style, room) = match scene.status {
        Status::ToMove(_) => (Text::centred(28.0, CREAM), TWO_LINES),
        Status::Won(_) | Status::Drawn | Status::Stopped => {
            let card = if side.is_some() { GOLD } else { MUTED };
            canvas.fill(&Shape::rounded_box(at, CARD, 26.0), card);
            (Text::centred(34.0, DARK), xy(ON_CARD, 54.0))
        }
    };
    captions.write(
        canvas,
        Caption::Status(scene.status),
        style,
        at + xy(0.0, 68.0),
        room,
    );

    let portrait = at + xy(0.0, -26.0);
    match side {
        Some(side) => {
            Stencil::Disc { radius: 62 }.draw(canvas, portrait, PANEL);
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

fn draw_goal(canvas: &mut Canvas, captions: &Captions, goal: Goal, at: Xy) {
    canvas.fill(&Shape::rounded_box(at, CARD, 26.0), PANEL);
    captions.write(
        canvas,
        Caption::YourGoal,
        LABEL,
        at + xy(0.0, -58.0),
        xy(ON_CARD, LINE.y),
    );
    let style = Text::centred(31.0, GOLD);
    captions.write(
        canvas,
        Caption::Goal(goal),
        style,
        at + xy(0.0, 22.0),
        xy(ON_CARD, 112.0),
    );
}

/// Names the two arrows, so that they differ by more than colour.
fn draw_key(canvas: &mut Canvas, captions: &Captions, mistake: Move, better: Move, at: Xy) {
    for (caption, shown, ink, y) in [
        (Caption::Played, mistake, LOSS, -72.0),
        (Caption::Better, better, ADVICE, 24.0),
    ] {
        captions.write(
            canvas,
            caption,
            Text::centred(30.0, ink),
            at + xy(0.0, y),
            xy(LINE.x, 36.0),
        );
        Text::centred(40.0, ink).write(canvas, at + xy(0.0, y + 40.0), &in_short(shown));
    }
}

/// A place for each goose that the fox needs, filled as they are taken.
fn draw_captures(canvas: &mut Canvas, scene: &Scene, captions: &Captions, at: Xy) {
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
            canvas.silhouette(&goose, at + xy(x, y), FAINT);
        }
    }
    let (caption, style) = (Caption::Taken { taken, needed }, Text::centred(28.0, CREAM));
    captions.write(canvas, caption, style, at + xy(0.0, 68.0), TWO_LINES);
}

/// The captures with which the fox wins.
fn needed(scene: &Scene) -> usize {
    let rules = scene.rule_set.rules();
    usize::from(rules.geese + 1 - rules.fewest_geese)
}

/// The piece that begins a row in the bottom left corner. Gives the place for the row's text.
fn draw_bullet(canvas: &mut Canvas, scene: &Scene, side: Side, row: usize) -> Xy {
    let at = xy(NEAR - 30.0, FAR - 8.0 + 62.0 * row as f32);
    scene
        .colours
        .piece(side)
        .draw(canvas, at + xy(-36.0, 4.0), ICON);
    at
}

/// A chain is named by its ends, since the diagram shows its path.
fn in_short(played: Move) -> String {
    let link = match played.captures().len() {
        0 => "–",
        1 => "×",
        _ => "×…×",
    };
    format!("{}{link}{}", played.from(), played.to())
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, captions: &Captions, at: Xy) {
    let title = Text::centred(40.0, WOOD_LIGHT);
    captions.write(
        canvas,
        Caption::Title,
        title,
        at + xy(0.0, -18.0),
        xy(LINE.x, 90.0),
    );
    captions.write(
        canvas,
        Caption::RuleSet(scene.rule_set),
        LABEL,
        at + xy(0.0, 50.0),
        LINE,
    );
}

fn draw_dice(canvas: &mut Canvas, scene: &Scene, captions: &Captions, dice: Dice, at: Xy) {
    captions.write(
        canvas,
        Caption::OpeningRoll,
        LABEL,
        at + xy(0.0, -66.0),
        LINE,
    );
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
            canvas.fill(&Shape::disc(die + xy(x.into(), y.into()) * 19.0, 7.5), DARK);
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
