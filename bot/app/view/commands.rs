//! The slash commands, as Discord lists them. Their names and options are a promise to users.

use std::fmt::Display;

use foxgeese_engine::{Level, MAX_TYPED_CHARS, RuleSet};
use strum::VariantArray;

use super::words::{level_blurb, rule_set_blurb, span};
use crate::game::{Colour, MAX_ROUNDS, Notify, Pace, SideChoice};
use crate::records::{Period, Ranking};

/// A suggestion's whole label, which Discord may send in place of its value.
pub const LONGEST_GAME_TEXT: usize = 100;

pub struct Command {
    pub name: &'static str,
    pub description: &'static str,
    /// Only in servers, and only for those who manage them.
    pub for_admins: bool,
    pub subcommands: Vec<Subcommand>,
}

pub struct Subcommand {
    pub name: &'static str,
    pub description: &'static str,
    pub options: Vec<Parameter>,
}

pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    /// Labels with their values.
    Choice(Vec<(String, String)>),
    /// Text with suggestions.
    Suggested {
        longest: usize,
    },
    Number {
        least: u8,
        most: u8,
    },
    Flag,
    User,
}

pub fn commands() -> [Command; 2] {
    [
        Command {
            name: "foxgeese",
            description: "Play Fox and Geese",
            for_admins: false,
            subcommands: for_players(),
        },
        Command {
            name: "foxgeese-admin",
            description: "Manage Fox and Geese in this server",
            for_admins: true,
            subcommands: for_admins(),
        },
    ]
}

fn for_players() -> Vec<Subcommand> {
    let level = choice(
        "level",
        "How well the computer plays",
        &Level::ALL,
        |level| Some(level_blurb(level).into()),
    );
    let opponent = option("opponent", "Whom to challenge", Kind::User);
    let typed = option(
        "move",
        "Like c3-c4, or d4xd2 for a jump",
        Kind::Suggested {
            longest: MAX_TYPED_CHARS,
        },
    );
    let board = choice("board", "Which ranking", Ranking::VARIANTS, |_| None);
    let period = choice(
        "period",
        "All time, or this month (UTC)",
        Period::VARIANTS,
        |_| None,
    );
    vec![
        subcommand(
            "play",
            "Play against the computer",
            [required(side()), required(level), rules(), rounds()],
        ),
        subcommand(
            "challenge",
            "Challenge a friend",
            [
                required(opponent),
                side(),
                rules(),
                rounds(),
                pace(),
                rated(),
            ],
        ),
        subcommand(
            "open",
            "Post a challenge that anyone may accept",
            [side(), rules(), rounds(), pace(), rated()],
        ),
        subcommand(
            "hotseat",
            "Two people play on one device",
            [rules(), rounds()],
        ),
        subcommand(
            "move",
            "Type a move instead of tapping it",
            [required(typed), game()],
        ),
        subcommand("resume", "Bring a game's board to this channel", [game()]),
        subcommand("undo", "Take back your last move", [game()]),
        subcommand("draw", "Offer a draw", [game()]),
        subcommand("resign", "Give up a game", [game()]),
        subcommand(
            "hint",
            "See the best move, and why; not in rated rounds",
            [game()],
        ),
        subcommand(
            "review",
            "See where a finished round was decided",
            [finished_round()],
        ),
        subcommand(
            "replay",
            "Show a finished round as an animation",
            [finished_round()],
        ),
        subcommand("tutorial", "Learn the game in a minute", []),
        subcommand("puzzle", "Solve today's puzzle", []),
        subcommand("games", "List your open games", []),
        subcommand("leaderboard", "See who is best here", [board, period]),
        subcommand(
            "stats",
            "See a player's wins, losses and rating",
            [option(
                "player",
                "Whose stats; yours if left out",
                Kind::User,
            )],
        ),
        subcommand("settings", "See or change your settings", settings()),
        subcommand("rules", "Learn how to play", [rules()]),
        subcommand("help", "New here? Start with this", []),
        subcommand("privacy", "See, download or delete your data", []),
    ]
}

fn settings() -> [Parameter; 5] {
    let notify = |notify: Notify| {
        let how = match notify {
            Notify::Ping => "in the game's channel",
            Notify::Dm => "a direct message with a link",
            Notify::Off => "never",
        };
        Some(how.to_owned())
    };
    [
        choice(
            "colour",
            "The colour of your pieces",
            Colour::VARIANTS,
            |_| None,
        ),
        Parameter {
            description: "The rule set of games that you start",
            ..rules()
        },
        option(
            "text-board",
            "Add the board as text, for screen readers",
            Kind::Flag,
        ),
        choice(
            "notify",
            "How to tell you that a game awaits you",
            Notify::VARIANTS,
            notify,
        ),
        option("challenges", "Whether others may challenge you", Kind::Flag),
    ]
}

fn for_admins() -> Vec<Subcommand> {
    let game = || {
        required(Parameter {
            description: "The game, by number or player",
            ..game()
        })
    };
    vec![
        subcommand(
            "settings",
            "See or change this server's default rule set",
            [rules()],
        ),
        subcommand("end", "End a stuck game, with no result", [game()]),
        subcommand(
            "void",
            "Take back a game's result, scores and rating changes",
            [game()],
        ),
        subcommand("reset", "Empty this server's leaderboard and ratings", []),
        subcommand("check", "Check the bot's permissions in this channel", []),
    ]
}

fn side() -> Parameter {
    choice(
        "side",
        "Your side",
        SideChoice::VARIANTS,
        |side| match side {
            SideChoice::Fox => Some("jump the geese".into()),
            SideChoice::Geese => Some("trap the fox".into()),
            SideChoice::Random => None,
        },
    )
}

fn rules() -> Parameter {
    choice(
        "rules",
        "Which version of the game",
        &RuleSet::ALL,
        |rule_set| Some(rule_set_blurb(rule_set).into()),
    )
}

fn rounds() -> Parameter {
    option(
        "rounds",
        "Play a match, swapping sides after each round",
        Kind::Number {
            least: 1,
            most: MAX_ROUNDS,
        },
    )
}

fn pace() -> Parameter {
    choice("pace", "How long a move may take", Pace::VARIANTS, |pace| {
        Some(format!("{} a move", span(pace.time_to_move())))
    })
}

fn rated() -> Parameter {
    option(
        "rated",
        "Whether it counts for ratings and the leaderboard; it does unless you say",
        Kind::Flag,
    )
}

fn game() -> Parameter {
    option(
        "game",
        "Which game, if not your latest here",
        Kind::Suggested {
            longest: LONGEST_GAME_TEXT,
        },
    )
}

fn finished_round() -> Parameter {
    Parameter {
        description: "Which round, if not your latest here",
        ..game()
    }
}

fn subcommand(
    name: &'static str,
    description: &'static str,
    options: impl Into<Vec<Parameter>>,
) -> Subcommand {
    Subcommand {
        name,
        description,
        options: options.into(),
    }
}

fn option(name: &'static str, description: &'static str, kind: Kind) -> Parameter {
    Parameter {
        name,
        description,
        kind,
        required: false,
    }
}

fn required(option: Parameter) -> Parameter {
    Parameter {
        required: true,
        ..option
    }
}

fn choice<T: Copy + Display>(
    name: &'static str,
    description: &'static str,
    values: &[T],
    blurb: impl Fn(T) -> Option<String>,
) -> Parameter {
    let labelled = |&value: &T| {
        (
            blurb(value).map_or(value.to_string(), |blurb| format!("{value}: {blurb}")),
            value.to_string(),
        )
    };
    option(
        name,
        description,
        Kind::Choice(values.iter().map(labelled).collect()),
    )
}
