//! Walks a move point by point and names the first rule that it breaks.
//!
//! This is written apart from the move generator, and the tests hold the two against each other.

use crate::{Chains, Direction, Illegal, Move, Point, Position, Side};

impl Position {
    /// Whether the side to move may play `candidate`, in a game that is not over.
    pub(crate) fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let mut walk = Walk::new(self, candidate.from())?;
        candidate.hops().try_for_each(|hop| walk.go_to(hop.to))?;
        walk.finish(candidate)
    }
}

/// A move in the making.
#[derive(Clone)]
pub(crate) struct Walk {
    start: Position,
    /// Where the moving piece stands now.
    pub(crate) at: Point,
    /// The hops so far.
    pub(crate) path: Option<Move>,
}

impl Walk {
    /// Picks up the piece on `at`.
    pub(crate) fn new(position: &Position, at: Point) -> Result<Self, Illegal> {
        let (fox, is_goose) = (position.fox, position.geese.contains(at));
        match position.turn {
            Side::Geese if at == fox => Err(Illegal::ThatIsTheFox { at }),
            Side::Geese if !is_goose => Err(Illegal::NoGoose { at }),
            Side::Fox if is_goose => Err(Illegal::ThatIsAGoose { at }),
            Side::Fox if at != fox => Err(Illegal::NoFox { at, fox }),
            _ => Ok(Self {
                start: *position,
                at,
                path: None,
            }),
        }
    }

    /// The board after the hops so far.
    pub(crate) fn board(&self) -> Position {
        self.path.map_or(self.start, |path| self.start.after(path))
    }

    /// Steps or jumps to `to`.
    pub(crate) fn go_to(&mut self, to: Point) -> Result<(), Illegal> {
        self.path = Some(match self.start.turn {
            Side::Geese => self.goose_to(to)?,
            Side::Fox => self.fox_to(to)?,
        });
        self.at = to;
        Ok(())
    }

    /// Whether the turn may end with `path`, the hops so far.
    pub(crate) fn finish(&self, path: Move) -> Result<(), Illegal> {
        let rules = self.start.rules();
        if self.start.turn == Side::Geese {
            return Ok(());
        }
        let (mut capture, mut continuation) = (None, None);
        self.start.for_each_jump(&mut |jump| {
            capture.get_or_insert(jump);
            if jump != path && jump.starts_with(path) {
                continuation.get_or_insert(jump);
            }
        });
        match (capture, continuation) {
            (Some(example), _) if rules.compulsory_capture && !path.is_jump() => {
                Err(Illegal::MustCapture { example })
            }
            (_, Some(example)) if rules.chains == Chains::MustFinish => {
                let at = self.at;
                Err(Illegal::MustContinue { at, example })
            }
            _ => Ok(()),
        }
    }

    fn goose_to(&self, to: Point) -> Result<Move, Illegal> {
        let from = self.at;
        if from == to {
            return Err(Illegal::Occupied { at: to });
        }
        let (None, Some((direction, 1))) = (self.path, from.bearing(to)) else {
            return Err(Illegal::GooseTooFar);
        };
        self.follow_line(from, direction, to)?;
        if !self.start.rules().goose_may_go(direction) {
            return Err(Illegal::Backward);
        }
        self.require_empty(to)?;
        Ok(Move::step(from, direction))
    }

    fn fox_to(&self, to: Point) -> Result<Move, Illegal> {
        let from = self.at;
        match self.path {
            Some(path) if !path.is_jump() => return Err(Illegal::StepInChain),
            Some(_) if self.start.rules().chains == Chains::Never => {
                return Err(Illegal::OneJumpATurn);
            }
            _ if from == to => return Err(Illegal::Occupied { at: to }),
            _ => {}
        }
        let Some((direction, distance @ 1..=2)) = from.bearing(to) else {
            return Err(Illegal::FoxTooFar { from, to });
        };
        let next = self.follow_line(from, direction, to)?;
        if distance == 1 {
            self.require_empty(to)?;
            return match self.path {
                None => Ok(Move::step(from, direction)),
                Some(_) => Err(Illegal::StepInChain),
            };
        }
        self.follow_line(next, direction, to)?;
        if !self.board().geese.contains(next) {
            return Err(Illegal::NothingToJump { over: next });
        }
        self.require_empty(to)?;
        let chain = self.path.unwrap_or(Move::chain_from(from));
        Ok(chain.then_jump(direction))
    }

    /// The next point from `point`, on a hop that is bound for `to`.
    fn follow_line(&self, point: Point, direction: Direction, to: Point) -> Result<Point, Illegal> {
        let rules = self.start.rules();
        if direction.is_diagonal() && !rules.diagonals {
            return Err(Illegal::NoDiagonals);
        }
        let from = self.at;
        rules
            .line(point, direction)
            .ok_or(Illegal::NoLine { from, to })
    }

    fn require_empty(&self, at: Point) -> Result<(), Illegal> {
        if self.board().empty().contains(at) {
            Ok(())
        } else {
            Err(Illegal::Occupied { at })
        }
    }
}
