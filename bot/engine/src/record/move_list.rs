//! A list of moves, as people paste it.
//!
//! Spaces and dashes are not relied on. The list is a row of points, and the rules say where each
//! move ends.

use super::error::{RecordError, excerpt};
use super::implied_start;
use crate::legality::Walk;
use crate::typed::text::{Part, is_neutral, notation_letter, split};
use crate::typed::tokens::{piece_pictured, split_off_file};
use crate::{History, Illegal, Meaning, Move, Point, Position, RuleSet, Vocabulary};

/// What stands between a point and the one before it.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Plain,
    /// An `x`, so the same move goes on.
    Capture,
    /// A move's number, so another move begins.
    Number,
}

#[derive(Clone)]
enum Token {
    Point(Point),
    OffBoard { file: char, rank: u8 },
    Unknown(String),
}

/// Plays the moves from `start`, else from the usual one.
pub(super) fn play(
    rule_set: RuleSet,
    start: Option<Position>,
    parts: &[Part],
) -> Result<History, RecordError> {
    let tokens = scan(parts)?;
    let origin = match tokens.first() {
        Some(&(_, Token::Point(origin))) => Some(origin),
        _ => None,
    };
    let mut history = History::new(start.unwrap_or(implied_start(rule_set, origin)));
    let mut unread = &tokens[..];
    while !unread.is_empty() {
        let number = history.moves().len() + 1;
        let mut reader = MoveReader {
            unread,
            written: String::new(),
        };
        let played = reader.read(&history);
        let played = played.and_then(|played| Ok(history.play(played)?));
        let written = reader.written;
        played.map_err(|fault| match fault {
            Fault::NotAMove(written) => RecordError::NotAMove { number, written },
            Fault::Illegal(cause) => RecordError::Illegal {
                rule_set,
                number,
                written,
                cause,
            },
        })?;
        unread = reader.unread;
    }
    Ok(history)
}

enum Fault {
    NotAMove(String),
    Illegal(Illegal),
}

impl From<Illegal> for Fault {
    fn from(cause: Illegal) -> Self {
        Self::Illegal(cause)
    }
}

struct MoveReader<'a> {
    unread: &'a [(Gap, Token)],
    /// The move so far, for an error to quote.
    written: String,
}

impl MoveReader<'_> {
    fn read(&mut self, history: &History) -> Result<Move, Fault> {
        let (from, to) = (self.point()?, self.point()?);
        if history.outcome().is_some() {
            return Err(Illegal::GameOver.into());
        }
        let mut walk = Walk::new(&history.position(), from)?;
        walk.go_to(to)?;
        while self.goes_on(&walk) {
            walk.go_to(self.point()?)?;
        }
        Ok(walk.path.expect("the walk has a hop"))
    }

    /// A landing is empty and the next move starts on a goose, so no point could be either.
    fn goes_on(&self, walk: &Walk) -> bool {
        match self.unread.first() {
            Some(&(Gap::Plain, Token::Point(next))) => walk.clone().go_to(next).is_ok(),
            Some((gap, _)) => *gap == Gap::Capture,
            None => false,
        }
    }

    fn point(&mut self) -> Result<Point, Fault> {
        let is_origin = self.written.is_empty();
        let next = self.unread.split_off_first();
        let next = next.filter(|(gap, _)| is_origin || *gap != Gap::Number);
        let (gap, token) = next.ok_or_else(|| Fault::NotAMove(self.written.clone()))?;
        if !is_origin {
            self.written += if *gap == Gap::Capture { "x" } else { "-" };
        }
        match *token {
            Token::Point(point) => {
                self.written += &point.to_string();
                Ok(point)
            }
            Token::OffBoard { file, rank } => {
                self.written += &format!("{file}{rank}");
                Err(Illegal::NotAPoint { file, rank }.into())
            }
            Token::Unknown(ref word) => Err(Fault::NotAMove(excerpt(word))),
        }
    }
}

/// Whether `text` names two points or more.
pub(super) fn has_move(text: &str) -> bool {
    let is_point = |pair: &&[Part]| match pair {
        [Part::Word(word), Part::Number(rank)] => {
            matches!(point(Gap::Plain, word, rank), Some((_, Token::Point(_))))
        }
        _ => false,
    };
    split(text).windows(2).filter(is_point).count() >= 2
}

fn scan(mut parts: &[Part]) -> Result<Vec<(Gap, Token)>, RecordError> {
    let (mut tokens, mut gap) = (Vec::new(), Gap::Plain);
    // Square brackets may hold the whole list. Anywhere else, books use them for variations.
    let mut in_brackets = false;
    while let Some(part) = parts.split_off_first() {
        let word = match part {
            Part::Word(word) => word,
            Part::Number(_) => {
                gap = Gap::Number;
                parts = parts.strip_prefix(&[Part::Symbol(')')]).unwrap_or(parts);
                continue;
            }
            &Part::Symbol(symbol) => {
                let is_understood = match (symbol, parts) {
                    ('×' | '✕' | '✖', _) => {
                        gap = Gap::Capture;
                        true
                    }
                    // One of PGN's glyphs, such as `$14`.
                    ('$', [Part::Number(_), rest @ ..]) => {
                        parts = rest;
                        true
                    }
                    ('[', _) => {
                        in_brackets |= tokens.is_empty();
                        in_brackets
                    }
                    // What is left of a variation.
                    ('(', _) => !tokens.is_empty(),
                    // Before more moves, these may begin a comment.
                    ('#', rest) => !rest.iter().any(|part| matches!(part, Part::Word(_))),
                    ('/', rest) => !matches!(rest, [Part::Symbol('/' | '*'), ..]),
                    _ => is_decoration(symbol),
                };
                if !is_understood {
                    return Err(RecordError::Punctuation(symbol));
                }
                continue;
            }
        };
        match (gap_after(gap, word), parts) {
            (Some(after), _) => gap = after,
            (None, [Part::Number(digits), rest @ ..]) => {
                // Where a line break was lost, the next move's number clings to the rank.
                let clings = digits.len() > 1 && rest.first() == Some(&Part::Symbol('.'));
                let rank = if clings { &digits[..1] } else { digits };
                let unknown = || (gap, Token::Unknown(format!("{word}{digits}")));
                tokens.push(point(gap, word, rank).unwrap_or_else(unknown));
                gap = if clings { Gap::Number } else { Gap::Plain };
                parts = rest;
            }
            (None, _) => tokens.push((gap, Token::Unknown(word.clone()))),
        }
    }
    Ok(tokens)
}

/// The slash is that of `½`, and the last signs say who stands better.
fn is_decoration(symbol: char) -> bool {
    is_neutral(symbol) || piece_pictured(symbol).is_some() || "];→➡⁄±∓⩲⩱∞".contains(symbol)
}

/// In `d4xd2`, the `x` and the `d` are one word.
fn point(gap: Gap, word: &str, rank: &str) -> Option<(Gap, Token)> {
    let ((before, file), rank) = (split_off_file(word)?, rank.parse::<u8>().ok()?);
    let point = Point::new(file as u8 - b'a', rank.wrapping_sub(1));
    let token = point.map_or(Token::OffBoard { file, rank }, Token::Point);
    Some((gap_after(gap, before)?, token))
}

/// `None` if `word` has no place between points.
fn gap_after(gap: Gap, word: &str) -> Option<Gap> {
    let is_x = |c: char| notation_letter(c) == Some('x');
    let meaning = || Vocabulary::english().look_up(&[word.to_owned()]);
    match word.strip_prefix(is_x) {
        Some("") => Some(Gap::Capture),
        _ if word.is_empty() => Some(gap),
        _ => match meaning()?.0 {
            Meaning::Capture => Some(Gap::Capture),
            Meaning::Filler | Meaning::To | Meaning::Then => Some(gap),
            _ => None,
        },
    }
}
