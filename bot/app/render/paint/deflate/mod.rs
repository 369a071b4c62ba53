//! A zlib stream (RFC 1950 and 1951), made for our pictures.
//!
//! They are mostly long repeats of the row above. A general compressor indexes every byte of those,
//! and this one skips them: a board takes 1.0 ms against 1.6 ms in zlib-rs at level 2, and is 5%
//! larger. Compression is the largest cost of a click.

mod huffman;
mod repeats;

use huffman::{Bits, Code};
use repeats::{Token, for_each_token};

const END_OF_BLOCK: usize = 256;
const LITERAL_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;

/// `stride` is the length of a row of `data`.
pub fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    // Every symbol gets a code, which keeps the header simple.
    let mut counts = [1; LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    let mut symbols: Vec<Symbol> = Vec::with_capacity(data.len() / 10);
    let mut add = |symbol: Symbol| {
        counts[usize::from(symbol.index)] += 1;
        symbols.push(symbol);
    };
    for_each_token(
        data,
        stride,
        #[inline(always)]
        |token| match token {
            Token::Literal(byte) => add(Symbol::plain(byte.into())),
            Token::Repeat { length, distance } => {
                add(Symbol::length(length));
                add(Symbol::graded(LITERAL_SYMBOLS, distance - 1, 1));
            }
        },
    );
    add(Symbol::plain(END_OF_BLOCK));
    let (literals, distances) = counts.split_at(LITERAL_SYMBOLS);
    let codes = [huffman::codes(literals), huffman::codes(distances)].concat();

    let mut out = Bits::after(vec![0x78, 0x01]);
    write_block_header(&mut out, &codes);
    for Symbol {
        index,
        extra,
        extra_bits,
    } in symbols
    {
        out.put(codes[usize::from(index)].then(Code::new(extra.into(), extra_bits.into())));
    }
    let mut bytes = out.finish();
    bytes.extend(simd_adler32::adler32(&data).to_be_bytes());
    bytes
}

/// One final block with its own codes, whose lengths are written in four plain bits each.
fn write_block_header(out: &mut Bits, codes: &[Code]) {
    let counts = [
        (LITERAL_SYMBOLS - 257, 5),
        (DISTANCE_SYMBOLS - 1, 5),
        (19 - 4, 4),
    ];
    for (bits, length) in [(0b101, 3)].into_iter().chain(counts) {
        out.put(Code::new(bits as u32, length));
    }
    // The three symbols for repeated lengths come first, and are not used.
    for length in [0; 3].into_iter().chain([4; 16]) {
        out.put(Code::new(length, 3));
    }
    for code in codes {
        out.put(Code::reversed(code.length, 4));
    }
}

/// The distances' symbols are numbered after those of the literals and lengths.
#[derive(Clone, Copy)]
struct Symbol {
    index: u16,
    extra: u16,
    extra_bits: u8,
}

impl Symbol {
    fn plain(index: usize) -> Self {
        Self {
            index: index as u16,
            extra: 0,
            extra_bits: 0,
        }
    }

    fn length(length: u16) -> Self {
        match usize::from(length) {
            repeats::LONGEST => Self::plain(LITERAL_SYMBOLS - 1),
            _ => Self::graded(END_OF_BLOCK + 1, length - 3, 2),
        }
    }

    /// Deflate's scale: from `first` on, `2^precision` symbols for each doubling of `value`.
    fn graded(first: usize, value: u16, precision: u32) -> Self {
        let extra_bits = (value | 1).ilog2().saturating_sub(precision) as u8;
        Self {
            index: first as u16 + (u16::from(extra_bits) << precision) + (value >> extra_bits),
            extra: value & ((1 << extra_bits) - 1),
            extra_bits,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::compress;

    fn round_trip(data: &[u8], stride: usize) -> Vec<u8> {
        fdeflate::decompress_to_vec(&compress(data, stride)).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn another_decoder_reads_back_any_runs(runs in prop::collection::vec((any::<u8>(), 1..600_usize), 0..150), stride in 0..40_000_usize) {
            let data: Vec<u8> = runs.iter().flat_map(|&(byte, length)| vec![byte; length]).collect();
            let twice = data.repeat(2);
            prop_assert_eq!(round_trip(&data, stride), data.clone());
            prop_assert_eq!(round_trip(&twice, data.len()), twice);
        }

        #[test]
        fn and_any_noise(data in prop::collection::vec(0..5_u8, 0..3000), stride in 0..9_usize) {
            prop_assert_eq!(round_trip(&data, stride), data);
        }
    }

    #[test]
    fn very_uneven_counts_still_give_a_complete_code_of_at_most_fifteen_bits() {
        let counts: Vec<u32> = (0..30).map(|power| 1 << power).collect();
        let codes = super::huffman::codes(&counts);
        assert_eq!(
            codes
                .iter()
                .map(|code| 1 << (15 - code.length))
                .sum::<u32>(),
            1 << 15
        );
    }
}
