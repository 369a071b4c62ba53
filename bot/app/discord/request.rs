//! An interaction, decoded into what it asks for.

use foxgeese_engine::RuleSet;

use super::coach::CoachRequest;
use super::custom_id;
use super::interaction::Interaction;
use super::options::Options;
use super::responder::{Audience, Expected};
use crate::game::{Action, Board, Extent, GameId, Mode, Period, Refusal, SettingsChange};
use crate::play::{Person, Proposal};
use crate::view::Control;
use crate::view::coach::CoachControl;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Start(Proposal),
    Act(Option<GameId>, Action),
    Games,
    Leaderboard(Option<Board>, Period),
    Stats(Option<Person>),
    Settings(SettingsChange),
    Rules(Option<RuleSet>),
    Help,
    Privacy,
    Admin(AdminRequest),
    Coach(CoachRequest),
    Click(Control),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AdminRequest {
    Settings(Option<RuleSet>),
    End(GameId),
    Void(GameId),
    Reset,
    Check,
}

pub type Decoded<T> = Result<T, Refusal>;

impl Request {
    pub fn from_command(interaction: &Interaction) -> Decoded<Self> {
        let options = Options::of(interaction)?;
        if interaction.data.name.as_deref() == Some("foxgeese-admin") {
            return options.admin_request().map(Self::Admin);
        }
        let act = |action: Action| Ok(Self::Act(options.game()?, action));
        match options.subcommand {
            "play" => options.start(
                Mode::Solo(options.word("level")?.ok_or(Refusal::BadOption("level"))?),
                None,
            ),
            "challenge" => {
                let opponent = options
                    .person("opponent")
                    .ok_or(Refusal::BadOption("opponent"))?;
                options.start(options.versus()?, Some(opponent))
            }
            "open" => options.start(options.versus()?, None),
            "hotseat" => options.start(Mode::Hotseat, None),
            "move" => act(Action::Type(
                options
                    .text("move")
                    .ok_or(Refusal::BadOption("move"))?
                    .to_owned(),
            )),
            "resume" => act(Action::Look),
            "undo" => act(Action::Undo),
            "draw" => act(Action::OfferDraw),
            "resign" => act(Action::Resign(Extent::Round)),
            "hint" => act(Action::Hint),
            "review" => Ok(Self::Coach(CoachRequest::Review(options.round()?))),
            "replay" => Ok(Self::Coach(CoachRequest::Replay(options.round()?))),
            "tutorial" => Ok(Self::Coach(CoachRequest::Control(CoachControl::Tutorial))),
            "puzzle" => Ok(Self::Coach(CoachRequest::Control(
                CoachControl::DailyPuzzle,
            ))),
            "games" => Ok(Self::Games),
            "leaderboard" => Ok(Self::Leaderboard(
                options.word("board")?,
                options.word("period")?.unwrap_or_default(),
            )),
            "stats" => Ok(Self::Stats(options.person("player"))),
            "settings" => Ok(Self::Settings(SettingsChange {
                colour: options.word("colour")?,
                rule_set: options.word("rules")?,
                text_board: options.flag("text-board"),
                notify: options.word("notify")?,
                challenges: options.flag("challenges"),
            })),
            "rules" => Ok(Self::Rules(options.word("rules")?)),
            "help" => Ok(Self::Help),
            "privacy" => Ok(Self::Privacy),
            _ => Err(Refusal::UnknownCommand),
        }
    }

    pub fn from_click(interaction: &Interaction) -> Decoded<Self> {
        let data = &interaction.data;
        let id = data
            .values
            .iter()
            .flatten()
            .next()
            .or(data.custom_id.as_ref());
        id.and_then(|id| custom_id::decode(id))
            .map(Self::Click)
            .ok_or(Refusal::UnknownButton)
    }

    pub fn acts_on_game(&self) -> bool {
        matches!(self, Self::Click(Control::Act { .. }))
    }

    pub fn expected(&self) -> Expected {
        match self {
            Self::Coach(request) => request.expected(),
            Self::Click(Control::Coach(control)) => CoachRequest::Control(*control).expected(),
            Self::Act(_, Action::Hint)
            | Self::Click(Control::Act {
                action: Action::Hint,
                ..
            }) => Expected::Reply(Audience::Private),
            Self::Start(_) | Self::Act(..) | Self::Leaderboard(..) => {
                Expected::Reply(Audience::Public)
            }
            Self::Click(Control::Play { .. } | Control::ShareStats(_)) => {
                Expected::Reply(Audience::Public)
            }
            Self::Click(Control::Rules(_) | Control::ExportData) => {
                Expected::Reply(Audience::Private)
            }
            Self::Click(_) => Expected::Update,
            _ => Expected::Reply(Audience::Private),
        }
    }
}
