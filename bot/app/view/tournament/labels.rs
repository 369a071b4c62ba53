//! What entrants are called in a picture.

use std::collections::BTreeMap;

use super::field::Field;
use crate::language::{Language, t};
use crate::render::{drawable_name, look_alike};
use crate::tournament::Seed;

/// The labels of the entrants in one picture.
pub struct Labels(BTreeMap<Seed, Label>);

struct Label {
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    /// The name looks like another. The seed comes first, since the end of a label may be cut off.
    SeedAndName,
    /// The fonts lack the name's letters.
    Seed,
}

impl Labels {
    pub fn new(
        language: Language,
        field: &Field<'_>,
        seeds: impl IntoIterator<Item = Seed>,
    ) -> Self {
        let drawn = |seed| (seed, drawable_name(&field.plain_name(seed)));
        let names: BTreeMap<Seed, Option<String>> = seeds.into_iter().map(drawn).collect();
        let seed_caption = |seed: Seed| t!(language, picture_seed, seed = seed + 1);
        let looks_like_another = |seed: Seed, name: &str| {
            let others = names.iter().filter(|&(&other, _)| other != seed);
            let others =
                others.map(|(&other, name)| name.clone().unwrap_or_else(|| seed_caption(other)));
            (others.chain([t!(language, picture_bye)])).any(|other| look_alike(name, &other))
        };
        let label = |(&seed, name): (&Seed, &Option<String>)| {
            let (text, kind) = match name {
                None => (seed_caption(seed), Kind::Seed),
                Some(name) if looks_like_another(seed, name) => {
                    (format!("({}) {name}", seed + 1), Kind::SeedAndName)
                }
                Some(name) => (name.clone(), Kind::Name),
            };
            (seed, Label { text, kind })
        };
        Self(names.iter().map(label).collect())
    }

    pub fn text(&self, seed: Seed) -> String {
        let label = self.0.get(&seed);
        label.map(|it| it.text.clone()).unwrap_or_default()
    }

    /// Whether the label is a text of ours, which must not be cut short.
    pub fn is_caption(&self, seed: Seed) -> bool {
        self.0.get(&seed).is_some_and(|it| it.kind == Kind::Seed)
    }

    /// The entrants whose label shows their seed, which the message has to explain.
    pub fn shown_by_seed(&self) -> impl Iterator<Item = Seed> {
        let by_seed = self.0.iter().filter(|(_, label)| label.kind != Kind::Name);
        by_seed.map(|(&seed, _)| seed)
    }
}
