//! What a player is told when something awaits them.

use super::board::{undo_with_reply, verdict};
use super::markup::{channel_mention, lines, relative, sentences, url, user_mention};
use super::names::player;
use super::{Button, Message};
use crate::game::{NoticeKind, OfferKind, Phase, Round, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;

/// Puts the notice, with its ping, on top of a fresh board.
pub fn on_board(
    language: Language,
    mut board: Message,
    details: &GameDetails,
    seat: Seat,
    kind: NoticeKind,
) -> Message {
    board.text = mention(details, seat) + &news(language, details, seat, kind);
    board.pings = Vec::from_iter(details.game.seats[seat].user);
    board
}

/// The stub for a replaced board that is not deleted. It mentions `pinged`, to keep their notification.
pub fn replaced_board_stub(
    language: Language,
    details: &GameDetails,
    pinged: Option<Seat>,
) -> Message {
    let mention = pinged.map_or_else(String::new, |seat| mention(details, seat));
    let link = Button::link(t!(language, button_go_to_board), url(details.link()));
    let text = t!(language, notice_newer_board, game = details.game.id);
    Message::plain(mention + &text).with_buttons([link])
}

/// Links to a board that belongs in another channel, for a player who asked for it or has `acted`.
pub fn elsewhere(language: Language, details: &GameDetails, acted: bool) -> Message {
    let (game, channel) = (details.game.id, channel_mention(details.posting.channel));
    let text = match details.game.phase {
        Phase::Challenge => {
            t!(language, home_challenge_is_in, channel)
        }
        _ => t!(language, home_game_is_in, game, channel, acted),
    };
    let link = Button::link(t!(language, button_go_to_game), url(details.link()));
    Message::plain(text).with_buttons([link])
}

/// Tells a player that their action is stored, although Discord refused the board.
pub fn not_shown(language: Language) -> Message {
    Message::plain(t!(language, notice_not_shown))
}

pub fn direct(language: Language, details: &GameDetails, seat: Seat, kind: NoticeKind) -> Message {
    let (game, news) = (details.game.id, news(language, details, seat, kind));
    let link = url(details.link());
    let advice = (!details.game.terms.board_stays()).then(|| t!(language, notice_resume_elsewhere));
    let text = t!(language, notice_direct, game, news, link);
    Message::plain(lines([Some(text), advice]))
}

fn mention(details: &GameDetails, seat: Seat) -> String {
    let user = details.game.seats[seat].user;
    user.map(|user| user_mention(user) + "\n")
        .unwrap_or_default()
}

fn news(language: Language, details: &GameDetails, seat: Seat, kind: NoticeKind) -> String {
    let (game, opponent) = (&details.game, player(language, details, seat.other()));
    let news = match kind {
        NoticeKind::Challenged => return t!(language, notice_challenged, opponent),
        NoticeKind::Paired if game.terms.arena => {
            return t!(language, arena_notice_paired, opponent);
        }
        NoticeKind::Paired => return t!(language, notice_paired, opponent),
        NoticeKind::Paused => return t!(language, arena_notice_paused),
        NoticeKind::Turn => return t!(language, notice_turn, opponent),
        NoticeKind::Warning => {
            return match game.time_runs_out().map(relative) {
                Some(time) => t!(language, notice_warning, opponent, time),
                None => t!(language, notice_warning_soon, opponent),
            };
        }
        NoticeKind::Accepted if game.terms.is_pairing() => {
            t!(language, notice_both_ready, opponent)
        }
        NoticeKind::Accepted => t!(language, notice_accepted, opponent),
        NoticeKind::Offer => match game.offer_to(seat) {
            Some(OfferKind::Undo) => undo_with_reply(language, game, seat.other(), &opponent)
                .unwrap_or_else(|| t!(language, notice_undo, opponent)),
            Some(OfferKind::Rematch) => t!(language, notice_rematch, opponent),
            Some(OfferKind::Draw) | None => t!(language, notice_draw, opponent),
        },
        NoticeKind::Declined => match game.offer {
            Some(offer) => t!(language, notice_declined, opponent, kind = offer.kind),
            None => t!(language, notice_declined_earlier, opponent),
        },
        NoticeKind::Result => {
            let result = |round: &Round| Some(verdict(language, details, round, round.end?.ending));
            let next = game.is_open().then(|| t!(language, notice_next_round));
            sentences([game.rounds.iter().rev().find_map(result), next])
        }
    };
    let your_turn = (game.seat_to_move() == Some(seat)).then(|| t!(language, notice_your_turn));
    sentences([Some(news), your_turn])
}
