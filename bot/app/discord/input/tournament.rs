//! `/foxgeese tournament`, decoded.

use super::options::{Decoded, Options};
use crate::basics::TournamentId;
use crate::discord::client::{Audience, Expected};
use crate::game::Refusal::{self, BadOption};
use crate::play::TournamentProposal;
use crate::tournament::{MAX_ENTRANTS, TOURNAMENT_PACES, TournamentAction};
use crate::view::tournament::TournamentControl;

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentRequest {
    Create(TournamentProposal),
    List,
    /// A command about one tournament, with its number or name if one was given. `show` has no action.
    Command(Option<String>, Option<TournamentAction>),
    Click(TournamentId, TournamentControl),
}

impl TournamentRequest {
    pub(super) fn read(options: &Options<'_>) -> Decoded<Self> {
        let named = options.whole_text("tournament").map(str::to_owned);
        let action = match options.subcommand {
            "create" => return proposal(options).map(Self::Create),
            "list" => return Ok(Self::List),
            "show" => return Ok(Self::Command(named, None)),
            "leave" => TournamentAction::Leave,
            "start" => TournamentAction::Start,
            "cancel" => TournamentAction::Cancel,
            "remove" => {
                let player = options.id("player")?.ok_or(BadOption("player"))?;
                TournamentAction::Remove(player)
            }
            _ => return Err(Refusal::UnknownCommand),
        };
        Ok(Self::Command(named, Some(action)))
    }

    pub(super) fn expected(&self) -> Expected {
        use TournamentControl::*;
        match self {
            Self::Create(_) => Expected::Reply(Audience::Public),
            Self::List | Self::Command(..) | Self::Click(_, Join | Leave | Start | Show) => {
                Expected::Reply(Audience::Private)
            }
            Self::Click(_, Choose(_) | Confirm(_) | Page(_)) => Expected::Update,
        }
    }
}

fn proposal(options: &Options<'_>) -> Decoded<TournamentProposal> {
    let pace = options.choice("pace")?.unwrap_or(TOURNAMENT_PACES[0]);
    if !TOURNAMENT_PACES.contains(&pace) {
        return Err(BadOption("pace"));
    }
    Ok(TournamentProposal {
        name: options
            .whole_text("name")
            .ok_or(BadOption("name"))?
            .to_owned(),
        format: options.choice("format")?.ok_or(BadOption("format"))?,
        rule_set: options.choice("rules")?,
        pace,
        rated: options.flag("rated").unwrap_or(true),
        size: options
            .number("size", 2..=MAX_ENTRANTS as u8)?
            .map(usize::from),
        starts: options.whole_text("starts").map(str::to_owned),
    })
}
