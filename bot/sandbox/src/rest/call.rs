//! Which route a request means.

use crate::{Id, Route};

/// A route, with what its path names. On a webhook route, no message means `@original`.
#[derive(Clone, Copy)]
pub(super) enum Call<'a> {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    EditApplication,
    Guilds,
    Guild(Id),
    Channels {
        guild: Id,
    },
    Roles {
        guild: Id,
    },
    CreateRole {
        guild: Id,
    },
    Member {
        guild: Id,
        user: Id,
    },
    SetRole {
        guild: Id,
        user: Id,
        role: Id,
        held: bool,
    },
    GetCommands {
        guild: Option<Id>,
    },
    PutCommands {
        guild: Option<Id>,
    },
    Callback {
        interaction: Id,
        token: &'a str,
    },
    FollowUp {
        token: &'a str,
    },
    GetResponse {
        token: &'a str,
        message: Option<Id>,
    },
    EditResponse {
        token: &'a str,
        message: Option<Id>,
    },
    DeleteResponse {
        token: &'a str,
        message: Option<Id>,
    },
    GetChannel {
        channel: Id,
    },
    StartThread {
        channel: Id,
        from: Option<Id>,
    },
    EditThread {
        channel: Id,
    },
    GetThreadMember {
        channel: Id,
        user: Id,
    },
    AddThreadMember {
        channel: Id,
        user: Id,
    },
    ListThreads {
        guild: Id,
    },
    ListMessages {
        channel: Id,
    },
    PostMessage {
        channel: Id,
    },
    GetMessage {
        channel: Id,
        message: Id,
    },
    EditMessage {
        channel: Id,
        message: Id,
    },
    DeleteMessage {
        channel: Id,
        message: Id,
    },
    OpenDm,
    OtherApplication,
    Unknown,
}

impl<'a> Call<'a> {
    pub fn new(method: &str, path: &'a str, application: Id) -> Self {
        let segments: Vec<&str> = path.split('/').collect();
        match segments[..] {
            ["applications" | "webhooks", id, _, ..] if id.parse() != Ok(application) => {
                Self::OtherApplication
            }
            _ => Self::parse(method, &segments).unwrap_or(Self::Unknown),
        }
    }

    fn parse(method: &str, segments: &[&'a str]) -> Option<Self> {
        let id = |text: &str| text.parse::<Id>().ok();
        let commands = |guild| match method {
            "GET" => Some(Self::GetCommands { guild }),
            "PUT" => Some(Self::PutCommands { guild }),
            _ => None,
        };
        Some(match (method, segments) {
            ("GET", ["gateway"]) => Self::Gateway,
            ("GET", ["gateway", "bot"]) => Self::GatewayBot,
            ("GET", ["users", "@me"]) => Self::CurrentUser,
            ("GET", ["users", "@me", "guilds"]) => Self::Guilds,
            ("GET", ["guilds", guild]) => Self::Guild(id(guild)?),
            ("GET", ["guilds", guild, "channels"]) => Self::Channels { guild: id(guild)? },
            ("GET", ["guilds", guild, "roles"]) => Self::Roles { guild: id(guild)? },
            ("POST", ["guilds", guild, "roles"]) => Self::CreateRole { guild: id(guild)? },
            ("GET", ["guilds", guild, "threads", "active"]) => {
                Self::ListThreads { guild: id(guild)? }
            }
            ("GET", ["guilds", guild, "members", user]) => Self::Member {
                guild: id(guild)?,
                user: id(user)?,
            },
            ("PUT" | "DELETE", ["guilds", guild, "members", user, "roles", role]) => {
                Self::SetRole {
                    guild: id(guild)?,
                    user: id(user)?,
                    role: id(role)?,
                    held: method == "PUT",
                }
            }
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
                Self::Application
            }
            ("PATCH", ["applications", "@me"]) => Self::EditApplication,
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            (_, ["applications", _, "commands"]) => commands(None)?,
            (_, ["applications", _, "guilds", guild, "commands"]) => commands(Some(id(guild)?))?,
            ("POST", ["interactions", interaction, token, "callback"]) => Self::Callback {
                interaction: id(interaction)?,
                token,
            },
            ("POST", ["webhooks", _, token]) => Self::FollowUp { token },
            (_, ["webhooks", _, token, "messages", message]) => {
                let message = if *message == "@original" {
                    None
                } else {
                    Some(id(message)?)
                };
                match method {
                    "GET" => Self::GetResponse { token, message },
                    "PATCH" => Self::EditResponse { token, message },
                    "DELETE" => Self::DeleteResponse { token, message },
                    _ => return None,
                }
            }
            (_, ["channels", channel, rest @ ..]) => {
                Self::parse_in_channel(method, id(channel)?, rest)?
            }
            _ => return None,
        })
    }

    fn parse_in_channel(method: &str, channel: Id, segments: &[&str]) -> Option<Self> {
        let id = |text: &str| text.parse::<Id>().ok();
        Some(match (method, segments) {
            ("GET", []) => Self::GetChannel { channel },
            ("PATCH", []) => Self::EditThread { channel },
            ("POST", ["threads"]) => Self::StartThread {
                channel,
                from: None,
            },
            ("POST", ["messages", message, "threads"]) => Self::StartThread {
                channel,
                from: Some(id(message)?),
            },
            ("GET", ["thread-members", user]) => Self::GetThreadMember {
                channel,
                user: id(user)?,
            },
            ("PUT", ["thread-members", user]) => Self::AddThreadMember {
                channel,
                user: id(user)?,
            },
            ("GET", ["messages"]) => Self::ListMessages { channel },
            ("POST", ["messages"]) => Self::PostMessage { channel },
            (_, ["messages", message]) => {
                let message = id(message)?;
                match method {
                    "GET" => Self::GetMessage { channel, message },
                    "PATCH" => Self::EditMessage { channel, message },
                    "DELETE" => Self::DeleteMessage { channel, message },
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    pub fn route(self) -> Route {
        match self {
            Self::Gateway | Self::GatewayBot => Route::Gateway,
            Self::CurrentUser | Self::Application => Route::Identity,
            Self::EditApplication => Route::EditApplication,
            Self::Guilds | Self::Guild(_) => Route::Guilds,
            Self::Channels { .. } => Route::GetChannel,
            Self::Roles { .. } => Route::GetRoles,
            Self::CreateRole { .. } => Route::CreateRole,
            Self::Member { .. } => Route::GetMember,
            Self::SetRole { held: true, .. } => Route::GiveRole,
            Self::SetRole { held: false, .. } => Route::TakeRole,
            Self::GetCommands { .. } => Route::GetCommands,
            Self::PutCommands { .. } => Route::PutCommands,
            Self::Callback { .. } => Route::Callback,
            Self::FollowUp { .. } => Route::FollowUp,
            Self::GetResponse { .. } => Route::GetResponse,
            Self::EditResponse { .. } => Route::EditResponse,
            Self::DeleteResponse { .. } => Route::DeleteResponse,
            Self::GetChannel { .. } => Route::GetChannel,
            Self::StartThread { .. } => Route::StartThread,
            Self::EditThread { .. } => Route::EditThread,
            Self::GetThreadMember { .. } => Route::GetMember,
            Self::AddThreadMember { .. } => Route::AddThreadMember,
            Self::ListThreads { .. } => Route::ListThreads,
            Self::ListMessages { .. } => Route::ListMessages,
            Self::PostMessage { .. } => Route::PostMessage,
            Self::GetMessage { .. } => Route::GetMessage,
            Self::EditMessage { .. } => Route::EditMessage,
            Self::DeleteMessage { .. } => Route::DeleteMessage,
            Self::OpenDm => Route::OpenDm,
            Self::OtherApplication | Self::Unknown => Route::Unknown,
        }
    }

    /// The interaction's token, which stands in for the bot's.
    pub fn token(self) -> Option<&'a str> {
        match self {
            Self::Callback { token, .. }
            | Self::FollowUp { token }
            | Self::GetResponse { token, .. }
            | Self::EditResponse { token, .. }
            | Self::DeleteResponse { token, .. } => Some(token),
            _ => None,
        }
    }

    pub fn channel(self) -> Option<Id> {
        match self {
            Self::GetChannel { channel }
            | Self::StartThread { channel, .. }
            | Self::EditThread { channel }
            | Self::GetThreadMember { channel, .. }
            | Self::AddThreadMember { channel, .. }
            | Self::ListMessages { channel }
            | Self::PostMessage { channel }
            | Self::GetMessage { channel, .. }
            | Self::EditMessage { channel, .. }
            | Self::DeleteMessage { channel, .. } => Some(channel),
            _ => None,
        }
    }
}
