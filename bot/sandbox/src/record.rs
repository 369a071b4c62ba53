//! What the bot asked for, and what it did wrong.

use std::collections::VecDeque;
use std::fmt;
use std::time::Instant;

use crate::Id;

const REQUESTS_KEPT: usize = 10_000;
const VIOLATIONS_KEPT: usize = 1_000;

/// A kind of REST request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// `GET /gateway` and `GET /gateway/bot`.
    Gateway,
    /// Reading the bot's own user or application.
    Identity,
    /// `PATCH /applications/@me`.
    EditApplication,
    /// Reading a server, or the list of the bot's servers.
    Guilds,
    /// Reading a server's roles.
    GetRoles,
    /// Reading one member of a server or a thread.
    GetMember,
    CreateRole,
    GiveRole,
    TakeRole,
    GetCommands,
    PutCommands,
    /// The first answer to an interaction.
    Callback,
    /// Reading `@original` or a follow-up.
    GetResponse,
    /// Editing `@original` or a follow-up.
    EditResponse,
    /// Deleting `@original` or a follow-up.
    DeleteResponse,
    /// A further message through an interaction's token.
    FollowUp,
    /// Reading a channel or a thread.
    GetChannel,
    /// Starting a thread, from a message or without one.
    StartThread,
    /// Renaming a thread, archiving it or opening it again.
    EditThread,
    AddThreadMember,
    /// Listing a server's active threads.
    ListThreads,
    /// Listing a channel's messages.
    ListMessages,
    /// Reading a message by the channel route.
    GetMessage,
    /// Posting by the channel route, DMs included.
    PostMessage,
    /// Editing by the channel route.
    EditMessage,
    /// Deleting by the channel route.
    DeleteMessage,
    /// `POST /users/@me/channels`.
    OpenDm,
    /// Anything that the sandbox does not serve.
    Unknown,
}

/// A request of the bot's, and its answer.
#[derive(Clone, Debug)]
pub struct Request {
    pub route: Route,
    /// The channel in the path of a channel route.
    pub channel: Option<Id>,
    /// The HTTP status, or `None` if a fault withheld the answer.
    pub status: Option<u16>,
    /// Discord's error code, if the request was refused.
    pub code: Option<u32>,
    pub at: Instant,
}

/// Something that the bot did and could have known to be wrong, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(pub String);

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The latest requests and the earliest violations, which tend to explain the later ones.
#[derive(Default)]
pub(crate) struct Record {
    pub requests: VecDeque<Request>,
    pub violations: Vec<Violation>,
}

impl Record {
    pub fn request(&mut self, request: Request) {
        if self.requests.len() == REQUESTS_KEPT {
            self.requests.pop_front();
        }
        self.requests.push_back(request);
    }

    pub fn violation(&mut self, what: String) {
        tracing::warn!("the bot broke a rule of Discord's: {what}");
        if self.violations.len() < VIOLATIONS_KEPT {
            self.violations.push(Violation(what));
        }
    }
}
