//! The slash commands, as Discord lists them. Their names and options are a promise to users.

use foxgeese_engine::{Level, MAX_RECORD_CHARS, MAX_TYPED_CHARS, RuleSet};

use super::shared::time_to_move;
use crate::basics::Key;
use crate::game::{
    Clearable, Colour, LAST_HOUR, MAX_ROUNDS, Notify, Organisers, Pace, ServerClearable,
    SideChoice, Whose,
};
use crate::language::{Language, t};
use crate::records::{Period, Ranking};
use crate::tournament::{Format, MAX_ENTRANTS, MAX_NAME_CHARS, MAX_START_CHARS, TOURNAMENT_PACES};

/// A suggestion's whole label, which Discord may send in place of its value.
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
    /// From the first to the second.
    Number(u8, u8),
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
            name: "foxgeese-admin",
            description: t!(language, command_admin),
            for_admins: true,
            subcommands: for_admins(language),
            groups: Vec::new(),
        },
    ]
}

fn for_players(language: Language) -> Vec<Subcommand> {
    let side = choice("side", t!(language, option_side), |side: SideChoice| {
        t!(language, choice_side, side)
    });
    let level = choice("level", t!(language, option_level), |level: Level| {
        t!(language, choice_level, level)
    });
    let pace = choice("pace", t!(language, option_pace), |pace: Pace| {
        pace_choice(language, pace)
    });
    let ranking = choice("board", t!(language, option_board), |ranking: Ranking| {
        t!(language, choice_ranking, ranking)
    });
    let period = choice("period", t!(language, option_period), |period: Period| {
        t!(language, choice_period, period)
    });
    let rules = rules(language, t!(language, option_rules));
    let rounds = Kind::Number(1, MAX_ROUNDS);
    let rounds = option("rounds", t!(language, option_rounds), rounds);
    let rated = option("rated", t!(language, option_rated), Kind::Flag);
    let opponent = option("opponent", t!(language, option_opponent), Kind::User).required();
    let player = option("player", t!(language, option_player), Kind::User);
    let past_of = option("player", t!(language, option_whose_history), Kind::User);
    let whose = choice("whose", t!(language, option_whose), |whose: Whose| {
        t!(language, choice_whose, whose)
    });
    let typed = Kind::Suggested(MAX_TYPED_CHARS);
    let typed = option("move", t!(language, option_move), typed).required();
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
        &option("private", t!(language, option_private), Kind::Flag),
    ];
    let open = [&side, &rules, &rounds, &pace, &rated, &start];
    let challenge = [&opponent].into_iter().chain(open);
    vec![
        subcommand("play", t!(language, command_play), solo),
        subcommand("challenge", t!(language, command_challenge), challenge),
        subcommand("open", t!(language, command_open), open),
        subcommand(
            "hotseat",
            t!(language, command_hotseat),
            [&rules, &rounds, &start],
        ),
        subcommand("move", t!(language, command_move), [&typed, &game]),
        subcommand("resume", t!(language, command_resume), [&game]),
        subcommand("undo", t!(language, command_undo), [&game]),
        subcommand("draw", t!(language, command_draw), [&game]),
        subcommand("resign", t!(language, command_resign), [&game]),
        subcommand("hint", t!(language, command_hint), [&game]),
        subcommand("review", t!(language, command_review), [&round]),
        subcommand("replay", t!(language, command_replay), [&round]),
        subcommand(
            "analyse",
            t!(language, command_analyse),
            [&analysed, &pasted, &rules],
        ),
        subcommand("tutorial", t!(language, command_tutorial), []),
        subcommand("puzzle", t!(language, command_puzzle), []),
        subcommand("games", t!(language, command_games), [&whose]),
        subcommand("history", t!(language, command_history), [&past_of]),
        subcommand(
            "leaderboard",
            t!(language, command_leaderboard),
            [&ranking, &period],
        ),
        subcommand("stats", t!(language, command_stats), [&player]),
        subcommand(
            "settings",
            t!(language, command_settings),
            &settings(language),
        ),
        subcommand("rules", t!(language, command_rules), [&rules]),
        subcommand("help", t!(language, command_help), []),
        subcommand("privacy", t!(language, command_privacy), []),
    ]
}

fn settings(language: Language) -> [Parameter; 8] {
    let colour = |colour: Colour| t!(language, colour_name, colour);
    let clear = |setting: Clearable| t!(language, choice_clear, setting);
    let notify = |notify: Notify| t!(language, choice_notify, notify);
    [
        choice("colour", t!(language, option_colour), colour),
        rules(language, t!(language, option_own_rules)),
        option("one-tap", t!(language, option_one_tap), Kind::Flag),
        option("text-board", t!(language, option_text_board), Kind::Flag),
        choice("notify", t!(language, option_notify), notify),
        option("challenges", t!(language, option_challenges), Kind::Flag),
        choice("language", t!(language, option_language), language_name),
        choice("clear", t!(language, option_clear), clear),
    ]
}

fn tournament(language: Language) -> Group {
    let name = option(
        "name",
        t!(language, option_tournament_name),
        Kind::Text(MAX_NAME_CHARS),
    );
    let format = choice("format", t!(language, option_format), |format: Format| {
        t!(language, choice_format, format)
    });
    let paces = TOURNAMENT_PACES.map(|pace| (pace_choice(language, pace), pace.key()));
    let size = Kind::Number(2, MAX_ENTRANTS as u8);
    let create = [
        name.required(),
        format.required(),
        rules(language, t!(language, option_rules)),
        option(
            "pace",
            t!(language, option_pace),
            Kind::Choice(paces.into()),
        ),
        option(
            "starts",
            t!(language, option_starts),
            Kind::Text(MAX_START_CHARS),
        ),
        option("size", t!(language, option_size), size),
        option("rated", t!(language, option_rated), Kind::Flag),
    ];
    let which = Kind::Suggested(LONGEST_GAME_TEXT);
    let which = option("tournament", t!(language, option_tournament), which);
    let player = option("player", t!(language, option_entrant), Kind::User).required();
    Group {
        name: "tournament",
        description: t!(language, command_tournament),
        subcommands: vec![
            subcommand("create", t!(language, command_tournament_create), &create),
            subcommand("list", t!(language, command_tournament_list), []),
            subcommand("show", t!(language, command_tournament_show), [&which]),
            subcommand("leave", t!(language, command_tournament_leave), [&which]),
            subcommand("start", t!(language, command_tournament_start), [&which]),
            subcommand("cancel", t!(language, command_tournament_cancel), [&which]),
            subcommand(
                "remove",
                t!(language, command_tournament_remove),
                [&player, &which],
            ),
        ],
    }
}

fn language_name(language: Language) -> String {
    language.name()
}

fn pace_choice(language: Language, pace: Pace) -> String {
    let (days, minutes, seconds) = time_to_move(pace);
    t!(language, choice_pace, pace, days, minutes, seconds)
}

fn for_admins(language: Language) -> Vec<Subcommand> {
    let rules = rules(language, t!(language, option_rules));
    let clear = |setting: ServerClearable| t!(language, choice_admin_clear, setting);
    let clear = choice("clear", t!(language, option_clear), clear);
    let organisers = |organisers: Organisers| t!(language, choice_organisers, organisers);
    let organisers = choice("organisers", t!(language, option_organisers), organisers);
    let hour = option(
        "puzzle-hour",
        t!(language, option_puzzle_hour),
        Kind::Number(0, LAST_HOUR),
    );
    let role = option(
        "champion-role",
        t!(language, option_champion_role),
        Kind::Role,
    );
    let game = game(t!(language, option_any_game)).required();
    let channel = option(
        "channel",
        t!(language, option_home_channel),
        Kind::TextChannel,
    );
    let threads = option("threads", t!(language, option_threads), Kind::Flag);
    vec![
        subcommand(
            "settings",
            t!(language, command_admin_settings),
            [
                &rules,
                &channel,
                &threads,
                &hour,
                &role,
                &organisers,
                &choice(
                    "language",
                    t!(language, option_server_language),
                    language_name,
                ),
                &clear,
            ],
        ),
        subcommand("end", t!(language, command_admin_end), [&game]),
        subcommand("void", t!(language, command_admin_void), [&game]),
        subcommand("reset", t!(language, command_admin_reset), []),
        subcommand("check", t!(language, command_admin_check), []),
    ]
}

fn rules(language: Language, description: String) -> Parameter {
    choice("rules", description, |rule_set: RuleSet| {
        t!(language, choice_rule_set, rule_set)
    })
}

fn position(description: String) -> Parameter {
    option("position", description, Kind::Text(MAX_RECORD_CHARS))
}

fn game(description: String) -> Parameter {
    option("game", description, Kind::Suggested(LONGEST_GAME_TEXT))
}

fn subcommand<'a>(
    name: &'static str,
    description: String,
    options: impl IntoIterator<Item = &'a Parameter>,
) -> Subcommand {
    Subcommand {
        name,
        description,
        options: options.into_iter().cloned().collect(),
    }
}

fn option(name: &'static str, description: String, kind: Kind) -> Parameter {
    Parameter {
        name,
        description,
        kind,
        required: false,
    }
}

fn choice<T: Key>(name: &'static str, about: String, label: impl Fn(T) -> String) -> Parameter {
    let choices = T::ALL.iter().map(|&value| (label(value), value.key()));
    option(name, about, Kind::Choice(choices.collect()))
}

impl Parameter {
    fn required(mut self) -> Self {
        self.required = true;
        self
    }
}
