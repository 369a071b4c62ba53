//! Internal: the network that judges positions with the geese to move.
//!
//! There is one input for each pair of the fox's point and an occupied point, with the board
//! mirrored so that the fox is on files a to d. Two hidden layers lead to two outputs: the log
//! odds that the geese win, and that the fox does. All arithmetic is in integers, so that every
//! machine plays alike.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::{cast, cast_ref};
use wide::{i16x16, i32x8};

use crate::{Bitboard, Point, RuleSet};

const POINTS: usize = Bitboard::CROSS.len();
const LEFT_HALF: Bitboard = Bitboard::from_bits(0x0F0F_0F0F_0F0F_0F0F);

/// The number of inputs.
pub const INPUTS: usize = LEFT_HALF.len() * POINTS;
/// The width of the first hidden layer.
pub const FIRST: usize = 128;
/// The width of the second hidden layer.
pub const SECOND: usize = 32;
/// The number of outputs.
pub const OUTPUTS: usize = 2;
/// The integer that stands for 1 in activations, outputs and the first layer's weights.
pub const ONE: i32 = 256;
/// The integer that stands for 1 in the later layers' weights and biases.
pub const WEIGHT_ONE: i32 = 512;
/// The second layer's activations are clipped to this, and the first layer's to 1.
pub const SECOND_CEILING: i32 = 16;
/// No weight is larger than this, so that no sum overflows.
pub const MAX_WEIGHT: i32 = 7;

const _: () = {
    let most_pieces = RuleSet::Seventeen.rules().geese as i32 + 1;
    assert!(most_pieces * MAX_WEIGHT * ONE <= i16::MAX as i32);
    // Overflow here would fail the build.
    let _ = (SECOND as i32 * SECOND_CEILING + 1) * ONE * MAX_WEIGHT * WEIGHT_ONE;
};

/// For each bit of a bitboard, the number of `points` before it.
const fn places(points: Bitboard) -> [u8; 64] {
    let mut places = [0; 64];
    let mut bit = 0;
    while bit < places.len() {
        places[bit] = (points.bits() & ((1 << bit) - 1)).count_ones() as u8;
        bit += 1;
    }
    places
}

/// The inputs of `points` with the fox on `fox`. A position's are those of its geese and of the
/// fox's own point, which serves as the bias.
#[inline]
pub fn inputs(fox: Point, points: Bitboard) -> impl Iterator<Item = usize> {
    const FOX_PLACES: [u8; 64] = places(LEFT_HALF);
    const PLACES: [u8; 64] = places(Bitboard::CROSS);
    let mirror = !LEFT_HALF.contains(fox);
    let seen = move |point: Point| if mirror { point.mirrored() } else { point }.index();
    let base = usize::from(FOX_PLACES[seen(fox)]) * POINTS;
    (points.into_iter()).map(move |point| base + usize::from(PLACES[seen(point)]))
}

/// A number for each neuron of the first layer.
type FirstLayer = [i16x16; FIRST / 16];
/// A number for each neuron of the second layer.
type SecondLayer = [i32x8; SECOND / 8];

/// A set of weights.
pub struct Network {
    /// By input.
    first: Vec<FirstLayer>,
    /// By pair of first-layer neurons, with the two weights of each later neuron side by side,
    /// which is how the multiply-and-add instructions want them.
    second: Vec<[i16x16; SECOND / 8]>,
    second_biases: SecondLayer,
    outputs: [([i32; SECOND], i32); OUTPUTS],
}

impl Network {
    /// The length of a weights file.
    pub const BYTES: usize = 2 * (INPUTS * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * OUTPUTS);

    /// Reads little-endian 16-bit numbers, layer by layer. A layer has a row of weights for each
    /// of its inputs, and after the first layer one more row for the biases.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let pairs = bytes.as_chunks().0.iter();
        let numbers: Vec<i16> = pairs.map(|&pair| i16::from_le_bytes(pair)).collect();
        let (first, rest) = numbers.split_at(INPUTS * FIRST);
        let (second, outputs) = rest.split_at((FIRST + 1) * SECOND);
        let second: &[[i16; SECOND]] = second.as_chunks().0;
        let outputs: &[[i16; OUTPUTS]] = outputs.as_chunks().0;

        let interleave = |rows: &[[i16; SECOND]]| {
            cast::<[[i16; 2]; SECOND], _>(from_fn(|i| [rows[0][i], rows[1][i]]))
        };
        let bias = |bias: i16| i32::from(bias) * ONE;
        Self {
            first: (first.as_chunks::<FIRST>().0.iter().copied().map(cast)).collect(),
            second: second.chunks_exact(2).map(interleave).collect(),
            second_biases: cast(second[FIRST].map(bias)),
            outputs: from_fn(|o| (from_fn(|i| outputs[i][o].into()), bias(outputs[SECOND][o]))),
        }
    }

    /// The weights that ship with the engine.
    pub fn embedded(rule_set: RuleSet) -> &'static Self {
        static CLASSIC: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../weights/classic.bin")));
        static FIFTEEN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../weights/fifteen.bin")));
        static SEVENTEEN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../weights/seventeen.bin")));
        match rule_set {
            RuleSet::Classic => &CLASSIC,
            RuleSet::Thirteen | RuleSet::Fifteen => &FIFTEEN,
            RuleSet::Seventeen => &SEVENTEEN,
        }
    }
}

/// A network in use. For each point of the fox it keeps the first layer's sums for the flock
/// last seen, so the next position costs only the geese that differ.
pub struct Inference<'a> {
    network: &'a Network,
    last_seen: Vec<(Bitboard, FirstLayer)>,
}

impl<'a> Inference<'a> {
    /// Starts with nothing remembered.
    pub fn new(network: &'a Network) -> Self {
        let last_seen = vec![(Bitboard::EMPTY, FirstLayer::default()); 64];
        Self { network, last_seen }
    }

    /// The log odds, in units of [`ONE`], that the geese win and that the fox does.
    pub fn log_odds(&mut self, fox: Point, geese: Bitboard) -> [i32; OUTPUTS] {
        let first = self.first_layer(fox, geese);
        let second: [i32; SECOND] = cast(self.second_layer(first));
        self.network.outputs.each_ref().map(|(weights, bias)| {
            let sum: i32 = weights.iter().zip(second).map(|(w, a)| w * a).sum();
            (sum + bias) >> WEIGHT_ONE.ilog2()
        })
    }

    #[inline]
    fn first_layer(&mut self, fox: Point, geese: Bitboard) -> FirstLayer {
        let pieces = geese | fox.into();
        let (before, mut sums) = self.last_seen[fox.index()];
        for input in inputs(fox, before & !pieces) {
            for (sum, &weights) in sums.iter_mut().zip(&self.network.first[input]) {
                *sum -= weights;
            }
        }
        for input in inputs(fox, pieces & !before) {
            for (sum, &weights) in sums.iter_mut().zip(&self.network.first[input]) {
                *sum += weights;
            }
        }
        self.last_seen[fox.index()] = (pieces, sums);
        for sum in &mut sums {
            *sum = sum.max(i16x16::ZERO).min(i16x16::splat(ONE as i16));
        }
        sums
    }

    /// Most of the first layer is zero, so only the pairs that are not get multiplied.
    #[inline]
    fn second_layer(&self, first: FirstLayer) -> SecondLayer {
        let mut firing: u64 = 0;
        for (i, &neurons) in first.iter().enumerate() {
            let pairs: i32x8 = cast(neurons);
            firing |= u64::from(pairs.simd_gt(i32x8::ZERO).to_bitmask()) << (8 * i);
        }
        let pairs: &[i32; u64::BITS as usize] = cast_ref(&first);
        let mut sums = self.network.second_biases;
        while firing != 0 {
            let pair = firing.trailing_zeros() as usize;
            firing &= firing - 1;
            let activations: i16x16 = cast(i32x8::splat(pairs[pair]));
            for (sum, &weights) in sums.iter_mut().zip(&self.network.second[pair]) {
                *sum += activations.dot(weights);
            }
        }
        let ceiling = i32x8::splat(SECOND_CEILING * ONE);
        for sum in &mut sums {
            *sum = (*sum >> WEIGHT_ONE.ilog2()).max(i32x8::ZERO).min(ceiling);
        }
        sums
    }
}
