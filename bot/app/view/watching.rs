//! A page of a server's open challenges and games in play.

use super::markup::joined;
use super::names::seat_name;
use super::namesakes::Namesakes;
use super::paging::{page_buttons, page_number};
use super::shared::game_link;
use super::{Card, Control, Message};
use crate::game::{Mode, Phase, Seat};
use crate::language::{Language, t};
use crate::lists::Paged;
use crate::posting::GameDetails;

pub fn games_to_watch(language: Language, page: &Paged<GameDetails>) -> Message {
    if page.lines.is_empty() {
        return Message::plain(t!(language, watching_none));
    }
    // In hot-seat, the account is of more interest than `Player 1`.
    let players = |details: &GameDetails| {
        Seat::BOTH.map(|seat| {
            let account = details.profiles[seat].as_ref().map(|own| own.name.clone());
            let name = account.unwrap_or_else(|| seat_name(language, details, seat));
            (details.game.seats[seat].user, name)
        })
    };
    let namesakes = Namesakes::new(language, page.lines.iter().flat_map(players));
    let line = |details: &GameDetails| {
        let [first, second] = players(details).map(|(id, name)| namesakes.name(id, &name));
        let link = game_link(language, details);
        match (details.game.phase, details.game.terms.mode) {
            _ if details.game.terms.is_pairing() => {
                t!(language, watching_pairing, link, first, second)
            }
            (Phase::Challenge, _) => t!(language, watching_challenge, link, first),
            (_, Mode::Hotseat) => t!(language, watching_hotseat, link, first),
            _ => t!(language, watching_game, link, first, second),
        }
    };
    let body = joined(page.lines.iter().map(line), "\n");
    let (number, hint) = (
        page_number(language, page.paging),
        t!(language, watching_footer),
    );
    let card = Card::new(t!(language, watching_title), body).footer(format!("{number} · {hint}"));
    Message::from(card).with_buttons(page_buttons(language, page.paging, Control::ServerGames))
}
