//! A picture that has yet to be drawn.

use crate::language::Language;
use crate::render::{self, ReviewScene, Scene};

#[derive(Clone, Debug)]
pub enum Art {
    Board(Scene),
    Rating(Vec<f64>),
    Review(Box<ReviewScene>),
    /// The scenes of a round, the start first.
    Replay(Vec<Scene>),
}

impl Art {
    pub fn draw(&self, _: Language) -> Vec<u8> {
        match self {
            Self::Board(scene) => render::board_png(scene),
            Self::Rating(ratings) => render::rating_png(ratings),
            Self::Review(review) => render::review_png(review),
            Self::Replay(frames) => render::replay_gif(frames),
        }
    }

    /// The stem and the extension of its file's name.
    pub fn file_name(&self) -> (&'static str, &'static str) {
        match self {
            Self::Board(_) => ("board", "png"),
            Self::Rating(_) => ("rating", "png"),
            Self::Review(_) => ("review", "png"),
            Self::Replay(_) => ("replay", "gif"),
        }
    }
}
