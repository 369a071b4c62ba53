//! The words of a finished round.

use foxgeese_engine::{Outcome, Side};

use super::lines::{assistance, last_move, line_up, match_score, offer};
use super::survival::survival;
use super::{arena, pairing};
use crate::game::{
    Closure, Counting, Ending, Mode, Phase, RATED_ROUNDS_A_DAY, Round, RoundEnd, Seat,
};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::markup::{lines, marked_rating, signed};
use crate::view::names::{player, player_in_footer};
use crate::view::sides::by_side;
use crate::view::{Card, shared};

pub fn card(language: Language, details: &GameDetails, index: usize, end: RoundEnd) -> Card {
    let round = &details.game.rounds[index];
    let is_last = index == details.game.round_index();
    let title = match end.ending.winner() {
        _ if end.counting == Counting::Voided => t!(language, result_title_void),
        _ if end.counting == Counting::TakenBack => t!(language, result_title_taken_back),
        Some(side) => t!(language, result_title_won, side),
        None if end.ending == Ending::Stopped => t!(language, result_title_none),
        None => t!(language, result_title_draw),
    };
    let stands = !matches!(end.counting, Counting::Voided | Counting::TakenBack);
    let winner = end.ending.winner().filter(|_| stands);
    let accent = winner.map_or(Card::QUIET, |side| by_side(side, Card::FOX, Card::GEESE));
    let background = lines([
        Some(line_up(language, details, round)),
        match_score(language, details, index).filter(|_| stands),
        last_move(language, round).filter(|_| details.has_text_board()),
        record(language, details, index, Seat::First).filter(|_| stands),
        record(language, details, index, Seat::Second).filter(|_| stands),
        assistance(language, details, round),
        counting(language, details, end.counting),
    ]);
    let name = |seat| player_in_footer(language, details, seat);
    let no_show = arena::no_show(language, details, name).filter(|_| is_last);
    let news = lines([
        no_show.or_else(|| Some(verdict_in_footer(language, details, round, end.ending))),
        survival(language, details, index, end),
        match_state(language, details, index),
        arena::points(language, details).filter(|_| is_last),
        offer(language, details).filter(|_| is_last),
    ]);
    Card::new(title, background).footer(news).accent(accent)
}

/// Who won and why.
pub fn verdict(language: Language, details: &GameDetails, round: &Round, ending: Ending) -> String {
    let who = |side| player(language, details, round.seat_of(side));
    verdict_naming(language, who, details.game.phase, round, ending)
}

fn verdict_in_footer(
    language: Language,
    details: &GameDetails,
    round: &Round,
    ending: Ending,
) -> String {
    let who = |side| player_in_footer(language, details, round.seat_of(side));
    verdict_naming(language, who, details.game.phase, round, ending)
}

/// Says who won and why, with `who` giving each side's name.
pub fn verdict_naming(
    language: Language,
    who: impl Fn(Side) -> String,
    phase: Phase,
    round: &Round,
    ending: Ending,
) -> String {
    let rules = round.history.position().rule_set().rules();
    let (moves, retreat) = (rules.draw_limit, rules.geese_retreat);
    let geese = round.geese_taken();
    let winner = ending.winner().map(&who).unwrap_or_default();
    match ending {
        _ if round.counting() == Some(Counting::Voided) => t!(language, result_voided),
        _ if round.counting() == Some(Counting::TakenBack) => t!(language, result_taken_back),
        Ending::OnBoard(outcome) => match outcome {
            Outcome::FoxTrapped => t!(language, result_trapped, winner),
            Outcome::TooFewGeese => t!(language, result_geese_taken, winner, geese),
            Outcome::GeeseCannotMove => t!(language, result_geese_stuck, winner),
            Outcome::MoveLimit => t!(
                language,
                result_move_limit,
                moves,
                retreat,
                each = moves / 2
            ),
            Outcome::Repetition => t!(language, result_repetition),
        },
        Ending::Resigned(side) => t!(language, result_resigned, winner, loser = who(side)),
        Ending::TimedOut(side) => t!(language, result_timed_out, winner, loser = who(side)),
        Ending::DrawAgreed => t!(language, result_draw_agreed),
        Ending::Stopped => match phase {
            Phase::Over(Closure::NeverStarted) => t!(language, result_never_started),
            Phase::Over(Closure::Unplayable) => t!(language, result_unplayable),
            Phase::Over(Closure::CalledOff | Closure::Withdrawn | Closure::Declined) => {
                t!(language, result_called_off)
            }
            Phase::Over(Closure::EndedByAdmin) => t!(language, result_ended_by_admin),
            Phase::Over(Closure::OpponentLeft) => {
                t!(language, result_opponent_left, player = who(round.turn()))
            }
            _ => t!(language, result_abandoned),
        },
    }
}

fn match_state(language: Language, details: &GameDetails, index: usize) -> Option<String> {
    let game = Some(&details.game).filter(|game| game.terms.rounds > 1)?;
    if index != game.round_index() {
        return (game.rounds[index].is_scored()).then(|| t!(language, match_goes_on));
    }
    match_verdict(language, details, |seat| {
        player_in_footer(language, details, seat)
    })
}

/// Describes how a finished game ended, or returns `None` if it never began.
pub fn outcome(language: Language, details: &GameDetails) -> Option<String> {
    let (game, last) = (&details.game, details.game.rounds.last()?);
    match_verdict(language, details, |seat| player(language, details, seat))
        .filter(|_| game.terms.rounds > 1)
        .or_else(|| Some(verdict(language, details, last, last.end?.ending)))
}

fn match_verdict(
    language: Language,
    details: &GameDetails,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let game = &details.game;
    let is_void = |round: &Round| round.counting() == Some(Counting::Voided);
    match (game.match_winner().map(&name), game.phase) {
        _ if game.rounds.iter().all(is_void) => Some(t!(language, match_void)),
        (Some(winner), _) => Some(t!(language, match_won, winner)),
        (None, _) if game.terms.has_match_tiebreak() => pairing::tiebreak(language, details, name),
        (None, Phase::Over(Closure::PlayedOut)) => Some(t!(language, match_drawn)),
        (None, _) => None,
    }
}

fn record(language: Language, details: &GameDetails, index: usize, seat: Seat) -> Option<String> {
    details.game.seats[seat].user?;
    let own = *details.records[seat].get(&index)?;
    let player = player(language, details, seat);
    let tally = shared::tally(language, own);
    let mut changes = details.rating_changes.iter();
    let changed = changes.find(|(round, whose, _)| (*round, *whose) == (index, seat));
    Some(match (details.game.terms.mode, changed) {
        (Mode::Versus { .. }, None) => t!(language, result_record, player, tally),
        (Mode::Versus { .. }, Some((.., change))) => {
            let (rating, gain) = (marked_rating(change.after), signed(change.gain));
            t!(language, result_rated_record, player, tally, rating, gain)
        }
        (Mode::Solo(level), _) => t!(language, result_solo_record, player, level, tally),
        (Mode::Hotseat, _) => {
            let (geese, fox, draws) = (own.wins, own.losses, own.draws);
            t!(language, result_hotseat_record, geese, fox, draws)
        }
    })
}

pub fn over_daily_limit(language: Language) -> String {
    t!(language, result_over_limit, limit = RATED_ROUNDS_A_DAY)
}

fn counting(language: Language, details: &GameDetails, counting: Counting) -> Option<String> {
    let mut changes = details.rating_changes.iter();
    let is_provisional = changes.any(|(.., change)| change.after.is_provisional());
    match counting {
        Counting::TooShort => Some(t!(
            language,
            result_too_short,
            moves = details.game.terms.fewest_rated_plies()
        )),
        Counting::OverDailyLimit => Some(over_daily_limit(language)),
        Counting::Ranked if is_provisional => Some(t!(language, result_provisional)),
        _ => None,
    }
}
