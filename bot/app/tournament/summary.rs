//! A tournament as a line in a list, and which one a command means.

use super::Progress;
use crate::basics::TournamentId;
use crate::game::TournamentRefusal;

#[derive(Clone, Debug)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    pub progress: Progress,
}

/// Those that were `named` by number or name, else the current ones. Among several the current come
/// first, and for a command that `only_looks` the latest will do if none is.
pub fn meant_by(
    mut all: Vec<TournamentSummary>,
    named: Option<&str>,
    only_looks: bool,
) -> Result<Vec<TournamentSummary>, TournamentRefusal> {
    if let Some(named) = named.map(str::to_lowercase) {
        let number = named
            .trim_start_matches("tournament")
            .trim_start_matches([' ', '#']);
        let is_numbered = |it: &TournamentSummary| number.parse() == Ok(it.id);
        match all.iter().any(is_numbered) {
            true => all.retain(is_numbered),
            false => all.retain(|it| it.name.to_lowercase() == named),
        }
    }
    if all.iter().any(|it| it.progress.is_current()) {
        all.retain(|it| it.progress.is_current());
    } else {
        all.truncate(usize::from(only_looks || named.is_some()));
    }
    match (all.is_empty(), named) {
        (false, _) => Ok(all),
        (true, Some(_)) => Err(TournamentRefusal::Unknown),
        (true, None) => Err(TournamentRefusal::NoneCurrent),
    }
}
