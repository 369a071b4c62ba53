//! The columns of each export. Headings and keys are the same in every language, so that formulas can rely on them.
//!
//! No id follows a name, since Gnumeric would take its `<` for the separator if the name is in quotes.

use std::io;

use super::Sheet;
use super::cell::{optional, text, user_id, utc};
use crate::basics::{Key, TournamentId};
use crate::export::{ExportedRound, ExportedStanding};
use crate::game::{Counting, Seat};
use crate::language::{Language, t};
use crate::records::{Ranking, Rating};
use crate::tournament::{EntrantStatus, MatchOutcome, Pairing, Progress, Tournament};
use crate::view::names::occupant;

#[rustfmt::skip]
const GAMES: [&str; 16] = [
    "game", "round", "ended_utc", "fox", "geese", "winner", "ending", "counts_as",
    "rules", "pace", "tournament", "fox_id", "geese_id", "move_count", "start", "moves",
];
#[rustfmt::skip]
const LEADERBOARD: [&str; 16] = [
    "place", "player", "wins", "losses", "draws", "rating", "provisional", "fox_rating", "geese_rating",
    "best_level_beaten", "best_level_side", "best_level_wins", "survival_finish", "survival_moves", "puzzles",
    "player_id",
];
#[rustfmt::skip]
const TOURNAMENT: [&str; 10] = [
    "place", "player", "points", "tiebreak", "won", "drawn", "lost", "seed", "status", "player_id",
];

/// Returns a sheet with only its header, for [`add_rounds`].
pub fn games(language: Language, tournament: Option<TournamentId>) -> io::Result<Sheet> {
    let name = tournament.map_or("games".to_owned(), |id| format!("tournament-{id}-games"));
    Sheet::new(language, &name, &GAMES)
}

pub fn add_rounds(sheet: &mut Sheet, rounds: Vec<ExportedRound>) -> io::Result<()> {
    let language = sheet.language;
    for round in rounds {
        let (mode, fox, geese) = (round.terms.mode, round.fox_seat, round.fox_seat.other());
        let name = |seat: Seat| {
            text(&occupant(
                language,
                mode,
                seat,
                round.names[seat].as_deref(),
            ))
        };
        let winner = match round.counting {
            Counting::NoResult | Counting::Voided => "",
            _ => round.winner.map_or("draw", Key::key),
        };
        sheet.add(&[
            round.game.to_string(),
            round.number.to_string(),
            utc(round.ended_at),
            name(fox),
            name(geese),
            winner.to_owned(),
            round.ending,
            round.counting.key().to_owned(),
            round.terms.rules.key().to_owned(),
            optional(mode.pace().map(Key::key)),
            optional(round.terms.tournament),
            user_id(round.users[fox]),
            user_id(round.users[geese]),
            round.moves.split_whitespace().count().to_string(),
            round.start,
            // With no numbers, the moves begin with a letter, and so are neither a date nor a formula.
            round.moves,
        ])?;
    }
    Ok(())
}

/// The place is that on the board of wins. Those with no rated round have neither a place nor a rating.
pub fn leaderboard(language: Language, rows: &[ExportedStanding]) -> io::Result<Sheet> {
    let (mut sheet, mut place) = (Sheet::new(language, "leaderboard", &LEADERBOARD)?, 0);
    for (index, row) in rows.iter().enumerate() {
        let standing = &row.standing;
        if index == 0 || !Ranking::Wins.ties(&rows[index - 1].standing, standing) {
            place = index + 1;
        }
        let (tally, ratings) = (standing.tally, standing.ratings);
        let if_rated = |cell: String| optional((tally.rounds() > 0).then_some(cell));
        let rating = |rating: Rating| if_rated(format!("{:.0}", rating.value));
        let (best, survival) = (standing.best_win, standing.survival_score);
        sheet.add(&[
            if_rated(place.to_string()),
            text(&row.name),
            tally.wins.to_string(),
            tally.losses.to_string(),
            tally.draws.to_string(),
            rating(ratings.overall()),
            if_rated(ratings.overall().is_provisional().to_string()),
            rating(ratings.fox),
            rating(ratings.geese),
            optional(best.map(|(win, _)| win.level.key())),
            optional(best.map(|(win, _)| win.side.key())),
            optional(best.map(|(_, times)| times)),
            optional(survival.map(|score| score.finish.key())),
            optional(survival.map(|score| score.moves)),
            standing.puzzles.to_string(),
            user_id(Some(row.player)),
        ])?;
    }
    Ok(sheet)
}

/// `won`, `drawn` and `lost` count matches, with byes and forfeits.
pub fn tournament(language: Language, tournament: &Tournament) -> io::Result<Sheet> {
    let name = format!("tournament-{}", tournament.id);
    let mut sheet = Sheet::new(language, &name, &TOURNAMENT)?;
    let has_started = tournament.progress != Progress::Open;
    let counts = |pairing: &&Pairing| match pairing.outcome {
        None => false,
        // In an arena, such a match counts for nobody.
        Some(MatchOutcome::Forfeit(None)) => !tournament.is_arena(),
        Some(_) => true,
    };
    let counted = Vec::from_iter(tournament.pairings.iter().filter(counts));
    for standing in tournament.honours().standings {
        let (seed, entrant) = (standing.seed, &tournament.entrants[standing.seed]);
        let own = || counted.iter().filter(|it| it.has(seed));
        let won = own().filter(|it| it.winner() == Some(seed)).count();
        let drawn = own()
            .filter(|it| it.outcome == Some(MatchOutcome::Drawn))
            .count();
        let status = match entrant.status {
            EntrantStatus::Active => "active",
            EntrantStatus::Paused => "paused",
            EntrantStatus::Withdrawn => "withdrawn",
            EntrantStatus::Removed => "removed",
        };
        let name = entrant.name.as_deref();
        sheet.add(&[
            optional(standing.place().filter(|_| has_started)),
            name.map_or_else(|| t!(language, name_anonymous), text),
            sheet.decimal(f64::from(standing.half_points) / 2.0),
            sheet.decimal(f64::from(standing.tiebreak_in_quarters) / 4.0),
            won.to_string(),
            drawn.to_string(),
            (own().count() - won - drawn).to_string(),
            optional(has_started.then_some(seed + 1)),
            status.to_owned(),
            user_id(entrant.user),
        ])?;
    }
    Ok(sheet)
}
