//! The fox and the goose, in any colour and size.

mod coat;
mod fox;
mod goose;
mod sheet;

use std::sync::{Arc, LazyLock};

use foxgeese_engine::Side;

use super::paint::{Cache, Canvas, Sprite, Xy};
use super::theme::{Ink, ink};
use crate::game::Colour;
pub use coat::Coat;
use sheet::Sheet;

static FOX: LazyLock<Sheet> = LazyLock::new(fox::draw);
static GOOSE: LazyLock<Sheet> = LazyLock::new(goose::draw);
/// By whether it is the fox, by colour and by width in pixels.
static SPRITES: Cache<(bool, u8, u32), Sprite> = Cache::new(96);

#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub colour: Colour,
}

impl Piece {
    pub fn coat(self) -> Coat {
        Coat::of(self.colour)
    }

    /// Stands for the piece on a dark chart, where true black would vanish.
    pub fn chart_ink(self) -> Ink {
        if self.colour == Colour::Black {
            ink(0x72727f)
        } else {
            self.coat().body
        }
    }

    /// At `size` 1 it is a piece on the board.
    pub fn draw(self, canvas: &mut Canvas, at: Xy, size: f32) {
        canvas.stamp(&self.sprite(size * canvas.scale()), at);
    }

    pub fn sprite(self, scale: f32) -> Arc<Sprite> {
        let is_fox = self.side == Side::Fox;
        let width = 2 * (sheet::REACH * scale).round() as u32;
        SPRITES.get((is_fox, self.colour as u8, width), || {
            if is_fox { &FOX } else { &GOOSE }.sprite(&self.coat(), width)
        })
    }
}
