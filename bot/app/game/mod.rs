//! Games, rounds, offers and scores as plain types, and their transitions. No I/O.

mod colour;

pub use colour::Colour;
