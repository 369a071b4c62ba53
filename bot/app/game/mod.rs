//! A match with its rounds, offers and clocks, as plain types, and their transitions. No I/O.

mod action;
mod arena;
mod caller;
mod choice;
mod deadline;
mod display;
mod fair_clock;
mod leaving;
mod moderation_refusal;
mod moves;
mod notice;
mod offer;
mod pairing;
mod picked;
mod playable;
mod quick;
mod rapid;
mod refusal;
mod round;
mod scoring;
mod seat;
mod setup;
mod solo;
mod sprint;
mod state;
mod survival;
mod terms;
#[cfg(test)]
pub mod tests;
mod tournament_refusal;
mod undo;

pub use action::{Action, Extent, NextGame, Origin, Seen};
pub use arena::ArenaScore;
pub use caller::{Caller, ChannelKind, Locales};
pub use choice::{ChallengeChoice, SoloChoice};
pub use deadline::Deadline;
pub use fair_clock::Reach;
pub use leaving::WayToEnd;
pub use moderation_refusal::ModerationRefusal;
pub use moves::ComputerTask;
pub use notice::{Notice, NoticeKind};
pub use offer::{Offer, OfferKind};
pub use pairing::{FoxRecord, PairingResult};
pub use picked::Picked;
pub use playable::{Hopped, Playable, captures_needed};
pub use rapid::{PlayerClock, RAPID_INCREMENT};
pub use refusal::{Refusal, RefusalInGame};
pub use round::{Counting, Dice, Ending, Round, RoundEnd, RoundId};
pub use seat::{BySeat, Seat, SeatState};
pub use setup::{BadSetup, SetGame, Setup};
pub use sprint::{STARTS_REMEMBERED, random_sprint_start};
pub use state::{Closure, Game, Phase};
pub use survival::{LeftOut, Survival};
pub use terms::{Mode, Pace, SideChoice, Terms};
pub use tournament_refusal::{BadStart, TournamentRefusal};

/// A player may have this many games open in one server or DM, as many as one autocomplete list holds.
pub const MAX_OPEN_GAMES: usize = 25;
pub const MAX_ROUNDS: u8 = 10;
/// Shorter rounds move no rating, so that a friend cannot donate wins by resigning.
pub const FEWEST_RATED_PLIES: usize = 10;
/// A sprint can be lost in its first moves, so it is rated once both players have moved.
pub const FEWEST_RATED_SPRINT_PLIES: usize = 2;
/// A pair's further rated rounds on one day move no rating, for the same reason.
pub const RATED_ROUNDS_A_DAY: u32 = 10;
/// A player's draw offers must be this many moves apart, and the computer accepts none earlier in a round.
pub const PLIES_BETWEEN_DRAW_OFFERS: usize = 10;
