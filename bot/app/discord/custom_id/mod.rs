//! Encodes a control as a `custom_id`, and decodes it.
//!
//! Buttons stay in channels for ever, so every released format must stay readable:
//! add formats, and never change one.

mod analysis;
mod coach;
mod lobby;
mod review;
mod set_game;
mod setting;
mod tournament;

use std::str::FromStr;

use crate::basics::{GameId, Key};
use crate::club::RoleChoice;
use crate::game::{Action, RoundId, Seen};
use crate::view::Control;

const FORMAT: &str = "fg1";

/// Returns an id that does nothing, for a disabled button or a menu, whose options have their own ids.
pub fn inert(row: usize, column: usize) -> String {
    format!("{FORMAT}:inert:{row}:{column}")
}

pub fn encode(control: &Control) -> String {
    format!("{FORMAT}:{}", to_body(control))
}

fn to_body(control: &Control) -> String {
    let at = |game: &GameId, seen: &Seen| format!("{game}:{}:{}", seen.round, seen.move_version);
    match control {
        Control::Act {
            surface,
            game,
            seen,
            action,
        } => format!(
            "{}:{}:{}",
            surface.key(),
            at(game, seen),
            encode_action(action)
        ),
        Control::More { game, seen } => format!("more:{}", at(game, seen)),
        Control::AskToEnd { game, seen, way } => format!("ask-{}:{}", way.key(), at(game, seen)),
        Control::Play { side, level } => format!("play:{}:{}", side.key(), level.key()),
        Control::Rules(rules) => format!("rules:{}", rules.key()),
        Control::OtherRules(rules) => format!("other-rules:{}", rules.key()),
        Control::Leaderboard {
            owner,
            ranking,
            period,
            page,
        } => format!(
            "leaderboard:{owner}:{}:{}:{page}",
            ranking.key(),
            period.key()
        ),
        Control::Lobby(control) => format!("lobby:{}", lobby::encode(*control)),
        Control::Coach(control) => format!("coach:{}", coach::encode(*control)),
        Control::History { player, page } => format!("history:{player}:{page}"),
        Control::ServerGames(page) => format!("server-games:{page}"),
        Control::Analysis(control) => format!("analysis:{}", analysis::encode(control)),
        Control::StartFrom(game) => format!("from:{}", set_game::encode(game)),
        Control::Assist(round, then) => {
            format!("assist:{}:{}:{}", round.game, round.index, to_body(then))
        }
        Control::Tournament(id, control) => {
            format!("tournament:{id}:{}", tournament::encode(*control))
        }
        Control::OpenSetting(it) => format!("setting:{}", setting::encode(*it)),
        Control::Set(it) => format!("set:{}", setting::encode(*it)),
        Control::ShareStats(player) => format!("share-stats:{player}"),
        Control::LastMonth => "last-month".to_owned(),
        Control::ExportData => "export".to_owned(),
        Control::AskToDeleteData => "ask-delete".to_owned(),
        Control::DeleteData => "delete".to_owned(),
        Control::ResetLeaderboard => "reset".to_owned(),
        Control::ChampionRole(RoleChoice::New) => "role:new".to_owned(),
        Control::ChampionRole(RoleChoice::Existing(role)) => format!("role:{role}"),
        Control::OpenLog => "log".to_owned(),
        Control::LogPage(filter, page) => format!("log:{}:{page}", filter.key()),
        Control::Dismiss => "dismiss".to_owned(),
    }
}

pub fn decode(custom_id: &str) -> Option<Control> {
    let parts: Vec<&str> = custom_id.split(':').collect();
    from_body(parts.strip_prefix(&[FORMAT])?)
}

fn from_body(parts: &[&str]) -> Option<Control> {
    let seen = |round: &str, version: &str| {
        Some(Seen {
            round: read(round)?,
            move_version: read(version)?,
        })
    };
    Some(match *parts {
        ["more", game, round, version] => Control::More {
            game: read(game)?,
            seen: seen(round, version)?,
        },
        [ask, game, round, version] if ask.starts_with("ask-") => Control::AskToEnd {
            game: read(game)?,
            seen: seen(round, version)?,
            way: Key::from_key(ask.strip_prefix("ask-")?)?,
        },
        ["play", side, level] => Control::Play {
            side: Key::from_key(side)?,
            level: Key::from_key(level)?,
        },
        ["rules", rules] => Control::Rules(Key::from_key(rules)?),
        ["other-rules", rules] => Control::OtherRules(Key::from_key(rules)?),
        ["leaderboard", owner, ranking, period, page] => Control::Leaderboard {
            owner: read(owner)?,
            ranking: Key::from_key(ranking)?,
            period: Key::from_key(period)?,
            page: read(page)?,
        },
        ["lobby", ref rest @ ..] => Control::Lobby(lobby::decode(rest)?),
        ["coach", ref rest @ ..] => Control::Coach(coach::decode(rest)?),
        ["history", player, page] => Control::History {
            player: read(player)?,
            page: read(page)?,
        },
        ["server-games", page] => Control::ServerGames(read(page)?),
        ["analysis", ref rest @ ..] => Control::Analysis(analysis::decode(rest)?),
        ["from", ref rest @ ..] => Control::StartFrom(set_game::decode(rest)?),
        ["assist", game, index, ref then @ ..] => {
            let (game, index) = (read(game)?, read(index)?);
            Control::Assist(RoundId { game, index }, from_body(then)?.into())
        }
        ["tournament", id, ref rest @ ..] => {
            Control::Tournament(read(id)?, tournament::decode(rest)?)
        }
        ["setting", ref rest @ ..] => Control::OpenSetting(setting::decode(rest)?),
        ["set", ref rest @ ..] => Control::Set(setting::decode(rest)?),
        ["share-stats", player] => Control::ShareStats(read(player)?),
        ["last-month"] => Control::LastMonth,
        ["export"] => Control::ExportData,
        ["ask-delete"] => Control::AskToDeleteData,
        ["delete"] => Control::DeleteData,
        ["reset"] => Control::ResetLeaderboard,
        ["role", "new"] => Control::ChampionRole(RoleChoice::New),
        ["role", role] => Control::ChampionRole(RoleChoice::Existing(read(role)?)),
        ["log"] => Control::OpenLog,
        ["log", filter, page] => Control::LogPage(Key::from_key(filter)?, read(page)?),
        ["dismiss"] => Control::Dismiss,
        [surface, game, round, version, ref action @ ..] => Control::Act {
            surface: Key::from_key(surface)?,
            game: read(game)?,
            seen: seen(round, version)?,
            action: decode_action(action)?,
        },
        _ => return None,
    })
}

fn encode_action(action: &Action) -> String {
    match action {
        Action::AcceptChallenge => "accept".to_owned(),
        Action::DeclineChallenge => "decline".to_owned(),
        Action::CancelChallenge => "cancel".to_owned(),
        Action::Look => "look".to_owned(),
        Action::SetOneTap(true) => "one-tap:on".to_owned(),
        Action::SetOneTap(false) => "one-tap:off".to_owned(),
        Action::Pick(goose) => format!("pick:{goose}"),
        Action::Hop(from, direction) => format!("hop:{from}:{}", direction.key()),
        Action::Type(text) => format!("move:{text}"),
        Action::StopChain => "stop".to_owned(),
        Action::RestartChain => "restart".to_owned(),
        Action::Hint => "hint".to_owned(),
        Action::Undo => "undo".to_owned(),
        Action::OfferDraw => "draw".to_owned(),
        Action::Accept(kind) => format!("accept:{}", kind.key()),
        Action::Decline(kind) => format!("decline:{}", kind.key()),
        Action::Withdraw(kind) => format!("withdraw:{}", kind.key()),
        Action::Resign(extent) => format!("resign:{}", extent.key()),
        Action::Abandon => "abandon".to_owned(),
        Action::PlayAgain => "again".to_owned(),
        Action::NextLevel => "next-level".to_owned(),
        Action::PreviousLevel => "previous-level".to_owned(),
        Action::UndoEnding(round) => format!("undo-loss:{round}"),
    }
}

fn decode_action(parts: &[&str]) -> Option<Action> {
    Some(match *parts {
        ["accept"] => Action::AcceptChallenge,
        ["decline"] => Action::DeclineChallenge,
        ["cancel"] => Action::CancelChallenge,
        ["look"] => Action::Look,
        ["one-tap", "on"] => Action::SetOneTap(true),
        ["one-tap", "off"] => Action::SetOneTap(false),
        ["pick", goose] => Action::Pick(read(goose)?),
        ["hop", from, heading] => Action::Hop(read(from)?, Key::from_key(heading)?),
        ["move", text] => Action::Type(text.to_owned()),
        ["stop"] => Action::StopChain,
        ["restart"] => Action::RestartChain,
        ["hint"] => Action::Hint,
        ["undo"] => Action::Undo,
        ["draw"] => Action::OfferDraw,
        ["accept", kind] => Action::Accept(Key::from_key(kind)?),
        ["decline", kind] => Action::Decline(Key::from_key(kind)?),
        ["withdraw", kind] => Action::Withdraw(Key::from_key(kind)?),
        ["resign", extent] => Action::Resign(Key::from_key(extent)?),
        ["abandon"] => Action::Abandon,
        ["again"] => Action::PlayAgain,
        ["next-level"] => Action::NextLevel,
        ["previous-level"] => Action::PreviousLevel,
        ["undo-loss", round] => Action::UndoEnding(read(round)?),
        _ => return None,
    })
}

fn read<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
