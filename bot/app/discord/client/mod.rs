//! Talking to Discord: the gateway, REST, and the answers to one interaction.

mod abilities;
mod access;
mod access_cache;
mod application;
mod callback;
mod command_definitions;
mod config;
mod failure;
mod gateway;
mod history;
mod http;
mod invalid_requests;
mod pace;
mod payload;
mod permissions;
mod rate_limits;
mod registration;
mod responder;
mod rest;
mod roles;
mod threads;

pub use abilities::Abilities;
pub use access::{Access, ServerChannels, Thread, is_thread};
pub use access_cache::AccessCache;
pub use application::introduce;
pub use callback::ANSWER_TIME;
pub use config::{DiscordConfig, Token};
pub use failure::{Failure, Sent};
pub use gateway::Gateway;
pub use history::Mark;
pub use payload::{Payload, Upload};
pub use permissions::{grant_link, grants, invite_link};
pub use registration::{Registration, register};
pub use responder::{Address, Audience, Expected, Responder};
pub use rest::{Handle, Rest};
