//! What a player is told when something awaits them.

use super::board::verdict;
use super::words::{offer_name, player, relative, url};
use super::{Button, Message};
use crate::game::{GameDetails, NoticeKind, OfferKind, Seat};

/// Puts the notice, with its ping, on top of a fresh board.
pub fn on_board(board: Message, details: &GameDetails, seat: Seat, kind: NoticeKind) -> Message {
    let ping = details.game.seats[seat].user;
    Message {
        text: mention(details, seat) + &news(details, seat, kind),
        ping,
        ..board
    }
}

/// What is left of a board that another has replaced, where it is not removed. Keeping the
/// mention of `pinged` keeps their notification.
pub fn moved_on(details: &GameDetails, pinged: Option<Seat>) -> Message {
    let mention = pinged
        .map(|seat| mention(details, seat))
        .unwrap_or_default();
    Message::plain(format!(
        "{mention}Game {} has a newer board.",
        details.game.id
    ))
    .with_buttons([Button::link("Go to the board", url(details.link()))])
}

/// For a player whose action is stored, but whose board Discord would not take.
pub fn not_shown() -> Message {
    Message::plain(
        "That is saved, but Discord would not take the board just now. `/foxgeese resume` brings it back.",
    )
}

pub fn direct(details: &GameDetails, seat: Seat, kind: NoticeKind) -> Message {
    let text = format!(
        "Fox and Geese, game {}: {}\n{}\nIf you cannot play there, `/foxgeese resume` brings the board to another channel of that server.",
        details.game.id,
        news(details, seat, kind),
        url(details.link())
    );
    Message::plain(text)
}

fn mention(details: &GameDetails, seat: Seat) -> String {
    details.game.seats[seat]
        .user
        .map(|user| format!("<@{user}>\n"))
        .unwrap_or_default()
}

fn news(details: &GameDetails, seat: Seat, kind: NoticeKind) -> String {
    let game = &details.game;
    let opponent = player(details, seat.other());
    let your_turn = if game.seat_to_move() == Some(seat) {
        " It is your turn."
    } else {
        ""
    };
    match kind {
        NoticeKind::Challenged => format!("{opponent} challenges you to a game."),
        NoticeKind::Accepted => format!("{opponent} accepted, and the game has begun.{your_turn}"),
        NoticeKind::Turn => format!("It is your turn against {opponent}."),
        NoticeKind::Offer => match game.offer_to(seat) {
            Some(OfferKind::Undo) => format!("{opponent} asks to take back a move.{your_turn}"),
            Some(OfferKind::Rematch) => format!("{opponent} offers a rematch."),
            Some(OfferKind::Draw) | None => format!("{opponent} offers a draw.{your_turn}"),
        },
        NoticeKind::Declined => {
            let what = game.offer.map_or("offer", |offer| offer_name(offer.kind));
            format!("{opponent} declined your {what}.{your_turn}")
        }
        NoticeKind::Warning => {
            let when = game
                .deadline
                .map_or("soon".to_owned(), |deadline| relative(deadline.at));
            format!("Your time to move against {opponent} runs out {when}.")
        }
        NoticeKind::Result => {
            let ended = game
                .rounds
                .iter()
                .rev()
                .find_map(|round| Some(verdict(details, round, round.end?.ending)));
            let next = if game.is_open() {
                " The next round has begun."
            } else {
                ""
            };
            format!("{}{next}{your_turn}", ended.unwrap_or_default())
        }
    }
}
