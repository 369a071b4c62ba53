//! What the bot does for a server unasked, as plain types: its daily post, its podium and its champion's role.

mod post;
mod role;
mod setback;

pub use post::{DailyPost, HomePost, Occasion, SeasonPost};
pub use role::{Holder, Obstacle, RoleChoice, RoleMove, Taking};
pub use setback::Setback;
