//! The rules, notation and computer player of Fox and Geese.
//!
//! ```
//! use foxgeese_engine::{History, Level, Position, RuleSet, Side, best_move};
//!
//! let mut game = History::new(Position::start(RuleSet::Classic, Side::Geese));
//! assert_eq!(game.legal_moves().len(), 6);
//!
//! // Moves are read as people type them, and written in notation.
//! let opening = game.read_move("C3 up", None)?;
//! assert_eq!(opening.to_string(), "c3-c4");
//! game.play(opening)?;
//!
//! // The computer answers. Another seed may give another move.
//! let reply = best_move(&game, Level::Hard, 7).expect("the game is not over");
//! game.play(reply)?;
//! assert_eq!(game.position().turn(), Side::Geese);
//! # Ok::<(), foxgeese_engine::Illegal>(())
//! ```
//!
//! The crate does no I/O and reads no clock. Items hidden from this documentation are internal
//! to the foxgeese workspace and may change in any release.

#![deny(missing_docs)]

mod analysis;
mod bitboard;
mod chance;
#[doc(hidden)]
pub mod coach;
mod compass;
mod eval;
mod fold;
mod history;
mod illegal;
mod legality;
mod level;
mod movegen;
mod moves;
#[doc(hidden)]
pub mod network;
mod notation;
mod perft;
mod player;
mod point;
mod position;
mod record;
mod rules;
mod search;
mod searches;
mod sprint;
mod trap_setting;
mod typed;
mod words;

pub use analysis::{Analysis, Verdict, analyse, is_ahead};
pub use bitboard::{Bitboard, Points};
pub use fold::fold;
pub use history::History;
pub use illegal::Illegal;
pub use level::Level;
pub use moves::{Hop, Move};
pub use notation::{NotationError, PositionError};
pub use perft::perft;
pub use player::{best_move, is_dead};
pub use point::{Direction, Point};
pub use position::{Outcome, Position};
pub use record::{MAX_RECORD_CHARS, Record, RecordError};
pub use rules::{Chains, RuleSet, Rules, Side};
pub use sprint::sprint_starts;
pub use typed::{MAX_TYPED_CHARS, Meaning, Vocabulary};
pub use words::UnknownWord;

/// Internal: the searches that the lab trains and measures with.
#[doc(hidden)]
pub mod lab {
    pub use crate::coach::prover::can_force_win;
    pub use crate::eval::CERTAIN;
    pub use crate::search::Choice;
    pub use crate::searches::{search_baseline, search_network};
}
