//! Refusing barred members on their way into a game with people, or a tournament.

use crate::basics::{Scope, Timestamp, UserId};
use crate::game::{Action, Caller, Game, ModerationRefusal, Seat};
use crate::play::Result;
use crate::store::Reader;

pub async fn check_not_barred(db: &mut Reader, caller: &Caller, now: Timestamp) -> Result<()> {
    match db.bar_of(caller.user, caller.place.scope, now).await? {
        Some(bar) => Err(ModerationRefusal::Barred(bar).into()),
        None => Ok(()),
    }
}

pub async fn check_opponent_not_barred(
    db: &mut Reader,
    opponent: UserId,
    server: Scope,
    now: Timestamp,
) -> Result<()> {
    match db.bar_of(opponent, server, now).await? {
        Some(_) => Err(ModerationRefusal::OpponentBarred.into()),
        None => Ok(()),
    }
}

/// Only actions that lead to a new game are checked, since a bar ends the games that were open.
pub async fn check_action_not_barred(
    db: &mut Reader,
    caller: &Caller,
    game: &Game,
    action: &Action,
    now: Timestamp,
) -> Result<()> {
    if !(game.terms.mode.is_versus() && action.asks_to_play()) {
        return Ok(());
    }
    check_not_barred(db, caller, now).await?;
    let opponent = |seat: Seat| game.seats[seat.other()].user;
    match game.seat_of(caller.user).and_then(opponent) {
        Some(opponent) => check_opponent_not_barred(db, opponent, game.scope, now).await,
        None => Ok(()),
    }
}
