//! A player's action on a game.

use super::find::posted_game_in;
use super::results::save;
use super::start::{check_room, start_sequel};
use super::{Host, Result};
use crate::game::{Action, Caller, Game, GameId, MessageId, Phase, Refusal, Seen};

#[derive(Debug)]
pub struct Acted {
    /// The game as committed.
    pub game: Game,
    /// Whether its board has changed. A refused action can still find a challenge expired.
    pub changed: bool,
    /// The game that the action began, if any; or why it was refused.
    pub outcome: std::result::Result<Option<GameId>, Refusal>,
}

impl Host {
    /// For a button, `clicked` is the message that it was on and the state that it was made for.
    pub async fn act(
        &self,
        caller: &Caller,
        id: GameId,
        action: &Action,
        clicked: Option<(MessageId, Seen)>,
    ) -> Result<Acted> {
        let mut db = self.store.write().await?;
        let moment = self.surroundings.moment();
        let (before, posting) = posted_game_in(&mut db, id, caller.place.scope).await?;
        let mut game = before.clone();
        let seen = match clicked {
            Some((message, seen)) if posting.has_replaced(message) => Some(seen.outdated()),
            clicked => clicked.map(|(_, seen)| seen),
        };
        let decided = game.act(caller, action, seen, moment);
        if before.phase == Phase::Challenge && game.phase == Phase::Playing {
            check_room(&mut db, caller.user, game.scope, Refusal::TooManyGames).await?;
        }
        if game.seat_of(caller.user).is_some() {
            db.enrol(caller.user, game.scope, &caller.name).await?;
        }
        let outcome = match decided {
            Ok(Some(sequel)) => {
                game.sequel = Some(start_sequel(&mut db, caller, &game, sequel, moment).await?);
                Ok(game.sequel)
            }
            Ok(None) => Ok(None),
            Err(refusal) => Err(refusal),
        };
        save(&mut db, &before, &mut game, moment.now).await?;
        db.commit().await?;
        Ok(Acted {
            changed: game.revision != before.revision,
            game,
            outcome,
        })
    }
}
