//! Reading a slash command's options.

use std::str::FromStr;

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue, CommandInteraction};

use super::request::{AdminRequest, Decoded, Request};
use crate::game::{GameId, MAX_ROUNDS, Mode, NamedRound, Refusal, UserId};
use crate::play::{Account, Person, Proposal};
use crate::view::choices::REMARK;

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
        Ok(self.round()?.map(|round| round.game))
    }

    /// `7`, `game 7` or `#7`; and `7.2` for its second round.
    pub fn round(&self) -> Decoded<Option<NamedRound>> {
        let named = |text: &str| {
            let numbers = text.trim_start_matches(|c: char| !c.is_ascii_digit());
            let (game, index) = match numbers.split_once('.') {
                Some((game, round)) => (game, Some(round.parse::<usize>().ok()?.checked_sub(1)?)),
                None => (numbers, None),
            };
            Some(NamedRound {
                game: game.parse().ok()?,
                index,
            })
        };
        self.text("game")
            .map(|text| named(text).ok_or(Refusal::BadOption("game")))
            .transpose()
    }

    fn value(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.given
            .iter()
            .find(|option| option.name == name)
            .map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str().map(without_remark)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn word<T: FromStr>(&self, name: &'static str) -> Decoded<Option<T>> {
        self.text(name)
            .map(|text| text.parse().map_err(|_| Refusal::BadOption(name)))
            .transpose()
    }

    pub fn person(&self, name: &str) -> Option<Person> {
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

    pub fn versus(&self) -> Decoded<Mode> {
        Ok(Mode::Versus {
            pace: self.word("pace")?.unwrap_or_default(),
            rated: self.flag("rated").unwrap_or(true),
        })
    }

    pub fn start(&self, mode: Mode, invited: Option<Person>) -> Decoded<Request> {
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

    pub fn admin_request(&self) -> Decoded<AdminRequest> {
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
