//! What a player or a server has chosen, as plain types. No I/O.

mod colour;
mod player;
mod server;
mod setting;
#[cfg(test)]
mod tests;

pub use colour::Colour;
pub use player::{Clearable, Notify, Profile, Settings, SettingsChange};
pub use server::{LAST_HOUR, Organisers, ServerChange, ServerClearable, ServerSettings};
pub use setting::Setting;
