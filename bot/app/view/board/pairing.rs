//! A tournament's game: the wait for `Ready`, what has to be beaten, and who won the pairing.

use foxgeese_engine::Side;

use crate::game::{Action, Closure, FoxRecord, Game, PairingResult, Phase, Round, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::markup::{joined, lines, relative, user_mention};
use crate::view::names::{bold, plain_text, player, player_in_footer};
use crate::view::shared::{how_to_play, time_to_get_ready};
use crate::view::table::next_matches;
use crate::view::tournament::TournamentControl;
use crate::view::{Button, Card, Control, Message, Style, Surface};

/// The tournament, and who meets whom.
pub fn heading(language: Language, details: &GameDetails) -> String {
    let name = bold(&plain_text(
        details.tournament_name.as_deref().unwrap_or_default(),
    ));
    let [fox, geese] = Seat::BOTH.map(|seat| player(language, details, seat));
    t!(language, pairing_heading, name, fox, geese)
}

/// The button to the standings on a finished match, whose players will ask what comes next.
pub fn standings_button(language: Language, game: &Game) -> Option<Button> {
    let show = Control::Tournament(game.terms.tournament?, TournamentControl::Show);
    Some(Button::new(t!(language, button_standings), show).style(Style::Blue))
}

fn not_ready(game: &Game) -> Vec<Seat> {
    let seats = Seat::BOTH.into_iter();
    seats.filter(|&seat| !game.seats[seat].ready).collect()
}

/// Explains why a match closed before it began, who wins it, and who can rejoin.
pub fn why_not_played(language: Language, details: &GameDetails) -> Option<String> {
    let game =
        Some(&details.game).filter(|game| game.terms.is_pairing() && game.rounds.is_empty())?;
    let Phase::Over(closure) = game.phase else {
        return None;
    };
    let name = |seat| player(language, details, seat);
    let reason = match (closure, &not_ready(game)[..]) {
        (Closure::Expired, &[seat]) => t!(language, pairing_not_ready, player = name(seat)),
        (Closure::Expired, _) => t!(language, pairing_neither_ready),
        (Closure::Withdrawn, _) => t!(language, pairing_left, player = name(Seat::First)),
        (Closure::Declined, _) => t!(language, pairing_left, player = name(Seat::Second)),
        _ => t!(language, pairing_called_off),
    };
    let [first, second] = Seat::BOTH.map(|seat| {
        details.may_rejoin[seat].then(|| t!(language, pairing_may_rejoin, player = name(seat)))
    });
    let winner = won_by_forfeit(language, details, name);
    Some(lines([Some(reason), winner, first, second]))
}

fn won_by_forfeit(
    language: Language,
    details: &GameDetails,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let winner = name(details.pairing_winner?);
    Some(t!(language, pairing_won_by_forfeit, winner))
}

/// The board before the first round.
pub fn ready(language: Language, details: &GameDetails) -> Message {
    let game = &details.game;
    let fox = player(language, details, Seat::First);
    let heading = heading(language, details);
    let footer = t!(language, game_name, game = game.id);
    let waited_for = not_ready(game);
    if let Some(reason) = why_not_played(language, details) {
        let card = Card::new(
            t!(language, pairing_closed_title),
            format!("{heading}\n{reason}"),
        );
        let closed = Message::from(card.footer(footer).accent(Card::QUIET));
        let standings = Vec::from_iter(standings_button(language, game));
        return closed.with_rows(vec![standings, next_matches(language, details)]);
    }
    let pace = game.terms.mode.pace().unwrap_or_default();
    let (days, minutes) = time_to_get_ready(pace);
    let body = lines([
        Some(heading),
        Some(t!(language, pairing_sides, fox)),
        Some(match game.deadline.map(|deadline| relative(deadline.at)) {
            Some(time) => t!(language, pairing_ready_by, time),
            None => t!(language, pairing_ready_within, pace, days, minutes),
        }),
    ]);
    let prompt = match waited_for[..] {
        [seat] => t!(
            language,
            pairing_prompt_one,
            player = player_in_footer(language, details, seat)
        ),
        _ => t!(language, pairing_prompt_both),
    };
    let card = Card::new(t!(language, pairing_title), body).footer(format!("{prompt}\n{footer}"));
    let mut message = Message::from(card);
    // Only the first posting notifies them, since an edit never does.
    message.pings = waited_for
        .iter()
        .filter_map(|&seat| game.seats[seat].user)
        .collect();
    message.text = joined(message.pings.iter().copied().map(user_mention), " ");
    let ready = Button::acting(
        t!(language, button_ready),
        Surface::Board,
        game,
        Action::AcceptChallenge,
    );
    message.with_buttons([
        ready.style(Style::Green),
        how_to_play(language, game.terms.rules),
    ])
}

/// Says what `fox` has to beat in the second round to win the tiebreak.
pub fn target(language: Language, details: &GameDetails, fox: String) -> Option<String> {
    let game = Some(&details.game)
        .filter(|game| game.terms.has_match_tiebreak() && game.rounds.len() == 2)?;
    let first: &Round = game.rounds.first()?;
    let FoxRecord {
        winner,
        taken: geese,
        moves,
    } = FoxRecord::of(first)?;
    Some(match winner {
        Some(Side::Geese) if moves == 0 => t!(language, pairing_beat_loss_unmoved, fox),
        Some(Side::Fox) if moves == 0 => t!(language, pairing_beat_win_unmoved, fox),
        Some(Side::Geese) => t!(language, pairing_beat_loss, fox, geese, moves),
        Some(Side::Fox) => t!(language, pairing_beat_win, fox, moves),
        None => t!(language, pairing_beat_draw, fox, geese),
    })
}

/// Says how a match was decided when its rounds did not decide it.
pub fn tiebreak(
    language: Language,
    details: &GameDetails,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let game = Some(&details.game)
        .filter(|game| game.terms.has_match_tiebreak() && game.match_winner().is_none())?;
    match game.pairing_result()? {
        PairingResult::Won(seat) => Some(t!(language, pairing_better_fox, winner = name(seat))),
        PairingResult::Drawn => Some(match details.pairing_winner {
            Some(seat) => t!(language, pairing_higher_seed, winner = name(seat)),
            None => t!(language, pairing_drawn),
        }),
        PairingResult::None if game.phase == Phase::Over(Closure::CalledOff) => {
            won_by_forfeit(language, details, name)
        }
        PairingResult::NotReady(_) | PairingResult::None => None,
    }
}
