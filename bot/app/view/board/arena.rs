//! An arena's game: its players' first move, and their points.

use super::pairing::standings_button;
use crate::game::{Game, Round, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::Button;
use crate::view::markup::{lines, relative};
use crate::view::names::{player, player_in_footer};
use crate::view::tournament::arena::{come_back_button, pause_button};

/// Stands in for the clocks, while the player to move has not moved yet.
pub fn first_move(language: Language, details: &GameDetails, round: &Round) -> Option<String> {
    let (game, seat) = (&details.game, round.seat_of(round.turn()));
    let time = game
        .time_runs_out()
        .filter(|_| game.owes_first_move(seat))?;
    let player = player(language, details, seat);
    Some(t!(
        language,
        arena_first_move,
        player,
        time = relative(time)
    ))
}

/// The next match begins at once, so its board is where a player finds that they have had enough.
pub fn pause_before_first_move(language: Language, game: &Game) -> Option<Button> {
    let is_early = Seat::BOTH
        .into_iter()
        .any(|seat| game.owes_first_move(seat));
    Some(pause_button(
        language,
        game.terms.tournament.filter(|_| is_early)?,
    ))
}

/// Explains the end of a match in which a player made no first move.
pub fn no_show(
    language: Language,
    details: &GameDetails,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let player = name(details.game.arena_score()?.absent?);
    Some(t!(language, arena_no_show, player))
}

/// What a finished match gave each player, and what comes next.
pub fn points(language: Language, details: &GameDetails) -> Option<String> {
    // After a no-show there are no points, and one of the readers has no next match.
    (details.game.arena_score()).filter(|score| score.absent.is_none())?;
    let [first_points, second_points] = details.arena_points.0;
    let [first, second] = Seat::BOTH.map(|seat| player_in_footer(language, details, seat));
    let gained = (first_points + second_points > 0).then(|| {
        t!(
            language,
            arena_points,
            first,
            first_points,
            second,
            second_points
        )
    });
    let next = match details.arena_goes_on {
        true => t!(language, arena_next_match),
        false => t!(language, tournament_next_none),
    };
    Some(lines([gained, Some(next)]))
}

/// The row under a finished match.
pub fn buttons(language: Language, details: &GameDetails) -> Option<Vec<Button>> {
    let game = &details.game;
    let (id, score) = (game.terms.tournament?, game.arena_score()?);
    let come_back = score.absent.map(|_| come_back_button(language, id));
    let row = come_back.into_iter().chain([pause_button(language, id)]);
    let row = row.filter(|_| details.arena_goes_on);
    Some(row.chain(standings_button(language, game)).collect())
}
