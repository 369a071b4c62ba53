//! Which puzzles are worth setting, and how they are mixed.

use std::cmp::Reverse;
use std::iter::repeat_n;

use foxgeese_engine::coach::{Goal, Puzzle, Theme};
use foxgeese_engine::{History, Move, Position, Side};

/// With fewer first moves, a guess is too good.
const FEWEST_CHOICES: usize = 3;
/// A fox that is close to a trap seldom has more.
const FEWEST_ESCAPES: usize = 2;

/// What makes a puzzle easy or hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub(super) goal: Goal,
    pub(super) moves: u8,
    feature: Feature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Feature {
    /// Whether the first move is the one that looks best at a glance.
    Obvious(bool),
    /// A theme that is too rare to leave to chance. The kind's moves are only how deep to search.
    Theme(Theme),
}

impl Kind {
    pub(super) const SACRIFICE: Self = Self::trap_with(Theme::Sacrifice);
    const WAITING_MOVE: Self = Self::trap_with(Theme::WaitingMove);

    const fn trap_with(theme: Theme) -> Self {
        Self {
            goal: Goal::TrapFox,
            moves: 4,
            feature: Feature::Theme(theme),
        }
    }

    pub(super) fn is_rare(self) -> bool {
        matches!(self.feature, Feature::Theme(_))
    }

    /// Monday to Sunday. The goals take turns from day to day, and so from week to week.
    pub(super) fn week(number: u16) -> impl Iterator<Item = Self> {
        let days = [
            (2, true),
            (2, false),
            (3, true),
            (3, false),
            (4, true),
            (4, false),
            (5, false),
        ];
        let goals = [Goal::TrapFox, Goal::WinGoose].into_iter().cycle();
        let goals = goals.skip(usize::from(number % 2));
        goals.zip(days).map(|(goal, (moves, obvious))| Self {
            goal,
            moves,
            feature: Feature::Obvious(obvious),
        })
    }

    /// A hundred puzzles for the trainer's pool, half for each side.
    pub(super) fn hundred() -> impl Iterator<Item = Self> {
        // The goal, the moves, and how many have an obvious first move and how many do not.
        let mix = [
            (Goal::TrapFox, 1, 5, 0),
            (Goal::TrapFox, 2, 4, 4),
            (Goal::TrapFox, 3, 3, 5),
            (Goal::TrapFox, 4, 2, 4),
            (Goal::TrapFox, 5, 1, 2),
            (Goal::SaveGeese, 1, 8, 7),
            (Goal::WinGoose, 1, 3, 0),
            (Goal::WinGoose, 2, 7, 4),
            (Goal::WinGoose, 3, 8, 5),
            (Goal::WinGoose, 4, 3, 6),
            (Goal::WinGoose, 5, 2, 3),
            (Goal::WinGoose, 6, 0, 1),
            (Goal::Escape, 1, 0, 8),
        ];
        let common = mix.into_iter().flat_map(|(goal, moves, obvious, hidden)| {
            let kind = |obvious| Self {
                goal,
                moves,
                feature: Feature::Obvious(obvious),
            };
            repeat_n(kind(true), obvious).chain(repeat_n(kind(false), hidden))
        });
        common
            .chain([Self::SACRIFICE; 3])
            .chain([Self::WAITING_MOVE; 2])
    }

    /// The kinds of a puzzle whose only first move is `key`: none if it offers too little choice.
    pub(super) fn of(puzzle: &Puzzle, key: Move) -> Vec<Self> {
        let choices = History::new(puzzle.position).legal_moves();
        let glance = |play| glance(&puzzle.position, play);
        let looks_worse = |&other: &Move| other == key || glance(other) < glance(key);
        let fewest = match puzzle.goal {
            Goal::Escape => FEWEST_ESCAPES,
            _ => FEWEST_CHOICES,
        };
        if choices.len() < fewest {
            return Vec::new();
        }
        let common = Self {
            goal: puzzle.goal,
            moves: puzzle.moves,
            feature: Feature::Obvious(choices.iter().all(looks_worse)),
        };
        let themed = puzzle.themes().into_iter().map(Self::trap_with);
        [common].into_iter().chain(themed).collect()
    }
}

/// The fox likes to take a goose, and then to attack one. The geese like to be safe, and then to take the fox's room.
pub(super) fn glance(position: &Position, play: Move) -> (bool, bool, Reverse<usize>) {
    let after = position.after(play);
    let fox_to_move = Position::new(after.rule_set(), after.fox(), after.geese(), Side::Fox, 0);
    let mut attacks = false;
    if let Ok(fox_to_move) = fox_to_move {
        fox_to_move.for_each_move(|next| attacks |= next.is_jump());
    }
    match position.turn() {
        Side::Fox => (play.is_jump(), attacks, Reverse(0)),
        Side::Geese => (false, !attacks, Reverse(after.fox_room().len())),
    }
}
