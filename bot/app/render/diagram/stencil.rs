//! The shapes that recur on every diagram, each prepared once and then copied.

use std::convert::Infallible;
use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use foxgeese_engine::Point;
use quick_cache::sync::Cache;

use super::layout::{POINT_RADIUS, SPACING};
use crate::render::paint::{Canvas, Shape, Sprite, Xy, xy};
use crate::render::theme::Ink;

pub const RIM: u8 = 3;

/// A sprite is cached by its stencil, its margin and the bits of the canvas's scale.
type Key = (Stencil, u8, u32);

static SPRITES: LazyLock<Cache<Key, Arc<Sprite>>> = LazyLock::new(|| Cache::new(384));

/// An offset counts points rightward and downward.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Offset(i8, i8);

impl Offset {
    pub fn new(from: Point, to: Point) -> Self {
        let right = to.file() as i8 - from.file() as i8;
        Self(right, from.rank() as i8 - to.rank() as i8)
    }

    fn end(self) -> Xy {
        xy(self.0.into(), self.1.into()) * SPACING
    }

    fn is_jump(self) -> bool {
        self.0.abs().max(self.1.abs()) > 1
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stencil {
    Disc {
        radius: u8,
    },
    /// A jump is marked with a star, so that it differs from a step by more than colour.
    Star,
    Cross,
    Triangle,
    Exclamation,
    /// The name of the fox's point is written on a tag.
    Tag,
    Line {
        offset: Offset,
        width: u8,
    },
    /// This slim arrow ends `gap` short of its point.
    Arrow {
        offset: Offset,
        gap: u8,
    },
    /// This bold arrow keeps clear of the names along its way.
    Suggestion(Offset),
    /// These dots do too.
    Dots(Offset),
    DottedRing,
    Square {
        half: u8,
    },
}

impl Stencil {
    pub fn draw(self, canvas: &mut Canvas, at: Xy, ink: Ink) {
        self.draw_grown(canvas, at, 0, ink);
    }

    pub fn draw_rimmed(self, canvas: &mut Canvas, at: Xy, rim: Ink, face: Ink) {
        self.draw_grown(canvas, at, RIM, rim);
        self.draw(canvas, at, face);
    }

    /// Draws the stencil larger by `margin` on every side.
    pub fn draw_grown(self, canvas: &mut Canvas, at: Xy, margin: u8, ink: Ink) {
        let scale = canvas.scale();
        let shape = || self.shape().grown(margin.into());
        let prepare = || Ok::<_, Infallible>(Arc::new(Sprite::of_shape(&shape(), scale)));
        let Ok(sprite) = SPRITES.get_or_insert_with(&(self, margin, scale.to_bits()), prepare);
        canvas.draw_silhouette(&sprite, at, ink);
    }

    fn shape(self) -> Shape {
        let origin = xy(0.0, 0.0);
        match self {
            Self::Disc { radius } => Shape::disc(origin, radius.into()),
            Self::Star => star(),
            Self::Cross => {
                let stroke = |end: Xy| Shape::line(origin - end, end, 14.0);
                stroke(xy(27.0, 27.0)).union(stroke(xy(27.0, -27.0)))
            }
            Self::Triangle => {
                Shape::polygon(&[xy(0.0, -23.0), xy(22.0, 15.0), xy(-22.0, 15.0)]).grown(3.0)
            }
            Self::Exclamation => Shape::line(xy(0.0, -11.0), xy(0.0, 0.0), 7.0)
                .union(Shape::disc(xy(0.0, 10.0), 4.0)),
            Self::Tag => Shape::rounded_box(origin, xy(42.0, 30.0), 10.0),
            Self::Line { offset, width } => Shape::line(origin, offset.end(), width.into()),
            Self::Arrow { offset, gap } => {
                let tip = offset.end() - offset.end().unit() * gap.into();
                arrow(origin, tip, 10.0, 22.0)
            }
            Self::Suggestion(offset) => suggestion(offset),
            Self::Dots(offset) => dots(offset),
            Self::DottedRing => dotted_ring(),
            Self::Square { half } => Shape::rounded_box(origin, xy(2.0, 2.0) * half.into(), 4.0),
        }
    }
}

fn star() -> Shape {
    const CORNERS: u8 = 20;
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * TAU / f32::from(CORNERS)).sin_cos();
        xy(sin, cos) * if index.is_multiple_of(2) { 40.0 } else { 29.0 }
    };
    Shape::polygon(&(0..CORNERS).map(corner).collect::<Vec<Xy>>()).grown(1.0)
}

fn dots(offset: Offset) -> Shape {
    let hops = offset.0.abs().max(offset.1.abs());
    let hop = offset.end() * f32::from(hops).recip();
    let dot = |along: f32| Shape::disc(hop * along, 7.0);
    let later = [0.56, 1.38, 1.56]
        .into_iter()
        .filter(|&along| along < f32::from(hops));
    later.map(dot).fold(dot(0.38), Shape::union)
}

fn dotted_ring() -> Shape {
    const DOTS: u8 = 14;
    let dot = |index: u8| {
        let (sin, cos) = (f32::from(index) * TAU / f32::from(DOTS)).sin_cos();
        Shape::disc(xy(sin, cos) * 48.0, 6.0)
    };
    (1..DOTS).map(dot).fold(dot(0), Shape::union)
}

fn suggestion(offset: Offset) -> Shape {
    const WIDTH: f32 = 18.0;
    let (way, middle) = (offset.end().unit(), offset.end() * 0.5);
    let clearance = way * 31.0;
    let head = |tail: Xy| arrow(tail, offset.end() - way * POINT_RADIUS.into(), WIDTH, 34.0);
    if offset.is_jump() {
        Shape::line(clearance, middle - clearance, WIDTH).union(head(middle + clearance))
    } else {
        head(clearance)
    }
}

fn arrow(tail: Xy, tip: Xy, width: f32, head: f32) -> Shape {
    let way = (tip - tail).unit();
    let (neck, barb) = (tip - way * head, way.perpendicular() * (head * 0.7));
    Shape::polygon(&[tip, neck + barb, neck - barb])
        .grown(1.5)
        .union(Shape::line(tail, neck, width))
}
