//! Splits typed text into points and directions.

use crate::{Direction, Illegal, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Point(Point),
    Direction(Direction),
}

/// What was typed, without its punctuation and filler words.
#[derive(Debug, Default)]
pub(super) struct Typed {
    pub(super) tokens: Vec<Token>,
    /// The text speaks of a capture, as `x` and `takes` do.
    pub(super) captures: bool,
    /// The text asks for a chain to stop.
    pub(super) stops: bool,
}

impl Typed {
    /// Fails with `not_a_move` on any word that it does not know.
    pub(super) fn scan(text: &str, not_a_move: Illegal) -> Result<Self, Illegal> {
        let text = normalise(text);
        let mut typed = Self::default();
        let mut rest = text.as_str();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let (letters, tail) = split_while(&rest[start..], |c| c.is_ascii_lowercase());
            let (digits, tail) = split_while(tail, |c| c.is_ascii_digit());
            rest = tail;
            // In `c3toc4` only the last letter before a number belongs to the point.
            let file = letters.chars().last().ok_or(not_a_move)?;
            let word = &letters[..letters.len() - usize::from(!digits.is_empty())];
            typed.push_word(word).ok_or(not_a_move)?;
            if !digits.is_empty() {
                let rank: u8 = digits.parse().map_err(|_| not_a_move)?;
                let point = Point::new(file as u8 - b'a', rank.wrapping_sub(1));
                let point = point.ok_or(Illegal::NotAPoint { file, rank })?;
                typed.tokens.push(Token::Point(point));
            }
        }
        Ok(typed)
    }

    fn push_word(&mut self, word: &str) -> Option<()> {
        match word {
            "" | "to" | "then" | "and" | "from" | "on" | "at" | "the" | "move" | "moves" | "go"
            | "fox" | "goose" | "geese" => {}
            "x" | "take" | "takes" | "jump" | "jumps" | "over" | "capture" | "captures" => {
                self.captures = true;
            }
            "stop" => self.stops = true,
            _ => self.push_direction(direction_named(word)?),
        }
        Some(())
    }

    /// Joins `up` and `left` into one diagonal.
    fn push_direction(&mut self, direction: Direction) {
        if let Some(Token::Direction(last)) = self.tokens.last_mut()
            && let ((0, ranks), (files, 0)) = (last.vector(), direction.vector())
            && let Some(diagonal) = Direction::from_vector(files, ranks)
        {
            *last = diagonal;
        } else {
            self.tokens.push(Token::Direction(direction));
        }
    }
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

fn direction_named(word: &str) -> Option<Direction> {
    Some(match word {
        "up" | "forward" | "forwards" | "north" => Direction::Up,
        "down" | "back" | "backward" | "backwards" | "south" => Direction::Down,
        "left" | "west" => Direction::Left,
        "right" | "east" => Direction::Right,
        "upleft" | "northwest" => Direction::UpLeft,
        "upright" | "northeast" => Direction::UpRight,
        "downleft" | "southwest" => Direction::DownLeft,
        "downright" | "southeast" => Direction::DownRight,
        _ => return None,
    })
}

fn arrow_name(arrow: char) -> Option<&'static str> {
    Some(match arrow {
        '↑' | '⬆' => " up ",
        '↓' | '⬇' => " down ",
        '←' | '⬅' => " left ",
        '→' | '➡' => " right ",
        '↖' => " upleft ",
        '↗' => " upright ",
        '↙' => " downleft ",
        '↘' => " downright ",
        _ => return None,
    })
}

/// Lower case, with full-width forms and symbols spelled in ASCII.
fn normalise(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let mut plain = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        // An arrow that leads to a point only separates, as in `c3→c4`.
        let arrow = arrow_name(c).filter(|_| !text[at..].contains(char::is_numeric));
        match (c, arrow) {
            (_, Some(name)) => plain.push_str(name),
            ('×' | '✕' | '✖', _) => plain.push('x'),
            ('！'..='～', _) => plain.extend(char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)),
            _ => plain.push(c),
        }
    }
    plain.to_ascii_lowercase()
}
