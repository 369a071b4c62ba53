//! The Fox and Geese bot. This library is internal, and may change in any release: it exists so
//! that tests can run the bot in-process. The API that we offer is `foxgeese-engine`.

#![doc(hidden)]

pub mod cli;
pub mod config;
pub mod discord;
pub mod game;
pub mod jobs;
pub mod metrics;
pub mod monitor;
pub mod play;
pub mod render;
pub mod service;
pub mod store;
pub mod view;
