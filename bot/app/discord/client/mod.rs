//! Talking to Discord: the gateway, REST, and the answers to one interaction.

mod application;
mod callback;
mod definitions;
mod failure;
mod gateway;
mod http;
mod payload;
mod rate_limits;
mod registration;
pub mod responder;
mod rest;

pub use application::{introduce, invite_link};
pub use failure::{Failure, Sent};
pub use gateway::Gateway;
pub use payload::{Payload, Upload};
pub use registration::register;
pub use rest::{Handle, Rest};
