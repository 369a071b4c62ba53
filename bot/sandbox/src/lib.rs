//! A loopback stand-in for Discord: the REST routes and gateway events that a bot of slash commands
//! and buttons needs, a driver for tests, and a chat page for the browser.
//!
//! **This crate is internal to foxgeese.** Its API and its page's routes may change in any release.
//!
//! It answers as Discord would, error codes included, and records as a [`Violation`] whatever the
//! bot could have known to be wrong. Where Discord's behaviour is undocumented, it takes the stricter
//! reading.
//!
//! ```no_run
//! use foxgeese_sandbox::{Config, Sandbox, Server, User};
//!
//! # async fn example() -> Result<(), foxgeese_sandbox::StartError> {
//! let config = Config::new("Quizmaster")
//!     .user(User::new("Ann"))
//!     .server(Server::new("Club").channel("general"));
//! let sandbox = Sandbox::start(config).await?;
//! // Start the bot here, with `sandbox.api_base()` and `sandbox.token()`.
//! sandbox.wait_for_bot().await;
//!
//! let ann = sandbox.user("Ann", "general");
//! let question = ann.command("/quiz start topic:birds").await;
//! let verdict = ann.click(question.message(), "Goose").await;
//! assert!(verdict.is_update() && verdict.text().contains("Right"));
//! assert_eq!(sandbox.violations(), []);
//! # Ok(())
//! # }
//! ```

mod application;
mod clock;
mod command;
mod config;
mod driver;
mod error;
#[cfg(feature = "faults")]
mod faults;
mod gateway;
mod id;
mod interaction;
mod locale;
mod message;
mod page;
mod permissions;
mod record;
mod rest;
mod role;
mod server;
mod sessions;
mod state;
#[cfg(feature = "faults")]
mod tls;
mod transcript;
mod wire;
mod world;

pub use command::{Choice, Command, CommandOption, OptionKind};
pub use config::{Config, DM, Server, User};
pub use driver::{Actor, Reply, Sandbox};
pub use error::{NotSent, StartError};
#[cfg(feature = "faults")]
pub use faults::plan::{Fault, Latency};
pub use id::Id;
pub use interaction::{Failure, Outcome};
pub use locale::Translations;
pub use message::{
    Author, Button, ButtonStyle, Embed, Emoji, Field, File, Footer, Media, Message, Row, Select,
    SelectOption, UserSelect,
};
pub use permissions::Permissions;
pub use record::{Request, Route, Violation};
pub use role::Role;
#[cfg(feature = "faults")]
pub use tls::Certificate;
pub use world::Thread;
