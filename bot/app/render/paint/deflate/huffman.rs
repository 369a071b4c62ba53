//! Prefix codes, and writing them as deflate packs bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST_CODE: u32 = 15;

/// The lowest bit is written first.
#[derive(Clone, Copy)]
pub struct Code {
    bits: u32,
    pub length: u32,
}

impl Code {
    pub fn new(bits: u32, length: u32) -> Self {
        Self { bits, length }
    }

    /// Prefix codes, unlike numbers, are written from their highest bit.
    pub fn reversed(bits: u32, length: u32) -> Self {
        Self::new(bits.reverse_bits() >> (u32::BITS - length), length)
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(
            self.bits | next.bits << self.length,
            self.length + next.length,
        )
    }
}

/// The canonical codes for two or more symbols that occur this often.
pub fn codes(counts: &[u32]) -> Vec<Code> {
    // Flatter counts give a shallower tree.
    let mut flattening = 0;
    let lengths = loop {
        let lengths = depths(counts.iter().map(|count| (count >> flattening).max(1)));
        if lengths.iter().all(|&length| length <= LONGEST_CODE) {
            break lengths;
        }
        flattening += 1;
    };
    let (mut codes, mut next) = (vec![Code::new(0, 0); counts.len()], 0);
    for length in 1..=LONGEST_CODE {
        for (code, _) in codes
            .iter_mut()
            .zip(&lengths)
            .filter(|(_, own)| **own == length)
        {
            *code = Code::reversed(next, length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Each symbol's depth in the Huffman tree.
fn depths(counts: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut rarest: BinaryHeap<Reverse<(u32, usize)>> = counts.zip(0..).map(Reverse).collect();
    let symbols = rarest.len();
    let mut parents = vec![0; symbols];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (rarest.pop(), rarest.pop()) {
        let joined = parents.len();
        (parents[one.1], parents[other.1]) = (joined, joined);
        parents.push(joined);
        rarest.push(Reverse((one.0 + other.0, joined)));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(symbols);
    depths
}

pub struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    pub fn after(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            pending: 0,
            count: 0,
        }
    }

    #[inline]
    pub fn put(&mut self, code: Code) {
        self.pending |= u64::from(code.bits) << self.count;
        self.count += code.length;
        if self.count >= u32::BITS {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> u32::BITS, self.count - u32::BITS);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes
            .extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
