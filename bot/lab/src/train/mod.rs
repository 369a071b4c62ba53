//! Makes the engine's weights. The same seed gives the same weights, on any number of cores.

mod adam;
mod distil;
mod model;
mod reinforce;
mod self_play;

use foxgeese_engine::network::Network;

pub use self::distil::distil;
use self::model::Model;
pub use self::self_play::self_play;

/// The result of training.
pub struct Trained {
    /// The contents of a weights file.
    pub weights: Box<[u8; Network::BYTES]>,
    /// The number of positions learned from.
    pub positions: usize,
    /// The mean squared error of the last batches.
    pub error: f32,
}

impl Trained {
    fn new(model: &Model, positions: usize, errors: &[f32]) -> Self {
        Self {
            weights: model.quantise(),
            positions,
            error: errors.iter().sum::<f32>() / errors.len() as f32,
        }
    }
}

/// The learning rate, which falls in a straight line to nothing.
fn falling_rate(done: u64, total: u64) -> f32 {
    0.004 * (1.0 - done as f32 / total as f32)
}
