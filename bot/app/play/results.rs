//! Saving a game together with the results of the rounds that have just ended.

use crate::game::{
    BySeat, Counting, Game, Opposition, RATED_ROUNDS_A_DAY, Rating, Seat, Timestamp,
};
use crate::store::{Db, Result};

pub(super) async fn save(
    db: &mut Db,
    before: &Game,
    game: &mut Game,
    now: Timestamp,
) -> Result<()> {
    let index = before.round_index();
    let just_ended = before.round().is_some() && game.rounds[index].end.is_some();
    if just_ended {
        apply_daily_limit(db, game, index, now).await?;
    }
    db.save_game(Some(before), game, now).await?;
    if just_ended {
        enter_results(db, game, index).await?;
    }
    Ok(())
}

async fn apply_daily_limit(
    db: &mut Db,
    game: &mut Game,
    index: usize,
    now: Timestamp,
) -> Result<()> {
    if let [Some(one), Some(other)] = Seat::BOTH.map(|seat| game.seats[seat].user)
        && let Some(end) = &mut game.rounds[index].end
        && end.counting == Counting::Ranked
        && db
            .head_to_head(one, other, game.scope, now.day().start())
            .await?
            .rounds()
            >= RATED_ROUNDS_A_DAY
    {
        end.counting = Counting::OverDailyLimit;
    }
    Ok(())
}

async fn enter_results(db: &mut Db, game: &Game, index: usize) -> Result<()> {
    // Both changes are worked out from the ratings before either.
    let mut ratings: BySeat<Rating> = BySeat::default();
    for seat in Seat::BOTH {
        if let Some(user) = game.seats[seat].user {
            ratings[seat] = db.standing(user, game.scope).await?.rating;
        }
    }
    for seat in Seat::BOTH {
        let Some(mut entry) = game.entry(index, seat) else {
            continue;
        };
        if entry.ranked && entry.key.opposition == Opposition::People {
            entry.rating = Some(ratings[seat].after(entry.score, ratings[seat.other()]));
        }
        db.enter(game.id, index, seat, &entry).await?;
    }
    Ok(())
}
