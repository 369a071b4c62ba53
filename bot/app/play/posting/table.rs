//! Finding a table for a tournament's match. A new one is opened only when all are taken.

use crate::basics::{ChannelId, GameId, TournamentId};
use crate::play::{PostingService, Result};
use crate::posting::{BoardDue, GameDetails, NewTable, Seating, TableSearch};
use crate::store::Writer;

impl PostingService {
    pub async fn find_table(&self, id: TournamentId, details: &GameDetails) -> Result<TableSearch> {
        let (mut db, game) = (self.store.write().await?, details.game.id);
        let emptiest = db.emptiest_table(id, game).await?;
        let is_free = emptiest.is_some_and(|(_, matches)| matches == 0);
        let found = if !is_free && db.may_open_tables(id).await? {
            TableSearch::Open(db.reserve_table(id, game).await?)
        } else {
            let table = emptiest.map(|(thread, _)| thread);
            TableSearch::Seated(seat(&mut db, id, details, table).await?)
        };
        db.commit().await?;
        Ok(found)
    }

    /// Seats the match at its new table.
    pub async fn record_new_table(
        &self,
        id: TournamentId,
        details: &GameDetails,
        NewTable { number, .. }: NewTable,
        thread: ChannelId,
    ) -> Result<Seating> {
        let mut db = self.store.write().await?;
        db.save_table(id, number, Some(thread), None).await?;
        let seating = seat(&mut db, id, details, Some(thread)).await?;
        db.commit().await?;
        Ok(seating)
    }

    /// Records that Discord gave no thread. If there is no table to share, it returns the matches that are
    /// still opening one.
    pub async fn record_unopened_table(
        &self,
        id: TournamentId,
        game: GameId,
        NewTable { number, .. }: NewTable,
    ) -> Result<Vec<GameId>> {
        let mut db = self.store.write().await?;
        db.save_table(id, number, None, None).await?;
        let opening = match db.emptiest_table(id, game).await? {
            Some(_) => Vec::new(),
            None => db.matches_opening_tables(id).await?,
        };
        db.commit().await?;
        Ok(opening)
    }

    /// Seats the match at the emptiest table, or in the channel if there is none.
    pub async fn share_table(&self, id: TournamentId, details: &GameDetails) -> Result<Seating> {
        let mut db = self.store.write().await?;
        let emptiest = db.emptiest_table(id, details.game.id).await?;
        let seating = seat(&mut db, id, details, emptiest.map(|(thread, _)| thread)).await?;
        db.commit().await?;
        Ok(seating)
    }

    /// Takes a table out of use, since its thread is deleted or locked.
    pub async fn close_table(&self, id: TournamentId, thread: ChannelId) -> Result<()> {
        let mut db = self.store.write().await?;
        db.close_table(id, thread).await?;
        Ok(db.commit().await?)
    }

    /// Records that the channel took a board which its table refused, as any other table would.
    /// Returns the matches whose place in the channel it takes.
    pub async fn record_refusing_table(
        &self,
        id: TournamentId,
        game: GameId,
        thread: ChannelId,
    ) -> Result<Vec<GameId>> {
        let mut db = self.store.write().await?;
        db.close_table(id, thread).await?;
        db.stop_opening_tables(id).await?;
        let superseded = db.take_place_in_channel(id, game).await?;
        db.commit().await?;
        Ok(superseded)
    }
}

async fn seat(
    db: &mut Writer,
    id: TournamentId,
    details: &GameDetails,
    table: Option<ChannelId>,
) -> Result<Seating> {
    let game = details.game.id;
    let superseded = match table {
        Some(thread) => {
            let mut posting = details.posting.clone();
            posting.sit_at(thread);
            db.save_posting(game, &posting, BoardDue::Unchanged).await?;
            db.take_table(id, game, thread).await?
        }
        None => db.take_place_in_channel(id, game).await?,
    };
    Ok(Seating { table, superseded })
}
