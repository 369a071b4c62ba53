//! Keeping the computer's help away from a player's own round in play, and from puzzles that count.

use foxgeese_engine::coach::{PoolPuzzle, Puzzle};
use foxgeese_engine::{History, Position};

use crate::basics::{GameId, Timestamp, UserId};
use crate::coach::{
    PUZZLE_GRACE, PastRound, ProtectedPositions, PuzzleId, PuzzleSession, PuzzleStatus,
};
use crate::game::{Game, Mode, Refusal, RoundId, TournamentRefusal};
use crate::play::game::save::save;
use crate::play::{CoachService, Error, Result};
use crate::store::Reader;

/// Refuses `positions` if `user` has one of them in a rated round, in any server, or in the
/// day's puzzle or a rated one. If it is in a solo round, the refusal asks for their consent first.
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
    let is_asked_for = |it: &History| ProtectedPositions::in_puzzle(it).has_any_of(positions);
    if puzzles.iter().any(|it| is_asked_for(&it.history)) {
        return Err(Refusal::InOpenPuzzle.into());
    }
    if rated_puzzles(db, user).await?.iter().any(is_asked_for) {
        return Err(Refusal::InRatedPuzzle.into());
    }

    let mut refusal = None;
    for (id, game) in games_in_play(db, user).await? {
        let protected = ProtectedPositions::in_game(&game);
        let is_asked_for = protected.is_some_and(|it| it.has_any_of(positions));
        let Some(round) = game.round().filter(|_| is_asked_for) else {
            continue;
        };
        check_advice_is_allowed(id, &game)?;
        if game.terms.mode.level().is_some() && !round.assisted {
            let index = game.round_index();
            refusal = Some(Refusal::WouldAssist(RoundId { game: id, index }));
        }
    }
    refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// The trainer's puzzles whose rated try is not over, as far as the player has come in them.
async fn rated_puzzles(db: &mut Reader, user: UserId) -> Result<Vec<History>> {
    let mut rated = Vec::new();
    for (place, turn) in db.untried_places(user).await? {
        let open = db.puzzle_session(user, PuzzleId::Training(turn)).await?;
        let left = PoolPuzzle::shipped().get(place);
        let left = left.map(|it| History::new(it.puzzle.position));
        rated.extend(open.map(|it| it.history).or(left));
    }
    Ok(rated)
}

async fn games_in_play(db: &mut Reader, user: UserId) -> Result<Vec<(GameId, Game)>> {
    let mut games = Vec::new();
    for id in db.games_in_play_of(user).await? {
        games.push((id, db.game(id).await?.ok_or(Refusal::NoSuchGame)?));
    }
    Ok(games)
}

fn check_advice_is_allowed(id: GameId, game: &Game) -> Result<()> {
    if game.terms.is_pairing() {
        Err(TournamentRefusal::NoAdvice.into())
    } else if game.terms.mode.is_rated() {
        Err(Refusal::InRatedRound(id).into())
    } else {
        Ok(())
    }
}

impl CoachService {
    /// Refuses advice on `positions` of a hot-seat game, which one person can make a copy of any other.
    pub async fn check_is_no_copy(
        &self,
        user: UserId,
        game: &Game,
        positions: &[Position],
    ) -> Result<()> {
        if game.terms.mode != Mode::Hotseat {
            return Ok(());
        }
        let mut db = self.store.read_latest().await?;
        match check_fair_play(&mut db, user, positions, self.dependencies.now()).await {
            // A solo round harms nobody else, and is not worth a question here.
            Err(Error::Refused(Refusal::WouldAssist(_))) => Ok(()),
            checked => checked,
        }
    }

    /// Refuses another game's round if it has the start of a sprint in which `user` may have no advice.
    pub(super) async fn check_start_is_free(&self, user: UserId, past: &PastRound) -> Result<()> {
        if !past.game().terms.rules.is_sprint() {
            return Ok(());
        }
        let mut db = self.store.read_latest().await?;
        let start = past.round().history.start();
        for (id, game) in games_in_play(&mut db, user).await? {
            if (game.pair_in_play().iter()).any(|it| it.history.start() == start) {
                check_advice_is_allowed(id, &game)?;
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
