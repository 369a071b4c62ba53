//! Discord's ids.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);
const TIME_SHIFT: u32 = 22;

/// The id of a user, server, channel, message or anything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    /// The id as a number.
    pub fn get(self) -> u64 {
        self.0
    }

    /// An 18-digit id that depends on nothing but its arguments (FNV-1a).
    pub(crate) fn named(kind: &str, name: &str) -> Self {
        const SMALLEST: u64 = 10_u64.pow(17);
        let hash = kind
            .bytes()
            .chain([0])
            .chain(name.bytes())
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
            });
        Self(SMALLEST + hash % (9 * SMALLEST))
    }

    pub(crate) fn created(self) -> SystemTime {
        UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(self.0 >> TIME_SHIFT)
    }

    /// The shard that hears of the server with this id.
    pub(crate) fn shard(self, shards: u64) -> u64 {
        (self.0 >> TIME_SHIFT) % shards
    }
}

impl From<u64> for Id {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        number_or_digits(deserializer).map(Self)
    }
}

/// Discord writes 64-bit numbers as strings, and reads them in either form.
pub(crate) fn number_or_digits<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Either {
        Number(u64),
        Digits(String),
    }
    match Either::deserialize(from)? {
        Either::Number(number) => Ok(number),
        Either::Digits(digits) => digits.parse().map_err(de::Error::custom),
    }
}

/// Hands out ids that carry the time and only ever grow, even if the clock goes back.
pub(crate) struct IdSource {
    last: Id,
    /// How far the sandbox's clock is ahead.
    pub skipped: Duration,
}

impl IdSource {
    pub fn after(last: Id, skipped: Duration) -> Self {
        Self { last, skipped }
    }

    pub fn next(&mut self) -> Id {
        let elapsed = (UNIX_EPOCH + DISCORD_EPOCH).elapsed().unwrap_or_default() + self.skipped;
        let now = (elapsed.as_millis() as u64) << TIME_SHIFT;
        self.last = Id(now.max(self.last.0.saturating_add(1)));
        self.last
    }
}
