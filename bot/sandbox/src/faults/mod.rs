//! Ways for a test to make Discord slow or misbehave, or to change the world under the bot.
//!
//! The errors that follow from these are never recorded as violations.

mod gateway;
mod requests;
mod world;

use serde_json::{Map, Value};

pub use requests::{Fault, Latency};

type Rewrite = Box<dyn Fn(&mut Value) + Send>;

#[derive(Default)]
pub(crate) struct Planned {
    pub requests: requests::Plan,
    pub gateway: gateway::Plan,
    pub application: Map<String, Value>,
    pub rewrite: Option<Rewrite>,
}
