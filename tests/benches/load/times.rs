//! A set of measured times.

use std::fmt;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, tail, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(
            f,
            "median {median:.1} ms, 99th percentile {tail:.1} ms, worst {worst:.1} ms, of {}",
            self.0.len()
        )
    }
}

/// Of moments that are in order.
pub fn most_in_a_second(moments: &[Instant]) -> usize {
    let from = |(first, &at): (usize, &Instant)| {
        moments[first..].partition_point(|&next| next - at < Duration::from_secs(1))
    };
    moments.iter().enumerate().map(from).max().unwrap()
}
