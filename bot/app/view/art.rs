//! A picture that has yet to be drawn.

use super::captions;
use crate::language::Language;
use crate::render::{self, Bracket, Captions, Misfit, Podium, ReviewScene, Scene, Table};

#[derive(Clone, Debug)]
pub enum Art {
    Bracket(Bracket),
    Diagram(Scene),
    Podium(Podium),
    Rating(Vec<f64>),
    Review(Box<ReviewScene>),
    /// The scenes of a round, the start first.
    Replay(Vec<Scene>),
    Table(Table),
}

impl Art {
    pub fn draw(&self, language: Language) -> Vec<u8> {
        self.draw_with(&captions_in(language))
    }

    /// Lists the captions that do not fit the picture in that language.
    pub fn misfits(&self, language: Language) -> Vec<Misfit> {
        let captions = captions_in(language);
        self.draw_with(&captions);
        captions.into_misfits()
    }

    fn draw_with(&self, captions: &Captions) -> Vec<u8> {
        match self {
            Self::Bracket(bracket) => render::bracket_png(bracket, captions),
            Self::Table(table) => render::table_png(table, captions),
            Self::Diagram(scene) => render::diagram_png(scene, captions),
            Self::Podium(podium) => render::podium_png(podium, captions),
            Self::Rating(ratings) => render::rating_png(ratings, captions),
            Self::Review(review) => render::review_png(review, captions),
            Self::Replay(frames) => render::replay_gif(frames, captions),
        }
    }

    /// The stem and the extension of its file's name.
    pub fn file_name(&self) -> (&'static str, &'static str) {
        match self {
            Self::Bracket(_) => ("bracket", "png"),
            Self::Table(_) => ("table", "png"),
            Self::Diagram(_) => ("board", "png"),
            Self::Podium(_) => ("podium", "png"),
            Self::Rating(_) => ("rating", "png"),
            Self::Review(_) => ("review", "png"),
            Self::Replay(_) => ("replay", "gif"),
        }
    }
}

fn captions_in(language: Language) -> Captions {
    Captions::new(move |caption| captions::text(language, caption))
}
