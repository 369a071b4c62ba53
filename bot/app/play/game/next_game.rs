//! Beginning a game that follows from another: a rematch, the next level, or practice from a position.

use std::time::Duration;

use super::results::prepare_round;
use super::start::check_game_limit;
use crate::basics::{GameId, Moment, UserId};
use crate::game::{BySeat, Caller, Game, NextGame, NoticeKind, Refusal, Seat};
use crate::play::Result;
use crate::play::posting::thread::plan_thread;
use crate::play::quick::stop_waiting;
use crate::posting::Posting;
use crate::store::Writer;

/// Begins the game that follows from `old`, with the same players in the same seats.
pub(super) async fn start_next_game(
    db: &mut Writer,
    caller: &Caller,
    (old, posting): (&Game, &Posting),
    next_game: NextGame,
    moment: Moment,
) -> Result<GameId> {
    if let Some(earlier) = old.next_game
        && db
            .game(earlier)
            .await?
            .is_some_and(|earlier| earlier.is_open())
    {
        return Err(Refusal::NextGameBegun(earlier).into());
    }
    let users = BySeat::from_fn(|seat| old.seats[seat].user);
    for user in users.0.into_iter().flatten().filter(|_| old.terms.quick) {
        stop_waiting(db, (user, old.scope), moment.now).await?;
    }
    let mut game = create_next_game(db, caller, users, next_game, moment).await?;
    for seat in Seat::BOTH {
        game.seats[seat].active_at = old.seats[seat].active_at;
        game.seats[seat].last_channel = old.seats[seat].last_channel;
        game.seats[seat].notice = None;
        game.notify(seat, NoticeKind::Accepted, moment.now);
    }
    // The new game is touched 1 ms after the old one, so that commands without a `game` mean it.
    game.mark_present(caller, moment.now + Duration::from_millis(1));
    db.save_game(None, &mut game, moment.now).await?;
    plan_thread(db, &game, caller.place, Some(posting)).await?;
    Ok(game.id)
}

/// Seats `users` in a new game, which has yet to be saved.
pub async fn create_next_game(
    db: &mut Writer,
    caller: &Caller,
    users: BySeat<Option<UserId>>,
    next_game: NextGame,
    moment: Moment,
) -> Result<Game> {
    for user in users.0.into_iter().flatten() {
        let refusal = if user == caller.user {
            Refusal::TooManyGames
        } else {
            Refusal::OpponentHasTooManyGames
        };
        check_game_limit(db, user, caller.place.scope, refusal).await?;
    }
    let mut terms = next_game.terms;
    // In a DM, a rematch stays in the language of whoever began the first game.
    if caller.place.in_server || !terms.mode.is_versus() {
        terms.language = caller.language_of(terms.mode);
    }
    let mut game = db
        .create_game(caller.place, terms, users, moment.now)
        .await?;
    match next_game.round {
        Some(round) => game.begin_round(round, moment.now),
        None => game.begin(moment),
    }
    prepare_round(db, &mut game, moment.now).await?;
    db.cancel_result_notices(caller.user, caller.place).await?;
    Ok(game)
}
