//! The process around the bot: command line, settings, starting and stopping, health and metrics.

pub mod cli;
pub mod config;
mod metrics;
mod monitor;
mod runtime;
pub mod service;
