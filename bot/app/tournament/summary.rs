//! A tournament as a line in a list, and which one a command means.

use foxgeese_engine::fold;

use super::{Progress, TournamentAction};
use crate::basics::TournamentId;
use crate::game::TournamentRefusal;

#[derive(Clone, Debug)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    pub progress: Progress,
}

#[derive(Clone, Debug)]
pub enum TournamentLookup {
    One(TournamentId),
    /// The caller has to choose, even if there is only one of these.
    Perhaps(Vec<TournamentSummary>),
}

/// Finds the tournament that a command `named`, in a list with the current ones first and then the
/// newest. A command without an `action` only shows it.
pub fn find_tournament(
    mut all: Vec<TournamentSummary>,
    named: Option<&str>,
    action: Option<TournamentAction>,
) -> Result<TournamentLookup, TournamentRefusal> {
    let is_removal = matches!(action, Some(TournamentAction::Remove(_)));
    let mut is_guess = false;
    if let Some(named) = named {
        let typed = fold(named);
        let whole = exact_matches(&all, &typed);
        is_guess = whole.is_empty();
        all.retain(|it| match is_guess {
            true => !typed.is_empty() && fold(&it.name).contains(&typed),
            false => whole.contains(&it.id),
        });
    }
    // A removal can be meant for a finished tournament as well as for its current namesake.
    let is_open_to_action = |it: &TournamentSummary| {
        let is_finished = it.progress == Progress::Finished;
        it.progress.is_current() || is_removal && is_finished && named.is_some()
    };
    if all.iter().any(is_open_to_action) {
        all.retain(is_open_to_action);
    } else if named.is_some() || action.is_none() || is_removal {
        all.truncate(1);
    } else {
        all.clear();
    }
    match &all[..] {
        [] if named.is_some() => Err(TournamentRefusal::Unknown),
        [] => Err(TournamentRefusal::NoneCurrent),
        [only] if !is_guess || action.is_none() => Ok(TournamentLookup::One(only.id)),
        _ => Ok(TournamentLookup::Perhaps(all)),
    }
}

/// Finds the tournaments whose name or number is the folded text `typed`. A name takes precedence, except
/// that a bare number may be either, since autocomplete sends one.
fn exact_matches(all: &[TournamentSummary], typed: &str) -> Vec<TournamentId> {
    let by_name = all.iter().filter(|it| fold(&it.name) == typed);
    let mut found: Vec<TournamentId> = by_name.map(|it| it.id).collect();
    let number = match found.is_empty() {
        true => (typed.trim_start_matches("tournament")).trim_start_matches([' ', '#']),
        false => typed,
    };
    // Discord may send a suggestion's whole label in place of its number.
    let is_label =
        |it: &TournamentSummary| typed.starts_with(&fold(&format!("{} · {}", it.id, it.name)));
    let by_number = all
        .iter()
        .find(|it| number.parse() == Ok(it.id) || is_label(it));
    found.extend(by_number.map(|it| it.id));
    found
}
