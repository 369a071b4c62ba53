//! The engine's network in floating point, with its gradient.

use std::ops::Range;

use foxgeese_engine::network::{
    self, FIRST, INPUTS, MAX_WEIGHT, Network, ONE, OUTPUTS, SECOND, SECOND_CEILING, WEIGHT_ONE,
};
use foxgeese_engine::{Bitboard, Point};
use rand::Rng;

/// A position with the geese to move, and what the network should say of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) geese: Bitboard,
    pub(super) fox: Point,
    /// From -1 where the fox wins to 1 where the geese do.
    pub(super) value: f32,
}

// A later layer has a row of weights for each neuron before it, and one more for the biases.
const FIRST_LAYER: Range<usize> = 0..INPUTS * FIRST;
const SECOND_LAYER: Range<usize> = FIRST_LAYER.end..FIRST_LAYER.end + (FIRST + 1) * SECOND;
const OUTPUT_LAYER: Range<usize> = SECOND_LAYER.end..SECOND_LAYER.end + (SECOND + 1) * OUTPUTS;

/// A sample that is off by less than this is not worth a backward pass.
const NEGLIGIBLE_ERROR: f32 = 0.001;

/// One number for each weight: the weights themselves, or a gradient.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<f32>);

impl Model {
    pub(super) fn zero() -> Self {
        Self(vec![0.0; OUTPUT_LAYER.end])
    }

    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        for (layer, size) in [(FIRST_LAYER, 0.1), (SECOND_LAYER, 0.2), (OUTPUT_LAYER, 0.3)] {
            model.0[layer].fill_with(|| rng.random_range(-size..size));
        }
        model
    }

    fn rows<const N: usize>(&self, layer: Range<usize>) -> &[[f32; N]] {
        self.0[layer].as_chunks().0
    }

    fn rows_mut<const N: usize>(&mut self, layer: Range<usize>) -> &mut [[f32; N]] {
        self.0[layer].as_chunks_mut().0
    }

    /// Adds the gradient of the cross-entropy on one sample, and returns the squared error.
    pub(super) fn learn(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let inputs = || network::inputs(sample.fox, sample.geese | sample.fox.into());
        let mut sums = [0.0; FIRST];
        for input in inputs() {
            add(&mut sums, 1.0, &self.rows(FIRST_LAYER)[input]);
        }
        let first = Activations::new(sums, 1.0);
        let second = first.forward::<SECOND>(self.rows(SECOND_LAYER));
        let second = Activations::new(second, SECOND_CEILING as f32);
        let log_odds = second.forward::<OUTPUTS>(self.rows(OUTPUT_LAYER));

        let targets = [sample.value.max(0.0), (-sample.value).max(0.0)];
        // The system's `exp` may round differently on another machine, and change the weights.
        let errors = [0, 1].map(|i| 1.0 / (1.0 + libm::expf(-log_odds[i])) - targets[i]);
        if errors.iter().any(|error| error.abs() > NEGLIGIBLE_ERROR) {
            let (weights, into) = (self.rows(OUTPUT_LAYER), gradient.rows_mut(OUTPUT_LAYER));
            let blame = second.backward(&errors, weights, into);
            let (weights, into) = (self.rows(SECOND_LAYER), gradient.rows_mut(SECOND_LAYER));
            let blame = first.backward(&blame, weights, into);
            for input in inputs() {
                add(&mut gradient.rows_mut(FIRST_LAYER)[input], 1.0, &blame);
            }
        }
        errors.iter().map(|error| error * error).sum()
    }

    /// The weights as the engine's integers, in the order of [`Network::from_bytes`].
    pub(super) fn quantise(&self) -> Box<[u8; Network::BYTES]> {
        let later = self.0[FIRST_LAYER.end..].iter();
        let first = self.0[FIRST_LAYER].iter().map(|w| w * ONE as f32);
        let numbers = first.chain(later.map(|w| w * WEIGHT_ONE as f32));
        let mut bytes = Box::new([0; Network::BYTES]);
        for (pair, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
            *pair = (number.round() as i16).to_le_bytes();
        }
        bytes
    }

    /// Keeps a weight within what the engine's integers can hold.
    #[inline]
    pub(super) fn bounded(weight: f32) -> f32 {
        weight.clamp(-MAX_WEIGHT as f32, MAX_WEIGHT as f32)
    }
}

/// A hidden layer's output. Most of it is zero, and both passes skip that part.
struct Activations<const N: usize> {
    sums: [f32; N],
    ceiling: f32,
    firing: [u8; N],
    count: usize,
}

impl<const N: usize> Activations<N> {
    #[inline]
    fn new(sums: [f32; N], ceiling: f32) -> Self {
        let (mut firing, mut count) = ([0; N], 0);
        for (neuron, &sum) in sums.iter().enumerate() {
            firing[count % N] = neuron as u8;
            count += usize::from(sum > 0.0);
        }
        Self {
            sums,
            ceiling,
            firing,
            count,
        }
    }

    #[inline]
    fn firing(&self) -> impl Iterator<Item = (usize, f32)> {
        let neurons = self.firing[..self.count]
            .iter()
            .map(|&n| usize::from(n) % N);
        neurons.map(|neuron| (neuron, self.sums[neuron].min(self.ceiling)))
    }

    #[inline]
    fn forward<const M: usize>(&self, weights: &[[f32; M]]) -> [f32; M] {
        let mut next = weights[N];
        for (neuron, activation) in self.firing() {
            add(&mut next, activation, &weights[neuron]);
        }
        next
    }

    /// Adds the weights' gradient for the next layer's `blame`, and returns this layer's.
    #[inline]
    fn backward<const M: usize>(
        &self,
        blame: &[f32; M],
        weights: &[[f32; M]],
        gradient: &mut [[f32; M]],
    ) -> [f32; N] {
        add(&mut gradient[N], 1.0, blame);
        let mut own = [0.0; N];
        for (neuron, activation) in self.firing() {
            add(&mut gradient[neuron], activation, blame);
            own[neuron] = dot(&weights[neuron], blame) * f32::from(activation < self.ceiling);
        }
        own
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Sums in eight lanes, since the compiler may not reorder floating-point additions itself.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.chunks(8).zip(b.chunks(8)) {
        for (lane, (a, b)) in lanes.iter_mut().zip(a.iter().zip(b)) {
            *lane += a * b;
        }
    }
    (0..4).map(|lane| lanes[lane] + lanes[lane + 4]).sum()
}

#[cfg(test)]
mod tests {
    use foxgeese_engine::network::Inference;
    use foxgeese_engine::{Position, RuleSet, Side};

    use super::super::adam::Adam;
    use super::*;
    use crate::seeded;

    #[test]
    fn the_engine_reads_back_what_was_learned() {
        let start = Position::start(RuleSet::Classic, Side::Geese);
        let lesson = |(fox, value): (&str, f32)| Sample {
            geese: start.geese(),
            fox: fox.parse().unwrap(),
            value,
        };
        let samples = [("d4", 1.0), ("f5", 0.0), ("c7", -1.0)].map(lesson);
        let mut adam = Adam::new(Model::random(&mut seeded(1, 0)));
        for _ in 0..200 {
            adam.step(&samples, 0.01);
        }
        let network = Network::from_bytes(&adam.model.quantise());
        let mut inference = Inference::new(&network);
        for (fox, wins) in [
            ("d4", [true, false]),
            ("b5", [false, false]),
            ("e7", [false, true]),
        ] {
            let log_odds = inference.log_odds(fox.parse().unwrap(), start.geese());
            assert_eq!(log_odds.map(|odds| odds > 0), wins, "{fox}");
            assert!(log_odds.iter().all(|odds| odds.abs() > 3 * ONE), "{fox}");
        }
    }
}
