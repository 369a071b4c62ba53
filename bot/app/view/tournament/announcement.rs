//! The messages that a tournament sends once: the invitation, the reminder, and the news of its end.

use super::card::{go_to_card, state};
use super::field::{Field, bold_name, points, title};
use super::labels::Labels;
use super::{TournamentControl, series};
use crate::basics::{RoleId, UserId};
use crate::language::{Language, t};
use crate::render::{Podium, PodiumStep, drawable_name};
use crate::tournament::{
    Announcement, Cancellation, EntrantStanding, Format, Honours, Progress, Rank, Seed, Tournament,
};
use crate::view::markup::{joined, lines, relative, role_mention, user_mention};
use crate::view::names::plain_text;
use crate::view::{Art, Button, Card, Control, Message, Style};

/// At most this many champions are pinged. The card names the others.
const MOST_PINGED: usize = 20;
/// At most this many medallists are named. The rest are counted.
const MOST_LISTED: usize = 8;

pub fn announcement(language: Language, tournament: &Tournament, what: &Announcement) -> Message {
    let (name, field) = (bold_name(tournament), Field::new(language, tournament));
    let user = |seed: Seed| tournament.entrants[seed].user;
    let cancelled = || {
        let (id, reason) = (tournament.id, state(language, tournament, &field));
        Message::plain(t!(
            language,
            tournament_called_off,
            name = &name,
            id,
            reason
        ))
    };
    let (mut message, pings): (Message, Vec<UserId>) = match what {
        Announcement::Invitation(role) => return invitation(language, tournament, *role),
        Announcement::Reminder(seeds) => {
            let time = relative(tournament.entries_close_at());
            let text = t!(language, tournament_reminder, name = &name, time);
            (
                Message::plain(text),
                seeds.clone().filter_map(user).collect(),
            )
        }
        Announcement::Result { .. } => {
            let honours = tournament.honours();
            let champions = honours.champions().into_iter().take(MOST_PINGED);
            let message = result(language, tournament, &honours, &field);
            (message, champions.filter_map(user).collect())
        }
        Announcement::Cancellation(part) => {
            let seeds = tournament.taking_part().skip(part.start).take(part.len());
            let mut told: Vec<UserId> = seeds.filter_map(user).collect();
            if tournament.progress == Progress::Cancelled(Cancellation::TooFew) {
                told.extend(tournament.creator.filter(|it| !told.contains(it)));
            }
            (cancelled(), told)
        }
        Announcement::CancellationToOrganiser => (cancelled(), Vec::from_iter(tournament.creator)),
        Announcement::SeriesStopped(why) => (
            series::stopped(language, tournament, *why),
            Vec::from_iter(tournament.creator),
        ),
    };
    let mentions = joined(pings.iter().copied().map(user_mention), " ");
    message.text = format!("{mentions}\n{}", message.text).trim().to_owned();
    message.pings = pings;
    message.with_buttons([go_to_card(language, tournament)])
}

fn invitation(language: Language, tournament: &Tournament, role: RoleId) -> Message {
    let (name, id) = (bold_name(tournament), tournament.id);
    let time = relative(tournament.entries_close_at());
    let text = t!(language, tournament_invitation, name, id, time);
    let join = Control::Tournament(id, TournamentControl::ComeBack);
    let message = Message {
        pinged_role: Some(role),
        ..Message::plain(format!("{}\n{text}", role_mention(role)))
    };
    message.with_buttons([
        Button::new(t!(language, button_join), join).style(Style::Green),
        go_to_card(language, tournament),
    ])
}

fn result(
    language: Language,
    tournament: &Tournament,
    honours: &Honours,
    field: &Field<'_>,
) -> Message {
    let medallists: Vec<(usize, &EntrantStanding)> = honours.medallists().collect();
    let list = |name: &dyn Fn(Seed) -> String, separator| {
        let line = |&(place, standing): &(usize, &EntrantStanding)| {
            let (player, seed) = (name(standing.seed), standing.seed + 1);
            t!(language, tournament_place, place, player, seed)
        };
        let names = joined(medallists.iter().take(MOST_LISTED).map(line), separator);
        match medallists.len().saturating_sub(MOST_LISTED) {
            0 => names,
            more => t!(language, tournament_and_more, names, more),
        }
    };
    let scored_as =
        |rank| (honours.standings.iter()).any(|it| it.rank == rank && it.half_points > 0);
    let body = lines([
        Some(state(language, tournament, field)),
        (!medallists.is_empty()).then(|| list(&|seed| field.name(seed), "\n")),
        scored_as(Rank::NoMatchPlayed).then(|| t!(language, tournament_medal_needs_match)),
        scored_as(Rank::Removed).then(|| t!(language, tournament_removed_have_no_place)),
    ]);
    let footer = t!(language, tournament_result_footer, id = tournament.id);
    let message = Message::from(Card::new(title(language, tournament), body).footer(footer));
    if medallists.is_empty() {
        return message;
    }
    let places = list(&|seed| field.plain_name(seed), ". ");
    let podium = podium(language, tournament, &medallists, field);
    message.with_picture(
        Art::Podium(podium),
        t!(language, alt_tournament_podium, places),
    )
}

fn podium(
    language: Language,
    tournament: &Tournament,
    medallists: &[(usize, &EntrantStanding)],
    field: &Field<'_>,
) -> Podium {
    let (drawn, others) = medallists.split_at(medallists.len().min(Podium::STEPS));
    let labels = Labels::new(language, field, drawn.iter().map(|(_, it)| it.seed));
    let step = |&(place, standing): &(usize, &EntrantStanding)| PodiumStep {
        place: place as u32,
        name: labels.text(standing.seed),
        score: match tournament.terms.format {
            Format::Knockout => String::new(),
            Format::Arena | Format::League | Format::Swiss => {
                t!(
                    language,
                    picture_score,
                    score = points(standing.half_points * 2)
                )
            }
        },
    };
    let name = drawable_name(&plain_text(&tournament.terms.name));
    let (entrants, more) = (tournament.entrants.len(), others.len());
    Podium {
        title: name.unwrap_or_else(|| t!(language, picture_tournament, id = tournament.id)),
        subtitle: t!(language, picture_entrants, entrants),
        steps: drawn.iter().map(step).collect(),
        more: (more > 0).then(|| t!(language, picture_and_more, more)),
    }
}
