//! The names of subcommands and options. Users type them, so renaming a variant breaks a promise.

use strum::{EnumString, IntoStaticStr};

pub const ADMIN_COMMAND: &str = "foxgeese-admin";

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum PlayerCommand {
    Play, Challenge, Open, Hotseat, Move, Resume, Undo, Draw, Resign, Hint, Review, Replay, Analyse,
    Tutorial, Puzzle, Games, History, Leaderboard, Stats, Settings, Rules, Help, Privacy, Tournament,
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum TournamentCommand { Create, List, Show, Leave, Start, Cancel, Remove }

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum AdminCommand { Settings, End, Void, Bar, Unbar, Reset, Check, Export }

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Opt {
    Side, Level, Rules, Rounds, Position, Private, Opponent, Pace, Rated, Move, Game, Player, Whose,
    Board, Period, Colour, OneTap, TextBoard, Notify, Challenges, Language, Clear, Channel, Threads,
    PuzzleHour, ChampionRole, Organisers, Tournament, Name, Format, Starts, Size, Minutes, Danger,
    Repeat, Timezone, AnnounceRole,
    Days, Reason, What,
}
