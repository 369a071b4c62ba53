//! What the lobby needs to know of a player's earlier games.

use super::db::columns::Text;
use super::{Reader, Result, args};
use crate::basics::{RulesChoice, Scope, UserId};
use crate::game::SideChoice;

impl Reader {
    /// The side and the rules of the player's latest game against the computer, other than from a set position.
    pub async fn last_solo_choice(
        &mut self,
        user: UserId,
        scope: Scope,
    ) -> Result<Option<(SideChoice, RulesChoice)>> {
        let row: Option<(Text<SideChoice>, Text<RulesChoice>)> = sqlx::query_as_with(
            "SELECT side, rules FROM games WHERE id = (
                 SELECT max(game) FROM seats CROSS JOIN games ON id = game
                 WHERE player = ? AND seats.scope = ? AND opposition NOT IN ('people', 'hotseat')
                   AND position IS NULL)",
            args![user, scope],
        )
        .fetch_optional(self.conn())
        .await?;
        Ok(row.map(|(Text(side), Text(rules))| (side, rules)))
    }
}
