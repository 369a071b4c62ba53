//! An interaction, decoded into what it asks for.

use std::str::FromStr;

use foxgeese_engine::RuleSet;
use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind,
};

use super::custom_id;
use super::responder::{Audience, Expected};
use crate::game::{
    Action, Board, Extent, GameId, MAX_ROUNDS, Mode, Period, Refusal, SettingsChange, UserId,
};
use crate::play::{Account, Person, Proposal};
use crate::view::Control;
use crate::view::choices::REMARK;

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

type Decoded<T> = Result<T, Refusal>;

impl Request {
    pub fn from_command(interaction: &CommandInteraction) -> Decoded<Self> {
        let options = Options::of(interaction)?;
        if interaction.data.name == "foxgeese-admin" {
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

    pub fn from_click(interaction: &ComponentInteraction) -> Decoded<Self> {
        let id = match &interaction.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first(),
            _ => Some(&interaction.data.custom_id),
        };
        id.and_then(|id| custom_id::decode(id))
            .map(Self::Click)
            .ok_or(Refusal::UnknownButton)
    }

    pub fn expected(&self) -> Expected {
        match self {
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

/// The options of a subcommand. Discord checks them, but an outdated client can send anything.
pub struct Options<'a> {
    pub subcommand: &'a str,
    given: &'a [CommandDataOption],
    data: &'a CommandData,
    /// A bot's account has its application's id.
    this_bot: u64,
}

impl<'a> Options<'a> {
    pub fn of(interaction: &'a CommandInteraction) -> Decoded<Self> {
        let data = &interaction.data;
        match data.options.first() {
            Some(CommandDataOption {
                name,
                value: CommandDataOptionValue::SubCommand(given),
                ..
            }) => Ok(Self {
                subcommand: name,
                given,
                data,
                this_bot: interaction.application_id.get(),
            }),
            _ => Err(Refusal::UnknownCommand),
        }
    }

    /// The name of the option being typed, and its text so far.
    pub fn focused(&self) -> Option<(&'a str, &'a str)> {
        self.given.iter().find_map(|option| match &option.value {
            CommandDataOptionValue::Autocomplete { value, .. } => {
                Some((option.name.as_str(), without_remark(value)))
            }
            _ => None,
        })
    }

    pub fn game(&self) -> Decoded<Option<GameId>> {
        let number = |text: &str| {
            text.trim_start_matches(|c: char| !c.is_ascii_digit())
                .parse()
        };
        self.text("game")
            .map(|text| number(text).map_err(|_| Refusal::BadOption("game")))
            .transpose()
    }

    fn value(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.given
            .iter()
            .find(|option| option.name == name)
            .map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str().map(without_remark)
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    fn word<T: FromStr>(&self, name: &'static str) -> Decoded<Option<T>> {
        self.text(name)
            .map(|text| text.parse().map_err(|_| Refusal::BadOption(name)))
            .transpose()
    }

    fn person(&self, name: &str) -> Option<Person> {
        let id = self.value(name)?.as_user_id()?;
        let user = self.data.resolved.users.get(&id)?;
        let nickname = self
            .data
            .resolved
            .members
            .get(&id)
            .and_then(|member| member.nick.as_deref());
        let account = match user.bot {
            true if id.get() == self.this_bot => Account::ThisBot,
            true => Account::Bot,
            false => Account::Human,
        };
        Some(Person {
            user: UserId(id.into()),
            name: nickname.unwrap_or(user.display_name()).to_owned(),
            account,
        })
    }

    fn versus(&self) -> Decoded<Mode> {
        Ok(Mode::Versus {
            pace: self.word("pace")?.unwrap_or_default(),
            rated: self.flag("rated").unwrap_or(true),
        })
    }

    fn start(&self, mode: Mode, invited: Option<Person>) -> Decoded<Request> {
        let rounds = self
            .value("rounds")
            .and_then(CommandDataOptionValue::as_i64)
            .unwrap_or(1);
        let rounds = u8::try_from(rounds)
            .ok()
            .filter(|rounds| (1..=MAX_ROUNDS).contains(rounds));
        Ok(Request::Start(Proposal {
            mode,
            invited,
            side: self.word("side")?.unwrap_or_default(),
            rule_set: self.word("rules")?,
            rounds: rounds.ok_or(Refusal::BadOption("rounds"))?,
        }))
    }

    fn admin_request(&self) -> Decoded<AdminRequest> {
        let game = || self.game()?.ok_or(Refusal::BadOption("game"));
        match self.subcommand {
            "settings" => self.word("rules").map(AdminRequest::Settings),
            "end" => game().map(AdminRequest::End),
            "void" => game().map(AdminRequest::Void),
            "reset" => Ok(AdminRequest::Reset),
            "check" => Ok(AdminRequest::Check),
            _ => Err(Refusal::UnknownCommand),
        }
    }
}

fn without_remark(text: &str) -> &str {
    text.split_once(REMARK)
        .map_or(text, |(value, _)| value)
        .trim()
}
