//! A server's settings.

use foxgeese_engine::Variant;

use crate::basics::keys;

/// A setting that can be unset again. Its key is the name of the option that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerClearable {
    Rules,
}

keys! { ServerClearable { Rules = "rules" } }

/// The options given to the admins' `settings`; the rest stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerChange {
    pub rule_set: Option<Variant>,
    pub clear: Option<ServerClearable>,
}

impl ServerChange {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}
