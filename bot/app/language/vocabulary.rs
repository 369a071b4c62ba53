//! The words of typed moves, from `typed.ftl`.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use foxgeese_engine::Direction::*;
use foxgeese_engine::{Meaning, Side, Vocabulary};
use quick_cache::sync::Cache;

use super::{Language, t};

const CACHE_CAPACITY: usize = 32;
/// A word that is listed after this mark follows its point.
const SUFFIX_MARK: char = '…';

/// Merges the words of English, the board's language and the player's. The player's language wins a clash.
pub fn vocabulary(board: Language, player: Language) -> Arc<Vocabulary> {
    static CACHE: LazyLock<Cache<[Language; 3], Arc<Vocabulary>>> =
        LazyLock::new(|| Cache::new(CACHE_CAPACITY));
    let languages = [board, Language::ENGLISH, player];
    let read = || Ok::<_, Infallible>(Arc::new(languages.iter().fold(Vocabulary::default(), add)));
    let Ok(words) = CACHE.get_or_insert_with(&languages, read);
    words
}

fn add(mut words: Vocabulary, &language: &Language) -> Vocabulary {
    for (file, letters) in (0..).zip(t!(language, typed_letters).split(',')) {
        words = words.with_letters(file, letters.chars().filter(|it| it.is_alphabetic()));
    }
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
        (Meaning::To, t!(language, typed_to)),
        (Meaning::Then, t!(language, typed_then)),
        (Meaning::Capture, t!(language, typed_capture)),
        (Meaning::Stop, t!(language, typed_stop)),
        (Meaning::Piece(Side::Fox), t!(language, typed_fox)),
        (Meaning::Piece(Side::Geese), t!(language, typed_goose)),
        (Meaning::Undo, t!(language, typed_undo)),
        (Meaning::Filler, t!(language, typed_filler)),
    ];
    for (meaning, list) in lists {
        for phrase in list.split(',') {
            let meaning = match (meaning, phrase.trim_start().starts_with(SUFFIX_MARK)) {
                (Meaning::From, true) => Meaning::FromSuffix,
                (Meaning::To, true) => Meaning::ToSuffix,
                _ => meaning,
            };
            words = words.with(meaning, [phrase]);
        }
    }
    words
}
