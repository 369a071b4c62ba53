//! The names of a tournament and of its entrants, escaped for Discord.

use crate::language::{Language, t};
use crate::tournament::{Seed, Tournament};
use crate::view::markup::joined;
use crate::view::names::{bold, plain_text, without_markup};
use crate::view::namesakes::Namesakes;

/// Names a tournament's entrants, and tells apart those with the same name.
pub struct Field<'a> {
    language: Language,
    tournament: &'a Tournament,
    namesakes: Namesakes,
}

impl<'a> Field<'a> {
    pub fn new(language: Language, tournament: &'a Tournament) -> Self {
        let people = tournament.entrants.iter();
        let people = people.filter_map(|entrant| Some((entrant.user, entrant.name.clone()?)));
        Self {
            language,
            tournament,
            namesakes: Namesakes::new(language, people),
        }
    }

    /// Returns the name in bold.
    pub fn name(&self, seed: Seed) -> String {
        let entrant = &self.tournament.entrants[seed];
        let name = entrant.name.as_deref().unwrap_or_default();
        self.namesakes.name(entrant.user, name)
    }

    pub fn plain_name(&self, seed: Seed) -> String {
        let entrant = &self.tournament.entrants[seed];
        let name = entrant.name.as_deref().unwrap_or_default();
        self.namesakes.plain_name(entrant.user, name)
    }

    /// Lists as many names as fit in `room` characters, and says how many more there are.
    pub fn names(&self, seeds: impl IntoIterator<Item = Seed>, mut room: usize) -> String {
        let all: Vec<String> = seeds.into_iter().map(|seed| self.name(seed)).collect();
        let fits = |name: &&String| {
            room = room.saturating_sub(name.encode_utf16().count() + 2);
            room > 0
        };
        let shown: Vec<&String> = all.iter().take_while(fits).collect();
        match (all.len() - shown.len(), joined(shown, ", ")) {
            (0, names) => names,
            (more, names) => t!(self.language, tournament_and_more, names, more),
        }
    }
}

pub fn bold_name(tournament: &Tournament) -> String {
    bold(&plain_text(&tournament.terms.name))
}

pub fn title(language: Language, tournament: &Tournament) -> String {
    let name = without_markup(&plain_text(&tournament.terms.name));
    t!(language, tournament_title, name)
}

/// Formats quarter points as `2`, `2.5` or `2.25`.
pub fn points(quarters: u32) -> String {
    (f64::from(quarters) / 4.0).to_string()
}
