//! Reading a slash command's options.

use std::ops::RangeInclusive;
use std::str::FromStr;

use foxgeese_engine::{Move, Point, fold};
use serde_json::Value;
use serenity::all::ChannelType;

use super::interaction::{CommandOption, Interaction};
use crate::basics::{ChannelId, GameId, Key};
use crate::coach::{AnalysisSource, NamedRound};
use crate::game::{MAX_ROUNDS, Mode, Refusal};
use crate::language::{Language, t};
use crate::play::Person;
use crate::view::choices::REMARK;
use crate::view::command_names::Opt;

pub type Decoded<T> = Result<T, Refusal>;

/// The options of a subcommand. Discord checks them, but an outdated client can send anything.
pub struct Options<'a> {
    subcommand: &'a str,
    given: &'a [CommandOption],
    interaction: &'a Interaction,
}

impl<'a> Options<'a> {
    pub fn of(interaction: &'a Interaction) -> Decoded<Self> {
        let data = &interaction.data;
        let first = data.options.iter().flatten().next();
        let subcommand = first.ok_or(Refusal::UnknownCommand)?;
        Ok(Self {
            subcommand: &subcommand.name,
            given: subcommand.options.as_deref().unwrap_or_default(),
            interaction,
        })
    }

    pub fn subcommand<T: FromStr>(&self) -> Decoded<T> {
        self.subcommand.parse().map_err(|_| Refusal::UnknownCommand)
    }

    /// Returns the options of the subcommand inside a subcommand group.
    pub fn within_group(&self) -> Decoded<Self> {
        let subcommand = self.given.first().ok_or(Refusal::UnknownCommand)?;
        Ok(Self {
            subcommand: &subcommand.name,
            given: subcommand.options.as_deref().unwrap_or_default(),
            ..*self
        })
    }

    /// Returns the text as typed. Unlike `text`, it keeps what looks like a suggestion's remark.
    pub fn raw_text(&self, name: Opt) -> Option<&'a str> {
        self.value(name)?.as_str()
    }

    /// The name of the option being typed, and its text so far.
    pub fn focused(&self) -> Option<(&'a str, &'a str)> {
        let option = self.given.iter().find(|it| it.focused == Some(true))?;
        Some((&option.name, without_remark(option.value.as_str()?)))
    }

    pub fn game(&self) -> Decoded<Option<GameId>> {
        match self.round()? {
            Some(NamedRound { index: Some(_), .. }) => Err(Refusal::RoundForGame),
            round => Ok(round.map(|round| round.game)),
        }
    }

    pub fn round(&self) -> Decoded<Option<NamedRound>> {
        self.text(Opt::Game)
            .map(|text| read_round(text).ok_or(Opt::Game.bad()))
            .transpose()
    }

    /// Returns the typed move. Only a remark that a suggestion could have is dropped, never part of a move.
    pub fn typed_move(&self) -> Option<&'a str> {
        let typed = self.raw_text(Opt::Move)?;
        let names_point = |text| Point::all().any(|point| fold(text).contains(&point.to_string()));
        Some(match typed.split_once(REMARK) {
            Some((value, remark)) if value.parse::<Move>().is_ok() && !names_point(remark) => value,
            _ => typed.trim(),
        })
    }

    /// Returns what `analyse` is to show.
    pub fn subject(&self) -> Decoded<AnalysisSource> {
        match (self.round()?, self.position(), self.choice(Opt::Rules)?) {
            (Some(round), None, None) => Ok(AnalysisSource::Round(round, None)),
            (Some(_), ..) => Err(Refusal::GameWithOtherOptions),
            (None, Some(text), rules) => Ok(AnalysisSource::Pasted(text, rules)),
            (None, None, rules) => Ok(AnalysisSource::Start(rules)),
        }
    }

    fn value(&self, name: impl Into<&'static str>) -> Option<&'a Value> {
        let name = name.into();
        Some(&self.given.iter().find(|option| option.name == name)?.value)
    }

    pub fn text(&self, name: Opt) -> Option<&'a str> {
        self.value(name)?.as_str().map(without_remark)
    }

    /// Returns the whole `position` option, since a game record may hold what looks like a remark.
    pub fn position(&self) -> Option<String> {
        self.raw_text(Opt::Position).map(str::to_owned)
    }

    pub fn flag(&self, name: Opt) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn choice<T: Key>(&self, name: Opt) -> Decoded<Option<T>> {
        self.text(name)
            .map(|text| T::from_key(text).ok_or(name.bad()))
            .transpose()
    }

    /// Returns the setting that `clear` names, and refuses it if the same command also sets it.
    pub fn cleared<T: Key>(&self) -> Decoded<Option<T>> {
        match self.choice::<T>(Opt::Clear)? {
            Some(setting) if self.value(setting.key()).is_some() => {
                Err(Refusal::SetAndCleared(setting.key()))
            }
            cleared => Ok(cleared),
        }
    }

    pub fn person(&self, name: Opt) -> Option<Person> {
        self.interaction.person(self.text(name)?)
    }

    pub fn is_member(&self, person: &Person) -> bool {
        self.interaction.is_member(person.user)
    }

    pub fn versus(&self) -> Decoded<Mode> {
        Ok(Mode::Versus {
            pace: self.choice(Opt::Pace)?.unwrap_or_default(),
            rated: self.flag(Opt::Rated).unwrap_or(self.position().is_none()),
        })
    }

    pub fn rounds(&self) -> Decoded<Option<u8>> {
        self.number(Opt::Rounds, 1..=MAX_ROUNDS)
    }

    pub fn number<T: TryFrom<i64> + PartialOrd>(
        &self,
        name: Opt,
        range: RangeInclusive<T>,
    ) -> Decoded<Option<T>> {
        let read = |given: i64| T::try_from(given).ok().filter(|it| range.contains(it));
        let given = self.value(name).and_then(Value::as_i64);
        given.map(|given| read(given).ok_or(name.bad())).transpose()
    }

    /// Parses the id of a channel, a role or a user.
    pub fn id<T: FromStr>(&self, name: Opt) -> Decoded<Option<T>> {
        let read = |text: &str| text.parse().map_err(|_| name.bad());
        self.text(name).map(read).transpose()
    }

    pub fn text_channel(&self, name: Opt) -> Decoded<Option<ChannelId>> {
        let id: Option<ChannelId> = self.id(name)?;
        let resolved = self.interaction.data.resolved.as_ref();
        let kind = id.and_then(|id| resolved?.channels.as_ref()?.get(&id.0.into())?.kind);
        match kind {
            None | Some(ChannelType::Text) => Ok(id),
            Some(_) => Err(name.bad()),
        }
    }
}

impl Opt {
    /// The refusal for a value that is missing or makes no sense.
    pub(super) fn bad(self) -> Refusal {
        Refusal::BadOption(self.into())
    }
}

/// Parses `7`, `#7` or `Game 7` in any language, and `7.2` for the game's second round.
fn read_round(text: &str) -> Option<NamedRound> {
    let text = fold(text.trim_matches('`'));
    let (name, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let name = name.trim_end_matches(['#', ' ']);
    // `fold` turns `№` into "no".
    if !["", "game", "no"].contains(&name) && !is_word_for_game(name) {
        return None;
    }
    let (game, index) = match numbers.split_once('.') {
        Some((game, round)) => (game, Some(round.parse::<usize>().ok()?.checked_sub(1)?)),
        None => (numbers, None),
    };
    let game = game.parse().ok()?;
    Some(NamedRound { game, index })
}

fn is_word_for_game(folded: &str) -> bool {
    let word = |&language: &Language| fold(&t!(language, game_name, game = ""));
    Language::ALL.iter().map(word).any(|word| word == folded)
}

/// Cuts off a suggestion's explanation, which Discord sends back if the player edits the field.
fn without_remark(text: &str) -> &str {
    text.split_once(REMARK)
        .map_or(text, |(value, _)| value)
        .trim()
}
