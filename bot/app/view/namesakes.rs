//! Tells apart people with the same name in a list.

use super::names::{bold, plain_name, same_name};
use crate::basics::UserId;
use crate::language::Language;

const FEWEST_DIGITS: usize = 4;

/// Everyone whom one message names. The computer has no id.
pub struct Namesakes {
    language: Language,
    people: Vec<Person>,
}

type Person = (Option<UserId>, String);

impl Namesakes {
    pub fn new(language: Language, people: impl IntoIterator<Item = Person>) -> Self {
        let people = people.into_iter().collect();
        Self { language, people }
    }

    pub fn plain_name(&self, user: Option<UserId>, name: &str) -> String {
        plain_name(self.language, name) + &self.tag(user, name)
    }

    pub fn name(&self, user: Option<UserId>, name: &str) -> String {
        bold(&plain_name(self.language, name)) + &self.tag(user, name)
    }

    /// Returns the last digits of the id, which are the same in every list, or nothing if the name is unique.
    fn tag(&self, user: Option<UserId>, name: &str) -> String {
        let others: Vec<String> = (self.people.iter())
            .filter(|(other, theirs)| *other != user && same_name(self.language, name, theirs))
            .map(|(other, _)| other.map(|id| id.to_string()).unwrap_or_default())
            .collect();
        let Some(id) = user.filter(|_| !others.is_empty()).map(|id| id.to_string()) else {
            return String::new();
        };
        let mut endings = (FEWEST_DIGITS..id.len()).map(|digits| &id[id.len() - digits..]);
        let unique = endings.find(|ending| !others.iter().any(|other| other.ends_with(ending)));
        format!(" #{}", unique.unwrap_or(&id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_as_long_as_it_needs_to_be() {
        let people = [
            ("7711234", "Sam"),
            ("7721234", "sam"),
            ("7730001", "Sam"),
            ("7740001", "Ann"),
        ]
        .map(|(id, name)| (id.parse().ok(), name.to_owned()));
        let namesakes = Namesakes::new(Language::ENGLISH, people.clone());
        assert_eq!(
            people.map(|(user, name)| namesakes.plain_name(user, &name)),
            ["Sam #11234", "sam #21234", "Sam #0001", "Ann"]
        );
    }
}
