//! Splits bytes into literals, and repeats of earlier bytes.

const SHORTEST: usize = 4;
pub const LONGEST: usize = 258;
const FURTHEST: usize = 32_768;
const HASH_BITS: u32 = 13;

#[derive(Clone, Copy)]
pub enum Token {
    Literal(u8),
    Repeat { length: u16, distance: u16 },
}

pub fn for_each_token(data: &[u8], stride: usize, mut visit: impl FnMut(Token)) {
    // Where four bytes last began a token.
    let mut seen = vec![0_u32; 1 << HASH_BITS];
    let mut at = 0;
    while let Some(&next) = data[at..].first_chunk::<SHORTEST>() {
        let slot = &mut seen
            [(u32::from_le_bytes(next).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize];
        let last_seen = at - std::mem::replace(slot, at as u32) as usize;
        let (mut length, mut distance) = (0, 0);
        for back in [stride, last_seen] {
            if (1..=at.min(FURTHEST)).contains(&back)
                && data[at - back..].starts_with(&next)
                && length < LONGEST
            {
                let alike = common_start(&data[at - back..], &data[at..]);
                if alike > length {
                    (length, distance) = (alike, back);
                }
            }
        }
        visit(match length {
            0 => Token::Literal(next[0]),
            _ => Token::Repeat {
                length: length as u16,
                distance: distance as u16,
            },
        });
        at += length.max(1);
    }
    data[at..]
        .iter()
        .copied()
        .map(Token::Literal)
        .for_each(visit);
}

/// How far `later`, which is the shorter, begins like `earlier`.
#[inline]
fn common_start(earlier: &[u8], later: &[u8]) -> usize {
    let most = later.len().min(LONGEST);
    let ((earlier_words, _), (later_words, _)) = (
        earlier[..most].as_chunks::<16>(),
        later[..most].as_chunks::<16>(),
    );
    let mut alike = 0;
    for (&one, &other) in earlier_words.iter().zip(later_words) {
        match u128::from_le_bytes(one) ^ u128::from_le_bytes(other) {
            0 => alike += 16,
            differing => return alike + differing.trailing_zeros() as usize / 8,
        }
    }
    alike
        + (alike..most)
            .take_while(|&at| earlier[at] == later[at])
            .count()
}
