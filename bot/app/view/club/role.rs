//! What a manager is told of the champion's role.

use crate::basics::RoleId;
use crate::club::{Obstacle, RoleChoice};
use crate::language::{Language, t};
use crate::view::markup::role_mention;
use crate::view::permissions::Permission;
use crate::view::server::Finding;
use crate::view::{Button, Card, Control, Message, Style};

/// `obstacle` is why the role could not be given now.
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

pub fn role_unchecked(language: Language) -> Finding {
    Finding::problem(t!(language, server_role_untried))
}

pub fn role_name(language: Language) -> String {
    t!(language, champion_role_name)
}

/// Adds the question about a role that the bot could not check in full, if there is one.
pub fn with_role_question(
    language: Language,
    mut message: Message,
    role: Option<RoleId>,
) -> Message {
    let Some(role) = role else {
        return message;
    };
    let question = t!(language, server_role_question, role = role_mention(role));
    message.cards.push(Card::new("", question));
    let choice = Control::ChampionRole(RoleChoice::Existing(role));
    let use_it = Button::new(t!(language, button_use_role), choice);
    message.with_buttons([make_button(language), use_it])
}

/// `obstacle` is `None` if Discord did not say whether there is one.
pub fn role_refused(language: Language, role: RoleId, obstacle: Option<Obstacle>) -> Message {
    let new_role_helps = obstacle.is_some_and(|it| it != Obstacle::CallerCannotManageRoles);
    refusal(language, role_mention(role), obstacle)
        .with_buttons(new_role_helps.then(|| make_button(language)))
}

pub fn role_not_made(language: Language, obstacle: Option<Obstacle>) -> Message {
    refusal(language, role_name(language), obstacle).with_buttons([make_button(language)])
}

/// `link` grants Manage Roles.
pub fn role_needs_permission(language: Language, link: String) -> Message {
    let grant = Button::link(t!(language, button_grant), link);
    Message::plain(t!(language, server_role_cannot_make))
        .with_buttons([grant, make_button(language)])
}

fn refusal(language: Language, role: String, obstacle: Option<Obstacle>) -> Message {
    let why = match obstacle {
        Some(obstacle) => t!(language, server_role_obstacle, obstacle, role),
        None => t!(language, server_role_untried),
    };
    Message::plain(format!("{} {why}", t!(language, server_role_refused)))
}

fn make_button(language: Language) -> Button {
    let control = Control::ChampionRole(RoleChoice::New);
    Button::new(t!(language, button_make_role), control).style(Style::Green)
}
