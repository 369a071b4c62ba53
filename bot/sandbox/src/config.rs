//! The world that the app asks for: people, places and starter buttons.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

#[cfg(feature = "faults")]
use crate::tls::{Certificate, Tls};
use crate::{Permissions, Role};

/// The name of a user's direct messages with the bot, wherever a place is named.
pub const DM: &str = "DM";

/// What a sandbox holds. Every user is in every server and group, and has a [`DM`] with the bot.
///
/// Ids follow from names, so they are the same in every run. Names of users must be unique, and so
/// must names of servers, and of places across all servers.
#[derive(Clone, Debug)]
#[must_use]
pub struct Config {
    pub(crate) bot_name: String,
    pub(crate) port: u16,
    pub(crate) shards: u64,
    pub(crate) patience: Duration,
    pub(crate) heartbeat: Duration,
    pub(crate) users: Vec<User>,
    pub(crate) servers: Vec<Server>,
    pub(crate) group_dms: Vec<String>,
    pub(crate) starters: Vec<Starter>,
    pub(crate) transcript: Option<PathBuf>,
    #[cfg(feature = "faults")]
    pub(crate) tls: Option<Tls>,
}

impl Config {
    /// An empty world, on any free port.
    pub fn new(bot_name: impl Into<String>) -> Self {
        Self {
            bot_name: bot_name.into(),
            port: 0,
            shards: 1,
            patience: Duration::from_secs(30),
            heartbeat: Duration::from_millis(41_250),
            users: Vec::new(),
            servers: Vec::new(),
            group_dms: Vec::new(),
            starters: Vec::new(),
            transcript: None,
            #[cfg(feature = "faults")]
            tls: None,
        }
    }

    /// The loopback port to listen on; 0 takes any.
    pub fn port(mut self, port: u16) -> Self {
        self.port = port;
        self
    }

    /// Serves `https` and `wss`, under a new authority that [`Sandbox::authority`](crate::Sandbox::authority) gives.
    #[cfg(feature = "faults")]
    pub fn tls(self) -> Self {
        self.tls_with(Certificate::Valid, Certificate::Valid)
    }

    /// As [`tls`](Self::tls), with certificates that may be bad.
    #[cfg(feature = "faults")]
    pub fn tls_with(mut self, rest: Certificate, gateway: Certificate) -> Self {
        self.tls = Some(Tls::new(rest, gateway));
        self
    }

    /// How many shards the bot is advised to run.
    pub fn shards(mut self, shards: u16) -> Self {
        self.shards = shards.max(1).into();
        self
    }

    /// How long the driver waits for a deferred answer or a condition. The default is 30 s.
    pub fn patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// How often the gateway asks for a heartbeat. The default is Discord's 41.25 s.
    pub fn heartbeat(mut self, heartbeat: Duration) -> Self {
        self.heartbeat = heartbeat;
        self
    }

    /// Adds a user. The page opens as the first.
    pub fn user(mut self, user: User) -> Self {
        self.users.push(user);
        self
    }

    /// Adds a server. The page opens in the first place of the first.
    pub fn server(mut self, server: Server) -> Self {
        self.servers.push(server);
        self
    }

    /// Adds a group DM, where the bot works only as a user-installed app.
    pub fn group_dm(mut self, name: impl Into<String>) -> Self {
        self.group_dms.push(name.into());
        self
    }

    /// Adds a button to the page that sends a command line at once.
    pub fn starter(mut self, label: impl Into<String>, line: impl Into<String>) -> Self {
        self.starters.push(Starter {
            label: label.into(),
            line: line.into(),
        });
        self
    }

    /// Keeps the latest messages and their files in this directory, and reads them back at start.
    pub fn transcript(mut self, directory: impl Into<PathBuf>) -> Self {
        self.transcript = Some(directory.into());
        self
    }
}

/// An account other than the bot's own.
#[derive(Clone, Debug)]
#[must_use]
pub struct User {
    pub(crate) name: String,
    pub(crate) manager: bool,
    pub(crate) installed_app: bool,
    pub(crate) bot: bool,
    pub(crate) locale: String,
}

impl User {
    /// An ordinary member with this display name.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            manager: false,
            installed_app: false,
            bot: false,
            locale: "en-GB".into(),
        }
    }

    /// Has the role `Manager` in every server, which grants Manage Server.
    pub fn manager(mut self) -> Self {
        self.manager = true;
        self
    }

    /// Has installed the app on their account, and so has its commands everywhere.
    pub fn installed_app(mut self) -> Self {
        self.installed_app = true;
        self
    }

    /// The `locale` of their interactions. The default is `en-GB`.
    pub fn locale(mut self, locale: impl Into<String>) -> Self {
        self.locale = locale.into();
        self
    }

    /// Is another bot: it can be named in a command, and does nothing.
    pub fn bot(mut self) -> Self {
        self.bot = true;
        self
    }
}

/// A server and its places.
#[derive(Clone, Debug)]
#[must_use]
pub struct Server {
    pub(crate) name: String,
    pub(crate) has_bot: bool,
    pub(crate) bot_permissions: Permissions,
    pub(crate) owner: Option<String>,
    pub(crate) locale: String,
    pub(crate) roles: Vec<Role>,
    pub(crate) places: Vec<(String, ServerPlace)>,
}

#[derive(Clone, Debug)]
pub(crate) enum ServerPlace {
    Channel,
    Thread { parent: String },
    ForumPost,
}

impl Server {
    /// A server that has the bot as a member.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            has_bot: true,
            bot_permissions: Permissions::empty(),
            owner: None,
            locale: "en-US".into(),
            roles: Vec::new(),
            places: Vec::new(),
        }
    }

    /// The bot is no member, and works here only as a user-installed app.
    pub fn without_bot(mut self) -> Self {
        self.has_bot = false;
        self
    }

    /// What the bot's own role adds to [`Permissions::MEMBER`].
    pub fn grant_bot(mut self, permissions: Permissions) -> Self {
        self.bot_permissions = permissions;
        self
    }

    /// The user who owns it, and so may do anything. The default is someone who never shows.
    pub fn owner(mut self, user: impl Into<String>) -> Self {
        self.owner = Some(user.into());
        self
    }

    /// The `guild_locale` of its interactions. The default is `en-US`.
    pub fn locale(mut self, locale: impl Into<String>) -> Self {
        self.locale = locale.into();
        self
    }

    /// Adds a role.
    pub fn role(mut self, role: Role) -> Self {
        self.roles.push(role);
        self
    }

    /// Adds a text channel.
    pub fn channel(self, name: impl Into<String>) -> Self {
        self.place(name, ServerPlace::Channel)
    }

    /// Adds a thread in a channel that was added before.
    pub fn thread(self, name: impl Into<String>, parent: impl Into<String>) -> Self {
        self.place(
            name,
            ServerPlace::Thread {
                parent: parent.into(),
            },
        )
    }

    /// Adds a post in the server's forum.
    pub fn forum_post(self, name: impl Into<String>) -> Self {
        self.place(name, ServerPlace::ForumPost)
    }

    fn place(mut self, name: impl Into<String>, place: ServerPlace) -> Self {
        self.places.push((name.into(), place));
        self
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Starter {
    label: String,
    pub line: String,
}
