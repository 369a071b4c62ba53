//! The basics, which the course begins with: four lessons of one move each on the rules.

use crate::basics::{Key, keys};
use foxgeese_engine::{History, Move, Point, Position, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basic {
    Step,
    Jump,
    Wall,
    Trap,
}

keys! { Basic { Step = "step", Jump = "jump", Wall = "wall", Trap = "trap" } }

/// Why a try is not what its lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    WrongWay,
    OnlyAStep,
    /// The fox could answer with this jump.
    Hangs(Move),
    /// The fox could answer with this move.
    Escapes(Move),
}

impl Basic {
    pub const RULE_SET: RuleSet = RuleSet::Classic;
    /// Where the first lesson sends the fox.
    pub const DESTINATION: Point = Point::new(3, 4).expect("d5 is on the board");

    pub fn start(self) -> History {
        let diagram = match self {
            Self::Step => ".../.../......./...F.../GGGGGGG/GGG/GGG f 0",
            Self::Jump => ".../.../......./...FG../GGGG.GG/GGG/GGG f 0",
            Self::Wall => ".../.../......./G..F.../GGGGGGG/G.G/GGG g 0",
            Self::Trap => "FGG/.G./.GGGGG./..GGG../..G.G../.../... g 0",
        };
        History::new(Position::parse(Self::RULE_SET, diagram).expect("a test plays every lesson"))
    }

    /// Lessons count from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The position after `played`, if that is a right answer.
    pub fn judge(self, played: Move) -> Result<History, Miss> {
        let mut after = self.start();
        after.play(played).map_err(|_| Miss::WrongWay)?;
        // The engine lists jumps first.
        let reply = after.legal_moves().first().copied();
        match (self, reply) {
            (Self::Step, _) if played.to() != Self::DESTINATION => Err(Miss::WrongWay),
            (Self::Jump, _) if !played.is_jump() => Err(Miss::OnlyAStep),
            (Self::Wall | Self::Trap, Some(jump)) if jump.is_jump() => Err(Miss::Hangs(jump)),
            (Self::Trap, Some(step)) => Err(Miss::Escapes(step)),
            _ => Ok(after),
        }
    }
}
