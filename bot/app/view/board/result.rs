//! The words of a finished round.

use foxgeese_engine::{Outcome, Side};

use super::in_play::{assistance, last_moves, match_score, offer};
use super::line_up;
use crate::game::{
    Closure, Counting, Ending, FEWEST_RATED_PLIES, GameDetails, Mode, Phase, RATED_ROUNDS_A_DAY,
    Round, RoundEnd, Seat,
};
use crate::view::Card;
use crate::view::words::{self, by_side, lines, player, player_in_footer, side_emoji, signed};

pub fn card(details: &GameDetails, index: usize, end: RoundEnd) -> Card {
    let round = &details.game.rounds[index];
    let is_last = index == details.game.round_index();
    let (title, accent) = match end.ending.winner() {
        _ if end.counting == Counting::Voided => ("Void".to_owned(), Card::QUIET),
        _ if end.counting == Counting::TakenBack => ("Taken back".to_owned(), Card::QUIET),
        Some(side) => (
            format!(
                "{} {}",
                side_emoji(side),
                by_side(side, "The fox wins", "The geese win")
            ),
            by_side(side, Card::FOX, Card::GEESE),
        ),
        None if end.ending == Ending::Stopped => ("No result".to_owned(), Card::QUIET),
        None => ("Draw".to_owned(), Card::QUIET),
    };
    let stands = !matches!(end.counting, Counting::Voided | Counting::TakenBack);
    let background = lines([
        Some(line_up(details, round)),
        match_score(details, index).filter(|_| stands),
        last_moves(round),
        record(details, index, Seat::First).filter(|_| stands),
        record(details, index, Seat::Second).filter(|_| stands),
        assistance(details, round),
        counting(details, end.counting),
    ]);
    let news = lines([
        Some(verdict_in_footer(details, round, end.ending)),
        match_state(details, index),
        offer(details).filter(|_| is_last),
    ]);
    Card::new(title, background).footer(news).accent(accent)
}

/// Who won and why.
pub fn verdict(details: &GameDetails, round: &Round, ending: Ending) -> String {
    verdict_naming(player, details, round, ending)
}

pub fn verdict_in_footer(details: &GameDetails, round: &Round, ending: Ending) -> String {
    verdict_naming(player_in_footer, details, round, ending)
}

fn verdict_naming(
    name: fn(&GameDetails, Seat) -> String,
    details: &GameDetails,
    round: &Round,
    ending: Ending,
) -> String {
    match round.counting() {
        Some(Counting::Voided) => {
            return "A server admin voided this result, so it counts for nothing.".to_owned();
        }
        Some(Counting::TakenBack) => {
            return "The last move was taken back, and the round goes on in the next board."
                .to_owned();
        }
        _ => {}
    }
    let rule_set = details.game.terms.rule_set;
    let who = |side: Side| name(details, round.seat_of(side));
    let why = match ending {
        Ending::OnBoard(Outcome::FoxTrapped) => "the fox is trapped".to_owned(),
        Ending::OnBoard(Outcome::TooFewGeese) => {
            let taken = usize::from(rule_set.rules().geese).saturating_sub(round.geese().len());
            format!("the fox has taken {}", words::geese(taken))
        }
        Ending::OnBoard(Outcome::GeeseCannotMove) => "the geese have no move left".to_owned(),
        Ending::OnBoard(Outcome::MoveLimit) => {
            format!(
                "{} passed without {}",
                words::draw_limit(rule_set),
                words::progress(rule_set)
            )
        }
        Ending::OnBoard(Outcome::Repetition) => "the same position came up three times".to_owned(),
        Ending::Resigned(loser) => format!("{} resigned", who(loser)),
        Ending::TimedOut(loser) => format!("{} ran out of time", who(loser)),
        Ending::DrawAgreed => "both sides agreed".to_owned(),
        Ending::Stopped => return stopped(details.game.phase, &who(round.turn())),
    };
    match ending.winner() {
        Some(side) => format!("{} wins: {why}.", who(side)),
        None => format!("It is a draw: {why}."),
    }
}

fn stopped(phase: Phase, to_move: &str) -> String {
    match phase {
        Phase::Over(Closure::NeverStarted) => {
            "Cancelled: time ran out before both players had moved.".to_owned()
        }
        Phase::Over(Closure::Unplayable) => {
            "Time ran out while the board was out of reach, so nobody loses.".to_owned()
        }
        Phase::Over(Closure::EndedByAdmin) => "A server admin ended this game.".to_owned(),
        Phase::Over(Closure::OpponentLeft) => {
            format!("Ended with no result: {to_move} did not move for a week.")
        }
        _ => "The game was abandoned.".to_owned(),
    }
}

fn match_state(details: &GameDetails, index: usize) -> Option<String> {
    let game = &details.game;
    let is_last = index == game.round_index();
    match (game.match_winner(), game.phase) {
        _ if game.terms.rounds == 1 => None,
        _ if is_last
            && game
                .rounds
                .iter()
                .all(|round| round.counting() == Some(Counting::Voided)) =>
        {
            Some("The whole match is void.".to_owned())
        }
        _ if !is_last && !game.rounds[index].is_scored() => None,
        _ if !is_last => {
            Some("The match goes on in the next board, with sides swapped.".to_owned())
        }
        (Some(winner), _) => Some(format!(
            "🏆 {} wins the match.",
            player_in_footer(details, winner)
        )),
        (None, Phase::Over(Closure::PlayedOut)) => Some("The match is drawn.".to_owned()),
        (None, _) => None,
    }
}

fn record(details: &GameDetails, index: usize, seat: Seat) -> Option<String> {
    details.game.seats[seat].user?;
    let (tally, who) = (details.records[seat], player(details, seat));
    let changed = details
        .rating_changes
        .iter()
        .find(|(round, whose, _)| (*round, *whose) == (index, seat));
    let rating = changed.map_or_else(String::new, |(.., change)| {
        let mark = if change.after.is_provisional() {
            "?"
        } else {
            ""
        };
        format!(
            " · rating {:.0}{mark} ({})",
            change.after.value,
            signed(change.gain)
        )
    });
    Some(match details.game.terms.mode {
        Mode::Versus { .. } => format!("{who}: {}{rating}", words::tally(tally)),
        Mode::Solo(level) => format!("{who} against {level}: {}", words::tally(tally)),
        Mode::Hotseat => format!("Hot-seat so far: {}", words::hotseat_tally(tally)),
    })
}

pub fn over_daily_limit() -> String {
    format!("Not rated: you two have had your {RATED_ROUNDS_A_DAY} rated rounds for the day.")
}

fn counting(details: &GameDetails, counting: Counting) -> Option<String> {
    match counting {
        Counting::TooShort => Some(format!(
            "Not rated, and not on the leaderboard: the round had fewer than {FEWEST_RATED_PLIES} moves."
        )),
        Counting::OverDailyLimit => Some(over_daily_limit()),
        Counting::Ranked
            if details
                .rating_changes
                .iter()
                .any(|(.., change)| change.after.is_provisional()) =>
        {
            Some("A rating with ? is still provisional.".to_owned())
        }
        Counting::Ranked
        | Counting::Unrated
        | Counting::Assisted
        | Counting::Voided
        | Counting::TakenBack
        | Counting::NoResult => None,
    }
}
