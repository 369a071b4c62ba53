//! What players are called, and how their names are escaped.

use super::markup::joined;
use crate::game::{Mode, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;

const LONGEST_NAME: usize = 32;

/// Sanitises and truncates a name, for places that have no Markdown.
pub fn plain_name(language: Language, name: &str) -> String {
    let plain = sanitised(name, LONGEST_NAME);
    match plain.is_empty() {
        true => t!(language, name_anonymous),
        false => plain,
    }
}

/// Sanitises a user's text whose length has already been checked.
pub fn plain_text(text: &str) -> String {
    sanitised(text, usize::MAX)
}

/// Truncates the text, keeps it on one line, and stops it from reordering the text around it.
fn sanitised(name: &str, longest: usize) -> String {
    let steers_direction = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let runs_leftward = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let is_safe = |&c: &char| !c.is_control() && !steers_direction(c);
    let kept: String = name.chars().filter(is_safe).take(longest).collect();
    match kept.trim() {
        name if name.chars().any(runs_leftward) => format!("\u{2068}{name}\u{2069}"),
        name => name.to_owned(),
    }
}

/// A name in bold, in which nothing is Markdown, a mention or a link.
pub fn name(language: Language, name: &str) -> String {
    bold(&plain_name(language, name))
}

/// Escapes an already sanitised name, and makes it bold.
pub fn bold(plain: &str) -> String {
    format!("**{}**", escaped(plain))
}

/// Escapes sanitised text, so that nothing in it is Markdown, a mention or a link.
pub fn escaped(plain: &str) -> String {
    let mut safe = String::new();
    for c in plain.chars() {
        if c.is_ascii_punctuation() {
            safe.push('\\');
        }
        safe.push(c);
        if c == '@' {
            safe.push('\u{200b}');
        }
    }
    safe
}

/// The unescaped name of whoever sits in `seat`. `known` is the account's name, if there is one.
pub fn occupant(language: Language, mode: Mode, seat: Seat, known: Option<&str>) -> String {
    match (mode, seat) {
        (Mode::Hotseat, _) => t!(language, name_hotseat, seat),
        (Mode::Solo(level), Seat::Second) => t!(language, name_computer, level),
        _ => known.map_or_else(|| t!(language, name_anonymous), str::to_owned),
    }
}

/// Whether a reader would take one name for the other.
pub fn same_name(language: Language, one: &str, other: &str) -> bool {
    plain_name(language, one).to_lowercase() == plain_name(language, other).to_lowercase()
}

/// The unescaped name of whoever sits in `seat` in this game.
pub fn seat_name(language: Language, details: &GameDetails, seat: Seat) -> String {
    let known = details.profiles[seat].as_ref().map(|own| &own.name[..]);
    occupant(language, details.game.terms.mode, seat, known)
}

/// The player's sanitised name. If both have the same one, it adds their role, which outlasts a side swap.
pub fn plain_player(language: Language, details: &GameDetails, seat: Seat) -> String {
    let own = seat_name(language, details, seat);
    let name = plain_name(language, &own);
    let is_empty = |seat| details.profiles[seat].is_none() && details.game.rounds.is_empty();
    match (details.game.terms.mode, seat) {
        // A challenge that nobody accepted may have only one person to name.
        _ if is_empty(seat.other()) => name,
        _ if !same_name(language, &own, &seat_name(language, details, seat.other())) => name,
        (Mode::Versus { .. }, Seat::First) => t!(language, name_host, name),
        (Mode::Versus { .. }, Seat::Second) => t!(language, name_guest, name),
        (Mode::Solo(_), Seat::First) => t!(language, name_human, name),
        _ => name,
    }
}

pub fn player(language: Language, details: &GameDetails, seat: Seat) -> String {
    bold(&plain_player(language, details, seat))
}

pub fn player_in_footer(language: Language, details: &GameDetails, seat: Seat) -> String {
    without_markup(&plain_player(language, details, seat))
}

/// Breaks up markup with zero-width spaces, since a footer or a title would show a backslash.
pub fn without_markup(plain: &str) -> String {
    let pieces = plain.split_inclusive(|c: char| c.is_ascii_punctuation());
    joined(pieces, "\u{200b}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let language = Language::ENGLISH;
        let name = |text| name(language, text);
        assert_eq!(name("Ann"), "**Ann**");
        assert_eq!(name("@everyone"), "**\\@\u{200b}everyone**");
        assert_eq!(name("`a` *b*\n# c"), r"**\`a\` \*b\*\# c**");
        assert_eq!(name("[x](http://a.b)"), r"**\[x\]\(http\:\/\/a\.b\)**");
        assert_eq!(name("end\\"), r"**end\\**");
        assert_eq!(name("\u{202e}שועל\u{2069}"), "**\u{2068}שועל\u{2069}**");
        assert_eq!(name(" \u{202e} "), bold(&t!(language, name_anonymous)));
        assert_eq!(plain_name(language, &"🦊".repeat(99)), "🦊".repeat(32));
    }
}
