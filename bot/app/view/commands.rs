//! The slash commands, as Discord lists them. Their names and options are a promise to users.

use foxgeese_engine::{Level, MAX_RECORD_CHARS, MAX_TYPED_CHARS};

use super::command_names::{ADMIN_COMMAND, AdminCommand, Opt, PlayerCommand, TournamentCommand};
use super::shared::pace_choice;
use crate::basics::{Key, RulesChoice};
use crate::export::ExportKind;
use crate::game::{MAX_ROUNDS, Pace, SideChoice};
use crate::language::{Language, t};
use crate::lists::Whose;
use crate::moderation::{DEFAULT_BAR_DAYS, MAX_BAR_DAYS, MAX_REASON_CHARS};
use crate::records::{Period, Ranking};
use crate::settings::{Clearable, Colour, LAST_HOUR, Notify, Organisers, ServerClearable};
use crate::tournament::{
    ARENA_MINUTES, Format, MAX_ENTRANTS, MAX_NAME_CHARS, MAX_START_CHARS, Repeat, TOURNAMENT_PACES,
};

/// This fits a suggestion's whole label, which Discord may send in place of its value.
pub const LONGEST_GAME_TEXT: usize = 100;

pub struct Command {
    pub name: &'static str,
    pub description: String,
    /// Only in servers, and only for those who manage them.
    pub for_admins: bool,
    pub subcommands: Vec<Subcommand>,
    pub groups: Vec<Group>,
}

pub struct Group {
    pub name: &'static str,
    pub description: String,
    pub subcommands: Vec<Subcommand>,
}

pub struct Subcommand {
    pub name: &'static str,
    pub description: String,
    pub options: Vec<Parameter>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub description: String,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone)]
pub enum Kind {
    /// Labels with their values.
    Choice(Vec<(String, &'static str)>),
    /// Text with suggestions, of at most this length.
    Suggested(usize),
    /// Text of at most this length.
    Text(usize),
    /// An integer with this minimum and maximum.
    Number(u16, u16),
    Flag,
    User,
    TextChannel,
    Role,
}

/// What the member list shows under the bot's name.
pub fn status(language: Language) -> String {
    t!(language, command_status)
}

pub fn commands(language: Language) -> [Command; 2] {
    [
        Command {
            name: "foxgeese",
            description: t!(language, command_foxgeese),
            for_admins: false,
            subcommands: for_players(language),
            groups: vec![tournament(language)],
        },
        Command {
            name: ADMIN_COMMAND,
            description: t!(language, command_admin),
            for_admins: true,
            subcommands: for_admins(language),
            groups: Vec::new(),
        },
    ]
}

fn for_players(language: Language) -> Vec<Subcommand> {
    use PlayerCommand::*;
    let side = choice(Opt::Side, t!(language, option_side), |side: SideChoice| {
        t!(language, choice_side, side)
    });
    let level = choice(Opt::Level, t!(language, option_level), |level: Level| {
        t!(language, choice_level, level)
    });
    let pace = choice(Opt::Pace, t!(language, option_pace), |pace: Pace| {
        pace_choice(language, pace)
    });
    let ranking = choice(
        Opt::Board,
        t!(language, option_board),
        |ranking: Ranking| t!(language, choice_ranking, ranking),
    );
    let period = choice(
        Opt::Period,
        t!(language, option_period),
        |period: Period| t!(language, choice_period, period),
    );
    let rules = rules(language, t!(language, option_rules));
    let rounds = Kind::Number(1, MAX_ROUNDS.into());
    let rounds = option(Opt::Rounds, t!(language, option_rounds), rounds);
    let rated = option(Opt::Rated, t!(language, option_rated), Kind::Flag);
    let opponent = option(Opt::Opponent, t!(language, option_opponent), Kind::User).required();
    let player = option(Opt::Player, t!(language, option_player), Kind::User);
    let past_of = option(Opt::Player, t!(language, option_whose_history), Kind::User);
    let whose = choice(Opt::Whose, t!(language, option_whose), |whose: Whose| {
        t!(language, choice_whose, whose)
    });
    let typed = Kind::Suggested(MAX_TYPED_CHARS);
    let typed = option(Opt::Move, t!(language, option_move), typed).required();
    let analysed = game(t!(language, option_round_to_analyse));
    let pasted = position(t!(language, option_position_to_analyse));
    let (round, game) = (
        game(t!(language, option_round)),
        game(t!(language, option_game)),
    );
    let start = position(t!(language, option_position));
    let solo = [
        &side.clone().required(),
        &level.required(),
        &rules,
        &rounds,
        &start,
        &option(Opt::Private, t!(language, option_private), Kind::Flag),
    ];
    let open = [&side, &rules, &rounds, &pace, &rated, &start];
    let challenge = [&opponent].into_iter().chain(open);
    vec![
        subcommand(Play, t!(language, command_play), solo),
        subcommand(Challenge, t!(language, command_challenge), challenge),
        subcommand(Open, t!(language, command_open), open),
        subcommand(
            Hotseat,
            t!(language, command_hotseat),
            [&rules, &rounds, &start],
        ),
        subcommand(Move, t!(language, command_move), [&typed, &game]),
        subcommand(Resume, t!(language, command_resume), [&game]),
        subcommand(Undo, t!(language, command_undo), [&game]),
        subcommand(Draw, t!(language, command_draw), [&game]),
        subcommand(Resign, t!(language, command_resign), [&game]),
        subcommand(Hint, t!(language, command_hint), [&game]),
        subcommand(Review, t!(language, command_review), [&round]),
        subcommand(Replay, t!(language, command_replay), [&round]),
        subcommand(
            Analyse,
            t!(language, command_analyse),
            [&analysed, &pasted, &rules],
        ),
        subcommand(Tutorial, t!(language, command_tutorial), []),
        subcommand(Puzzle, t!(language, command_puzzle), []),
        subcommand(Games, t!(language, command_games), [&whose]),
        subcommand(History, t!(language, command_history), [&past_of]),
        subcommand(
            Leaderboard,
            t!(language, command_leaderboard),
            [&ranking, &period],
        ),
        subcommand(Stats, t!(language, command_stats), [&player]),
        subcommand(
            Settings,
            t!(language, command_settings),
            &settings(language),
        ),
        subcommand(Rules, t!(language, command_rules), [&rules]),
        subcommand(Help, t!(language, command_help), []),
        subcommand(Privacy, t!(language, command_privacy), []),
    ]
}

fn settings(language: Language) -> [Parameter; 9] {
    let colour = |colour: Colour| t!(language, colour_name, colour);
    let clear = |setting: Clearable| t!(language, choice_clear, setting);
    let notify = |notify: Notify| t!(language, choice_notify, notify);
    [
        choice(Opt::Colour, t!(language, option_colour), colour),
        rules(language, t!(language, option_own_rules)),
        option(Opt::OneTap, t!(language, option_one_tap), Kind::Flag),
        option(Opt::Danger, t!(language, option_danger), Kind::Flag),
        option(Opt::TextBoard, t!(language, option_text_board), Kind::Flag),
        choice(Opt::Notify, t!(language, option_notify), notify),
        option(Opt::Challenges, t!(language, option_challenges), Kind::Flag),
        choice(Opt::Language, t!(language, option_language), Language::name),
        choice(Opt::Clear, t!(language, option_clear), clear),
    ]
}

fn tournament(language: Language) -> Group {
    use TournamentCommand::*;
    let name = option(
        Opt::Name,
        t!(language, option_tournament_name),
        Kind::Text(MAX_NAME_CHARS),
    );
    let format = choice(
        Opt::Format,
        t!(language, option_format),
        |format: Format| t!(language, choice_format, format),
    );
    let paces = TOURNAMENT_PACES.map(|pace| (pace_choice(language, pace), pace.key()));
    let size = Kind::Number(2, MAX_ENTRANTS as u16);
    let minutes = Kind::Number(
        (*ARENA_MINUTES.start()).into(),
        (*ARENA_MINUTES.end()).into(),
    );
    let create = [
        name.required(),
        format.required(),
        rules(language, t!(language, option_rules)),
        option(
            Opt::Pace,
            t!(language, option_pace),
            Kind::Choice(paces.into()),
        ),
        option(
            Opt::Starts,
            t!(language, option_starts),
            Kind::Suggested(MAX_START_CHARS),
        ),
        choice(
            Opt::Repeat,
            t!(language, option_repeat),
            |repeat: Repeat| t!(language, choice_repeat, repeat),
        ),
        option(Opt::Minutes, t!(language, option_minutes), minutes),
        option(Opt::Size, t!(language, option_size), size),
        option(Opt::Rated, t!(language, option_rated), Kind::Flag),
    ];
    let which = Kind::Suggested(LONGEST_GAME_TEXT);
    let which = option(Opt::Tournament, t!(language, option_tournament), which);
    let player = option(Opt::Player, t!(language, option_entrant), Kind::User).required();
    Group {
        name: PlayerCommand::Tournament.into(),
        description: t!(language, command_tournament),
        subcommands: vec![
            subcommand(Create, t!(language, command_tournament_create), &create),
            subcommand(List, t!(language, command_tournament_list), []),
            subcommand(Show, t!(language, command_tournament_show), [&which]),
            subcommand(Leave, t!(language, command_tournament_leave), [&which]),
            subcommand(Start, t!(language, command_tournament_start), [&which]),
            subcommand(Cancel, t!(language, command_tournament_cancel), [&which]),
            subcommand(
                Remove,
                t!(language, command_tournament_remove),
                [&player, &which],
            ),
        ],
    }
}

fn for_admins(language: Language) -> Vec<Subcommand> {
    use AdminCommand::*;
    let rules = rules(language, t!(language, option_rules));
    let clear = |setting: ServerClearable| t!(language, choice_admin_clear, setting);
    let clear = choice(Opt::Clear, t!(language, option_clear), clear);
    let organisers = |organisers: Organisers| t!(language, choice_organisers, organisers);
    let organisers = choice(Opt::Organisers, t!(language, option_organisers), organisers);
    let hour = option(
        Opt::PuzzleHour,
        t!(language, option_puzzle_hour),
        Kind::Number(0, LAST_HOUR.into()),
    );
    let role = option(
        Opt::ChampionRole,
        t!(language, option_champion_role),
        Kind::Role,
    );
    let game = game(t!(language, option_any_game)).required();
    let channel = option(
        Opt::Channel,
        t!(language, option_home_channel),
        Kind::TextChannel,
    );
    let unbarred = option(Opt::Player, t!(language, option_unbarred), Kind::User);
    let threads = option(Opt::Threads, t!(language, option_threads), Kind::Flag);
    let timezone = Kind::Suggested(LONGEST_GAME_TEXT);
    let timezone = option(Opt::Timezone, t!(language, option_timezone), timezone);
    let announce = option(
        Opt::AnnounceRole,
        t!(language, option_announce_role),
        Kind::Role,
    );
    vec![
        subcommand(
            Settings,
            t!(language, command_admin_settings),
            [
                &rules,
                &channel,
                &threads,
                &hour,
                &role,
                &organisers,
                &timezone,
                &announce,
                &choice(
                    Opt::Language,
                    t!(language, option_server_language),
                    Language::name,
                ),
                &clear,
            ],
        ),
        subcommand(End, t!(language, command_admin_end), [&game]),
        subcommand(Void, t!(language, command_admin_void), [&game]),
        subcommand(Bar, t!(language, command_admin_bar), &bar(language)),
        subcommand(Unbar, t!(language, command_admin_unbar), [&unbarred]),
        subcommand(Reset, t!(language, command_admin_reset), []),
        subcommand(Check, t!(language, command_admin_check), []),
        subcommand(
            Export,
            t!(language, command_admin_export),
            &export(language),
        ),
    ]
}

fn bar(language: Language) -> [Parameter; 3] {
    let days = t!(language, option_days, days = DEFAULT_BAR_DAYS);
    let reason = Kind::Text(MAX_REASON_CHARS);
    [
        option(Opt::Player, t!(language, option_barred), Kind::User).required(),
        option(Opt::Days, days, Kind::Number(1, MAX_BAR_DAYS)),
        option(Opt::Reason, t!(language, option_reason), reason),
    ]
}

fn export(language: Language) -> [Parameter; 2] {
    let what = |what: ExportKind| t!(language, choice_export, what);
    let which = Kind::Suggested(LONGEST_GAME_TEXT);
    [
        choice(Opt::What, t!(language, option_what), what).required(),
        option(Opt::Tournament, t!(language, option_exported), which),
    ]
}

fn rules(language: Language, description: String) -> Parameter {
    choice(Opt::Rules, description, |rule_set: RulesChoice| {
        t!(language, choice_rule_set, rule_set)
    })
}

fn position(description: String) -> Parameter {
    option(Opt::Position, description, Kind::Text(MAX_RECORD_CHARS))
}

fn game(description: String) -> Parameter {
    option(Opt::Game, description, Kind::Suggested(LONGEST_GAME_TEXT))
}

fn subcommand<'a>(
    name: impl Into<&'static str>,
    description: String,
    options: impl IntoIterator<Item = &'a Parameter>,
) -> Subcommand {
    Subcommand {
        name: name.into(),
        description,
        options: options.into_iter().cloned().collect(),
    }
}

fn option(name: Opt, description: String, kind: Kind) -> Parameter {
    Parameter {
        name: name.into(),
        description,
        kind,
        required: false,
    }
}

fn choice<T: Key>(name: Opt, about: String, label: impl Fn(T) -> String) -> Parameter {
    let choices = T::ALL.iter().map(|&value| (label(value), value.key()));
    option(name, about, Kind::Choice(choices.collect()))
}

impl Parameter {
    fn required(mut self) -> Self {
        self.required = true;
        self
    }
}
