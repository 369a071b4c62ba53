//! The `custom_id` formats of the analysis board's buttons.

use super::{decode_action, encode_action, read};
use crate::basics::Key;
use crate::coach::{SeenAnalysis, Step};
use crate::game::RoundId;
use crate::view::coach::AnalysisControl;

pub fn encode(control: &AnalysisControl) -> String {
    let at = |seen: &SeenAnalysis| format!("{}:{}", seen.id, seen.version);
    match control {
        AnalysisControl::Open(id, plies) => format!("open:{}:{}:{plies}", id.game, id.index),
        AnalysisControl::Step(seen, step) => format!("{}:{}", at(seen), encode_step(step)),
        AnalysisControl::PlayOn(seen, side, level) => {
            format!("{}:play-on:{}:{}", at(seen), side.key(), level.key())
        }
    }
}

pub fn decode(parts: &[&str]) -> Option<AnalysisControl> {
    let seen = |id: &str, version: &str| {
        Some(SeenAnalysis {
            id: read(id)?,
            version: read(version)?,
        })
    };
    Some(match *parts {
        ["open", game, index, plies] => {
            let (game, index) = (read(game)?, read(index)?);
            AnalysisControl::Open(RoundId { game, index }, read(plies)?)
        }
        [id, version, "play-on", side, level] => {
            let (side, level) = (Key::from_key(side)?, Key::from_key(level)?);
            AnalysisControl::PlayOn(seen(id, version)?, side, level)
        }
        [id, version, ref step @ ..] => {
            AnalysisControl::Step(seen(id, version)?, decode_step(step)?)
        }
        _ => return None,
    })
}

fn encode_step(step: &Step) -> String {
    match step {
        Step::Act(action) => encode_action(action),
        Step::Play(whole) => format!("best:{whole}"),
        Step::GoTo(plies) => format!("go:{plies}"),
        Step::BackToRecord => "record".to_owned(),
        Step::More(level) => format!("more:{}", level.key()),
    }
}

fn decode_step(parts: &[&str]) -> Option<Step> {
    Some(match *parts {
        ["best", whole] => Step::Play(read(whole)?),
        ["go", plies] => Step::GoTo(read(plies)?),
        ["record"] => Step::BackToRecord,
        ["more", level] => Step::More(Key::from_key(level)?),
        _ => Step::Act(decode_action(parts)?),
    })
}
