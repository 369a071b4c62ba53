//! The ideas that a puzzle shows.

use super::{Goal, Puzzle};
use crate::coach::facts::{hanging, with_turn};
use crate::words::words;
use crate::{Move, Point, Position, Side};

/// Each variant is a claim about a puzzle's solution, whose first move is called the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    /// The key saves an attacked goose by filling the point behind it.
    BackingUp,
    /// The key keeps the geese safe in another way.
    Wall,
    /// The key of a trap takes no room from the fox, which would escape in time if it could pass.
    WaitingMove,
    /// The geese's key goes to a corner where two arms meet.
    Corners,
    /// The fox takes a goose on its way into the trap.
    Sacrifice,
    /// A trap with no sacrifice, whose key is no waiting move.
    ClosingTheNet,
    /// The fox takes a goose that has no neighbour, or needs no double attack and no forced step.
    LooseGoose,
    /// A step of the fox attacks two geese at once.
    DoubleAttack,
    /// The key attacks one goose, and the step that saves it does not save the flock.
    ForcedStep,
    /// When the fox jumps, most of the geese have passed its rank.
    BehindTheLine,
    /// The fox escapes toward the centre, where a move that ends in an arm would be trapped.
    OutOfTheArms,
    /// Only the key keeps the fox out of a trap.
    EscapingTheNet,
}

words!(Theme {
    BackingUp => "backing-up",
    Wall => "wall",
    WaitingMove => "waiting-move",
    Corners => "corners",
    Sacrifice => "sacrifice",
    ClosingTheNet => "closing-the-net",
    LooseGoose => "loose-goose",
    DoubleAttack => "double-attack",
    ForcedStep => "forced-step",
    BehindTheLine => "behind-the-line",
    OutOfTheArms => "out-of-the-arms",
    EscapingTheNet => "escaping-the-net",
});

impl Theme {
    /// The side that solves the puzzles with this theme.
    pub fn side(self) -> Side {
        match self < Self::LooseGoose {
            true => Side::Geese,
            false => Side::Fox,
        }
    }
}

impl Puzzle {
    /// The themes of the solution, in order. A puzzle that can be solved has at least one.
    pub fn themes(&self) -> Vec<Theme> {
        let line = self.solution();
        let Some(&key) = line.first() else {
            return Vec::new();
        };
        let mut themes = match self.goal {
            Goal::TrapFox => self.themes_of_trap(key, &line),
            Goal::WinGoose => self.themes_of_capture(&line),
            Goal::SaveGeese if self.backs_up(key) => vec![Theme::BackingUp],
            Goal::SaveGeese => vec![Theme::Wall],
            Goal::Escape if self.leaves_the_arms(key) => {
                vec![Theme::OutOfTheArms, Theme::EscapingTheNet]
            }
            Goal::Escape => vec![Theme::EscapingTheNet],
        };
        if self.goal.side() == Side::Geese && is_corner(key.to()) {
            themes.push(Theme::Corners);
        }
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    fn themes_of_trap(&self, key: Move, line: &[Move]) -> Vec<Theme> {
        let after = self.position.after(key);
        let waits = self.moves > 1
            && after.fox_room().len() >= self.position.fox_room().len()
            && !(self.prover()).forces(&with_turn(&after, Side::Geese), self.moves - 1);
        match (waits, line.iter().any(|play| play.is_jump())) {
            (true, true) => vec![Theme::WaitingMove, Theme::Sacrifice],
            (true, false) => vec![Theme::WaitingMove],
            (false, true) => vec![Theme::Sacrifice],
            (false, false) => vec![Theme::ClosingTheNet],
        }
    }

    fn themes_of_capture(&self, line: &[Move]) -> Vec<Theme> {
        let (mut themes, mut position) = (Vec::new(), self.position);
        for (number, turn) in line.chunks_exact(2).enumerate() {
            let stepped = position.after(turn[0]);
            position = stepped.after(turn[1]);
            match hanging(&stepped).len() {
                1 if number == 0 && hanging(&position).is_empty() => themes.push(Theme::ForcedStep),
                2.. => themes.push(Theme::DoubleAttack),
                _ => {}
            }
        }
        let is_alone = |jump: &Move| {
            (position.rules().neighbours(jump.captures()) & position.geese).is_empty()
        };
        if themes.is_empty() || line.last().is_some_and(is_alone) {
            themes.push(Theme::LooseGoose);
        }
        if is_behind_the_line(&position) {
            themes.push(Theme::BehindTheLine);
        }
        themes
    }

    fn backs_up(&self, key: Move) -> bool {
        let mut fills_a_landing = false;
        (self.position).for_each_jump(&mut |jump| {
            fills_a_landing |= jump.to() == key.to() && !jump.captures().contains(key.from());
        });
        fills_a_landing
    }

    fn leaves_the_arms(&self, key: Move) -> bool {
        let mut could_enter = false;
        (self.position).for_each_move(|play| could_enter |= play != key && is_in_an_arm(play.to()));
        let centre = Position::start(self.position.rule_set, Side::Fox).fox;
        could_enter && key.to().distance(centre) < key.from().distance(centre)
    }
}

fn is_in_an_arm(point: Point) -> bool {
    !matches!((point.file(), point.rank()), (2..=4, 2..=4))
}

fn is_corner(point: Point) -> bool {
    matches!((point.file(), point.rank()), (2 | 4, 2 | 4))
}

fn is_behind_the_line(position: &Position) -> bool {
    let geese = position.geese.into_iter();
    let passed = geese.filter(|goose| goose.rank() > position.fox.rank());
    2 * passed.count() > position.geese.len()
}
