//! What a home channel gets unasked, and what managers are told of it.

mod daily_post;
mod role;
mod season;

pub use daily_post::{daily_post, daily_post_finding, daily_post_needs_home, no_history};
pub use role::{
    role_finding, role_name, role_needs_permission, role_not_made, role_refused, role_untried,
    with_role_question,
};
pub use season::podium;
