//! The words of a typed move, in one language or several.

use std::sync::LazyLock;

use super::text::{Part, plain, split};
use crate::{Direction, Side};

/// What a word or phrase does in a typed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// A direction on the board as it is drawn.
    Direction(Direction),
    /// Up, for a goose. The fox faces no way, so for it this is refused.
    Forward,
    /// Down, for a goose. With no point named, it asks to undo.
    Backward,
    /// Stands *before* the point where the move starts. A word that follows it is [`Self::Filler`].
    From,
    /// Parts two hops, so that `down then left` is no diagonal.
    Then,
    /// Says that the move is a jump.
    Capture,
    /// Ends a chain.
    Stop,
    /// Names a side's piece.
    Piece(Side),
    /// Asks to take a move back, which is never a move.
    Undo,
    /// Changes nothing, as `to` and `the` do.
    Filler,
}

/// The words that [`History::read_move_with`](crate::History::read_move_with) knows. Points, `x`
/// and arrows need none. Text with any other word is never a move.
///
/// ```
/// use foxgeese_engine::{Direction, History, Meaning, Position, RuleSet, Side, Vocabulary};
///
/// let words = Vocabulary::english()
///     .clone()
///     .with(Meaning::Direction(Direction::Up), ["arriba", "hacia arriba"])
///     .with(Meaning::From, ["de", "desde"]);
/// let game = History::new(Position::start(RuleSet::Classic, Side::Geese));
/// let read = game.read_move_with(&words, "desde c3 hacia arriba", None)?;
/// assert_eq!(read.to_string(), "c3-c4");
/// # Ok::<(), foxgeese_engine::Illegal>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    phrases: Vec<(Vec<String>, Meaning)>,
    /// Each with the notation's letter that it stands for.
    letters: Vec<(char, char)>,
}

impl Vocabulary {
    /// The words that [`History::read_move`](crate::History::read_move) knows.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| {
            let add = |words: Vocabulary, &(meaning, list): &(Meaning, &str)| {
                words.with(meaning, list.split(','))
            };
            ENGLISH.iter().fold(Vocabulary::default(), add)
        });
        &WORDS
    }

    /// Adds words or phrases. Case, accents and punctuation do not count. The longest phrase that
    /// fits is read, and of two that are alike, the one added last.
    #[must_use]
    pub fn with(mut self, meaning: Meaning, phrases: impl IntoIterator<Item: AsRef<str>>) -> Self {
        for phrase in phrases {
            let words = words_of(phrase.as_ref());
            if !words.is_empty() {
                self.phrases.push((words, meaning));
            }
        }
        self
    }

    /// Adds letters that stand for a file in a point's name, as `д` does for `d`, which is file 3.
    #[must_use]
    pub fn with_letters(mut self, file: u8, letters: impl IntoIterator<Item = char>) -> Self {
        if let Some(file) = ('a'..='g').nth(file.into()) {
            let small = letters.into_iter().flat_map(char::to_lowercase);
            self.letters.extend(small.map(|letter| (letter, file)));
        }
        self
    }

    /// The notation's letter that `typed` stands for, else `typed`.
    pub(crate) fn letter(&self, typed: char) -> char {
        let is_typed = |&&(letter, _): &&(char, char)| typed.to_lowercase().eq([letter]);
        self.letters.iter().rfind(is_typed).map_or(typed, |it| it.1)
    }

    /// Whether the text asks to take a move back, as `undo` and `go back` do.
    pub fn asks_to_undo(&self, text: &str) -> bool {
        let words = words_of(text);
        let says = |wanted| {
            let meaning_at = |start| self.look_up(&words[start..]).map(|(meaning, _)| meaning);
            (0..words.len()).any(|start| meaning_at(start) == Some(wanted))
        };
        says(Meaning::Undo) || (says(Meaning::Backward) && !text.contains(char::is_numeric))
    }

    /// The phrase with which `words` begin, and how many words it has.
    pub(crate) fn look_up(&self, words: &[String]) -> Option<(Meaning, usize)> {
        let words: Vec<String> = words.iter().map(|word| plain(word)).collect();
        let fitting = self
            .phrases
            .iter()
            .filter(|(phrase, _)| words.starts_with(phrase));
        let found = fitting.map(|(phrase, meaning)| (*meaning, phrase.len()));
        found.max_by_key(|&(_, length)| length)
    }
}

fn words_of(text: &str) -> Vec<String> {
    let word = |part| match part {
        Part::Word(word) => Some(plain(&word)),
        _ => None,
    };
    split(text).into_iter().filter_map(word).collect()
}

const ENGLISH: &[(Meaning, &str)] = &[
    (Meaning::Direction(Direction::Up), "up, north"),
    (Meaning::Direction(Direction::Down), "down, south"),
    (Meaning::Direction(Direction::Left), "left, west"),
    (Meaning::Direction(Direction::Right), "right, east"),
    (Meaning::Direction(Direction::UpLeft), "upleft, northwest"),
    (Meaning::Direction(Direction::UpRight), "upright, northeast"),
    (
        Meaning::Direction(Direction::DownLeft),
        "downleft, southwest",
    ),
    (
        Meaning::Direction(Direction::DownRight),
        "downright, southeast",
    ),
    (Meaning::Forward, "forward, forwards"),
    (Meaning::Backward, "back, backward, backwards"),
    (Meaning::From, "from"),
    (Meaning::Then, "then"),
    (
        Meaning::Capture,
        "take, takes, jump, jumps, over, capture, captures",
    ),
    (Meaning::Stop, "stop"),
    (Meaning::Piece(Side::Fox), "fox"),
    (Meaning::Piece(Side::Geese), "goose, geese"),
    (
        Meaning::Undo,
        "undo, takeback, take back, takes back, take it back, take that back",
    ),
    (Meaning::Filler, "to, and, on, at, the, move, moves, go"),
];
