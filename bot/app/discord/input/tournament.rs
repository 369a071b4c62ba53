//! `/foxgeese tournament`, decoded.

use super::options::{Decoded, Options};
use crate::basics::TournamentId;
use crate::discord::client::{Audience, Expected};
use crate::play::TournamentProposal;
use crate::tournament::{ARENA_MINUTES, MAX_ENTRANTS, TOURNAMENT_PACES, TournamentAction};
use crate::view::command_names::{Opt, TournamentCommand};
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
        let named = options.raw_text(Opt::Tournament).map(str::to_owned);
        let action = match options.subcommand()? {
            TournamentCommand::Create => return proposal(options).map(Self::Create),
            TournamentCommand::List => return Ok(Self::List),
            TournamentCommand::Show => return Ok(Self::Command(named, None)),
            TournamentCommand::Leave => TournamentAction::Leave,
            TournamentCommand::Start => TournamentAction::Start,
            TournamentCommand::Cancel => TournamentAction::Cancel,
            TournamentCommand::Remove => {
                let player = options.id(Opt::Player)?.ok_or(Opt::Player.bad())?;
                TournamentAction::Remove(player)
            }
        };
        Ok(Self::Command(named, Some(action)))
    }

    pub(super) fn expected(&self) -> Expected {
        use TournamentControl::*;
        match self {
            Self::Create(_) => Expected::Reply(Audience::Public),
            Self::List
            | Self::Command(..)
            | Self::Click(_, Join | Pause | ComeBack | Leave | Start | Show) => {
                Expected::Reply(Audience::Private)
            }
            Self::Click(_, Choose(_) | Confirm(_) | Page(_)) => Expected::Update,
        }
    }
}

fn proposal(options: &Options<'_>) -> Decoded<TournamentProposal> {
    let pace = options.choice(Opt::Pace)?.unwrap_or(TOURNAMENT_PACES[0]);
    if !TOURNAMENT_PACES.contains(&pace) {
        return Err(Opt::Pace.bad());
    }
    Ok(TournamentProposal {
        name: options
            .raw_text(Opt::Name)
            .ok_or(Opt::Name.bad())?
            .to_owned(),
        format: options.choice(Opt::Format)?.ok_or(Opt::Format.bad())?,
        rules: options.choice(Opt::Rules)?,
        pace,
        rated: options.flag(Opt::Rated).unwrap_or(true),
        size: options
            .number(Opt::Size, 2..=MAX_ENTRANTS as u8)?
            .map(usize::from),
        minutes: options.number(Opt::Minutes, ARENA_MINUTES)?,
        starts: options.raw_text(Opt::Starts).map(str::to_owned),
        repeat: options.choice(Opt::Repeat)?,
    })
}
