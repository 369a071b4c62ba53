//! A tournament's picture: the top of its table, or the latest part of its bracket.

use super::field::{Field, points};
use super::labels::Labels;
use crate::language::{Language, t};
use crate::render::{Bracket, BracketLine, BracketStage, Emphasis, Table, TableRow};
use crate::tournament::{EntrantStatus, Format, Seed, Tournament};
use crate::view::markup::{cut_to, joined, lines};
use crate::view::{Art, Card, Message};

const LONGEST_ALT_TEXT: usize = 1000;

/// Adds the picture, once there are pairings, and the names of those whom it shows by seed.
pub fn with_picture(
    language: Language,
    mut card: Card,
    tournament: &Tournament,
    field: &Field<'_>,
) -> Message {
    if tournament.pairings.is_empty() {
        return card.into();
    }
    let (art, alt_text, labels) = match tournament.terms.format {
        Format::Knockout => bracket(language, tournament, field),
        Format::Arena | Format::League | Format::Swiss => table(language, tournament, field),
    };
    let key = |seed: Seed| {
        t!(
            language,
            tournament_seed_is,
            seed = seed + 1,
            name = field.name(seed)
        )
    };
    card.body = lines(
        [card.body]
            .into_iter()
            .chain(labels.shown_by_seed().map(key))
            .map(Some),
    );
    Message::from(card).with_picture(art, cut_to(alt_text, LONGEST_ALT_TEXT))
}

fn table(language: Language, tournament: &Tournament, field: &Field<'_>) -> (Art, String, Labels) {
    let honours = tournament.honours();
    let (champions, mut top) = (honours.champions(), honours.standings);
    top.truncate(Table::MOST_ROWS);
    let labels = Labels::new(language, field, top.iter().map(|it| it.seed));
    let (mut rows, mut read_out) = (Vec::new(), Vec::new());
    for standing in &top {
        let (place, seed, score) = (
            standing.place(),
            standing.seed,
            points(standing.half_points * 2),
        );
        let player = field.plain_name(seed);
        read_out.push(match place {
            Some(place) => t!(language, alt_table_row, place, player, score = &score),
            None => t!(language, alt_table_row_unplaced, player),
        });
        rows.push(TableRow {
            place,
            name: labels.text(seed),
            points: score,
            tiebreak: points(standing.tiebreak_in_quarters),
            emphasis: match place {
                Some(1) if standing.half_points > 0 || champions.contains(&seed) => {
                    Emphasis::Leader
                }
                Some(_) if tournament.entrants[seed].is_taking_part() => Emphasis::Plain,
                Some(_) | None => Emphasis::Out,
            },
        });
    }
    let (shown, all) = (rows.len(), tournament.entrants.len());
    let table = Table {
        title: match shown < all {
            true => t!(language, picture_table_top, shown, all),
            false => t!(language, picture_table),
        },
        points: t!(language, picture_points),
        tiebreak: t!(language, picture_tiebreak),
        rows,
    };
    let alt_text = t!(language, alt_table, rows = joined(read_out, " "));
    (Art::Table(table), alt_text, labels)
}

fn bracket(
    language: Language,
    tournament: &Tournament,
    field: &Field<'_>,
) -> (Art, String, Labels) {
    let (whole, columns) = (
        tournament.bracket(),
        tournament.stages.min(Bracket::MOST_STAGES),
    );
    let first = tournament
        .earliest_open_stage()
        .min(tournament.stages - columns);
    let lines_in = |column: usize| &whole[first + column][..1 << (columns - column)];
    let seeds = (0..columns).flat_map(lines_in).copied().flatten().flatten();
    let labels = Labels::new(language, field, seeds);
    let champions = tournament.honours().champions();
    let (mut stages, mut read_out) = (Vec::new(), Vec::new());
    for (column, stage) in (first..first + columns).enumerate() {
        let shown = lines_in(column);
        let is_gold = |seed: Seed, winner: Option<Seed>| match stage + 1 == tournament.stages {
            true => champions.contains(&seed),
            false => {
                winner == Some(seed) && tournament.entrants[seed].status != EntrantStatus::Removed
            }
        };
        let line = |(index, seed): (usize, &Option<Option<Seed>>)| {
            let (seed, winner) = ((*seed)?, whole[stage + 1][index / 2]);
            Some(BracketLine {
                name: seed.map_or_else(|| t!(language, picture_bye), |it| labels.text(it)),
                is_caption: seed.is_none_or(|seed| labels.is_caption(seed)),
                emphasis: match winner {
                    None => Emphasis::Plain,
                    Some(winner) if seed.is_some_and(|it| is_gold(it, winner)) => Emphasis::Leader,
                    Some(_) => Emphasis::Out,
                },
            })
        };
        let (stage_name, left) = (stage + 1, tournament.stages - stage);
        let heading = t!(language, picture_stage, stage = stage_name, left);
        let present: Vec<Seed> = shown.iter().copied().flatten().flatten().collect();
        if !present.is_empty() {
            let players = joined(present.iter().map(|&seed| field.plain_name(seed)), ", ");
            read_out.push(t!(language, alt_bracket_stage, stage = &heading, players));
        }
        let lines = shown.iter().enumerate().map(line).collect();
        stages.push(BracketStage { heading, lines });
    }
    let is_part = first + columns < tournament.stages;
    let note = is_part.then(|| t!(language, picture_bracket_top));
    let alt_text = t!(language, alt_bracket, stages = joined(read_out, " "));
    (Art::Bracket(Bracket { stages, note }), alt_text, labels)
}
