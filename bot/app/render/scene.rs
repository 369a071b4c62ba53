//! All that decides how a diagram looks.

use foxgeese_engine::{Bitboard, History, Move, Outcome, Point, Position, RuleSet, Side};

use super::pieces::Piece;
use crate::basics::RulesChoice;
use crate::settings::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub fox: Colour,
    pub geese: Colour,
}

impl Default for Colours {
    fn default() -> Self {
        Self {
            fox: Colour::Orange,
            geese: Colour::White,
        }
    }
}

impl Colours {
    pub(super) fn piece(self, side: Side) -> Piece {
        let colour = match side {
            Side::Fox => self.fox,
            Side::Geese => self.geese,
        };
        Piece { side, colour }
    }
}

/// The picked piece, and where it may land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub piece: Point,
    pub steps: Vec<Point>,
    pub jumps: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub fox: u8,
    pub geese: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Side),
    Won(Side),
    Drawn,
    /// The round ended with no result.
    Stopped,
}

/// An exercise shows its goal in place of what wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    StepUp { to: Point },
    JumpGoose,
    CloseGap,
    TrapFox { moves: u8 },
    WinGoose { moves: u8 },
    SaveGeese,
    Escape,
}

/// In a half-played chain the fox is where it stands, the jumped geese are gone, and the chain so
/// far is `fox_move`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub rules: RulesChoice,
    pub fox: Point,
    pub geese: Bitboard,
    /// The taken geese are counted from this number.
    pub geese_at_start: usize,
    pub colours: Colours,
    pub fox_move: Option<Move>,
    pub goose_move: Option<Move>,
    pub selection: Option<Selection>,
    /// These geese are marked, because the fox could jump them.
    pub in_danger: Bitboard,
    /// The arrow shows a suggested move.
    pub arrow: Option<Move>,
    /// This move was played instead of the suggested one.
    pub mistake: Option<Move>,
    /// The text beside the picture speaks of the geese on these points.
    pub ringed: Bitboard,
    pub goal: Option<Goal>,
    pub dice: Option<Dice>,
    pub status: Status,
}

impl Scene {
    /// Returns the usual start, with the geese to move.
    pub fn start(rule_set: RuleSet) -> Self {
        Self::new(rule_set, &Position::start(rule_set, Side::Geese))
    }

    /// The scene has the default colours and no marks, and counts captures from the usual start.
    pub fn new(rules: impl Into<RulesChoice>, position: &Position) -> Self {
        Self {
            rules: rules.into(),
            fox: position.fox(),
            geese: position.geese(),
            geese_at_start: usize::from(position.rule_set().rules().geese),
            colours: Colours::default(),
            fox_move: None,
            goose_move: None,
            selection: None,
            in_danger: Bitboard::EMPTY,
            arrow: None,
            mistake: None,
            ringed: Bitboard::EMPTY,
            goal: None,
            dice: None,
            status: position
                .outcome()
                .map_or(Status::ToMove(position.turn()), ended),
        }
    }

    /// Returns the scene after at most `plies` plies, with each side's last move marked.
    pub fn after(rules: impl Into<RulesChoice>, history: &History, plies: usize) -> Self {
        let (positions, moves) = (history.positions(), history.moves());
        let plies = plies.min(moves.len());
        let mut scene = Self::new(rules, &positions[plies]);
        scene.geese_at_start = history.start().geese().len();
        for ply in plies.saturating_sub(2)..plies {
            match positions[ply].turn() {
                Side::Fox => scene.fox_move = Some(moves[ply]),
                Side::Geese => scene.goose_move = Some(moves[ply]),
            }
        }
        // Only the history knows of a repetition.
        if plies == moves.len() {
            scene.status = history.outcome().map_or(scene.status, ended);
        }
        scene
    }

    /// Marks each goose that the fox could jump if it were to move now, also later in a chain.
    pub fn with_danger(mut self) -> Self {
        let fox_to_move = Position::new(self.rules.rule_set(), self.fox, self.geese, Side::Fox, 0);
        if let (Status::ToMove(_), Ok(position)) = (self.status, fox_to_move) {
            let moves = History::new(position).legal_moves();
            self.in_danger = moves.into_iter().flat_map(Move::captures).collect();
        }
        self
    }

    pub(super) fn last_moves(&self) -> impl Iterator<Item = (Side, Move)> + use<> {
        [(Side::Fox, self.fox_move), (Side::Geese, self.goose_move)]
            .into_iter()
            .filter_map(|(side, played)| Some((side, played?)))
    }
}

fn ended(outcome: Outcome) -> Status {
    outcome.winner().map_or(Status::Drawn, Status::Won)
}
