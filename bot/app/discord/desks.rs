//! A lock for each game, held while its board is sent, so that updates arrive in order.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::responder::Handle;
use crate::game::GameId;

/// Holds the latest token that reaches the game's board. It spares the rate limit, and is the
/// only route where the bot is not a member.
pub type Desk = Option<Handle>;

#[derive(Default)]
pub struct Desks(parking_lot::Mutex<HashMap<GameId, Arc<Mutex<Desk>>>>);

impl Desks {
    pub async fn lock(&self, game: GameId) -> OwnedMutexGuard<Desk> {
        let desk = Arc::clone(self.0.lock().entry(game).or_default());
        let mut desk = desk.lock_owned().await;
        desk.take_if(|handle| !handle.is_live());
        desk
    }

    pub fn tidy(&self) {
        let is_needed = |desk: &Arc<Mutex<Desk>>| {
            Arc::strong_count(desk) > 1
                || desk
                    .try_lock()
                    .is_ok_and(|desk| desk.as_ref().is_some_and(Handle::is_live))
        };
        self.0.lock().retain(|_, desk| is_needed(desk));
    }
}
