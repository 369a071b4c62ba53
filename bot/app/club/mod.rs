//! What the bot does for a server unasked, as plain types: its daily post, its podium and its champion's role.

mod backoff;
mod post;
mod role;

pub use backoff::Backoff;
pub use post::{DailyPost, HomePost, Occasion, SeasonPost};
pub use role::{Holder, Obstacle, RoleChoice, RoleMove, RoleRemoval};
