//! Decodes an interaction into its caller and its request.

mod caller;
mod interaction;
mod membership;
mod moderation;
mod options;
mod request;
#[cfg(test)]
mod tests;
mod throttle;
mod tournament;

pub use caller::identify;
pub use interaction::{Envelope, Interaction};
pub use membership::Membership;
pub use moderation::ModerationRequest;
pub use options::{Decoded, Options};
pub use request::{AdminRequest, CoachRequest, Request};
pub use throttle::{Limit, Throttle};
pub use tournament::TournamentRequest;
