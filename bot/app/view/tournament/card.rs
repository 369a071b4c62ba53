//! The public message that stands for a tournament.

use std::time::Duration;

use super::field::{Field, title};
use super::picture::with_picture;
use super::{TournamentControl, arena, series};
use crate::basics::Link;
use crate::language::{Language, t};
use crate::tournament::{Format, Progress, Tournament};
use crate::view::markup::{date_and_time, lines, relative, url};
use crate::view::shared::{how_to_play, rules_summary, time_to_move};
use crate::view::{Button, Card, Control, Message, Style};

const ROOM_FOR_NAMES: usize = 900;
/// The estimated length assumes at least this many players.
const SMALL_FIELD: usize = 4;

pub fn card(language: Language, tournament: &Tournament) -> Message {
    let field = Field::new(language, tournament);
    let body = match tournament.progress {
        Progress::Open => terms_and_entrants(language, tournament, &field),
        _ => lines([
            Some(terms_in_brief(language, tournament)),
            (tournament.is_arena() && tournament.is_current()).then(|| t!(language, arena_scoring)),
            Some(state(language, tournament, &field)),
            series::line(language, tournament),
        ]),
    };
    let footer = lines([
        prompt(language, tournament),
        Some(t!(language, tournament_footer, id = tournament.id)),
    ]);
    let accent = if tournament.is_current() {
        Card::MEADOW
    } else {
        Card::QUIET
    };
    let card = Card::new(title(language, tournament), body);
    let card = card.footer(footer).accent(accent);
    with_picture(language, card, tournament, &field).with_rows(buttons(language, tournament))
}

pub(super) fn go_to_card(language: Language, tournament: &Tournament) -> Button {
    let card = Link {
        server: Some(tournament.scope),
        channel: tournament.channel,
        message: tournament.card,
    };
    Button::link(t!(language, button_go_to_card), url(card))
}

fn terms_and_entrants(language: Language, tournament: &Tournament, field: &Field<'_>) -> String {
    let terms = &tournament.terms;
    let (rule_set, pace, size) = (terms.rules, terms.pace, terms.size);
    let (summary, (days, minutes, seconds)) = (
        rules_summary(language, rule_set),
        time_to_move(pace, terms.rules),
    );
    let (count, closing) = (tournament.entrants.len(), tournament.entries_close_at());
    let clock = t!(language, challenge_pace, pace, days, minutes, seconds);
    let rated = t!(language, challenge_rated, rated = terms.rated);
    let names = field.names(0..count, ROOM_FOR_NAMES);
    lines([
        Some(t!(language, tournament_format, format = terms.format)),
        Some(t!(language, tournament_match)),
        Some(t!(language, challenge_rules, rule_set, summary)),
        // These share a line, so that a weekly arena's card fits a phone with all its buttons.
        Some(format!("{clock} · {rated}")),
        Some(match terms.starts_at {
            Some(at) => t!(
                language,
                tournament_starts,
                date = date_and_time(at),
                time = relative(at)
            ),
            None => t!(
                language,
                tournament_starts_by_hand,
                time = relative(closing)
            ),
        }),
        series::line(language, tournament),
        Some(likely_length(
            language,
            tournament,
            count.max(SMALL_FIELD).min(size),
        )),
        Some(t!(language, tournament_entrants, count, size, names)),
    ])
}

fn likely_length(language: Language, tournament: &Tournament, players: usize) -> String {
    if tournament.is_arena() {
        let minutes = tournament.terms.arena_length().as_secs() / 60;
        return t!(language, arena_length, minutes);
    }
    let length = tournament.terms.likely_length(players);
    let minutes = length.as_secs() / 60;
    if length < Duration::from_hours(2) {
        t!(language, tournament_takes_minutes, players, minutes)
    } else if length < Duration::from_hours(24) {
        t!(
            language,
            tournament_takes_hours,
            players,
            hours = minutes.div_ceil(60)
        )
    } else {
        t!(
            language,
            tournament_takes_weeks,
            players,
            weeks = minutes.div_ceil(7 * 24 * 60)
        )
    }
}

pub(super) fn terms_in_brief(language: Language, tournament: &Tournament) -> String {
    let terms = &tournament.terms;
    let (format, pace) = (terms.format, terms.pace);
    let rules = t!(language, board_rules, rule_set = terms.rules);
    let rated = t!(language, board_rated, rated = terms.rated);
    let entrants = tournament.entrants.len();
    let players = t!(language, tournament_players, entrants);
    t!(
        language,
        tournament_terms,
        format,
        players,
        pace,
        rules,
        rated
    )
}

/// Says how far the tournament has come, or how it ended.
pub(super) fn state(language: Language, tournament: &Tournament, field: &Field<'_>) -> String {
    let (entrants, playing) = (
        tournament.entrants.len(),
        tournament.open_pairings().count(),
    );
    match (tournament.progress, tournament.terms.format) {
        (Progress::Open, _) => match tournament.terms.starts_at.map(relative) {
            Some(time) => t!(language, tournament_opens_until, time),
            None => t!(language, tournament_awaits_start),
        },
        (Progress::Running, Format::Arena) => arena::state(language, tournament),
        (Progress::Running, Format::League) => {
            let (done, all) = (
                tournament.pairings.len() - playing,
                entrants * (entrants - 1) / 2,
            );
            t!(language, tournament_league_state, done, all, playing)
        }
        (Progress::Running, Format::Knockout | Format::Swiss) => {
            let stage = tournament.earliest_open_stage() + 1;
            t!(
                language,
                tournament_stage_state,
                stage,
                stages = tournament.stages,
                playing
            )
        }
        (Progress::Finished, _) => {
            let winners = tournament.honours().champions();
            let (count, names) = (winners.len(), field.names(winners, ROOM_FOR_NAMES));
            t!(language, tournament_won, count, names)
        }
        (Progress::Cancelled(why), _) => t!(language, tournament_cancelled, why),
    }
}

fn prompt(language: Language, tournament: &Tournament) -> Option<String> {
    match tournament.progress {
        Progress::Open if tournament.entrants.len() >= tournament.terms.size => {
            Some(t!(language, tournament_prompt_full))
        }
        Progress::Open => Some(t!(language, tournament_prompt_join)),
        Progress::Running if tournament.takes_newcomers() && tournament.is_arena() => {
            Some(t!(language, arena_prompt))
        }
        Progress::Running if tournament.takes_newcomers() => {
            Some(t!(language, tournament_prompt_late))
        }
        Progress::Running => Some(t!(language, tournament_prompt_follow)),
        Progress::Finished | Progress::Cancelled(_) => None,
    }
}

fn buttons(language: Language, tournament: &Tournament) -> Vec<Vec<Button>> {
    use TournamentControl::*;
    let control = |control| Control::Tournament(tournament.id, control);
    let may_return = |seed| tournament.may_rejoin(seed);
    let may_join = tournament.takes_newcomers() || (0..tournament.entrants.len()).any(may_return);
    let join = Button::optional(t!(language, button_join), may_join.then(|| control(Join)));
    let join = join.style(Style::Green);
    let leave = Button::new(t!(language, button_leave), control(Leave));
    let standings = Button::new(t!(language, button_standings), control(Show));
    let start = Button::new(t!(language, button_start), control(Start));
    let pause = arena::pause_button(language, tournament.id);
    let rules = how_to_play(language, tournament.terms.rules);
    match tournament.progress {
        Progress::Open if tournament.is_arena() => {
            vec![vec![join, pause, standings], vec![leave, start, rules]]
        }
        Progress::Running if tournament.is_arena() => {
            vec![vec![join, pause, standings.style(Style::Blue)], vec![rules]]
        }
        Progress::Open => vec![vec![join, leave, start], vec![rules]],
        Progress::Running => vec![vec![join, leave, standings.style(Style::Blue)]],
        _ if tournament.pairings.is_empty() => Vec::new(),
        _ => vec![vec![standings]],
    }
}
