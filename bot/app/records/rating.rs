//! Glicko-2 ratings, with one rating period for each round.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Score;

const PROVISIONAL_ABOVE: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    pub const NEWCOMER: Self = Self {
        value: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    pub fn after(self, score: Score, opponent: Self) -> Self {
        let outcome = match score {
            Score::Win => Outcomes::WIN,
            Score::Loss => Outcomes::LOSS,
            Score::Draw => Outcomes::DRAW,
        };
        let (new, _) = glicko2(
            &self.into(),
            &opponent.into(),
            &outcome,
            &Glicko2Config::new(),
        );
        Self {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
        }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::NEWCOMER
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(
        Rating {
            value,
            deviation,
            volatility,
        }: Rating,
    ) -> Self {
        Self {
            rating: value,
            deviation,
            volatility,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first game of the example in Glickman's paper, worked through as a period of its own:
    /// g = 0.9955, E = 0.6395, v = 4.3768; then φ' = 1.0097 and μ' = φ'² g (1 − E) = 0.3659.
    #[test]
    fn matches_a_worked_example() {
        let player = Rating {
            value: 1500.0,
            deviation: 200.0,
            volatility: 0.06,
        };
        let opponent = Rating {
            value: 1400.0,
            deviation: 30.0,
            volatility: 0.06,
        };
        let after = player.after(Score::Win, opponent);
        let gain = after.value - player.value;
        assert!((gain - 0.3659 * 173.7178).abs() < 0.02, "{after:?}");
        assert!(
            (after.deviation - 1.0097 * 173.7178).abs() < 0.02,
            "{after:?}"
        );
        assert!((after.volatility - 0.06).abs() < 1e-5, "{after:?}");
    }

    #[test]
    fn between_equals_a_draw_moves_nothing_and_a_loss_costs_what_a_win_gains() {
        let gain = |score| Rating::NEWCOMER.after(score, Rating::NEWCOMER).value - 1500.0;
        assert!(gain(Score::Draw).abs() < 1e-6);
        assert!((gain(Score::Win) + gain(Score::Loss)).abs() < 1e-6);
    }

    #[test]
    fn is_provisional_only_above_a_deviation_of_110() {
        assert!(
            !Rating {
                deviation: 110.0,
                ..Rating::NEWCOMER
            }
            .is_provisional()
        );
        assert!(
            Rating {
                deviation: 110.1,
                ..Rating::NEWCOMER
            }
            .is_provisional()
        );
    }
}
