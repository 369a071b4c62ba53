//! The fox and the goose, in any colour and size.

mod fox;
mod goose;
mod outline;
mod piece_colours;

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use foxgeese_engine::Side;
use quick_cache::sync::Cache;

use super::paint::{Canvas, Sprite, Xy};
use super::theme::{Ink, ink};
use crate::settings::Colour;
use outline::Outline;
pub use piece_colours::PieceColours;

static FOX: LazyLock<Outline> = LazyLock::new(fox::draw);
static GOOSE: LazyLock<Outline> = LazyLock::new(goose::draw);
/// Sprites are cached by piece and by width in pixels.
static SPRITES: LazyLock<Cache<(Piece, u32), Arc<Sprite>>> = LazyLock::new(|| Cache::new(192));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub colour: Colour,
}

impl Piece {
    pub fn colours(self) -> PieceColours {
        PieceColours::of(self.colour)
    }

    /// Returns the piece's colour on a dark chart, where true black would vanish.
    pub fn chart_ink(self) -> Ink {
        if self.colour == Colour::Black {
            ink(0x72727f)
        } else {
            self.colours().body
        }
    }

    /// A piece on the board has `size` 1.
    pub fn draw(self, canvas: &mut Canvas, at: Xy, size: f32) {
        canvas.draw_sprite(&self.sprite(size * canvas.scale()), at);
    }

    pub fn sprite(self, scale: f32) -> Arc<Sprite> {
        let width = 2 * (outline::REACH * scale).round() as u32;
        let outline = if self.side == Side::Fox { &FOX } else { &GOOSE };
        let prepare = || Ok::<_, Infallible>(Arc::new(outline.sprite(&self.colours(), width)));
        let Ok(sprite) = SPRITES.get_or_insert_with(&(self, width), prepare);
        sprite
    }
}
