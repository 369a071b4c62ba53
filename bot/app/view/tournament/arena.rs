//! The words and buttons that only an arena has.

use super::TournamentControl;
use crate::basics::{TournamentId, UserId};
use crate::language::{Language, t};
use crate::tournament::{Seed, Tournament};
use crate::view::markup::{relative, sentences};
use crate::view::{Button, Control, Message, Style};

/// The time left in a running arena, which Discord counts down.
pub(super) fn state(language: Language, tournament: &Tournament) -> String {
    let playing = tournament.open_pairings().count();
    match tournament.ends_at.filter(|_| !tournament.is_closing) {
        Some(end) => t!(language, arena_state, time = relative(end), playing),
        None => t!(language, arena_closing, playing),
    }
}

/// The answer to `Pause`.
pub fn paused(language: Language, tournament: &Tournament, user: UserId) -> Message {
    let own = tournament.seed_of(user);
    let pairing = own.and_then(|seed| tournament.open_pairing_of(seed));
    let join = join_button(language, tournament, own);
    let text = sentences([
        pairing.map(|_| t!(language, arena_match_goes_on)),
        match join {
            Some(_) => Some(t!(language, arena_paused)),
            None => pairing
                .is_none()
                .then(|| t!(language, tournament_next_none)),
        },
    ]);
    Message::plain(text).with_buttons(join)
}

/// `Join` for a reader who is not playing and could, since the card may be far away.
pub(super) fn join_button(
    language: Language,
    tournament: &Tournament,
    own: Option<Seed>,
) -> Option<Button> {
    let may_join = own.map_or(tournament.takes_newcomers(), |it| tournament.may_rejoin(it));
    (tournament.is_arena() && may_join).then(|| come_back_button(language, tournament.id))
}

pub fn pause_button(language: Language, id: TournamentId) -> Button {
    let pause = Control::Tournament(id, TournamentControl::Pause);
    Button::new(t!(language, button_pause), pause)
}

pub fn come_back_button(language: Language, id: TournamentId) -> Button {
    let come_back = Control::Tournament(id, TournamentControl::ComeBack);
    Button::new(t!(language, button_join), come_back).style(Style::Green)
}
