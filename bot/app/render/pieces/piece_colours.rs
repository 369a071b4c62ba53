//! The inks with which a piece is coloured in.

use strum::VariantArray;

use crate::render::theme::{Ink, ink};
use crate::settings::Colour;

const DARK: Ink = ink(0x1d1a20);
const WHITE: Ink = ink(0xfffdf7);

/// A part is a region of the drawing, which gets its ink from the player's colour.
#[derive(Clone, Copy, VariantArray)]
pub enum Part {
    Stroke,
    Body,
    Shade,
    Muzzle,
    Bill,
    Dark,
    Highlight,
}

pub struct PieceColours {
    pub body: Ink,
    stroke: Ink,
    /// This ink is legible on the body.
    pub lettering: Ink,
    shade: Ink,
    muzzle: Ink,
    bill: Ink,
}

impl PieceColours {
    pub fn of(colour: Colour) -> Self {
        let plain = |body: u32, shade: u32| Self {
            body: ink(body),
            stroke: DARK,
            lettering: DARK,
            shade: ink(shade),
            muzzle: WHITE,
            bill: ink(0xff9d2e),
        };
        let yellow_bill = ink(0xffdf6b);
        match colour {
            Colour::Orange => Self {
                bill: yellow_bill,
                ..plain(0xff8a2b, 0xd9621a)
            },
            Colour::White => Self {
                muzzle: ink(0xc3ccd8),
                ..plain(0xfffdf7, 0xc3ccd8)
            },
            Colour::Red => Self {
                bill: yellow_bill,
                lettering: WHITE,
                ..plain(0xe0353c, 0xa82230)
            },
            Colour::Yellow => Self {
                bill: ink(0xf2711c),
                ..plain(0xffdc3d, 0xdba81e)
            },
            Colour::Green => plain(0x84dc4e, 0x52ab35),
            Colour::Blue => plain(0x5cb0ff, 0x347fdb),
            Colour::Purple => Self {
                lettering: WHITE,
                ..plain(0x9558e8, 0x6d39b8)
            },
            Colour::Pink => plain(0xffa3cf, 0xe670a9),
            Colour::Black => Self {
                stroke: ink(0xdde3ea),
                lettering: WHITE,
                ..plain(0x383843, 0x1d1a20)
            },
        }
    }

    pub(super) fn ink(&self, part: Part) -> Ink {
        match part {
            Part::Stroke => self.stroke,
            Part::Body => self.body,
            Part::Shade => self.shade,
            Part::Muzzle => self.muzzle,
            Part::Bill => self.bill,
            Part::Dark => DARK,
            Part::Highlight => WHITE,
        }
    }
}
