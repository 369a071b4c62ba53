//! The words of a round in play.

use foxgeese_engine::{Chains, RuleSet, Side};

use super::goose_buttons::GooseButtons;
use super::lines::{assistance, last_move, line_up, match_score, offer, rules};
use super::result::{over_daily_limit, verdict_naming};
use super::{arena, pairing};
use crate::game::{ComputerTask, Counting, Game, Picked, Playable, Round, Seat, captures_needed};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::Card;
use crate::view::markup::{lines, minutes_and_seconds, relative};
use crate::view::names::{player, player_in_footer};
use crate::view::sides::by_side;

/// The draw count is shown once this few moves remain.
const DRAW_IS_NEAR: u16 = 20;

/// Names a player for the description, or for the footer.
type Naming = fn(Language, &GameDetails, Seat) -> String;

pub fn card(
    language: Language,
    details: &GameDetails,
    round: &Round,
    picked: Option<Picked>,
) -> Card {
    let (game, side) = (&details.game, round.turn());
    let (in_words, is_opening) = (details.has_text_board(), round.is_opening());
    let is_learning = details.is_learning(round.seat_of(side));
    let repeats_picture = in_words || (is_opening && is_learning);
    // The footer has room for one piece of news, and the rest goes above the picture.
    let headline = news(language, details, round, player_in_footer).next();
    let other_news = lines(news(language, details, round, player).skip(1).map(Some));
    let background = lines([
        Some(line_up(language, details, round)),
        match_score(language, details, game.round_index()),
        (in_words || is_opening).then(|| rules(language, game)),
        (repeats_picture || game.terms.rules.is_sprint())
            .then(|| stakes(language, game.terms.rules.rule_set(), round)),
        dice(language, round).filter(|_| repeats_picture),
        last_move(language, round).filter(|_| in_words),
        assistance(language, details, round),
        (game.terms.private && (is_opening || is_learning)).then(|| t!(language, board_private)),
        target(language, details, round, player).filter(|_| !is_opening),
        Some(other_news).filter(|news| !news.is_empty()),
        arena::first_move(language, details, round).or_else(|| time_left(language, game, round)),
    ]);
    let player = player_in_footer(language, details, round.seat_of(side));
    let explains = (is_learning && headline.is_none()) || is_jump_under_way_or_forced(round);
    let turn = match game.computer_task() {
        Some(ComputerTask::Move(_)) => t!(language, prompt_thinking),
        Some(ComputerTask::AnswerDraw) => t!(language, prompt_weighing_draw),
        None if explains => {
            let one_tap = details.wants_one_tap(round);
            prompt(language, round, picked, one_tap, Some(&player))
        }
        None => t!(language, prompt_turn, player),
    };
    let card = Card::new(t!(language, board_title, side), background);
    (card.footer(lines([headline, Some(turn)]))).accent(by_side(side, Card::FOX, Card::GEESE))
}

/// What has happened besides the last move, the most urgent first.
fn news(
    language: Language,
    details: &GameDetails,
    round: &Round,
    name: Naming,
) -> impl Iterator<Item = String> {
    let (game, is_opening) = (&details.game, round.is_opening());
    let costs_survival = game.offer_to(Seat::First).is_some() && game.is_played_for_survival();
    let advice = costs_survival.then(|| t!(language, offer_costs_survival));
    let news = [
        offer(language, details).map(|offer| lines([Some(offer), advice])),
        round_before(language, details, round, name),
        target(language, details, round, name).filter(|_| is_opening),
        (game.over_daily_limit && is_opening).then(|| over_daily_limit(language)),
        draw_count(language, round),
    ];
    news.into_iter().flatten()
}

fn target(
    language: Language,
    details: &GameDetails,
    round: &Round,
    name: Naming,
) -> Option<String> {
    pairing::target(language, details, name(language, details, round.fox_seat))
}

/// The picture does not show why the fox's choice is limited, so every player is told.
fn is_jump_under_way_or_forced(playable: &Playable) -> bool {
    let rules = playable.history.position().rule_set().rules();
    playable.chain.is_some() || (rules.compulsory_capture && can_jump(playable))
}

fn can_jump(playable: &Playable) -> bool {
    playable.next_hops().iter().any(|hop| hop.over.is_some())
}

/// What to tap next, in plain text.
pub fn prompt(
    language: Language,
    playable: &Playable,
    picked: Option<Picked>,
    one_tap: bool,
    player: Option<&str>,
) -> String {
    let (named, player) = (player.is_some(), player.unwrap_or_default());
    let rules = playable.history.position().rule_set().rules();
    let can_jump = can_jump(playable);
    let may_stop = rules.chains == Chains::MayStop;
    match (
        playable.turn(),
        picked.and_then(Picked::goose),
        playable.chain,
    ) {
        (Side::Geese, None, _) => match GooseButtons::new(playable, one_tap) {
            GooseButtons::TwoPages { far, .. } if picked.is_none() => {
                t!(language, prompt_crowded, named, player, more = far.len())
            }
            GooseButtons::Geese(_) => t!(language, prompt_pick_goose, named, player),
            _ => t!(language, prompt_pick_move, named, player),
        },
        (Side::Geese, Some(at), _) => t!(language, prompt_move_goose, named, player, at),
        (.., Some(chain)) if may_stop => t!(language, prompt_may_go_on, named, player, chain),
        (.., Some(chain)) => t!(language, prompt_must_go_on, named, player, chain),
        _ if can_jump && rules.compulsory_capture => t!(language, prompt_must_jump, named, player),
        _ if can_jump => t!(language, prompt_may_jump, named, player),
        _ => t!(language, prompt_move_fox, named, player),
    }
}

/// Repeats the previous round's result, since a match's next board pushes it out of sight.
fn round_before(
    language: Language,
    details: &GameDetails,
    round: &Round,
    name: Naming,
) -> Option<String> {
    let mut earlier = details.game.rounds.iter().rev().skip(1);
    let before = earlier.find(|before| before.counting() != Some(Counting::TakenBack));
    let before = before.filter(|_| round.is_opening())?;
    let who = |side| name(language, details, before.seat_of(side));
    let result = verdict_naming(
        language,
        who,
        details.game.phase,
        before,
        before.end?.ending,
    );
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
