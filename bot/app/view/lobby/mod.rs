//! The lobby, which `help` opens: the screen from which all else can be reached by tapping.

mod choose;
mod control;

pub use choose::{choose_challenge, choose_solo};
pub use control::{LobbyControl, Shortcut};

use super::coach::{CoachControl, TrainerControl};
use super::markup::joined;
use super::{Button, Card, Message, Row, Style, games};
use crate::basics::Key;
use crate::game::Caller;
use crate::language::{Language, t};
use crate::posting::GameDetails;

/// `open` are the caller's open games here.
pub fn lobby(caller: &Caller, open: &[GameDetails], wants_alerts: bool) -> Message {
    let language = caller.language;
    let waiting = open
        .iter()
        .filter(|it| it.game.is_open() && it.game.awaits_user(caller.user));
    let most_urgent = waiting.min_by_key(|it| {
        let due = it.game.time_runs_out();
        (due.is_none(), due)
    });
    let line = most_urgent.map(|details| games::only_line(language, details, caller.user));
    let body = joined(line.into_iter().chain([t!(language, help_intro)]), "\n\n");
    let card = Card::new(t!(language, help_title), body).footer(t!(language, lobby_footer));
    let resume = most_urgent.map(|details| {
        let control = LobbyControl::Resume(details.game.id);
        Button::new(t!(language, button_go_to_game), control).style(Style::Green)
    });
    let challenge = Button::new(
        t!(language, button_challenge),
        LobbyControl::ChooseChallenge(None),
    );
    let mut message = Message::from(card)
        .with_buttons(resume)
        .with_buttons([
            play_button(language, LobbyControl::Play),
            choose_button(language),
        ])
        .with_buttons([quick_button(language), challenge.style(Style::Blue)])
        .with_buttons([
            Button::new(t!(language, button_puzzles), TrainerControl::Puzzles),
            Button::new(t!(language, button_learn), CoachControl::Tutorial),
            Button::new(t!(language, button_commands), LobbyControl::Commands),
        ]);
    message.rows.push(shortcuts(caller, wants_alerts));
    message
}

fn shortcuts(caller: &Caller, wants_alerts: bool) -> Row {
    let (language, place) = (caller.language, caller.place);
    let is_member = place.in_server && place.bot_present;
    let offered = Shortcut::ALL
        .iter()
        .filter(|&&it| is_member || it != Shortcut::Tournaments);
    let shortcuts =
        offered.map(|&to| (t!(language, lobby_shortcut, to), LobbyControl::Shortcut(to)));
    let alerts = is_member.then(|| match wants_alerts {
        true => (
            t!(language, button_stop_alerts),
            LobbyControl::StopAlerts(place.scope),
        ),
        false => (t!(language, lobby_start_alerts), LobbyControl::StartAlerts),
    });
    let options = shortcuts.chain(alerts);
    Row::Select {
        prompt: Some(t!(language, lobby_more)),
        options: options
            .map(|(label, control)| (label, control.into()))
            .collect(),
        chosen: None,
    }
}

/// The reference takes two pages, since a phone cannot show it whole.
pub fn commands(language: Language) -> Message {
    let card = Card::new(t!(language, button_commands), "")
        .field(t!(language, help_play_title), t!(language, help_play))
        .field(t!(language, help_during_title), t!(language, help_during));
    let more = Button::new(t!(language, button_more), LobbyControl::MoreCommands);
    Message::from(card).with_buttons([back_button(language), more])
}

pub fn more_commands(language: Language) -> Message {
    let card = Card::new(t!(language, button_commands), "")
        .field(t!(language, help_learn_title), t!(language, help_learn))
        .field(t!(language, help_more_title), t!(language, help_more));
    Message::from(card).with_buttons([back_button(language)])
}

/// Opens the menus for the side, the level and the rules.
pub fn choose_button(language: Language) -> Button {
    Button::new(
        t!(language, button_choose_game),
        LobbyControl::ChooseSolo(None),
    )
}

pub(super) fn quick_button(language: Language) -> Button {
    let button = Button::new(t!(language, button_quick_game), LobbyControl::QuickGame);
    button.emoji("⚡").style(Style::Blue)
}

fn play_button(language: Language, control: LobbyControl) -> Button {
    Button::new(t!(language, button_play), control)
        .emoji("▶️")
        .style(Style::Green)
}

fn back_button(language: Language) -> Button {
    Button::new(t!(language, button_back), LobbyControl::Show)
}
