//! The best move as an arrow, and one true sentence on why.

use foxgeese_engine::coach::{Hint, Reason};
use foxgeese_engine::{Outcome, Side};

use super::reasons::tactic;
use crate::game::{Action, Mode, Round};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::render::Scene;
use crate::view::markup::points;
use crate::view::{Button, Card, Message, Style, Surface, board};

pub fn hint(language: Language, details: &GameDetails, round: &Round, hint: Hint) -> Message {
    let (game, best) = (&details.game, hint.best);
    let body = match game.terms.mode {
        Mode::Solo(_) => t!(language, hint_assists, game = game.id),
        Mode::Versus { .. } | Mode::Hotseat => t!(language, hint_is_noted, game = game.id),
    };
    let (advice, arrow) = match round.chain == Some(best) {
        true => (t!(language, hint_stop, at = best.to()), None),
        false => (t!(language, hint_play, best), Some(best)),
    };
    let why = why(language, hint.reason, round.turn());
    let card = Card::new(t!(language, hint_title), body).footer(format!("💡 {advice} {why}"));
    let scene = Scene {
        selection: None,
        arrow,
        ringed: hint.reason.geese(),
        ..board::scene(details, round, None)
    };
    // The hint pushes the board out of sight, so both buttons bring it back.
    let button = |label, action| Button::acting(label, Surface::Menu, game, action);
    let play = Action::Type(best.to_string());
    Message::with_board(language, card, scene, details.wants_text_board()).with_buttons([
        button(t!(language, button_play_hint), play).style(Style::Green),
        button(t!(language, button_bring_down), Action::Look),
    ])
}

pub(super) fn why(language: Language, reason: Reason, side: Side) -> String {
    use Reason::*;
    let (geese, at) = (reason.geese().len(), points(reason.geese()));
    match reason {
        Ends(Outcome::FoxTrapped) => t!(language, hint_traps),
        Ends(Outcome::TooFewGeese) => t!(language, hint_takes_enough),
        Ends(Outcome::GeeseCannotMove) => t!(language, hint_blocks_geese),
        Ends(Outcome::MoveLimit | Outcome::Repetition) => t!(language, hint_draws),
        Wins { moves } => t!(language, hint_wins, side, moves),
        OnlyMove => t!(language, hint_only_move),
        HoldsOut { moves } => t!(language, hint_holds_out, side, moves),
        OnlyDefence { moves } => t!(language, hint_only_defence, side, moves),
        Takes { .. } => t!(language, hint_takes, geese, at),
        WinsGoose(how) => tactic(language, how),
        EscapesTrap { moves } => t!(language, hint_escapes_trap, moves),
        Threatens { .. } => t!(language, hint_threatens, geese, at),
        SlipsBehind { .. } => t!(language, hint_slips_behind, geese, at),
        KeepsRoom { other, room } => t!(language, hint_keeps_room, other, room),
        Pins { goose, guard } => t!(language, hint_pins, guard, goose),
        LeavesArm => t!(language, hint_leaves_arm),
        Stalks { next, .. } => t!(language, hint_stalks, next, at),
        Frees { from, to } => t!(language, hint_frees, to, from),
        Saves { .. } => t!(language, hint_saves, geese, at),
        CannotSave { .. } => t!(language, hint_cannot_save, geese, at),
        Offers { .. } => t!(language, hint_offers, geese, at),
        Guards { moves } => t!(language, hint_guards, moves),
        BacksUp { .. } => t!(language, hint_backs_up, at),
        Waits => t!(language, hint_waits),
        ShrinksRoom { from, to } => t!(language, hint_shrinks_room, from, to),
        Advances => t!(language, hint_advances),
        ClosesIn => t!(language, hint_closes_in),
        Estimate => t!(language, hint_estimate),
    }
}
