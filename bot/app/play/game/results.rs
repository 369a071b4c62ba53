//! Saving a game together with the results of the rounds that have just ended, or been taken back.

use crate::basics::Timestamp;
use crate::game::{BySeat, Game, RATED_ROUNDS_A_DAY, Seat};
use crate::records::{Opposition, SideRatings};
use crate::store::{Result, Writer};

pub async fn save_with_results(
    db: &mut Writer,
    before: &Game,
    game: &mut Game,
    now: Timestamp,
) -> Result<()> {
    db.save_game(Some(before), game, now).await?;
    for (index, (old, new)) in before.rounds.iter().zip(&game.rounds).enumerate() {
        match (old.is_scored(), new.is_scored()) {
            (false, true) => insert_results(db, game, index).await?,
            (true, false) => db.delete_entries(game.id, index).await?,
            _ => {}
        }
    }
    // Only now does the count include the round that has just ended.
    if game.rounds.len() > before.rounds.len() {
        let saved = game.clone();
        prepare_round(db, game, now).await?;
        db.save_game(Some(&saved), game, now).await?;
    }
    Ok(())
}

/// Settles what a new round owes to earlier games, before its board is shown: whether it is rated, and that
/// a sprint's start suits its players.
pub async fn prepare_round(db: &mut Writer, game: &mut Game, now: Timestamp) -> Result<()> {
    game.over_daily_limit = game.terms.mode.is_rated()
        && db.count_rated_rounds(game, now.day().start()).await? >= RATED_ROUNDS_A_DAY;
    if game.has_new_sprint_start() {
        game.settle_start(&db.recent_sprint_starts(game).await?);
    }
    Ok(())
}

async fn insert_results(db: &mut Writer, game: &Game, index: usize) -> Result<()> {
    // Both ratings are read first, so that neither change depends on the other.
    let mut ratings: BySeat<SideRatings> = BySeat::default();
    for seat in Seat::BOTH {
        if let Some(user) = game.seats[seat].user {
            ratings[seat] = db.standing(user, game.scope).await?.ratings;
        }
    }
    for seat in Seat::BOTH {
        let Some(mut entry) = game.entry(index, seat) else {
            continue;
        };
        if entry.ranked && entry.key.opposition == Opposition::People {
            let (own, other) = (ratings[seat], ratings[seat.other()]);
            entry.rating = Some(own.change(entry.key.side, entry.score, other));
        }
        db.insert_entry(game.id, index, seat, &entry).await?;
    }
    Ok(())
}
