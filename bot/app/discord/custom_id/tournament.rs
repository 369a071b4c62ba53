//! The `custom_id` formats of a tournament's buttons.

use crate::tournament::TournamentAction;
use crate::view::tournament::TournamentControl::{self, *};

pub fn encode(control: TournamentControl) -> String {
    match control {
        Join => "join".to_owned(),
        Pause => "pause".to_owned(),
        ComeBack => "come-back".to_owned(),
        Leave => "ask-leave".to_owned(),
        Start => "start".to_owned(),
        Choose(action) => format!("choose:{}", encode_action(action)),
        Confirm(action) => encode_action(action),
        Show => "show".to_owned(),
        Page(page) => format!("page:{page}"),
    }
}

pub fn decode(parts: &[&str]) -> Option<TournamentControl> {
    Some(match *parts {
        ["join"] => Join,
        ["pause"] => Pause,
        ["come-back"] => ComeBack,
        ["ask-leave"] => Leave,
        ["start"] => Start,
        ["choose", ref action @ ..] => Choose(decode_action(action)?),
        ["show"] => Show,
        ["page", page] => Page(page.parse().ok()?),
        _ => Confirm(decode_action(parts)?),
    })
}

fn encode_action(action: TournamentAction) -> String {
    match action {
        TournamentAction::Leave => "leave".to_owned(),
        TournamentAction::Start => "start-this".to_owned(),
        TournamentAction::Cancel => "cancel".to_owned(),
        TournamentAction::CancelSeries => "cancel-all".to_owned(),
        TournamentAction::Remove(user) => format!("remove:{user}"),
    }
}

fn decode_action(parts: &[&str]) -> Option<TournamentAction> {
    Some(match *parts {
        ["leave"] => TournamentAction::Leave,
        ["start-this"] => TournamentAction::Start,
        ["cancel"] => TournamentAction::Cancel,
        ["cancel-all"] => TournamentAction::CancelSeries,
        ["remove", user] => TournamentAction::Remove(user.parse().ok()?),
        _ => return None,
    })
}
