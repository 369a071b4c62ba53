//! `tournament show`: the whole field a page at a time, and what is next for the caller.

use std::collections::HashMap;

use super::card::{go_to_card, state, terms_in_brief};
use super::field::{Field, points, title};
use super::{TournamentControl, arena};
use crate::basics::{GameId, Link, UserId};
use crate::language::{Language, t};
use crate::tournament::{EntrantStanding, EntrantStatus, Format, Progress, Rank, Seed, Tournament};
use crate::view::markup::{joined, lines, url};
use crate::view::{Button, Card, Control, Message};

/// This many rows fit an embed, with two names and a link in each.
const ROWS_A_PAGE: usize = 10;

struct Page<'a> {
    language: Language,
    tournament: &'a Tournament,
    field: Field<'a>,
    links: &'a HashMap<GameId, Link>,
}

/// Shows `page` of the standings, or by default the page that `user` is on.
pub fn standings(
    language: Language,
    (tournament, links): &(Tournament, HashMap<GameId, Link>),
    user: UserId,
    page: Option<usize>,
) -> Message {
    let field = Field::new(language, tournament);
    let view = Page {
        language,
        tournament,
        field,
        links,
    };
    let (all, own) = (tournament.honours().standings, tournament.seed_of(user));
    let pages = all.len().div_ceil(ROWS_A_PAGE).max(1);
    let own_row = all.iter().position(|standing| Some(standing.seed) == own);
    let page = page
        .unwrap_or(own_row.unwrap_or(0) / ROWS_A_PAGE)
        .min(pages - 1);
    let rows = all.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
    let rows = joined(rows.map(|standing| view.row(standing)), "\n");
    let heading = lines([
        Some(terms_in_brief(language, tournament)),
        Some(state(language, tournament, &view.field)),
    ]);
    let mut message = Message::from(Card::new(title(language, tournament), heading));
    let next = own.and_then(|seed| view.next_for(seed));
    let body = lines([Some(rows), next.map(|next| format!("\n{next}"))]);
    if !body.is_empty() {
        let footer = t!(
            language,
            tournament_page,
            id = tournament.id,
            page = page + 1,
            pages
        );
        let columns = match tournament.terms.format {
            _ if tournament.pairings.is_empty() => String::new(),
            Format::Knockout => String::new(),
            Format::Arena | Format::League | Format::Swiss => t!(language, tournament_columns),
        };
        message.cards.push(Card::new(columns, body).footer(footer));
    }
    let own_game = own.and_then(|seed| view.game_of(seed));
    let own_game = own_game.map(|(_, link)| Button::link(t!(language, button_your_match), link));
    let join = arena::join_button(language, tournament, own);
    let card = go_to_card(language, tournament);
    let turn = |label, to: Option<usize>| {
        let to = to.filter(|&to| to < pages).map(TournamentControl::Page);
        Button::optional(label, to.map(|to| Control::Tournament(tournament.id, to)))
    };
    let turns = [
        turn(t!(language, button_previous_page), page.checked_sub(1)),
        turn(t!(language, button_next_page), Some(page + 1)),
    ];
    let message = message.with_buttons([own_game, join, Some(card)].into_iter().flatten());
    message.with_buttons(turns.into_iter().filter(|_| pages > 1))
}

impl Page<'_> {
    fn row(&self, standing: &EntrantStanding) -> String {
        let Self {
            language,
            tournament,
            ..
        } = *self;
        let (seed, player) = (standing.seed, self.field.name(standing.seed));
        let place = standing.place().filter(|_| !tournament.pairings.is_empty());
        let row = match (place, tournament.terms.format) {
            (None, _) => t!(language, tournament_row_entered, player),
            (Some(place), Format::Knockout) => {
                t!(
                    language,
                    tournament_row_knockout,
                    place,
                    player,
                    seed = seed + 1
                )
            }
            (Some(place), Format::Arena | Format::League | Format::Swiss) => {
                let score = points(standing.half_points * 2);
                let tiebreak = points(standing.tiebreak_in_quarters);
                t!(language, tournament_row, place, player, score, tiebreak)
            }
        };
        let remark = match (standing.rank, self.game_of(seed)) {
            (Rank::Removed, _) => Some(t!(language, tournament_row_removed)),
            (Rank::NoMatchPlayed, _) => Some(t!(language, tournament_row_no_match)),
            (Rank::Place(_), Some((opponent, link))) => {
                Some(t!(language, tournament_row_plays, opponent, link))
            }
            _ if tournament.entrants[seed].status == EntrantStatus::Paused => tournament
                .is_current()
                .then(|| t!(language, arena_row_paused)),
            _ if !tournament.entrants[seed].is_active() => {
                Some(t!(language, tournament_row_withdrawn))
            }
            _ => tournament
                .is_knocked_out(seed)
                .then(|| t!(language, tournament_row_out)),
        };
        joined([row].into_iter().chain(remark), " · ")
    }

    /// The opponent's name and the board's URL, if the entrant has a match open.
    fn game_of(&self, seed: Seed) -> Option<(String, String)> {
        let pairing = self.tournament.open_pairing_of(seed)?;
        let link = *self.links.get(&pairing.game?)?;
        Some((self.field.name(pairing.opponent_of(seed)?), url(link)))
    }

    fn next_for(&self, seed: Seed) -> Option<String> {
        let Self {
            language,
            tournament,
            ..
        } = *self;
        if tournament.progress != Progress::Running {
            return None;
        }
        if let Some((opponent, _)) = self.game_of(seed) {
            return Some(t!(language, tournament_next_now, opponent));
        }
        let (format, may_rejoin) = (tournament.terms.format, tournament.may_rejoin(seed));
        Some(match tournament.possible_opponents(seed) {
            _ if tournament.entrants[seed].status == EntrantStatus::Removed => {
                t!(language, refusal_removed)
            }
            _ if tournament.is_closing => t!(language, tournament_next_none),
            _ if tournament.is_arena() && may_rejoin => t!(language, arena_paused),
            _ if !tournament.entrants[seed].is_active() => {
                t!(language, tournament_next_withdrawn, may_rejoin)
            }
            seeds if seeds.is_empty() && !tournament.is_arena() => {
                t!(language, tournament_next_none)
            }
            seeds => t!(
                language,
                tournament_next,
                format,
                names = self.field.names(seeds, 300)
            ),
        })
    }
}
