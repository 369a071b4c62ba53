//! The sandbox against a bot that speaks raw HTTP and WebSocket, and so can break any rule.

mod application;
mod bot;
mod commands;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod messages;
mod page;
mod roles;
mod threads;
mod transcript;
