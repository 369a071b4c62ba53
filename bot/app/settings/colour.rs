//! The colours in which a player may have their pieces drawn.

use crate::basics::keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

keys! { Colour {
    Orange = "orange",
    White = "white",
    Red = "red",
    Yellow = "yellow",
    Green = "green",
    Blue = "blue",
    Purple = "purple",
    Pink = "pink",
    Black = "black",
} }
