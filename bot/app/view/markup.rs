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

/// Joins the lines that are `Some` with newlines.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    joined(lines.into_iter().flatten(), "\n")
}

/// Joins the sentences that are `Some` with spaces.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    joined(sentences.into_iter().flatten(), " ")
}

/// Lists the points as the picture is read: from the top, and from left to right.
pub fn points(points: Bitboard) -> String {
    let mut points: Vec<Point> = points.into_iter().collect();
    points.sort_by_key(|point| (Reverse(point.rank()), point.file()));
    joined(points, ", ")
}

/// Discord shows this as "in 2 days", and keeps it current.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// Formats a stopped clock, as in `9:05`.
pub fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Discord shows this in the reader's own time zone and form.
pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.seconds())
}

/// Discord shows this as a time of day in the reader's zone.
pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.seconds())
}

/// Discord shows this as a weekday, date and time in the reader's zone.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.seconds())
}

/// Truncates a label to fit a suggestion, a menu option or a thread's name.
pub fn shortened(label: String) -> String {
    cut_to(label, 100)
}

/// Truncates `text` to `longest` UTF-16 units, which is how Discord counts.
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

/// Formats a rounded change with `+` or a typographic minus. Zero is `+0`.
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
