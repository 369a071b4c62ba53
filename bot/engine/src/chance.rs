//! Seeded chance that is the same on every machine and in every release of our dependencies.

/// Spreads the bits of `value` over the whole word (the SplitMix64 finaliser).
#[inline]
pub(crate) const fn scramble(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// A number from `-amplitude` to `amplitude` that depends only on `key`.
#[inline]
pub(crate) const fn jitter(key: u64, amplitude: i32) -> i32 {
    let span = 2 * amplitude as u64 + 1;
    (((scramble(key) >> 32) * span) >> 32) as i32 - amplitude
}
