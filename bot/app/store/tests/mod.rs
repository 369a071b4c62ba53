//! Tests that fill a store directly, with more rounds than a conversation could play.

mod old_tournaments;
mod rating_simulation;
