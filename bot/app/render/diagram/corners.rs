//! The cross leaves four corners free. They show the status, the captures or a goal, the last moves
//! or a legend, and the dice or the title.

use foxgeese_engine::{Move, Side};

use super::stencil::Stencil;
use crate::game::captures_needed;
use crate::render::captions::{Caption, Captions};
use crate::render::paint::{Canvas, Shape, Text, Xy, xy};
use crate::render::scene::{Dice, Goal, Scene, Status};
use crate::render::theme::{ADVICE, CREAM, DARK, FAINT, GOLD, Ink, LOSS, MUTED, PANEL, WOOD_LIGHT};

const TOP_LEFT: Xy = xy(112.0, 112.0);
const TOP_RIGHT: Xy = xy(688.0, 112.0);
const BOTTOM_LEFT: Xy = xy(112.0, 688.0);
const BOTTOM_RIGHT: Xy = xy(688.0, 688.0);
const CARD: Xy = xy(200.0, 200.0);
/// A caption may be this wide in a bare corner, and `ON_CARD` wide on a card.
const WIDTH: f32 = 208.0;
const ON_CARD: f32 = 188.0;
const LABEL: Text = Text::centred(26.0, MUTED).within(WIDTH, 46.0);
const STATEMENT: Text = Text::centred(28.0, CREAM).within(WIDTH, 62.0);
/// A piece beside words is drawn at this scale.
const ICON: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, scene: &Scene, captions: &Captions) {
    Corner::new(canvas, scene, captions, TOP_LEFT).status();
    let corner = Corner::new(canvas, scene, captions, TOP_RIGHT);
    match scene.goal {
        Some(goal) => corner.goal(goal),
        None => corner.captures(),
    }
    let corner = Corner::new(canvas, scene, captions, BOTTOM_LEFT);
    if let Some((mistake, better)) = scene.mistake.zip(scene.arrow) {
        corner.legend(mistake, better);
    } else if scene.last_moves().next().is_some() {
        corner.last_moves();
    } else if scene.goal.is_none() {
        corner.aims();
    }
    let corner = Corner::new(canvas, scene, captions, BOTTOM_RIGHT);
    match scene.dice {
        Some(dice) => corner.dice(dice),
        None => corner.title(),
    }
}

/// A replay's corners leave out whose turn it is. `progress` holds this ply and the last ply.
pub fn draw_for_replay(
    canvas: &mut Canvas,
    scene: &Scene,
    captions: &Captions,
    progress: (usize, usize),
) {
    if !matches!(scene.status, Status::ToMove(_)) {
        Corner::new(canvas, scene, captions, TOP_LEFT).status();
    }
    Corner::new(canvas, scene, captions, TOP_RIGHT).captures();
    Corner::new(canvas, scene, captions, BOTTOM_LEFT).progress(progress);
    Corner::new(canvas, scene, captions, BOTTOM_RIGHT).title();
}

/// Positions in a corner are measured from its middle.
struct Corner<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene,
    captions: &'a Captions,
    middle: Xy,
}

impl<'a> Corner<'a> {
    fn new(canvas: &'a mut Canvas, scene: &'a Scene, captions: &'a Captions, middle: Xy) -> Self {
        Self {
            canvas,
            scene,
            captions,
            middle,
        }
    }

    fn status(mut self) {
        let (status, portrait) = (self.scene.status, xy(0.0, -26.0));
        let on_card = Text::centred(34.0, DARK).within(ON_CARD, 54.0);
        let (side, card, style) = match status {
            Status::ToMove(side) => (Some(side), None, STATEMENT),
            Status::Won(side) => (Some(side), Some(GOLD), on_card),
            Status::Drawn | Status::Stopped => (None, Some(MUTED), on_card),
        };
        if let Some(ink) = card {
            self.card(ink);
        }
        self.write(Caption::Status(status), style, xy(0.0, 68.0));
        if let Some(side) = side {
            Stencil::Disc { radius: 62 }.draw(self.canvas, self.middle + portrait, PANEL);
            let drop = if side == Side::Fox { 12.0 } else { 4.0 };
            self.piece(side, portrait + xy(0.0, drop), 0.85);
        } else {
            self.piece(Side::Fox, portrait + xy(-45.0, 18.0), 0.85);
            self.piece(Side::Geese, portrait + xy(47.0, 8.0), 0.85);
        }
    }

    fn goal(mut self, goal: Goal) {
        self.card(PANEL);
        let label = LABEL.within(ON_CARD, 46.0);
        self.write(Caption::YourGoal, label, xy(0.0, -58.0));
        let style = Text::centred(31.0, GOLD).within(ON_CARD, 112.0);
        self.write(Caption::Goal(goal), style, xy(0.0, 22.0));
    }

    /// Draws a silhouette for each goose that the fox needs, and colours those that are taken.
    fn captures(mut self) {
        let (scene, needed) = (self.scene, captures_to_win(self.scene));
        let taken = scene.geese_at_start.saturating_sub(scene.geese.len());
        let places = needed.max(taken);
        let third = places.div_ceil(3);
        let (columns, size, pitch) = match places {
            ..=6 => (3, ICON, xy(60.0, 58.0)),
            7..=12 => (4, 0.36, xy(44.0, 41.0)),
            _ => (third, 0.33, xy(195.0 / third as f32, 41.0)),
        };
        let goose = scene.colours.piece(Side::Geese);
        let goose = goose.sprite(size * self.canvas.scale());
        let rows = places.div_ceil(columns);
        for place in 0..places {
            let (row, column) = (place / columns, place % columns);
            let in_row = columns.min(places - row * columns);
            let x = (column as f32 - (in_row - 1) as f32 / 2.0) * pitch.x;
            let y = (row as f32 - (rows - 1) as f32 / 2.0) * pitch.y - 24.0;
            let at = self.middle + xy(x, y);
            if place < taken {
                self.canvas.draw_sprite(&goose, at);
            } else {
                self.canvas.draw_silhouette(&goose, at, FAINT);
            }
        }
        self.write(Caption::Taken { taken, needed }, STATEMENT, xy(0.0, 68.0));
    }

    /// Names the two moves, each beside the shape on which it lands.
    fn legend(mut self, mistake: Move, better: Move) {
        for (caption, shown, shape, ink, y) in [
            (
                Caption::Played,
                mistake,
                Stencil::Square { half: 14 },
                LOSS,
                -72.0,
            ),
            (
                Caption::Better,
                better,
                Stencil::Disc { radius: 15 },
                ADVICE,
                24.0,
            ),
        ] {
            let style = Text::centred(30.0, ink).within(WIDTH, 36.0);
            self.write(caption, style, xy(0.0, y));
            let below = self.middle + xy(-76.0, y + 40.0);
            shape.draw(self.canvas, below, ink);
            let style = Text::left(if shown.hops().count() > 1 { 32.0 } else { 40.0 }, ink);
            style.write(self.canvas, below + xy(26.0, 0.0), &short_notation(shown));
        }
    }

    fn last_moves(mut self) {
        self.write(Caption::LastMove, LABEL, xy(0.0, -64.0));
        for ((side, played), y) in self.scene.last_moves().zip([-8.0, 54.0]) {
            self.piece(side, xy(-66.0, y + 4.0), ICON);
            let beside = self.middle + xy(-30.0, y);
            Text::left(28.0, GOLD).write(self.canvas, beside, &short_notation(played));
        }
    }

    fn aims(mut self) {
        let needed = captures_to_win(self.scene);
        let style = Text::left(28.0, CREAM).within(136.0, 58.0);
        self.write(Caption::ToWin, LABEL, xy(0.0, -64.0));
        self.piece(Side::Fox, xy(-66.0, -4.0), ICON);
        self.write(Caption::FoxAim { needed }, style, xy(-30.0, -8.0));
        self.piece(Side::Geese, xy(-66.0, 58.0), ICON);
        self.write(Caption::GeeseAim, style, xy(-30.0, 54.0));
    }

    /// The number stands near the board, because a GIF frame must cover everything that changed.
    fn progress(mut self, (ply, plies): (usize, usize)) {
        const STEPS: usize = 7;
        let style = Text::centred(40.0, CREAM).within(WIDTH, 62.0);
        self.write(Caption::AfterMove(ply), style, xy(0.0, -46.0));
        self.write(Caption::Moves(plies), LABEL, xy(0.0, 48.0));
        for step in 1..=STEPS {
            let reached = ply * STEPS >= step * plies;
            let ink = if reached { GOLD } else { FAINT };
            let x = (step as f32 - (STEPS + 1) as f32 / 2.0) * 24.0;
            Stencil::Disc { radius: 9 }.draw(self.canvas, self.middle + xy(x, 8.0), ink);
        }
    }

    fn title(mut self) {
        let style = Text::centred(40.0, WOOD_LIGHT).within(WIDTH, 90.0);
        self.write(Caption::Title, style, xy(0.0, -18.0));
        self.write(Caption::Rules(self.scene.rules), LABEL, xy(0.0, 50.0));
    }

    fn dice(mut self, Dice { fox, geese }: Dice) {
        self.write(Caption::OpeningRoll, LABEL, xy(0.0, -66.0));
        for (side, roll, x) in [(Side::Fox, fox, -46.0), (Side::Geese, geese, 46.0)] {
            let die = self.middle + xy(x, -2.0);
            let face = Shape::rounded_box(die, xy(74.0, 74.0), 15.0);
            let ink = if roll == fox.max(geese) { GOLD } else { CREAM };
            self.canvas.fill(&face, ink);
            for &(x, y) in pips(roll) {
                let pip = Shape::disc(die + xy(x.into(), y.into()) * 19.0, 7.5);
                self.canvas.fill(&pip, DARK);
            }
            self.piece(side, xy(x, 72.0), ICON);
        }
    }

    fn card(&mut self, ink: Ink) {
        let card = Shape::rounded_box(self.middle, CARD, 26.0);
        self.canvas.fill(&card, ink);
    }

    fn piece(&mut self, side: Side, at: Xy, size: f32) {
        let piece = self.scene.colours.piece(side);
        piece.draw(self.canvas, self.middle + at, size);
    }

    fn write(&mut self, caption: Caption, style: Text, at: Xy) {
        let at = self.middle + at;
        self.captions.write(self.canvas, caption, style, at);
    }
}

fn captures_to_win(scene: &Scene) -> usize {
    captures_needed(scene.rules.rule_set(), scene.geese_at_start)
}

/// A chain is named by its ends, since the diagram shows its path.
fn short_notation(played: Move) -> String {
    let link = match played.captures().len() {
        0 => "–",
        1 => "×",
        _ => "×…×",
    };
    format!("{}{link}{}", played.from(), played.to())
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
