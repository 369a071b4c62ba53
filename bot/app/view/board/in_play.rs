//! The words of a round in play.

use foxgeese_engine::{Chains, Point, RuleSet, Side};

use super::goose_buttons::every_move_fits;
use super::lines::{assistance, last_move, line_up, match_score, offer};
use super::pairing;
use super::result::{over_daily_limit, verdict_in_footer};
use crate::game::{ComputerTask, Counting, Game, Playable, Round, Seat, captures_needed};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::Card;
use crate::view::markup::{lines, minutes_and_seconds, relative};
use crate::view::names::{player, player_in_footer};
use crate::view::sides::by_side;

/// The draw count is shown once this few moves remain.
const DRAW_IS_NEAR: u16 = 20;

pub fn card(
    language: Language,
    details: &GameDetails,
    round: &Round,
    picked: Option<Point>,
) -> Card {
    let (game, side) = (&details.game, round.turn());
    let target = |name: fn(Language, &GameDetails, Seat) -> String| {
        pairing::target(language, details, name(language, details, round.fox_seat))
    };
    // The footer has room for only one of the two.
    let has_offer = game.offer.is_some();
    let background = lines([
        Some(line_up(language, details, round)),
        match_score(language, details, game.round_index()),
        Some(stakes(language, game.terms.rules.rule_set(), round)),
        dice(language, round),
        last_move(language, round),
        target(player).filter(|_| !round.is_opening()),
        draw_count(language, round).filter(|_| has_offer),
        time_left(language, game, round),
        assistance(language, details, round),
        game.terms.private.then(|| t!(language, board_private)),
    ]);
    let player = player_in_footer(language, details, round.seat_of(side));
    let one_tap = details.wants_one_tap(round);
    let news = lines([
        round_before(language, details, round),
        target(player_in_footer).filter(|_| round.is_opening()),
        (game.over_daily_limit && round.is_opening()).then(|| over_daily_limit(language)),
        draw_count(language, round).filter(|_| !has_offer),
        Some(match game.computer_task() {
            Some(ComputerTask::Move(_)) => t!(language, prompt_thinking),
            Some(ComputerTask::AnswerDraw) => t!(language, prompt_weighing_draw),
            None => prompt(language, round, picked, one_tap, Some(&player)),
        }),
        offer(language, details),
        (game.offer_to(Seat::First).is_some() && game.is_played_for_survival())
            .then(|| t!(language, offer_costs_survival)),
    ]);
    let card = Card::new(t!(language, board_title, side), background).footer(news);
    card.accent(by_side(side, Card::FOX, Card::GEESE))
}

/// What to tap next, in plain text.
pub fn prompt(
    language: Language,
    playable: &Playable,
    picked: Option<Point>,
    one_tap: bool,
    player: Option<&str>,
) -> String {
    let (named, player) = (player.is_some(), player.unwrap_or_default());
    let rules = playable.history.position().rule_set().rules();
    let can_jump = playable.next_hops().iter().any(|hop| hop.over.is_some());
    let may_stop = rules.chains == Chains::MayStop;
    match (playable.turn(), picked, playable.chain) {
        (Side::Geese, None, _) if one_tap && every_move_fits(playable) => {
            t!(language, prompt_pick_move, named, player)
        }
        (Side::Geese, None, _) if one_tap => t!(language, prompt_too_many_moves, named, player),
        (Side::Geese, None, _) => t!(language, prompt_pick_goose, named, player),
        (Side::Geese, Some(at), _) => t!(language, prompt_move_goose, named, player, at),
        (.., Some(chain)) if may_stop => t!(language, prompt_may_go_on, named, player, chain),
        (.., Some(chain)) => t!(language, prompt_must_go_on, named, player, chain),
        _ if can_jump && rules.compulsory_capture => t!(language, prompt_must_jump, named, player),
        _ if can_jump => t!(language, prompt_may_jump, named, player),
        _ => t!(language, prompt_move_fox, named, player),
    }
}

/// Repeats the previous round's result, since a match's next board pushes it out of sight.
fn round_before(language: Language, details: &GameDetails, round: &Round) -> Option<String> {
    let mut earlier = details.game.rounds.iter().rev().skip(1);
    let before = earlier.find(|before| before.counting() != Some(Counting::TakenBack));
    let before = before.filter(|_| round.is_opening())?;
    let result = verdict_in_footer(language, details, before, before.end?.ending);
    Some(t!(language, board_last_round, result))
}

fn time_left(language: Language, game: &Game, round: &Round) -> Option<String> {
    game.terms.mode.pace()?;
    let side = round.turn();
    let waiting = game.seats[round.seat_of(side).other()].clock;
    Some(match (game.time_runs_out().map(relative), waiting) {
        (Some(time), Some(waiting)) => {
            let other = minutes_and_seconds(waiting.left);
            t!(language, board_clocks, side, time, other)
        }
        (Some(time), None) => t!(language, board_deadline, time),
        (None, _) => t!(language, board_no_deadlines),
    })
}

fn dice(language: Language, round: &Round) -> Option<String> {
    let dice = round.dice.filter(|_| round.is_opening())?;
    let (fox, geese, starter) = (dice.fox, dice.geese, dice.starter());
    Some(t!(language, board_dice, fox, geese, starter))
}

fn stakes(language: Language, rule_set: RuleSet, round: &Round) -> String {
    match captures_needed(rule_set, round.geese().len()) {
        0 => t!(language, board_taken_enough),
        geese if round.is_opening() => t!(language, board_aims, geese),
        geese if round.geese_taken() == 0 => t!(language, board_needs, geese),
        geese => t!(language, board_needs_more, geese),
    }
}

fn draw_count(language: Language, round: &Round) -> Option<String> {
    let position = round.history.position();
    let (rules, quiet) = (position.rule_set().rules(), position.quiet_plies());
    let (moves, retreat) = (rules.draw_limit.saturating_sub(quiet), rules.geese_retreat);
    (moves <= DRAW_IS_NEAR).then(|| t!(language, board_draw_near, moves, retreat))
}
