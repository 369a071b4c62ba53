//! What a home channel gets unasked, and what managers are told of it.

mod daily_post;
mod role;
mod season;

pub use daily_post::{daily_post, daily_post_finding, daily_post_needs_home, no_history};
pub use role::{role_finding, role_refused, role_untried};
pub use season::podium;
