//! Giving a player their next puzzle, rating it, and summing up their progress.

use anyhow::Context;
use foxgeese_engine::coach::{PoolPuzzle, Puzzle, Theme};

use super::blunders::next_blunder;
use crate::basics::{Moment, UserId};
use crate::coach::{Origin, PuzzleDetails, PuzzleId, PuzzleSession, PuzzleStatus, Stake, Trainee};
use crate::game::Caller;
use crate::play::{CoachService, Result};
use crate::records::{Progress, ThemeScore};
use crate::store::{Reader, Writer};

impl CoachService {
    /// Opens today's puzzle, or the trainer once that is finished.
    pub async fn puzzles(&self, caller: &Caller) -> Result<PuzzleDetails> {
        let daily = self.daily_puzzle(caller).await?;
        match daily.session.progress {
            PuzzleStatus::Open => Ok(daily),
            _ => self.open_trainer(caller.user).await,
        }
    }

    /// Resumes the open puzzle, whatever its theme, or else starts one with none.
    pub async fn open_trainer(&self, user: UserId) -> Result<PuzzleDetails> {
        let latest = self.store.read().await?.latest_training(user).await?;
        match latest {
            Some((turn, PuzzleStatus::Open)) => self.puzzle(user, PuzzleId::Training(turn)).await,
            _ => self.train(user, None).await,
        }
    }

    /// Starts the player's next puzzle. An open one is resumed instead, unless they ask for a new theme.
    pub async fn train(&self, user: UserId, theme: Option<Theme>) -> Result<PuzzleDetails> {
        let mut db = self.store.write().await?;
        let trainee = db.trainee(user).await?;
        let turn = match db.latest_training(user).await? {
            Some((turn, PuzzleStatus::Open)) if theme == trainee.theme => {
                drop(db);
                return self.puzzle(user, PuzzleId::Training(turn)).await;
            }
            latest => latest.map_or(0, |(turn, _)| turn.wrapping_add(1)),
        };
        let trainee = Trainee { theme, ..trainee };
        db.save_trainee(user, trainee).await?;
        let puzzle = deal(&mut db, user, trainee, turn, self.dependencies.moment()).await?;
        let session = PuzzleSession::new(PuzzleId::Training(turn), puzzle);
        db.drop_training(user).await?;
        db.insert_session(user, &session).await?;
        db.commit().await?;
        self.sheet(user, session).await
    }
}

async fn deal(
    db: &mut Writer,
    user: UserId,
    trainee: Trainee,
    turn: u32,
    moment: Moment,
) -> Result<Puzzle> {
    if trainee.is_due_a_blunder(turn)
        && let Some(puzzle) = next_blunder(db, user, moment.now).await?
    {
        db.mark_blunder(user, puzzle, turn, false).await?;
        return Ok(puzzle);
    }
    let (pool, seen) = (PoolPuzzle::shipped(), db.seen_places(user).await?);
    let mut untried = db.untried_places(user).await?.into_iter().map(|it| it.0);
    let chosen = untried
        .find(|&place| pool.get(place).is_some_and(|it| trainee.goes_back_to(it)))
        .or_else(|| trainee.choose(pool, turn, &seen, &mut moment.rng()));
    let place = chosen.context("the pool has no puzzle with this theme")?;
    db.mark_place_seen(user, place, turn).await?;
    Ok(pool[place].puzzle)
}

/// Rates a puzzle of the pool when its first try ends, and retires a blunder when it is solved.
pub(super) async fn record_training(
    db: &mut Writer,
    user: UserId,
    session: &PuzzleSession,
) -> Result<()> {
    let (PuzzleId::Training(turn), Some(solved)) = (session.id, session.first_try()) else {
        return Ok(());
    };
    match db.origin(user, turn).await? {
        Origin::Pool(place, Stake::Open) => {
            let puzzle = PoolPuzzle::shipped().get(place);
            let mut trainee = db.trainee(user).await?;
            let gain = trainee.rate(puzzle.context("the pool has shrunk")?, solved);
            db.save_first_try(user, place, solved, gain).await?;
            db.save_trainee(user, trainee).await?;
        }
        Origin::Blunder { .. } if session.progress == PuzzleStatus::Solved => {
            db.mark_blunder(user, session.puzzle, turn, true).await?;
        }
        Origin::Pool(..) | Origin::Blunder { .. } | Origin::Practice => {}
    }
    Ok(())
}

pub async fn progress(db: &mut Reader, user: UserId) -> Result<Progress> {
    let tries = db.first_tries(user, ThemeScore::TRIES_COUNTED).await?;
    let (pool, trainee) = (PoolPuzzle::shipped(), db.trainee(user).await?);
    let themed = tries.iter().filter_map(|&(place, solved)| {
        let puzzle = pool.get(usize::from(place))?;
        Some((&puzzle.themes[..], solved))
    });
    Ok(Progress {
        lessons_done: db.course_progress(user).await?.lessons_done(),
        weakest_theme: ThemeScore::weakest(themed, |theme| trainee.is_ready_for(theme, pool)),
        puzzle_rating: (!tries.is_empty()).then_some(trainee.rating),
    })
}
