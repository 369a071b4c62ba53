//! Ways for a test to make Discord slow or misbehave, or to change the world under the bot.
//!
//! The errors that follow from these are never recorded as violations.

mod application;
mod gateway;
mod guild;
pub(crate) mod limits;
pub(crate) mod plan;
mod requests;
mod threads;
mod world;
