//! The words of a round in play.

use foxgeese_engine::{Chains, Move, Point, Side};

use super::line_up;
use super::result::{over_daily_limit, verdict_in_footer};
use crate::game::{
    ComputerTask, Counting, GameDetails, Mode, OfferKind, PLIES_BETWEEN_DRAW_OFFERS, Round, Seat,
};
use crate::view::Card;
use crate::view::words::{
    self, by_side, capitalised, count, lines, player, player_in_footer, relative, side_emoji,
};

/// The draw count is shown once this few moves remain.
const DRAW_IS_NEAR: u16 = 20;

pub fn card(details: &GameDetails, round: &Round, picked: Option<Point>) -> Card {
    let turn = round.turn();
    let background = lines([
        Some(line_up(details, round)),
        match_score(details, details.game.round_index()),
        Some(stakes(round)),
        dice(round),
        last_moves(round),
        deadline(details),
        assistance(details, round),
    ]);
    let news = lines([
        round_before(details, round),
        (details.game.over_daily_limit && round.is_opening()).then(over_daily_limit),
        draw_count(round),
        Some(prompt(details, round, picked)),
        offer(details),
    ]);
    Card::new(
        format!("{} {} to move", side_emoji(turn), capitalised(turn)),
        background,
    )
    .footer(news)
    .accent(by_side(turn, Card::FOX, Card::GEESE))
}

fn prompt(details: &GameDetails, round: &Round, picked: Option<Point>) -> String {
    match details.game.computer_task() {
        Some(ComputerTask::Move(_)) => "The computer is thinking…".to_owned(),
        Some(ComputerTask::AnswerDraw) => "The computer is thinking about the draw…".to_owned(),
        None => format!(
            "{}, {}",
            player_in_footer(details, round.seat_of(round.turn())),
            instruction(round, picked)
        ),
    }
}

/// What to tap next, as the second half of a sentence, in plain text.
pub fn instruction(round: &Round, picked: Option<Point>) -> String {
    let rules = round.history.position().rule_set().rules();
    let can_jump = round.next_hops().iter().any(|hop| hop.over.is_some());
    match (round.turn(), picked) {
        (Side::Geese, None) => "pick a goose with the buttons below.".to_owned(),
        (Side::Geese, Some(goose)) => format!("tap an arrow to move the goose on {goose}."),
        (Side::Fox, _) => match round.chain {
            Some(chain) if rules.chains == Chains::MayStop => {
                format!("you have jumped {chain}. Jump again, or tap Stop.")
            }
            Some(chain) => format!("you have jumped {chain}, and must jump again."),
            None if can_jump && rules.compulsory_capture => {
                "you must jump a goose. Tap Jump.".to_owned()
            }
            None if can_jump => "tap an arrow to move. Jump takes a goose.".to_owned(),
            None => "tap an arrow to move the fox.".to_owned(),
        },
    }
}

/// A match's next board pushes the last one's result out of sight.
fn round_before(details: &GameDetails, round: &Round) -> Option<String> {
    let before = details
        .game
        .rounds
        .iter()
        .rev()
        .skip(1)
        .find(|before| before.counting() != Some(Counting::TakenBack))
        .filter(|_| round.is_opening())?;
    Some(format!(
        "Last round: {}",
        verdict_in_footer(details, before, before.end?.ending)
    ))
}

fn dice(round: &Round) -> Option<String> {
    let dice = round.dice.filter(|_| round.is_opening())?;
    let begins = by_side(dice.starter(), "the fox begins", "the geese begin");
    Some(format!(
        "🎲 The fox rolled {} and the geese {}, so {begins}.",
        dice.fox, dice.geese
    ))
}

pub fn last_moves(round: &Round) -> Option<String> {
    let (&last, before) = (
        round.history.moves().last()?,
        round.history.positions()[round.plies() - 1],
    );
    Some(format!("Last move: {}.", described(before.turn(), last)))
}

pub fn described(side: Side, played: Move) -> String {
    match played.captures().len() {
        0 => format!("{} `{played}`", by_side(side, "fox", "goose")),
        1 => format!(
            "fox `{played}`, taking the goose on {}",
            words::points(played.captures())
        ),
        many => format!("fox `{played}`, taking {many} geese"),
    }
}

pub fn offer(details: &GameDetails) -> Option<String> {
    let offer = details.game.offer?;
    let (asker, asked) = (
        player_in_footer(details, offer.by),
        player_in_footer(details, offer.by.other()),
    );
    let is_early = details.game.terms.mode.level().is_some()
        && details
            .game
            .round()
            .is_some_and(|round| round.plies() < PLIES_BETWEEN_DRAW_OFFERS);
    Some(match (offer.kind, offer.declined) {
        (kind, true) if is_early => format!("{asked} declined the {kind}: it is too early."),
        (kind, true) => format!("{asked} declined the {kind}."),
        (OfferKind::Draw, false) => format!("🤝 {asker} offers a draw."),
        (OfferKind::Undo, false) => format!("↩️ {asker} asks to take back their last move."),
        (OfferKind::Rematch, false) => format!("🔁 {asker} offers a rematch, with sides swapped."),
    })
}

fn deadline(details: &GameDetails) -> Option<String> {
    details.game.terms.mode.pace()?;
    Some(match details.game.deadline {
        Some(deadline) => format!("⏳ Time runs out {}.", relative(deadline.at)),
        None => super::challenge::NO_DEADLINES.to_owned(),
    })
}

fn stakes(round: &Round) -> String {
    let rule_set = round.history.position().rule_set();
    let left = round.geese().len();
    match words::captures_needed(rule_set, left) {
        0 => "The fox has taken enough geese, and wins when this turn ends.".to_owned(),
        needed if round.is_opening() => {
            format!(
                "The fox wins by jumping {}; the geese win by trapping it.",
                words::geese(needed)
            )
        }
        needed if left == usize::from(rule_set.rules().geese) => {
            format!("The fox needs {}.", words::geese(needed))
        }
        needed => format!(
            "The fox needs {}.",
            count(needed, "more goose", "more geese")
        ),
    }
}

fn draw_count(round: &Round) -> Option<String> {
    let position = round.history.position();
    let left = position
        .rule_set()
        .rules()
        .draw_limit
        .saturating_sub(position.quiet_plies());
    let progress = words::progress(position.rule_set());
    (left <= DRAW_IS_NEAR).then(|| {
        format!(
            "⚖️ Draw after {} without {progress}.",
            count(left, "more move", "more moves")
        )
    })
}

/// No name stands next to a number, since a name may end in one.
pub fn match_score(details: &GameDetails, index: usize) -> Option<String> {
    let game = &details.game;
    let wins = game.wins_through(index);
    let score = match wins.leader() {
        Some(leader) => format!(
            "{} – {} to {}",
            wins[leader],
            wins[leader.other()],
            player(details, leader)
        ),
        None => format!("level at {0} – {0}", wins[Seat::First]),
    };
    let is_void = |round: &&Round| round.counting() == Some(Counting::Voided);
    let void = match game.rounds.iter().take(index + 1).filter(is_void).count() {
        0 => String::new(),
        void => format!(" ({} void)", count(void, "round", "rounds")),
    };
    (game.terms.rounds > 1).then(|| format!("Match: {score}{void}"))
}

pub fn assistance(details: &GameDetails, round: &Round) -> Option<String> {
    let note = match details.game.terms.mode {
        Mode::Solo(_) => "This round is assisted, so it does not count for the leaderboard.",
        Mode::Versus { .. } | Mode::Hotseat => "A hint was used in this round.",
    };
    round.assisted.then(|| note.to_owned())
}
