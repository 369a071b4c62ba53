//! Small phrases that many messages share, and the making safe of people's names.

use std::cmp::Reverse;
use std::fmt::Display;
use std::time::Duration;

use foxgeese_engine::{Bitboard, Level, Point, RuleSet, Side};

use crate::basics::{Day, Link, Timestamp};
use crate::game::{GameDetails, Mode, OfferKind, Seat};
use crate::records::Tally;

const LONGEST_NAME: usize = 32;
const ANONYMOUS: &str = "Anonymous";

/// A name for where there is no Markdown: on one line, and unable to reorder the text around it.
pub fn plain_name(name: &str) -> String {
    let steers_direction = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let runs_leftward = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let kept: String = name
        .chars()
        .filter(|&c| !c.is_control() && !steers_direction(c))
        .take(LONGEST_NAME)
        .collect();
    match kept.trim() {
        "" => ANONYMOUS.to_owned(),
        name if name.chars().any(runs_leftward) => format!("\u{2068}{name}\u{2069}"),
        name => name.to_owned(),
    }
}

/// A name in bold, in which nothing is Markdown, a mention or a link.
pub fn name(name: &str) -> String {
    bold(&plain_name(name))
}

/// The same for what is already a plain name.
pub fn bold(plain: &str) -> String {
    let mut safe = String::from("**");
    for c in plain.chars() {
        if c.is_ascii_punctuation() {
            safe.push('\\');
        }
        safe.push(c);
        if c == '@' {
            safe.push('\u{200b}');
        }
    }
    safe + "**"
}

/// Who sits in `seat`, not yet made safe. `known` is the account's name, if there is one.
pub fn occupant(mode: Mode, seat: Seat, known: Option<&str>) -> String {
    match (mode, seat) {
        (Mode::Hotseat, Seat::First) => "Player 1".to_owned(),
        (Mode::Hotseat, Seat::Second) => "Player 2".to_owned(),
        (Mode::Solo(level), Seat::Second) => format!("{} computer", capitalised(level)),
        _ => known.unwrap_or(ANONYMOUS).to_owned(),
    }
}

/// Whether a reader would take one name for the other.
pub fn same_name(one: &str, other: &str) -> bool {
    plain_name(one).to_lowercase() == plain_name(other).to_lowercase()
}

/// Who sits in `seat` in this game, not yet made safe.
pub fn sitter(details: &GameDetails, seat: Seat) -> String {
    let known = details.profiles[seat]
        .as_ref()
        .map(|profile| profile.name.as_str());
    occupant(details.game.terms.mode, seat, known)
}

/// Namesakes get their role, which each knows of themselves and which outlasts a swap of sides.
fn plain_player(details: &GameDetails, seat: Seat) -> String {
    let own = sitter(details, seat);
    let role = match (details.game.terms.mode, seat) {
        _ if !same_name(&own, &sitter(details, seat.other())) => "",
        (Mode::Versus { .. }, Seat::First) => " the host",
        (Mode::Versus { .. }, Seat::Second) => " the guest",
        (Mode::Solo(_), Seat::First) => " the human",
        _ => "",
    };
    plain_name(&own) + role
}

pub fn player(details: &GameDetails, seat: Seat) -> String {
    bold(&plain_player(details, seat))
}

/// A footer would show a backslash, so there an invisible space breaks up whatever looks like markup.
pub fn player_in_footer(details: &GameDetails, seat: Seat) -> String {
    let name = plain_player(details, seat);
    joined(
        name.split_inclusive(|c: char| c.is_ascii_punctuation()),
        "\u{200b}",
    )
}

pub fn capitalised(word: impl Display) -> String {
    let word = word.to_string();
    let mut letters = word.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

pub fn side_emoji(side: Side) -> &'static str {
    by_side(side, "🦊", "🪿")
}

/// Picks the form that agrees with one fox or many geese.
pub fn by_side<T>(side: Side, fox: T, geese: T) -> T {
    match side {
        Side::Fox => fox,
        Side::Geese => geese,
    }
}

pub fn count(number: impl TryInto<u64> + Display + Copy, one: &str, many: &str) -> String {
    format!(
        "{number} {}",
        if number.try_into().is_ok_and(|n| n == 1) {
            one
        } else {
            many
        }
    )
}

pub fn geese(number: usize) -> String {
    count(number, "goose", "geese")
}

pub fn tally(tally: Tally) -> String {
    format!(
        "{} won, {} lost, {} drawn",
        tally.wins, tally.losses, tally.draws
    )
}

/// Hot-seat rounds are tallied from the geese's side.
pub fn hotseat_tally(tally: Tally) -> String {
    format!(
        "geese won {}, fox won {}, {} drawn",
        tally.wins, tally.losses, tally.draws
    )
}

/// As the picture is read: from the top, and from left to right.
pub fn points(points: Bitboard) -> String {
    let mut points: Vec<Point> = points.into_iter().collect();
    points.sort_by_key(|point| (Reverse(point.rank()), point.file()));
    joined(points, ", ")
}

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    parts
        .into_iter()
        .map(|part| part.to_string())
        .collect::<Vec<String>>()
        .join(separator)
}

/// The lines that there are, one below the other.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    joined(lines.into_iter().flatten(), "\n")
}

/// Discord shows this as "in 2 days", and keeps it current.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// As in "Friday 25 December".
pub fn date(day: Day) -> String {
    let date = day.start().date();
    format!("{} {} {}", date.weekday(), date.day(), date.month())
}

pub fn span(duration: Duration) -> String {
    match duration.as_secs() / 60 {
        minutes if minutes >= 24 * 60 => count(minutes / (24 * 60), "day", "days"),
        minutes => count(minutes, "minute", "minutes"),
    }
}

pub fn url(link: Link) -> String {
    let server = link
        .server
        .map_or("@me".to_owned(), |server| server.to_string());
    let message = link
        .message
        .map(|message| format!("/{message}"))
        .unwrap_or_default();
    format!(
        "https://discord.com/channels/{server}/{}{message}",
        link.channel
    )
}

/// With a proper minus sign, and none on zero.
pub fn signed(points: f64) -> String {
    match points.round() as i64 {
        loss @ ..0 => format!("−{}", loss.unsigned_abs()),
        gain => format!("+{gain}"),
    }
}

pub fn offer_name(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw offer",
        OfferKind::Undo => "undo request",
        OfferKind::Rematch => "rematch offer",
    }
}

pub fn level_blurb(level: Level) -> &'static str {
    match level {
        Level::Easy => "start here",
        Level::Medium => "punishes mistakes",
        Level::Hard => "near-perfect",
    }
}

pub fn rule_set_blurb(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::Classic => "13 geese, no diagonals",
        RuleSet::Fifteen => "15 geese that move any way; chain jumps",
        RuleSet::Seventeen => "17 geese; the fox must jump",
    }
}

/// How many more geese the fox must take when `left` are on the board.
pub fn captures_needed(rule_set: RuleSet, left: usize) -> usize {
    (left + 1).saturating_sub(rule_set.rules().fewest_geese.into())
}

pub fn draw_limit(rule_set: RuleSet) -> String {
    let limit = rule_set.rules().draw_limit;
    format!("{limit} moves ({} each)", limit / 2)
}

/// What starts the draw count again.
pub fn progress(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::Classic | RuleSet::Seventeen => "a capture or a goose moving forward",
        RuleSet::Fifteen => "a capture",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(name("Ann"), "**Ann**");
        assert_eq!(name("@everyone"), "**\\@\u{200b}everyone**");
        assert_eq!(name("`a` *b*\n# c"), r"**\`a\` \*b\*\# c**");
        assert_eq!(name("[x](http://a.b)"), r"**\[x\]\(http\:\/\/a\.b\)**");
        assert_eq!(name("end\\"), r"**end\\**");
        assert_eq!(name("\u{202e}שועל\u{2069}"), "**\u{2068}שועל\u{2069}**");
        assert_eq!(name(" \u{202e} "), "**Anonymous**");
        assert_eq!(plain_name(&"🦊".repeat(99)), "🦊".repeat(32));
    }
}
