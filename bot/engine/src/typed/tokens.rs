//! Turns typed text into points and directions.

use super::text::{Part, is_neutral, notation_letter, split};
use super::{Meaning, Vocabulary};
use crate::{Direction, Illegal, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Point(Point),
    Direction(Direction),
    /// Keeps two directions from being one diagonal.
    Then,
}

/// What was typed, without its punctuation and filler words.
#[derive(Debug, Default)]
pub(super) struct Typed {
    pub(super) tokens: Vec<Token>,
    /// The first token is where the move starts, since `from` stood before it.
    pub(super) names_origin: bool,
    /// The first token is the only point that `to` stood before.
    pub(super) opens_with_destination: bool,
    /// The text speaks of a capture, as `x` and `takes` do.
    pub(super) captures: bool,
    /// The text asks for a chain to stop.
    pub(super) stops: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Point(Point),
    Word(Meaning),
    Arrow(Direction),
}

impl Typed {
    /// Fails with `not_a_move` on any word that it does not know, or that does not fit `mover`.
    pub(super) fn scan(
        vocabulary: &Vocabulary,
        text: &str,
        mover: Side,
        not_a_move: Illegal,
    ) -> Result<Self, Illegal> {
        let items = items(vocabulary, text, not_a_move)?;
        let items = suffixes_first(items).ok_or(not_a_move)?;
        Self::from_items(&items, mover).ok_or(not_a_move)
    }

    fn from_items(items: &[Item], mover: Side) -> Option<Self> {
        let (mut typed, mut after_from) = (Self::default(), false);
        for (at, &item) in items.iter().enumerate() {
            let leads_to_point = || {
                let between = |item: &&Item| {
                    matches!(
                        item,
                        Item::Arrow(Direction::Right)
                            | Item::Word(Meaning::Capture | Meaning::To | Meaning::Filler)
                    )
                };
                matches!(
                    items[at..].iter().find(|item| !between(item)),
                    Some(Item::Point(_))
                )
            };
            let direction = match item {
                Item::Point(point) if after_from => {
                    typed.start_from(point)?;
                    after_from = false;
                    continue;
                }
                Item::Point(point) => {
                    if items[..at].ends_with(&[Item::Word(Meaning::To)]) {
                        typed.opens_with_destination = typed.tokens.is_empty();
                    }
                    typed.tokens.push(Token::Point(point));
                    continue;
                }
                // It only separates, as in `c3→c4`.
                Item::Arrow(Direction::Right) if leads_to_point() => continue,
                Item::Arrow(direction) | Item::Word(Meaning::Direction(direction)) => direction,
                Item::Word(Meaning::Forward) if mover == Side::Geese => Direction::Up,
                Item::Word(Meaning::Backward) if mover == Side::Geese => Direction::Down,
                Item::Word(meaning) => {
                    after_from |= meaning == Meaning::From;
                    typed.note(meaning, mover)?;
                    continue;
                }
            };
            typed.tokens.push(Token::Direction(direction));
            if after_from {
                return None;
            }
        }
        (!after_from).then_some(typed)
    }

    /// `c4 from c3` is `c3 c4`. A `from` that repeats the last point adds nothing.
    fn start_from(&mut self, point: Point) -> Option<()> {
        self.opens_with_destination = false;
        if self.tokens.last() != Some(&Token::Point(point)) {
            (!self.names_origin).then_some(())?;
            self.tokens.insert(0, Token::Point(point));
            self.names_origin = true;
        }
        Some(())
    }

    /// Takes a word that is no direction.
    fn note(&mut self, meaning: Meaning, mover: Side) -> Option<()> {
        let is_subject = self.tokens.is_empty() && !self.captures;
        match meaning {
            Meaning::Capture => self.captures = true,
            Meaning::Stop => self.stops = true,
            Meaning::Then if matches!(self.tokens.last(), Some(Token::Direction(_))) => {
                self.tokens.push(Token::Then);
            }
            Meaning::Piece(side) if side != mover && is_subject => return None,
            Meaning::Then | Meaning::Piece(_) | Meaning::Filler => {}
            Meaning::From | Meaning::FromSuffix | Meaning::To | Meaning::ToSuffix => {}
            Meaning::Undo | Meaning::Forward | Meaning::Backward | Meaning::Direction(_) => {
                return None;
            }
        }
        Some(())
    }
}

/// Gives `c4へc3から` the order of `to c4 from c3`. `None` for the like of `from the left`.
fn suffixes_first(mut items: Vec<Item>) -> Option<Vec<Item>> {
    for at in 1..items.len() {
        let before = items[at - 1];
        let pair = match (before, items[at]) {
            (Item::Point(_), Item::Word(Meaning::FromSuffix)) => {
                [Item::Word(Meaning::From), before]
            }
            (Item::Point(_), Item::Word(Meaning::ToSuffix)) => [Item::Word(Meaning::To), before],
            (
                Item::Arrow(_)
                | Item::Word(Meaning::Direction(_) | Meaning::Forward | Meaning::Backward),
                Item::Word(Meaning::FromSuffix),
            ) => return None,
            // After a verb it means "and then", as in `跳んでから`.
            (_, Item::Word(Meaning::FromSuffix)) => [before, Item::Word(Meaning::Then)],
            _ => continue,
        };
        items[at - 1..=at].copy_from_slice(&pair);
    }
    Some(items)
}

fn items(vocabulary: &Vocabulary, text: &str, not_a_move: Illegal) -> Result<Vec<Item>, Illegal> {
    let parts = split(text);
    // A move's number, as in `1. c3-c4`.
    let parts = match &parts[..] {
        [Part::Number(_), Part::Symbol('.' | ')'), rest @ ..] | rest => rest,
    };
    let (mut items, mut words) = (Vec::new(), Vec::<String>::new());
    let meanings =
        |words: &mut Vec<String>| meanings(vocabulary, &std::mem::take(words)).ok_or(not_a_move);
    for part in parts {
        match part {
            Part::Word(word) => words.push(word.clone()),
            Part::Symbol(symbol) => {
                if let Some(item) = symbol_meaning(*symbol) {
                    items.extend(meanings(&mut words)?);
                    items.push(item);
                } else if !is_neutral(*symbol) && !"()[]/;~#".contains(*symbol) {
                    return Err(not_a_move);
                }
            }
            Part::Number(digits) => {
                let mut last = words.pop().ok_or(not_a_move)?;
                let letter = last.pop().ok_or(not_a_move)?;
                last.push(vocabulary.letter(letter));
                let (before, file) = split_off_file(&last).ok_or(not_a_move)?;
                words.extend((!before.is_empty()).then(|| before.to_owned()));
                items.extend(meanings(&mut words)?);
                let rank: u8 = digits.parse().map_err(|_| not_a_move)?;
                let point = Point::new(file as u8 - b'a', rank.wrapping_sub(1));
                items.push(Item::Point(point.ok_or(Illegal::NotAPoint { file, rank })?));
            }
        }
    }
    items.extend(meanings(&mut words)?);
    Ok(items)
}

/// In `c3toc4` only the last letter before a number belongs to the point.
pub(crate) fn split_off_file(word: &str) -> Option<(&str, char)> {
    let (at, last) = word.char_indices().next_back()?;
    let file = notation_letter(last).unwrap_or(last);
    file.is_ascii_lowercase().then_some((&word[..at], file))
}

/// `None` if any word is unknown.
fn meanings(vocabulary: &Vocabulary, mut words: &[String]) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    while let [first, ..] = words {
        let is_x = first.chars().map(notation_letter).eq([Some('x')]);
        let (meaning, length) = vocabulary
            .look_up(words)
            .or(is_x.then_some((Meaning::Capture, 1)))?;
        items.push(Item::Word(meaning));
        words = &words[length..];
    }
    Some(items)
}

pub(crate) fn piece_pictured(symbol: char) -> Option<Side> {
    match symbol {
        '🦊' => Some(Side::Fox),
        '🪿' | '🦆' | '🦢' => Some(Side::Geese),
        _ => None,
    }
}

fn symbol_meaning(symbol: char) -> Option<Item> {
    Some(Item::Arrow(match symbol {
        '↑' | '⬆' => Direction::Up,
        '↓' | '⬇' => Direction::Down,
        '←' | '⬅' => Direction::Left,
        '→' | '➡' => Direction::Right,
        '↖' => Direction::UpLeft,
        '↗' => Direction::UpRight,
        '↙' => Direction::DownLeft,
        '↘' => Direction::DownRight,
        '×' | '✕' | '✖' => return Some(Item::Word(Meaning::Capture)),
        _ => return piece_pictured(symbol).map(|side| Item::Word(Meaning::Piece(side))),
    }))
}
