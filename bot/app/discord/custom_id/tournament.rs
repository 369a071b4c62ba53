//! The forms of a tournament's buttons.

use crate::view::tournament::TournamentControl::{self, *};

pub fn encode(control: TournamentControl) -> String {
    match control {
        Join => "join".to_owned(),
        AskToLeave => "ask-leave".to_owned(),
        Leave => "leave".to_owned(),
        Start => "start".to_owned(),
        StartThis => "start-this".to_owned(),
        Cancel => "cancel".to_owned(),
        Remove(user) => format!("remove:{user}"),
        Show => "show".to_owned(),
        Page(page) => format!("page:{page}"),
    }
}

pub fn decode(parts: &[&str]) -> Option<TournamentControl> {
    Some(match *parts {
        ["join"] => Join,
        ["ask-leave"] => AskToLeave,
        ["leave"] => Leave,
        ["start"] => Start,
        ["start-this"] => StartThis,
        ["cancel"] => Cancel,
        ["remove", user] => Remove(user.parse().ok()?),
        ["show"] => Show,
        ["page", page] => Page(page.parse().ok()?),
        _ => return None,
    })
}
