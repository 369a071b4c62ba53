//! Finding the blunders in a player's finished games, to set them as puzzles.

use foxgeese_engine::coach::{Blunder, Puzzle};

use super::fair_play::check_fair_play;
use crate::basics::{Timestamp, UserId};
use crate::game::{Game, Mode, Seat};
use crate::play::{CoachService, Error, Result};
use crate::store::Reader;

const GAMES_SEARCHED: u32 = 20;

impl CoachService {
    /// Stores the blunders of the player's latest games. A game is searched only once it is over, so
    /// that one round tells nothing about the next.
    pub async fn find_blunders(&self, user: UserId) -> Result<()> {
        let mut db = self.store.read().await?;
        let seats = db.finished_seats(user, GAMES_SEARCHED).await?;
        drop(db);
        for (id, seat) in seats {
            let search = async {
                let game = self.store.read().await?.game(id).await?;
                let search = move || game.map_or(Vec::new(), |game| blunders_in(&game, seat));
                let found = self.pools.long_jobs.run(search).await?;
                if !found.is_empty() {
                    let mut db = self.store.write().await?;
                    for blunder in found {
                        db.insert_blunder(user, id, blunder).await?;
                    }
                    db.commit_batched().await?;
                }
                Result::Ok(())
            };
            self.searched
                .get_or_insert_async(&(id, seat), search)
                .await?;
        }
        Ok(())
    }
}

fn blunders_in(game: &Game, seat: Seat) -> Vec<Blunder> {
    // In hot-seat, and in the private and assisted game that goes on from a review or an analysis,
    // some moves are other people's.
    let rounds = game.rounds.iter().filter(|round| {
        game.terms.mode != Mode::Hotseat && !(game.terms.private && round.assisted)
    });
    let found = rounds.flat_map(|round| Blunder::find_in(&round.history, round.side_of(seat)));
    found.collect()
}

/// The next blunder to solve, passing over any whose position the player has in play just now.
pub(super) async fn next_blunder(
    db: &mut Reader,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Puzzle>> {
    for puzzle in db.waiting_blunders(user).await? {
        match check_fair_play(db, user, &[puzzle.position], now).await {
            Err(Error::Refused(_)) => {}
            checked => return checked.map(|()| Some(puzzle)),
        }
    }
    Ok(None)
}
