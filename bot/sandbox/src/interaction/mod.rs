//! An interaction's life: a user sends it, the bot answers, and its token runs out.

mod answer;
mod pending;
mod send;
pub(crate) mod store;

pub(crate) use pending::Pending;
pub use pending::{Failure, Outcome};
pub(crate) use send::{Action, Control};
