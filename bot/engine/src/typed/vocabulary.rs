//! The words of a typed move, in one language or several.

use std::sync::LazyLock;

use super::text::{Part, notation_letter, split};
use crate::{Direction, Side, fold};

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
    /// Stands before the point where the move starts.
    From,
    /// Follows the point where the move starts, as `から` and the Turkish `'ten` do.
    FromSuffix,
    /// Stands before a point where the piece arrives.
    To,
    /// Follows a point where the piece arrives, as `へ` does.
    ToSuffix,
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
    /// Changes nothing, as `the` does.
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
            let folded = fold(&String::from_iter(letters));
            self.letters
                .extend(folded.chars().map(|letter| (letter, file)));
        }
        self
    }

    /// The notation's letter that the folded letter `typed` stands for, else `typed`.
    pub(crate) fn letter(&self, typed: char) -> char {
        let added = self.letters.iter().rfind(|(letter, _)| *letter == typed);
        let file = added.map(|&(_, file)| file);
        file.or_else(|| notation_letter(typed)).unwrap_or(typed)
    }

    /// Only the letters and digits of `text`, in the notation's alphabet and without `x`. This
    /// lets a half-typed move be compared with whole ones: `Д4 х д` gives `d4d`.
    pub fn spelling(&self, text: &str) -> String {
        let spell = |part| match part {
            Part::Word(word) => word.chars().map(|c| self.letter(c)).collect(),
            Part::Number(digits) => digits,
            Part::Symbol(_) => String::new(),
        };
        String::from_iter(split(text).into_iter().map(spell)).replace('x', "")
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
        Part::Word(word) => Some(word),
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
    (Meaning::To, "to"),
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
    (Meaning::Filler, "and, on, at, the, move, moves, go"),
];
