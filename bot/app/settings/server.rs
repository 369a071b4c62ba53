//! A server's settings. Each is off until a manager sets it.

use crate::basics::{ChannelId, RoleId, RulesChoice, Zone, keys};
use crate::language::Language;

pub const LAST_HOUR: u8 = 23;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub rules: Option<RulesChoice>,
    /// The home channel.
    pub channel: Option<ChannelId>,
    /// Whether a game between people gets a thread.
    pub threads: bool,
    /// The hour at which the daily puzzle is posted, in UTC.
    pub puzzle_hour: Option<u8>,
    pub champion_role: Option<RoleId>,
    pub organisers: Organisers,
    pub language: Option<Language>,
    /// The zone of a typed start time that names none.
    pub timezone: Option<Zone>,
    /// The role that is pinged shortly before a tournament starts.
    pub announce_role: Option<RoleId>,
}

/// Who may create a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Organisers {
    #[default]
    Managers,
    Everyone,
}

keys! { Organisers { Managers = "managers", Everyone = "everyone" } }

impl ServerSettings {
    pub fn rules_in_force(self) -> RulesChoice {
        self.rules.unwrap_or(RulesChoice::CLASSIC)
    }
}

/// A setting that can be unset again. Its key is the name of the option that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerClearable {
    Rules,
    Channel,
    PuzzleHour,
    ChampionRole,
    Language,
    Timezone,
    AnnounceRole,
}

keys! { ServerClearable {
    Rules = "rules", Channel = "channel", PuzzleHour = "puzzle-hour", ChampionRole = "champion-role",
    Language = "language", Timezone = "timezone", AnnounceRole = "announce-role",
} }

/// The options given to the admins' `settings`; the rest stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerChange {
    pub rules: Option<RulesChoice>,
    pub channel: Option<ChannelId>,
    pub threads: Option<bool>,
    pub puzzle_hour: Option<u8>,
    pub champion_role: Option<RoleId>,
    pub organisers: Option<Organisers>,
    pub language: Option<Language>,
    pub timezone: Option<Zone>,
    pub announce_role: Option<RoleId>,
    pub clear: Option<ServerClearable>,
}

impl ServerChange {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn applied_to(self, mut old: ServerSettings) -> ServerSettings {
        match self.clear {
            Some(ServerClearable::Rules) => old.rules = None,
            Some(ServerClearable::Channel) => old.channel = None,
            Some(ServerClearable::PuzzleHour) => old.puzzle_hour = None,
            Some(ServerClearable::ChampionRole) => old.champion_role = None,
            Some(ServerClearable::Language) => old.language = None,
            Some(ServerClearable::Timezone) => old.timezone = None,
            Some(ServerClearable::AnnounceRole) => old.announce_role = None,
            None => {}
        }
        ServerSettings {
            rules: self.rules.or(old.rules),
            channel: self.channel.or(old.channel),
            threads: self.threads.unwrap_or(old.threads),
            puzzle_hour: self.puzzle_hour.or(old.puzzle_hour),
            champion_role: self.champion_role.or(old.champion_role),
            organisers: self.organisers.unwrap_or(old.organisers),
            language: self.language.or(old.language),
            timezone: self.timezone.or(old.timezone),
            announce_role: self.announce_role.or(old.announce_role),
        }
    }
}
