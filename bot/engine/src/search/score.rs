//! Scores: estimates in the middle of the range, proved results at its ends.

/// A won game. A win `n` plies away scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// No estimate is larger than this.
pub(crate) const MAX_ESTIMATE: i32 = 20_000;

/// How many plies away the end is, if the score is a proved win or loss.
#[inline]
pub(crate) fn plies_to_end(score: i32) -> Option<u16> {
    (score.abs() > MAX_ESTIMATE).then(|| (WIN - score.abs()) as u16)
}

/// The score as seen from `plies` further down the line, or further up if that is negative.
#[inline]
pub(super) fn rebased(score: i32, plies: i32) -> i32 {
    match plies_to_end(score) {
        Some(_) => score + score.signum() * plies,
        None => score,
    }
}
