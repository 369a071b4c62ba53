//! What can go wrong: for the app, for a user, and for the bot.

use std::collections::HashSet;
use std::hash::Hash;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::{Value, json};

/// Why a sandbox did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on port {port}: {cause}")]
    Listen { port: u16, cause: io::Error },
    #[error("cannot use the transcript in {}: {cause}", path.display())]
    Transcript { path: PathBuf, cause: io::Error },
    #[error("the name {0:?} is used twice")]
    DuplicateName(String),
    #[error("a thread's parent, {0:?}, is not a channel of its server")]
    UnknownParent(String),
}

/// Why Discord's own app would not have sent a command or a click. The bot hears nothing of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotSent(pub(crate) String);

/// An HTTP status with one of Discord's error codes and its wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub status: u16,
    pub number: u32,
    message: &'static str,
}

impl Code {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = Self::new(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_ROLE: Self = Self::new(404, 10011, "Unknown Role");
    pub const UNKNOWN_USER: Self = Self::new(404, 10013, "Unknown User");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const NOT_IN_FORUM: Self = Self::new(400, 40058, "Cannot send a message in a forum");
    pub const ACKNOWLEDGED: Self = Self::new(400, 40060, "Interaction already acknowledged");
    pub const TOO_MANY_FOLLOW_UPS: Self = Self::new(400, 40094, "Too many follow-up messages");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_IN_DM: Self = Self::new(403, 50003, "Cannot execute action on a DM channel");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const CANNOT_DM: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const WRONG_CHANNEL_TYPE: Self =
        Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const INVALID_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const INVALID_RECIPIENT: Self = Self::new(400, 50033, "Invalid Recipient(s)");
    pub const INVALID_BODY: Self = Self::new(400, 50035, "Invalid Form Body");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const ENTRY_POINT_REMOVED: Self = Self::new(
        400,
        50240,
        "A bulk update must keep the Entry Point command",
    );
    pub const THREAD_EXISTS: Self = Self::new(400, 160_004, "This message already has a thread");
    pub const THREAD_LOCKED: Self = Self::new(403, 160_005, "Thread is locked");
    pub const TOO_MANY_THREADS: Self = Self::new(400, 160_006, "Too many active threads");
    pub const UPLOADS_LIMITED: Self = Self::new(403, 400_001, "Uploads are limited in this guild");

    const fn new(status: u16, number: u32, message: &'static str) -> Self {
        Self {
            status,
            number,
            message,
        }
    }

    /// This error, for something that the bot should have known better than to send.
    pub fn violation(self, what: impl Into<String>) -> ApiError {
        ApiError {
            code: self,
            violation: Some(what.into()),
        }
    }
}

/// A refused request.
#[derive(Debug)]
pub(crate) struct ApiError {
    pub code: Code,
    pub violation: Option<String>,
}

pub(crate) type ApiResult<T = ()> = Result<T, ApiError>;

impl ApiError {
    pub fn body(&self) -> Value {
        let mut body = json!({ "code": self.code.number, "message": self.code.message });
        if let (Code::INVALID_BODY, Some(problem)) = (self.code, &self.violation) {
            body["errors"] = json!({ "_errors": [{ "code": "INVALID", "message": problem }] });
        }
        body
    }
}

impl From<Code> for ApiError {
    fn from(code: Code) -> Self {
        Self {
            code,
            violation: None,
        }
    }
}

impl From<serde_json::Error> for ApiError {
    fn from(error: serde_json::Error) -> Self {
        Code::INVALID_BODY.violation(error.to_string())
    }
}

/// Refuses a body that breaks `rule`.
pub(crate) fn require(kept: bool, rule: impl std::fmt::Display) -> ApiResult {
    if kept {
        Ok(())
    } else {
        Err(Code::INVALID_BODY.violation(rule.to_string()))
    }
}

pub(crate) fn require_count(what: &str, count: usize, allowed: RangeInclusive<usize>) -> ApiResult {
    let (least, most) = (allowed.start(), allowed.end());
    require(
        allowed.contains(&count),
        format_args!("{count} {what}; {least} to {most} are allowed"),
    )
}

pub(crate) fn require_length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> ApiResult {
    let length = if text.trim().is_empty() {
        0
    } else {
        text.chars().count()
    };
    let (least, most) = (allowed.start(), allowed.end());
    require(
        allowed.contains(&length),
        format_args!("{what} has {length} characters; {least} to {most} are allowed: {text:.60}"),
    )
}

pub(crate) fn require_unique<T>(what: &str, items: impl IntoIterator<Item = T>) -> ApiResult
where
    T: Copy + Eq + Hash + std::fmt::Debug,
{
    let mut seen = HashSet::new();
    items.into_iter().try_for_each(|item| {
        require(
            seen.insert(item),
            format_args!("{what} {item:?} is used twice"),
        )
    })
}
