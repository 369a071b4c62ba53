//! The person behind a command or click.

use crate::basics::{Place, UserId};
use crate::language::Language;

#[derive(Clone)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    pub place: Place,
    /// The language of private replies to them, and of the moves that they type.
    pub language: Language,
    /// Whether other people see the bot's public replies to this person.
    pub seen_by_others: bool,
    pub manages_server: bool,
}
