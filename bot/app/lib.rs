//! The Fox and Geese bot. This library is internal, and may change in any release: it exists so
//! that tests can run the bot in-process. The API that we offer is `foxgeese-engine`.

#![doc(hidden)]

pub mod basics;
pub mod club;
pub mod coach;
pub mod discord;
pub mod export;
pub mod game;
pub mod jobs;
pub mod language;
pub mod lists;
pub mod moderation;
pub mod play;
pub mod posting;
pub mod process;
pub mod records;
pub mod render;
pub mod schedule;
pub mod settings;
pub mod store;
pub mod tournament;
pub mod view;
pub mod work;
