//! What a manager is told of the champion's role.

use crate::basics::RoleId;
use crate::club::Obstacle;
use crate::language::{Language, t};
use crate::view::Message;
use crate::view::markup::role_mention;
use crate::view::permissions::Permission;
use crate::view::server::Finding;

/// `obstacle` is why it would not be given now.
pub fn role_finding(language: Language, role: RoleId, obstacle: Option<Obstacle>) -> Finding {
    let role = role_mention(role);
    match obstacle {
        None => Finding::fine(t!(language, server_role_works, role)),
        Some(Obstacle::BotCannotManageRoles) => {
            let text = t!(language, server_role_lacks, role);
            Finding::lacking(language, &text, vec![Permission::ManageRoles])
        }
        Some(obstacle) => {
            let why = t!(language, server_role_obstacle, obstacle, role);
            Finding::problem(format!("{why} {}", t!(language, server_role_title_stays)))
        }
    }
}

pub fn role_untried(language: Language) -> Finding {
    Finding::problem(t!(language, server_role_untried))
}

/// With no `obstacle`, Discord did not say whether there is one.
pub fn role_refused(language: Language, role: RoleId, obstacle: Option<Obstacle>) -> Message {
    let why = match obstacle {
        Some(obstacle) => t!(
            language,
            server_role_obstacle,
            obstacle,
            role = role_mention(role)
        ),
        None => t!(language, server_role_untried),
    };
    Message::plain(format!("{} {why}", t!(language, server_role_refused)))
}
