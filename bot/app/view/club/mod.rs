//! The bot's scheduled posts in a home channel, and what managers are told about them.

mod daily_post;
mod role;
mod season;

pub use daily_post::{daily_post, daily_post_finding, daily_post_needs_home, no_history};
pub use role::{
    role_finding, role_name, role_needs_permission, role_not_made, role_refused, role_unchecked,
    with_role_question,
};
pub use season::podium;
