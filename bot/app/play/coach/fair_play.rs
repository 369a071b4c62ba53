//! Keeping the computer's help away from a player's own round in play, and from the day's puzzle.

use foxgeese_engine::Position;
use foxgeese_engine::coach::Puzzle;

use crate::basics::{Timestamp, UserId};
use crate::coach::{
    PUZZLE_GRACE, PastRound, ProtectedPositions, PuzzleId, PuzzleSession, PuzzleStatus,
};
use crate::game::{Refusal, RoundId, TournamentRefusal};
use crate::play::game::save::save;
use crate::play::{CoachService, Result};
use crate::store::Reader;

/// Refuses `positions` if `user` has one of them in a rated round, in any server, or in the
/// day's puzzle. If it is in a solo round, the refusal asks for their consent first.
pub async fn check_fair_play(
    db: &mut Reader,
    user: UserId,
    positions: &[Position],
    now: Timestamp,
) -> Result<()> {
    let (today, grace_day) = (now.day(), (now - PUZZLE_GRACE).day());
    let id = PuzzleId::Daily(today);
    let mut puzzles = vec![match db.puzzle_session(user, id).await? {
        Some(session) => session,
        None => {
            let pinned = db.pinned_puzzle(today).await?;
            PuzzleSession::new(id, pinned.unwrap_or_else(|| Puzzle::daily(today.0)))
        }
    }];
    if grace_day != today {
        puzzles.extend(db.puzzle_session(user, PuzzleId::Daily(grace_day)).await?);
    }
    puzzles.retain(|session| session.progress == PuzzleStatus::Open);
    if (puzzles.iter().map(ProtectedPositions::in_puzzle))
        .any(|puzzle| puzzle.has_any_of(positions))
    {
        return Err(Refusal::InOpenPuzzle.into());
    }

    let mut refusal = None;
    for id in db.games_in_play_of(user).await? {
        let game = db.game(id).await?.ok_or(Refusal::NoSuchGame)?;
        let protected = ProtectedPositions::in_game(&game);
        let is_asked_for = protected.is_some_and(|it| it.has_any_of(positions));
        match game.round().filter(|_| is_asked_for) {
            Some(_) if game.terms.is_pairing() => {
                return Err(TournamentRefusal::NoAdvice.into());
            }
            Some(_) if game.terms.mode.is_rated() => {
                return Err(Refusal::InRatedRound(id).into());
            }
            Some(round) if game.terms.mode.level().is_some() && !round.assisted => {
                let index = game.round_index();
                refusal = Some(Refusal::WouldAssist(RoundId { game: id, index }));
            }
            _ => {}
        }
    }
    refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
}

impl CoachService {
    /// Refuses another game's round if it has the start of a sprint in which `user` may have no advice.
    pub(super) async fn check_start_is_free(&self, user: UserId, past: &PastRound) -> Result<()> {
        if !past.game().terms.rules.is_sprint() {
            return Ok(());
        }
        let (mut db, start) = (
            self.store.read_latest().await?,
            past.round().history.start(),
        );
        for id in db.games_in_play_of(user).await? {
            let game = db.game(id).await?.ok_or(Refusal::NoSuchGame)?;
            let has_start = (game.pair_in_play().iter()).any(|it| it.history.start() == start);
            if has_start && !game.terms.allows_advice() {
                return Err(Refusal::InRatedRound(id).into());
            }
        }
        Ok(())
    }

    /// Marks the player's solo round as assisted. Returns whether it was still in play and unassisted.
    pub async fn assist(&self, user: UserId, round: RoundId) -> Result<bool> {
        let mut db = self.store.write().await?;
        let before = db.game(round.game).await?.ok_or(Refusal::NoSuchGame)?;
        before.own_seat(user)?;
        let mut game = before.clone();
        let is_meant = game.terms.mode.level().is_some() && game.round_index() == round.index;
        if !(is_meant && game.mark_assisted()) {
            return Ok(false);
        }
        save(&mut db, &before, &mut game, self.dependencies.now()).await?;
        db.commit().await?;
        Ok(true)
    }
}
