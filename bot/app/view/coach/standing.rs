//! How a game stands, in words that follow a colon. Only what the search proved is called forced.

use foxgeese_engine::Side;
use foxgeese_engine::coach::Verdict;

use crate::language::{Language, t};

/// These are the thresholds of a lead, on the graph's scale where 1 is a sure win.
pub const SLIGHT_LEAD: f32 = 0.25;
pub const CLEAR_LEAD: f32 = 0.7;

pub fn standing(language: Language, verdict: Verdict, to_move: Side) -> String {
    match verdict {
        Verdict::Forced { winner, plies: 0 } => t!(language, standing_won, winner),
        Verdict::Forced { winner, plies } => {
            let moves = ((plies + u16::from(winner == to_move)) / 2).max(1);
            t!(language, standing_forced, winner, moves)
        }
        Verdict::Drawn => t!(language, standing_drawn),
        Verdict::Estimate(balance) => {
            let side = if balance > 0.0 {
                Side::Geese
            } else {
                Side::Fox
            };
            match balance.abs() {
                CLEAR_LEAD.. => t!(language, standing_winning, side),
                SLIGHT_LEAD.. => t!(language, standing_better, side),
                _ => t!(language, standing_level),
            }
        }
    }
}
