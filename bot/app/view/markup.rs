//! Lists, times, links and numbers, which are written alike in every language.

use std::cmp::Reverse;
use std::fmt::Display;
use std::time::Duration;

use foxgeese_engine::{Bitboard, Point};

use crate::basics::{ChannelId, Link, RoleId, Timestamp, UserId};
use crate::records::Rating;

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let parts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
    parts.join(separator)
}

/// The lines that there are, one below the other.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    joined(lines.into_iter().flatten(), "\n")
}

/// The sentences that there are, on one line.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    joined(sentences.into_iter().flatten(), " ")
}

/// As the picture is read: from the top, and from left to right.
pub fn points(points: Bitboard) -> String {
    let mut points: Vec<Point> = points.into_iter().collect();
    points.sort_by_key(|point| (Reverse(point.rank()), point.file()));
    joined(points, ", ")
}

/// Discord shows this as "in 2 days", and keeps it current.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// As a clock that stands shows it: `9:05`.
pub fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Discord shows this in the reader's own time zone and form.
pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.seconds())
}

/// The same for the time of day.
pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.seconds())
}

/// The same for both, with the day of the week.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.seconds())
}

/// As much as a suggestion, a menu's entry or a thread's name holds.
pub fn shortened(label: String) -> String {
    cut_to(label, 100)
}

/// Discord counts in UTF-16.
pub fn cut_to(mut text: String, longest: usize) -> String {
    while text.encode_utf16().count() > longest {
        text.pop();
    }
    text
}

pub fn user_mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn channel_mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn url(link: Link) -> String {
    let server = link.server.map_or("@me".to_owned(), |id| id.to_string());
    let channel = format!("https://discord.com/channels/{server}/{}", link.channel);
    match link.message {
        Some(message) => format!("{channel}/{message}"),
        None => channel,
    }
}

/// With a proper minus sign, and none on zero.
pub fn signed(points: f64) -> String {
    match points.round() as i64 {
        loss @ ..0 => format!("−{}", loss.unsigned_abs()),
        gain => format!("+{gain}"),
    }
}

pub fn provisional_mark(rating: Rating) -> &'static str {
    if rating.is_provisional() { "?" } else { "" }
}

pub fn marked_rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, provisional_mark(rating))
}
