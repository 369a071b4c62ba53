//! The words of typed moves, from `typed.ftl`.

use foxgeese_engine::Direction::*;
use foxgeese_engine::{Meaning, Side, Vocabulary};

use super::{Language, t};

impl Language {
    pub fn vocabulary(self) -> &'static Vocabulary {
        self.0.vocabulary.get_or_init(|| read(self))
    }
}

fn read(language: Language) -> Vocabulary {
    let lists = [
        (Meaning::Direction(Up), t!(language, typed_up)),
        (Meaning::Direction(Down), t!(language, typed_down)),
        (Meaning::Direction(Left), t!(language, typed_left)),
        (Meaning::Direction(Right), t!(language, typed_right)),
        (Meaning::Direction(UpLeft), t!(language, typed_up_left)),
        (Meaning::Direction(UpRight), t!(language, typed_up_right)),
        (Meaning::Direction(DownLeft), t!(language, typed_down_left)),
        (
            Meaning::Direction(DownRight),
            t!(language, typed_down_right),
        ),
        (Meaning::Forward, t!(language, typed_forward)),
        (Meaning::Backward, t!(language, typed_backward)),
        (Meaning::From, t!(language, typed_from)),
        (Meaning::Then, t!(language, typed_then)),
        (Meaning::Capture, t!(language, typed_capture)),
        (Meaning::Stop, t!(language, typed_stop)),
        (Meaning::Piece(Side::Fox), t!(language, typed_fox)),
        (Meaning::Piece(Side::Geese), t!(language, typed_goose)),
        (Meaning::Undo, t!(language, typed_undo)),
        (Meaning::Filler, t!(language, typed_filler)),
    ];
    let add =
        |words: Vocabulary, (meaning, list): (_, String)| words.with(meaning, list.split(','));
    lists.into_iter().fold(Vocabulary::default(), add)
}
