//! A tournament's picture: the top of its table, or the latest part of its bracket.

use super::field::{Field, points};
use crate::language::{Language, t};
use crate::render::{Bracket, BracketLine, BracketStage, Table, TableRow, drawable_name};
use crate::tournament::{Format, Seed, Tournament};
use crate::view::markup::{cut_to, joined, lines};
use crate::view::{Art, Card, Message};

const LONGEST_ALT_TEXT: usize = 1000;

/// Adds the picture, once there are pairings, and the names that it cannot show.
pub fn with_picture(
    language: Language,
    mut card: Card,
    tournament: &Tournament,
    field: &Field<'_>,
) -> Message {
    if tournament.pairings.is_empty() {
        return card.into();
    }
    let (art, alt_text, mut seeds) = match tournament.terms.format {
        Format::Knockout => bracket(language, tournament, field),
        Format::League | Format::Swiss => table(language, tournament, field),
    };
    seeds.retain(|&seed| drawable_name(&field.plain_name(seed)).is_none());
    seeds.sort_unstable();
    seeds.dedup();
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
            .chain(seeds.into_iter().map(key))
            .map(Some),
    );
    Message::from(card).with_picture(art, cut_to(alt_text, LONGEST_ALT_TEXT))
}

/// The name if the font has it, and otherwise the seed.
pub fn label(language: Language, field: &Field<'_>, seed: Seed) -> String {
    let name = drawable_name(&field.plain_name(seed));
    name.unwrap_or_else(|| t!(language, picture_seed, seed = seed + 1))
}

fn table(
    language: Language,
    tournament: &Tournament,
    field: &Field<'_>,
) -> (Art, String, Vec<Seed>) {
    let mut top = tournament.standings();
    top.truncate(Table::MOST_ROWS);
    let (mut rows, mut read_out) = (Vec::new(), Vec::new());
    for standing in &top {
        let (place, seed, score) = (
            standing.place,
            standing.seed,
            points(standing.half_points * 2),
        );
        let player = field.plain_name(seed);
        read_out.push(t!(language, alt_table_row, place, player, score = &score));
        rows.push(TableRow {
            place,
            name: label(language, field, seed),
            points: score,
            tiebreak: points(standing.quarter_tiebreak),
            withdrawn: tournament.entrants[seed].withdrawn,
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
    (
        Art::Table(table),
        alt_text,
        top.iter().map(|it| it.seed).collect(),
    )
}

fn bracket(
    language: Language,
    tournament: &Tournament,
    field: &Field<'_>,
) -> (Art, String, Vec<Seed>) {
    let (whole, columns) = (
        tournament.bracket(),
        tournament.stages.min(Bracket::MOST_STAGES),
    );
    let first = tournament
        .earliest_open_stage()
        .min(tournament.stages - columns);
    let (mut stages, mut read_out, mut seeds) = (Vec::new(), Vec::new(), Vec::new());
    for (column, stage) in (first..first + columns).enumerate() {
        let shown = &whole[stage][..1 << (columns - column)];
        let line = |(index, seed): (usize, &Option<Option<Seed>>)| {
            let (seed, winner) = ((*seed)?, whole[stage + 1][index / 2]);
            Some(BracketLine {
                name: match seed {
                    Some(seed) => label(language, field, seed),
                    None => t!(language, picture_bye),
                },
                is_caption: seed
                    .is_none_or(|seed| drawable_name(&field.plain_name(seed)).is_none()),
                goes_on: winner.map(|winner| winner == seed && seed.is_some()),
            })
        };
        let (stage_name, left) = (stage + 1, tournament.stages - stage);
        let heading = t!(language, picture_stage, stage = stage_name, left);
        let present: Vec<Seed> = shown.iter().copied().flatten().flatten().collect();
        if !present.is_empty() {
            let players = joined(present.iter().map(|&seed| field.plain_name(seed)), ", ");
            read_out.push(t!(language, alt_bracket_stage, stage = &heading, players));
        }
        seeds.extend(present);
        let lines = shown.iter().enumerate().map(line).collect();
        stages.push(BracketStage { heading, lines });
    }
    let is_part = first + columns < tournament.stages;
    let note = is_part.then(|| t!(language, picture_bracket_top));
    let alt_text = t!(language, alt_bracket, stages = joined(read_out, " "));
    (Art::Bracket(Bracket { stages, note }), alt_text, seeds)
}
