//! Labels and buttons that several screens have.

use super::markup::url;
use super::{Button, Control, Style};
use crate::basics::{GameId, Link, Month, RulesChoice};
use crate::game::{Pace, RAPID_INCREMENT, SideChoice};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::records::{SurvivalScore, Tally};

pub fn tally(language: Language, tally: Tally) -> String {
    let (wins, losses, draws) = (tally.wins, tally.losses, tally.draws);
    t!(language, tally, wins, losses, draws)
}

pub fn survival_score(
    language: Language,
    SurvivalScore { finish, moves }: SurvivalScore,
) -> String {
    t!(language, holdout, finish, moves)
}

pub fn game_link(language: Language, details: &GameDetails) -> String {
    linked_game(language, details.game.id, details.public_link())
}

pub fn linked_game(language: Language, game: GameId, link: Option<Link>) -> String {
    match link {
        Some(link) => format!("[{}]({})", t!(language, game_name, game), url(link)),
        None => t!(language, games_private, game),
    }
}

pub fn rules_summary(language: Language, rules: RulesChoice) -> String {
    t!(language, rule_set_summary, rule_set = rules)
}

pub fn rules_choice(language: Language, rules: RulesChoice) -> String {
    let summary = rules_summary(language, rules);
    t!(language, choice_rules, rule_set = rules, summary)
}

/// A pace's time in whole days and in minutes, and the seconds that a rapid move gains.
pub fn time_to_move(pace: Pace, rules: RulesChoice) -> (u64, u64, u64) {
    let minutes = pace.time_to_move(rules).as_secs() / 60;
    (minutes / (24 * 60), minutes, RAPID_INCREMENT.as_secs())
}

pub fn pace_choice(language: Language, pace: Pace) -> String {
    let (days, minutes, seconds) = time_to_move(pace, RulesChoice::CLASSIC);
    let (_, sprint, _) = time_to_move(pace, RulesChoice::Sprint);
    t!(language, choice_pace, pace, days, minutes, sprint, seconds)
}

/// The time to tap `Ready`, in whole days and in minutes.
pub fn time_to_get_ready(pace: Pace) -> (u64, u64) {
    let minutes = pace.time_to_get_ready().as_secs() / 60;
    (minutes / (24 * 60), minutes)
}

pub fn how_to_play(language: Language, rules: RulesChoice) -> Button {
    Button::new(t!(language, button_how_to_play), Control::Rules(rules))
}

pub fn play_buttons(language: Language, control: fn(SideChoice) -> Control) -> [Button; 2] {
    [SideChoice::Geese, SideChoice::Fox].map(|side| {
        Button::new(t!(language, button_play_as, side), control(side)).style(Style::Green)
    })
}

pub fn month_name(language: Language, month: Month) -> String {
    t!(
        language,
        season_month,
        month = month.number(),
        year = month.year()
    )
}
