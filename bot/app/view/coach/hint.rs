//! The best move as an arrow, and one true sentence on why.

use foxgeese_engine::coach::{Hint, Reason};
use foxgeese_engine::{Bitboard, Outcome, Side};

use crate::game::{Action, GameDetails, Mode, Round};
use crate::render::Scene;
use crate::view::words::{by_side, count, points};
use crate::view::{Button, Card, Message, Style, Surface, board};

pub fn hint(details: &GameDetails, round: &Round, hint: Hint) -> Message {
    let stops = round.chain == Some(hint.best);
    let advice = if stops {
        format!("Tap Stop on {}.", hint.best.to())
    } else {
        format!("Play {}.", hint.best)
    };
    let cost = match details.game.terms.mode {
        Mode::Solo(_) => "A hint makes the round assisted, so it stays off the leaderboard",
        Mode::Versus { .. } | Mode::Hotseat => "The board says that a hint was used",
    };
    let card = Card::new("💡 Hint", format!("For game {}. {cost}.", details.game.id))
        .footer(format!("💡 {advice} {}", why(hint.reason, round.turn())));
    let scene = Scene {
        selection: None,
        arrow: Some(hint.best).filter(|_| !stops),
        ..board::scene(details, round, None)
    };
    // The hint pushes the board out of sight, so both buttons bring it back.
    let button =
        |label: &str, action: Action| Button::acting(label, Surface::Menu, &details.game, action);
    Message::with_board(card, scene, details.wants_text_board()).with_buttons([
        button("Play this move", Action::Type(hint.best.to_string())).style(Style::Green),
        button("Bring board down", Action::Look),
    ])
}

fn why(reason: Reason, mover: Side) -> String {
    let moves = |number: u8| count(number, "move", "moves");
    let those = |geese: Bitboard| {
        let noun = if geese.len() == 1 { "goose" } else { "geese" };
        format!("the {noun} on {}", points(geese))
    };
    let wins = by_side(mover, "wins", "traps the fox");
    let opponent_wins = by_side(mover, "the geese trap the fox", "the fox wins");
    match reason {
        Reason::Ends(Outcome::FoxTrapped) => "It traps the fox.".to_owned(),
        Reason::Ends(Outcome::TooFewGeese) => "It takes enough geese to win.".to_owned(),
        Reason::Ends(Outcome::GeeseCannotMove) => {
            "It leaves the geese no move, which wins.".to_owned()
        }
        Reason::Ends(Outcome::MoveLimit | Outcome::Repetition) => {
            "It ends the round in a draw.".to_owned()
        }
        Reason::Wins { moves: number } => {
            format!("This {wins} in {}, against any defence.", moves(number))
        }
        Reason::OnlyMove => "It is the only move.".to_owned(),
        Reason::HoldsOut { moves: number } => format!(
            "With best play {opponent_wins} in {}, and no move holds out longer.",
            moves(number)
        ),
        Reason::OnlyDefence { moves: number } => format!(
            "After any other move {opponent_wins} by force, within {}.",
            moves(number)
        ),
        Reason::Takes { geese } => format!("It takes {}.", those(geese)),
        Reason::WinsGoose { moves: number } => format!(
            "This wins a goose in {}, against any defence.",
            moves(number)
        ),
        Reason::EscapesTrap { moves: number } => format!(
            "The geese threaten to trap the fox in {}, and this stops that.",
            moves(number)
        ),
        Reason::Threatens { geese } => format!("It threatens {}.", those(geese)),
        Reason::Frees { from, to } => {
            format!("From there the fox has {to} ways to go, instead of {from}.")
        }
        Reason::Saves { geese } => format!(
            "The fox threatens {}, and after this it has no jump.",
            those(geese)
        ),
        Reason::CannotSave { geese } => format!(
            "Every move leaves the fox a jump; this one, over {}, looks the least costly.",
            those(geese)
        ),
        Reason::Offers { geese } => format!(
            "It lets the fox jump {}, a price that the computer estimates to be worth paying.",
            those(geese)
        ),
        Reason::Guards { moves: number } => format!(
            "The fox threatens to win a goose in {}, and this stops that.",
            moves(number)
        ),
        Reason::ShrinksRoom { from, to } => format!(
            "It shrinks the fox's room from {from} to {}, and leaves it no jump.",
            count(to, "point", "points")
        ),
        Reason::Advances => "It brings the flock forward, and leaves the fox no jump.".to_owned(),
        Reason::ClosesIn => {
            "It brings a goose nearer to the fox, and leaves the fox no jump.".to_owned()
        }
        Reason::Estimate => {
            "The computer sees no forced line, and estimates this to be the strongest move."
                .to_owned()
        }
    }
}
