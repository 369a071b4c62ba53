//! What the tests share: a world with a running bot, games in it, and an independent recount.

mod analysis;
mod database;
mod empty_database;
mod facts;
mod game;
mod monitored;
mod process;
mod recount;
mod stage;
pub mod wording;
mod world;

use std::time::SystemTime;
pub use std::time::{Duration, Instant};

use foxgeese::basics::Timestamp;

pub use foxgeese_sandbox::{Actor, ButtonStyle, DM, Message, Permissions, Reply, Route};

pub use serde_json::json;

pub use analysis::{Analysis, after_moves, classic_after};
pub use database::{Edit, Rows};
pub use facts::*;
pub use game::{
    Game, alt_text, is_move_label, news, number, pieces_in_words, point_of, press, record_in,
    step_label, tap_on, taps_for,
};
pub use monitored::Monitored;
pub use process::{Process, foxgeese};
pub use wording::{Wording, anything, wanted};
pub(crate) use wording::{label, m};
pub use world::{World, club};

/// How long a test waits before it fails. The coach's threads have a low priority, so on a busy machine
/// a second of their work can take a minute.
pub const PATIENCE: Duration = Duration::from_mins(3);

/// A `classic` round that the geese win, and one that the fox wins.
pub const GEESE_WIN: &str = "a3-a4 d4-e4 b3-b4 e4-e5 d3-d4 e5-e4 c3-c4 e4-f4 e3-e4 f4-g4 c4-c5 g4-f4 c5-d5 f4-g4 \
    d5-e5 g4-f4 e5-f5 f4-g4 f5-g5 g4-f4 g5-f5 f4-g4 c2-c3 g4-f4 g3-g4";
pub const FOX_WINS: &str = "e3-e4 d4xf4 e2-e3 f4-e4 b3-b4 e4xe2 f3-e3 e2xe4 e1-e2 e4-e3 a3-b3 e3xe1 d3-e3 e1-e2 \
    e3-e4 e2-e3 d1-e1 e3xe5";
/// After its last move, and no sooner, the position is dead.
pub const FOX_GETS_BEHIND: &str = "e3-e4 d4-c4 d3-d4 c4-b4 d4-d5 b4-c4 d5-d6 c4-b4 d2-d3 b4-c4 d3-d4 c4-b4 \
    d4-d5 b4-c4 d1-d2 c4-b4 d2-d3 b4-c4 d3-d4 c4-b4 e4-e5 b4-c4 d4-e4 c4-d4 e2-e3 d4-d3 e1-e2 d3-d2 c3-c4 d2-d1 \
    c2-c3 d1-e1 c1-c2";
/// Just long enough to be rated.
pub const TEN_PLIES: &str = "a3-a4 d4-d5 a4-a5 d5-d6 g3-g4 d6-d7 g4-g5 d7-d6 b3-a3 d6-d7";
/// In `seventeen`, after which the fox must jump c5xc3xe3xg3xe5xe3 or a like chain.
pub const BEFORE_A_CHAIN: &str = "g3-f4 d4-c5 e3-e4 c5-c6 c3-d4 c6-c5 d4-c4";

/// For a test of the real binary that must not meet a new day or month.
pub async fn avoid_midnight() {
    let now = Timestamp::from(SystemTime::now());
    let left = now.day().next().start().since(now);
    if left < Duration::from_mins(1) {
        tokio::time::sleep(left + Duration::from_secs(1)).await;
    }
}

/// All but the last move, and the last.
pub fn split_last(moves: &str) -> (&str, &str) {
    moves.rsplit_once(' ').unwrap()
}

/// The geese's moves, and the fox's.
pub fn by_side(moves: &str) -> (Vec<&str>, Vec<&str>) {
    let moves = || moves.split_whitespace();
    (
        moves().step_by(2).collect(),
        moves().skip(1).step_by(2).collect(),
    )
}

pub fn minutes(count: u64) -> Duration {
    Duration::from_mins(count)
}

/// Assertions on what a player reads.
pub trait Reads: std::fmt::Debug {
    fn shown(&self) -> &Message;

    /// The text, and then the picture's alt text. Bold and code marks are left out.
    fn words(&self) -> String {
        let mut words = self.shown().text();
        words.extend(
            self.shown()
                .picture()
                .map(|it| format!("\n{}", it.description)),
        );
        words.replace("**", "").replace('`', "")
    }

    #[track_caller]
    fn says(&self, wording: Wording) -> &Self {
        assert!(
            wording.is_in(&self.words()),
            "expected {wording:?} in {self:?}"
        );
        self
    }

    #[track_caller]
    fn omits(&self, wording: Wording) -> &Self {
        assert!(
            !wording.is_in(&self.words()),
            "did not expect {wording:?} in {self:?}"
        );
        self
    }

    /// For what no translator changes: notation, names, numbers and links.
    #[track_caller]
    fn has(&self, text: &str) -> &Self {
        assert!(self.words().contains(text), "expected {text:?} in {self:?}");
        self
    }

    #[track_caller]
    fn lacks(&self, text: &str) -> &Self {
        assert!(
            !self.words().contains(text),
            "did not expect {text:?} in {self:?}"
        );
        self
    }

    /// For waiting and counting.
    fn holds(&self, wording: Wording) -> bool {
        wording.is_in(&self.words())
    }

    #[track_caller]
    fn says_privately(&self, wording: Wording) -> &Self {
        assert!(
            self.shown().is_private(),
            "expected a private reply: {self:?}"
        );
        self.says(wording)
    }

    #[track_caller]
    fn says_publicly(&self, wording: Wording) -> &Self {
        assert!(
            !self.shown().is_private(),
            "expected a public reply: {self:?}"
        );
        self.says(wording)
    }

    #[track_caller]
    fn offers(&self, labels: &[&str]) -> &Self {
        assert_eq!(self.shown().labels(), labels, "in {self:?}");
        self
    }
}

impl Reads for Message {
    fn shown(&self) -> &Message {
        self
    }
}

impl Reads for Reply {
    #[track_caller]
    fn shown(&self) -> &Message {
        self.message()
    }
}

/// The private reason, which may follow an update of the clicked board or of a placeholder.
pub async fn reason(reply: Reply) -> Reply {
    if reply.is_private() {
        reply
    } else {
        reply.next().await
    }
}

/// What `Send my data` gives `player`.
pub async fn exported(player: &Actor) -> serde_json::Value {
    let page = player.command("/foxgeese privacy").await;
    let sent = player.click(page.message(), label!(button_send_data)).await;
    serde_json::from_slice(&sent.message().files[0].bytes).unwrap()
}

/// How many rows in that section of `player`'s export have all of `fields`.
pub async fn count_exported(player: &Actor, section: &str, fields: serde_json::Value) -> usize {
    let (data, fields) = (exported(player).await, fields.as_object().unwrap());
    let rows = data[section].as_array().unwrap().iter();
    // A misspelt field must fail the test, not match nothing.
    rows.filter(|row| {
        fields
            .iter()
            .all(|(name, value)| row.get(name).unwrap() == value)
    })
    .count()
}
