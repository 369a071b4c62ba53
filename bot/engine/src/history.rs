//! A game so far.

use crate::{Illegal, Move, Outcome, Position, Vocabulary, typed};

/// A starting position and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// One longer than `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl History {
    /// A game that starts here.
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![start],
            moves: Vec::new(),
        }
    }

    /// The position before any move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Every position from the start to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every move that may be played now, jumps first. Empty once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome().is_none() {
            self.position().for_each_move(|legal| moves.push(legal));
        }
        moves
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// With the rule that the move breaks. Nothing changes then.
    pub fn play(&mut self, candidate: Move) -> Result<(), Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        let position = self.position();
        position.check(candidate)?;
        self.positions.push(position.after(candidate));
        self.moves.push(candidate);
        Ok(())
    }

    /// Takes back the last move, a chain as a whole, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.positions.pop();
        Some(last)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let now = self.position();
        now.outcome().or_else(|| {
            let drawn = now.rules().repetition_draws && self.occurrences() >= 3;
            drawn.then_some(Outcome::Repetition)
        })
    }

    /// Reads a move as a person types it: `c3-c4`, `C3 to C4`, `c3 up`, or only a destination.
    /// For the fox a lone point may also be the goose to jump, and a chain names every landing.
    ///
    /// If the fox is in the middle of a chain, `half_played` holds its jumps so far. The text
    /// then goes on from where the fox stands, or gives the whole move, or is `stop`. The move
    /// returned is always whole and legal. Text that could mean two moves is refused.
    ///
    /// # Errors
    ///
    /// With the rule that the move breaks, or the reason why the text is no move.
    pub fn read_move(&self, text: &str, half_played: Option<Move>) -> Result<Move, Illegal> {
        self.read_move_with(Vocabulary::english(), text, half_played)
    }

    /// As [`Self::read_move`], with the words of `vocabulary` instead of the English ones.
    ///
    /// # Errors
    ///
    /// With the rule that the move breaks, or the reason why the text is no move.
    pub fn read_move_with(
        &self,
        vocabulary: &Vocabulary,
        text: &str,
        half_played: Option<Move>,
    ) -> Result<Move, Illegal> {
        let legal = self.legal_moves();
        let first = *legal.first().ok_or(Illegal::GameOver)?;
        let goes_on = |whole: &Move| half_played.is_some_and(|half| whole.starts_with(half));
        let example = legal.into_iter().find(goes_on).unwrap_or(first);
        typed::read(vocabulary, &self.position(), text, half_played, example)
    }

    /// The positions since the last irreversible move, the present one included.
    pub(crate) fn reversible(&self) -> &[Position] {
        let quiet = usize::from(self.position().quiet_plies);
        &self.positions[self.moves.len().saturating_sub(quiet)..]
    }

    fn occurrences(&self) -> usize {
        let key = self.position().key();
        let same_side = self.reversible().iter().rev().step_by(2);
        same_side.filter(|earlier| earlier.key() == key).count()
    }
}
