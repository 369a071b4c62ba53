//! The colours in which a player may have their pieces drawn.

use crate::basics::keys;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Orange,
    White,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    Black,
}

keys! { Colour { Orange = "orange", White = "white", Red = "red", Yellow = "yellow", Green = "green", Blue = "blue", Purple = "purple", Pink = "pink", Black = "black" } }
