//! The messages that a tournament sends once: the reminder, and the news of its end.

use super::card::{go_to_card, state};
use super::field::{Field, bold_name, points, title};
use super::picture::label;
use crate::basics::UserId;
use crate::language::{Language, t};
use crate::render::{Podium, Step, drawable_name};
use crate::tournament::{Announcement, Cancellation, Format, Progress, Seed, Standing, Tournament};
use crate::view::markup::{joined, lines, relative, user_mention};
use crate::view::names::plain_text;
use crate::view::{Art, Card, Message};

/// More winners than this are named on the card, and not pinged.
const MOST_PINGED: usize = 20;

pub fn announcement(language: Language, tournament: &Tournament, what: &Announcement) -> Message {
    let (name, field) = (bold_name(tournament), Field::new(language, tournament));
    let users = |seeds: Vec<Seed>| -> Vec<UserId> {
        seeds
            .into_iter()
            .filter_map(|seed| tournament.entrants[seed].user)
            .collect()
    };
    let (mut message, pings) = match (what, tournament.progress) {
        (Announcement::Reminder(seeds), _) => {
            let time = relative(tournament.entries_close_at());
            let text = t!(language, tournament_reminder, name, time);
            (Message::plain(text), users(seeds.clone().collect()))
        }
        (Announcement::End, Progress::Cancelled(why)) => {
            let reason = state(language, tournament, &field);
            let text = t!(
                language,
                tournament_called_off,
                name,
                id = tournament.id,
                reason
            );
            let organiser = tournament
                .creator
                .filter(|_| why != Cancellation::ByOrganiser);
            let waiting = tournament
                .remaining()
                .filter(|_| why == Cancellation::TooFew);
            let mut told = users(waiting.collect());
            told.extend(organiser.filter(|it| !told.contains(it)));
            (Message::plain(text), told)
        }
        (Announcement::End, _) => {
            let winners = tournament.winners().into_iter().take(MOST_PINGED);
            (
                result(language, tournament, &field),
                users(winners.collect()),
            )
        }
    };
    let mentions = joined(pings.iter().copied().map(user_mention), " ");
    message.text = format!("{mentions}\n{}", message.text).trim().to_owned();
    message.pings = pings;
    message.with_buttons([go_to_card(language, tournament)])
}

fn result(language: Language, tournament: &Tournament, field: &Field<'_>) -> Message {
    let mut top = tournament.standings();
    top.retain(|standing| standing.place <= 3);
    top.truncate(if tournament.winners().is_empty() {
        0
    } else {
        8
    });
    let score = |standing: &Standing| match tournament.terms.format {
        Format::Knockout => String::new(),
        _ => t!(
            language,
            picture_score,
            score = points(standing.half_points * 2)
        ),
    };
    let place = |standing: &Standing, player: String| {
        t!(
            language,
            tournament_place,
            place = standing.place,
            player,
            seed = standing.seed + 1
        )
    };
    let places = top.iter().map(|it| Some(place(it, field.name(it.seed))));
    let body = lines(
        [Some(state(language, tournament, field))]
            .into_iter()
            .chain(places),
    );
    let footer = t!(language, tournament_result_footer, id = tournament.id);
    let message = Message::from(Card::new(title(language, tournament), body).footer(footer));
    if top.is_empty() {
        return message;
    }
    let step = |standing: &Standing| Step {
        place: standing.place as u32,
        name: label(language, field, standing.seed),
        score: score(standing),
    };
    let name = drawable_name(&plain_text(&tournament.terms.name));
    let podium = Podium {
        title: name.unwrap_or_else(|| t!(language, picture_tournament, id = tournament.id)),
        subtitle: t!(
            language,
            picture_entrants,
            entrants = tournament.entrants.len()
        ),
        steps: top.iter().map(step).collect(),
    };
    let read_out = top
        .iter()
        .take(3)
        .map(|it| place(it, field.plain_name(it.seed)));
    let alt_text = t!(
        language,
        alt_tournament_podium,
        places = joined(read_out, ". ")
    );
    message.with_picture(Art::Podium(podium), alt_text)
}
