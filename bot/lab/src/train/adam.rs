//! The Adam optimiser.

use rayon::prelude::*;

use super::model::{Model, Sample};

/// The samples in one step.
pub(super) const BATCH: usize = 2048;
/// A batch is split this many ways on any machine, so that sums are taken in one order.
const SHARDS: usize = 2;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Keeps the running averages of unused weights from decaying into slow subnormal numbers.
const FLOOR: f32 = 1e-12;

pub(super) struct Adam {
    pub(super) model: Model,
    gradients: [Model; SHARDS],
    means: Model,
    squares: Model,
    /// What is left in the two running averages of their start at zero.
    start_bias: (f32, f32),
}

impl Adam {
    pub(super) fn new(model: Model) -> Self {
        Self {
            model,
            gradients: std::array::from_fn(|_| Model::zero()),
            means: Model::zero(),
            squares: Model::zero(),
            start_bias: (1.0, 1.0),
        }
    }

    /// Learns from a batch that is not empty, and returns its mean squared error.
    pub(super) fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let shards = batch.par_chunks(batch.len().div_ceil(SHARDS));
        let errors: Vec<f32> = (shards.zip(&mut self.gradients))
            .map(|(shard, gradient)| shard.iter().map(|s| self.model.learn(s, gradient)).sum())
            .collect();
        let [total, rest @ ..] = &mut self.gradients;
        for gradient in rest {
            for (sum, part) in total.0.iter_mut().zip(&mut gradient.0) {
                *sum += std::mem::take(part);
            }
        }

        self.start_bias = (
            self.start_bias.0 * MEAN_DECAY,
            self.start_bias.1 * SQUARE_DECAY,
        );
        let rate = rate * (1.0 - self.start_bias.1).sqrt() / (1.0 - self.start_bias.0);
        let averages = self.means.0.iter_mut().zip(&mut self.squares.0);
        let weights = self.model.0.iter_mut().zip(&mut total.0);
        for ((weight, slope), (mean, square)) in weights.zip(averages) {
            let slope = std::mem::take(slope) + FLOOR;
            *mean += (slope - *mean) * (1.0 - MEAN_DECAY);
            *square += (slope * slope - *square) * (1.0 - SQUARE_DECAY);
            *weight = Model::bounded(*weight - rate * *mean / (square.sqrt() + 1e-4));
        }
        errors.iter().sum::<f32>() / batch.len() as f32
    }
}
