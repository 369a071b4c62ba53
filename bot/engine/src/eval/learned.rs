//! The network's judgement.

use super::{Baseline, Evaluator};
use crate::Position;
use crate::network::{Inference, Network, ONE};

/// The network's score for a sure win of the geese.
pub const CERTAIN: i32 = 4096;

/// The network takes the draw count to be 0, so over these last plies its score fades to a draw.
const FADE_PLIES: i32 = 32;

/// The chance that the geese win less the chance that the fox does, as if the geese were to move.
pub(crate) struct Learned<'a> {
    inference: Inference<'a>,
    baseline_sixteenths: i32,
    geese_can_win: bool,
}

impl<'a> Learned<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self {
            inference: Inference::new(network),
            baseline_sixteenths: 0,
            geese_can_win: true,
        }
    }

    /// Adds some of the hand-written evaluation.
    pub(crate) fn with_baseline(mut self, sixteenths: i32) -> Self {
        self.baseline_sixteenths = sixteenths;
        self
    }

    /// Takes a win of the geese for a draw, as against geese who would not find it.
    pub(crate) fn fearless(mut self) -> Self {
        self.geese_can_win = false;
        self
    }
}

impl Evaluator for Learned<'_> {
    fn evaluate(&mut self, position: &Position) -> i32 {
        let [geese, fox] = self.inference.log_odds(position.fox, position.geese);
        let mut score = i32::from(self.geese_can_win) * chance(geese) - chance(fox);
        if self.baseline_sixteenths != 0 {
            score += self.baseline_sixteenths * Baseline.evaluate(position) / 16;
        }
        let plies_left = i32::from(position.rules().draw_limit - position.quiet_plies);
        score * plies_left.min(FADE_PLIES) / FADE_PLIES
    }
}

/// The logistic function, from log odds in units of [`ONE`] to a share of [`CERTAIN`].
fn chance(log_odds: i32) -> i32 {
    const STEPS: usize = 10 * ONE as usize;
    static RISING: [i16; STEPS] = {
        /// e to the power of -1/256.
        const DECAY: f64 = 0.996_101_369_470_117_5;
        let (mut table, mut odds_against) = ([0; STEPS], 1.0);
        let mut step = 0;
        while step < STEPS {
            table[step] = (CERTAIN as f64 / (1.0 + odds_against) + 0.5) as i16;
            odds_against *= DECAY;
            step += 1;
        }
        table
    };
    let rising = i32::from(RISING[(log_odds.unsigned_abs() as usize).min(STEPS - 1)]);
    if log_odds < 0 {
        CERTAIN - rising
    } else {
        rising
    }
}
