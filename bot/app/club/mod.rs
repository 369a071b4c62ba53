//! A server's daily post, monthly podium and champion's role, as plain types. No I/O.

mod backoff;
mod post;
mod role;

pub use backoff::Backoff;
pub use post::{DailyPost, HomePost, Occasion, SeasonPost};
pub use role::{Holder, Obstacle, RoleChoice, RoleMove, RoleRemoval};
