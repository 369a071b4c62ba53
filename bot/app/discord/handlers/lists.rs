//! Lists of games and of finished rounds.

use crate::basics::UserId;
use crate::game::Caller;
use crate::play::{ListsService, Result};
use crate::view::{Message, history, watching};

/// Builds a page of the player's history. `name` is `None` after a click, since a button holds no name.
pub(super) async fn history(
    lists: &ListsService,
    caller: &Caller,
    player: UserId,
    name: Option<&str>,
    page: u32,
) -> Result<Message> {
    let found = lists.history(caller, player, page).await?;
    Ok(history::history(caller.language, &found, player, name))
}

pub(super) async fn games_to_watch(
    lists: &ListsService,
    caller: &Caller,
    page: u32,
) -> Result<Message> {
    let found = lists.games_to_watch(caller, page).await?;
    Ok(watching::games_to_watch(caller.language, &found))
}
