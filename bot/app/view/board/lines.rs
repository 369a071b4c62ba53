//! Lines that a board has both in play and afterwards.

use foxgeese_engine::Side;

use crate::game::{Counting, Game, Mode, OfferKind, PLIES_BETWEEN_DRAW_OFFERS, Round, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::markup::{joined, lines, points};
use crate::view::names::{player, player_in_footer};

/// The rules, the level, the round's number and whether it is rated.
pub fn round_facts(language: Language, game: &Game, index: usize) -> String {
    let start = game
        .terms
        .position
        .map(|_| t!(language, board_set_position));
    let terms = joined([rules(language, game)].into_iter().chain(start), " · ");
    with_facts(terms, language, game, index)
}

/// A board's last line: the game's name, the level, the round's number and whether it is rated.
pub fn game_facts(language: Language, game: &Game, index: usize) -> String {
    with_facts(
        t!(language, game_name, game = game.id),
        language,
        game,
        index,
    )
}

pub fn rules(language: Language, game: &Game) -> String {
    t!(language, board_rules, rule_set = game.terms.rules)
}

fn with_facts(first: String, language: Language, game: &Game, index: usize) -> String {
    let (terms, round) = (game.terms, game.round_number(index));
    let counting = game.rounds.get(index).and_then(Round::counting);
    let counts = counting.map_or(!game.over_daily_limit, |how| how == Counting::Ranked);
    let mode = match terms.mode {
        _ if counting == Some(Counting::Voided) => Some(t!(language, board_void)),
        Mode::Versus { rated, .. } => Some(t!(language, board_rated, rated = rated && counts)),
        Mode::Hotseat => Some(t!(language, board_hotseat)),
        Mode::Solo(_) => None,
    };
    let round = (terms.rounds > 1).then(|| t!(language, board_round, round, rounds = terms.rounds));
    let level = terms
        .mode
        .level()
        .map(|level| t!(language, board_level, number = level as usize + 1));
    joined(
        [Some(first), level, round, mode].into_iter().flatten(),
        " · ",
    )
}

pub fn line_up(language: Language, details: &GameDetails, round: &Round) -> String {
    let who = |side| player(language, details, round.seat_of(side));
    t!(
        language,
        board_line_up,
        fox = who(Side::Fox),
        geese = who(Side::Geese)
    )
}

pub fn last_move(language: Language, round: &Round) -> Option<String> {
    let played = *round.history.moves().last()?;
    let side = round.history.positions()[round.plies() - 1].turn();
    Some(match played.captures().len() {
        0 => t!(language, board_last_step, side, played),
        1 => t!(
            language,
            board_last_jump,
            played,
            at = points(played.captures())
        ),
        geese => t!(language, board_last_chain, played, geese),
    })
}

pub fn offer(language: Language, details: &GameDetails) -> Option<String> {
    let (game, offer) = (&details.game, details.game.offer?);
    let who = |seat| player_in_footer(language, details, seat);
    let (asker, asked, kind) = (who(offer.by), who(offer.by.other()), offer.kind);
    let is_early = |round: &Round| round.plies() < PLIES_BETWEEN_DRAW_OFFERS;
    let is_early = game.terms.mode.level().is_some() && game.round().is_some_and(is_early);
    Some(match (kind, offer.declined) {
        (_, true) if is_early => t!(language, offer_too_early, asked, kind),
        (_, true) => t!(language, offer_declined, asked, kind),
        (OfferKind::Draw, false) => t!(language, offer_draw, asker),
        (OfferKind::Undo, false) => undo_with_reply(language, game, offer.by, &asker)
            .unwrap_or_else(|| t!(language, offer_undo, asker)),
        (OfferKind::Rematch, false) => t!(language, offer_rematch, asker),
    })
}

/// The request of `seat` for an undo, if that would take back the opponent's reply too.
pub fn undo_with_reply(language: Language, game: &Game, seat: Seat, asker: &str) -> Option<String> {
    let &[played, reply] = game.moves_to_undo(seat) else {
        return None;
    };
    let captures = !reply.captures().is_empty();
    Some(t!(language, offer_undo_two, asker, played, reply, captures))
}

pub fn match_score(language: Language, details: &GameDetails, index: usize) -> Option<String> {
    let game = Some(&details.game).filter(|game| game.terms.rounds > 1)?;
    let wins = game.wins_through(index);
    let is_void = |round: &&Round| round.counting() == Some(Counting::Voided);
    let void = game.rounds.iter().take(index + 1).filter(is_void).count();
    let Some(seat) = wins.leader() else {
        return Some(t!(language, match_level, void, wins = wins[Seat::First]));
    };
    let (wins, losses) = (wins[seat], wins[seat.other()]);
    let leader = player(language, details, seat);
    Some(t!(language, match_led, wins, losses, leader, void))
}

/// The note that the round had a set position, a hint or a move taken back.
pub fn assistance(language: Language, details: &GameDetails, round: &Round) -> Option<String> {
    let terms = details.game.terms;
    let start = terms.position.map(|_| t!(language, board_from_position));
    let help = match terms.mode {
        _ if !round.assisted => None,
        Mode::Solo(_) => start.is_none().then(|| t!(language, board_assisted)),
        Mode::Versus { .. } | Mode::Hotseat => Some(t!(language, board_hint_used)),
    };
    Some(lines([start, help])).filter(|text| !text.is_empty())
}
