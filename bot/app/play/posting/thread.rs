//! Which new games get a thread, and which share one.

use crate::basics::{GameId, MessageId, Place};
use crate::game::Game;
use crate::play::{PostingService, Result};
use crate::posting::{BoardDue, GameDetails, Posting, Routing, ThreadStep};
use crate::store::Writer;

/// This limit keeps a thread's summary short.
const GAMES_IN_SUMMARY: u32 = 3;

impl PostingService {
    /// Saves the posting without changing when the board is due.
    pub async fn record_posting(&self, id: GameId, posting: &Posting) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_posting(id, posting, BoardDue::Unchanged).await?;
        Ok(db.commit().await?)
    }

    /// The latest games of the thread that was started from `summary`, the oldest first.
    pub async fn games_in_thread(&self, summary: MessageId) -> Result<Vec<GameDetails>> {
        let (mut db, mut games) = (self.store.read().await?, Vec::new());
        for id in db.games_in_thread(summary, GAMES_IN_SUMMARY).await? {
            games.extend(db.details(id).await?);
        }
        Ok(games)
    }
}

/// Decides whether a new game gets a thread, or shares that of `earlier`, the game it follows.
pub async fn plan_thread(
    db: &mut Writer,
    game: &Game,
    place: Place,
    earlier: Option<&Posting>,
) -> Result<()> {
    if !(game.terms.mode.is_versus() && place.in_server && place.bot_present) {
        return Ok(());
    }
    if let Some(earlier) = earlier.filter(|earlier| earlier.routing.summary.is_some()) {
        let routing = earlier.routing.inherited();
        db.place_board(game.id, earlier.channel, routing).await?;
    } else if db.server_settings(place.scope).await?.threads {
        let routing = Routing {
            thread_step: Some(ThreadStep::StartOnceAccepted),
            ..Routing::default()
        };
        db.place_board(game.id, place.channel, routing).await?;
    }
    Ok(())
}
