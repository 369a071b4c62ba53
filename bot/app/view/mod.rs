//! Builds messages and controls from a language and state. No I/O. The text itself is in `assets/locales`.

pub mod admin;
pub mod board;
pub mod choices;
pub mod club;
pub mod coach;
pub mod command_names;
pub mod commands;
pub mod confirm;
pub mod export;
pub mod games;
pub mod help;
pub mod history;
pub mod leaderboard;
pub mod lobby;
pub mod menu;
pub mod moderation;
pub mod notice;
pub mod permissions;
pub mod privacy;
pub mod quick;
pub mod refusal;
pub mod server;
pub mod settings;
pub mod stats;
pub mod table;
pub mod thread;
pub mod tournament;
pub mod watching;
pub mod which_game;

mod art;
mod bad_setup;
mod captions;
mod control;
mod illegal;
mod markup;
mod message;
mod names;
mod namesakes;
mod paging;
mod position;
mod shared;
mod sides;

pub use art::Art;
pub use control::{Control, Surface};
pub use message::{Button, Card, Document, Message, Picture, Press, Row, Style};
