//! A server's tournaments, to look at or to choose from.

use foxgeese_engine::fold;

use super::TournamentControl;
use crate::language::{Language, t};
use crate::tournament::{Progress, TournamentAction, TournamentSummary};
use crate::view::choices::{Choice, MOST, REMARK};
use crate::view::markup::{cut_to, joined};
use crate::view::names::{bold, plain_text};
use crate::view::{Button, Card, Control, Message};

/// Each button has a row of its own, and Discord allows five rows.
const MOST_BUTTONS: usize = 5;
const MOST_LINES: usize = 15;

pub fn list(language: Language, all: &[TournamentSummary]) -> Message {
    if all.is_empty() {
        return Message::plain(t!(language, tournament_list_none));
    }
    let line = |it: &TournamentSummary| {
        let (name, state) = (bold(&plain_text(&it.name)), progress(language, it.progress));
        t!(language, tournament_list_line, name, id = it.id, state)
    };
    let lines = joined(all.iter().take(MOST_LINES).map(line), "\n");
    let card = Card::new(t!(language, tournament_list_title), lines);
    Message::from(card).with_rows(buttons(all, TournamentControl::Show))
}

/// Asks which of these tournaments a command means.
pub fn which(language: Language, these: &[TournamentSummary], then: TournamentControl) -> Message {
    let question = match then {
        TournamentControl::Choose(action) => match action {
            TournamentAction::Leave => t!(language, tournament_which_to_leave),
            TournamentAction::Start => t!(language, tournament_which_to_start),
            TournamentAction::Cancel | TournamentAction::CancelSeries => {
                t!(language, tournament_which_to_cancel)
            }
            TournamentAction::Remove(_) => t!(language, tournament_which_to_remove_from),
        },
        _ => t!(language, tournament_which),
    };
    Message::plain(question).with_rows(buttons(these, then))
}

/// Suggests the tournaments whose number or name fits what has been typed.
pub fn choices(language: Language, all: &[TournamentSummary], typed: &str) -> Vec<Choice> {
    let choice = |it: &TournamentSummary| Choice {
        label: joined([label(it), progress(language, it.progress)], REMARK),
        value: it.id.to_string(),
    };
    let typed = fold(typed);
    let fits = |choice: &Choice| fold(&choice.label).contains(&typed);
    all.iter().map(choice).filter(fits).take(MOST).collect()
}

fn buttons(all: &[TournamentSummary], control: TournamentControl) -> Vec<Vec<Button>> {
    let button =
        |it: &TournamentSummary| Button::new(label(it), Control::Tournament(it.id, control));
    all.iter()
        .take(MOST_BUTTONS)
        .map(|it| vec![button(it)])
        .collect()
}

/// The tournament's number and name, cut to fit a button.
fn label(tournament: &TournamentSummary) -> String {
    let label = format!("{}{REMARK}{}", tournament.id, plain_text(&tournament.name));
    cut_to(label, 72)
}

fn progress(language: Language, progress: Progress) -> String {
    match progress {
        Progress::Open => t!(language, tournament_is_open),
        Progress::Running => t!(language, tournament_is_running),
        Progress::Finished => t!(language, tournament_is_finished),
        Progress::Cancelled(_) => t!(language, tournament_is_cancelled),
    }
}
