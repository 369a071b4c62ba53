//! The course: lessons that each teach one idea, by a few puzzles.

use std::sync::LazyLock;

use super::{Puzzle, Theme};
use crate::Side;

/// A lesson of `course.txt`.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Progress is stored by it, and it picks the lesson's words.
    pub key: &'static str,
    /// All for one side, and easiest first. One may have several solutions.
    pub puzzles: Vec<Puzzle>,
}

impl Lesson {
    /// The lessons, in the order in which they are taught.
    pub fn all() -> &'static [Self] {
        static PARSED: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let mut lessons = Vec::new();
            for line in include_str!("course.txt").lines().map(str::trim) {
                if let Some(key) = line.strip_prefix("lesson ") {
                    let puzzles = Vec::new();
                    lessons.push(Lesson { key, puzzles });
                } else if !line.is_empty() && !line.starts_with('#') {
                    // A test reads this text, so only its author can meet these panics.
                    let puzzle = line.parse().unwrap_or_else(|why| panic!("{line}: {why}"));
                    let lesson = lessons.last_mut().expect("a lesson's key comes first");
                    lesson.puzzles.push(puzzle);
                }
            }
            lessons
        });
        &PARSED
    }

    /// The lesson with this key. Every theme's name is one.
    pub fn named(key: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.key == key)
    }

    /// The side that the learner plays.
    pub fn side(&self) -> Side {
        self.puzzles[0].goal.side()
    }

    /// The theme under which the trainer has more such puzzles.
    pub fn theme(&self) -> Option<Theme> {
        self.key.parse().ok()
    }
}
