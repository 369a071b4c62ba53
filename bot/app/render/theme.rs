//! The colours of everything but the pieces.

use image::Rgb;

pub type Ink = Rgb<u8>;

pub const fn ink(hex: u32) -> Ink {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

pub const DARK: Ink = ink(0x14242b);
pub const PANEL: Ink = ink(0x203740);
pub const FAINT: Ink = ink(0x3d5a64);
pub const MUTED: Ink = ink(0x9db8bf);
pub const CREAM: Ink = ink(0xfff6e0);
pub const SHADOW: Ink = ink(0x0a1418);

pub const WOOD: Ink = ink(0xc08d55);
pub const WOOD_LIGHT: Ink = ink(0xe0b67e);
pub const WOOD_DARK: Ink = ink(0x7a5230);
pub const FIELD: Ink = ink(0x2f7565);
pub const FIELD_DARK: Ink = ink(0x1c4f46);
pub const LINE: Ink = ink(0x8cc4a8);
pub const NAME: Ink = ink(0xd6eedd);

pub const GOLD: Ink = ink(0xffd257);
pub const SILVER: Ink = ink(0xcfdbe3);
pub const BRONZE: Ink = ink(0xe0a070);
pub const TRAIL: Ink = ink(0x739c55);
pub const STEP: Ink = ink(0xa9e1ff);
pub const PICKED: Ink = ink(0x1d4f86);
pub const CAPTURE: Ink = ink(0xe23b41);
pub const LOSS: Ink = ink(0xff7a70);
pub const ADVICE: Ink = ink(0x5df08c);
