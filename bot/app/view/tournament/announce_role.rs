//! What a manager is told of the `announce-role`.

use crate::basics::RoleId;
use crate::language::{Language, t};
use crate::view::markup::role_mention;
use crate::view::server::Finding;

/// What a ping of the role would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RolePing {
    Notifies,
    /// The role is not mentionable, and the bot lacks Mention Everyone.
    Silent,
    Deleted,
}

/// `ping` is `None` if Discord did not say.
pub fn finding(language: Language, role: RoleId, ping: Option<RolePing>) -> Finding {
    let role = role_mention(role);
    match ping {
        Some(RolePing::Notifies) => Finding::fine(t!(language, server_announce_works, role)),
        Some(RolePing::Silent) => Finding::problem(t!(language, server_announce_silent, role)),
        Some(RolePing::Deleted) => Finding::problem(t!(language, server_announce_deleted)),
        None => Finding::problem(t!(language, server_role_untried)),
    }
}
