//! Opening an analysis board, moving on it, and playing on from it.

use foxgeese_engine::coach::{self, Advice, Reason};
use foxgeese_engine::{History, Level, Move, Position, Side};

use super::fair_play::check_fair_play;
use crate::basics::{AnalysisId, GameId, RulesChoice, UserId};
use crate::coach::{
    Analysis, AnalysisDetails, AnalysisSource, NamedRound, PastRound, SeenAnalysis, Step,
};
use crate::game::{Caller, Playable, Refusal, RoundId, random_sprint_start};
use crate::play::game::find::details_in;
use crate::play::{CoachService, Error, Result};
use crate::store::Reader;

/// How many moves are shown after the best one, unless the line is proved to the end of the game.
const REPLIES: usize = 3;

/// All that advice depends on: a start, the moves since, and a half-played chain.
pub type AdviceKey = (Position, Vec<Move>, Option<Move>);

impl CoachService {
    /// Stores a new board. Also returns the solo round, if any, that seeing it would mark as assisted.
    pub async fn open_analysis(
        &self,
        caller: &Caller,
        subject: AnalysisSource,
    ) -> Result<(SeenAnalysis, Option<RoundId>)> {
        let is_pasted = matches!(subject, AnalysisSource::Pasted(..));
        let analysis = match subject {
            AnalysisSource::Start(asked) => {
                let start = match self.settings.rules_for(caller, asked).await? {
                    RulesChoice::Sprint => {
                        random_sprint_start(&mut self.dependencies.moment().rng())
                    }
                    RulesChoice::Full(rule_set) => Position::start(rule_set, Side::Geese),
                };
                Analysis::new(start.rule_set(), History::new(start), None)
            }
            AnalysisSource::Pasted(text, asked) => {
                let setup = self.settings.read_position(caller, &text, asked).await?;
                Analysis::new(setup.rule_set, setup.history, None)
            }
            AnalysisSource::Round(named, plies) => {
                self.analysis_of_round(caller, named, plies).await?
            }
        };
        // Only a pasted line is checked whole: a finished round often opens like one in play, and its review
        // already shows all of its advice.
        let asked_for = match is_pasted {
            true => analysis.shown.history.positions(),
            false => &[analysis.position()],
        };
        let mut db = self.store.read().await?;
        let at_stake =
            match check_fair_play(&mut db, caller.user, asked_for, self.dependencies.now()).await {
                Err(Error::Refused(Refusal::WouldAssist(round))) => Some(round),
                other => other.map(|()| None)?,
            };
        drop(db);
        let mut db = self.store.write().await?;
        let id = db
            .add_analysis(caller.user, &analysis, self.dependencies.now())
            .await?;
        db.commit().await?;
        let version = analysis.version;
        Ok((SeenAnalysis { id, version }, at_stake))
    }

    /// Builds a board from a finished round, or from the round that the caller is playing alone.
    async fn analysis_of_round(
        &self,
        caller: &Caller,
        named: NamedRound,
        plies: Option<usize>,
    ) -> Result<Analysis> {
        self.visibility.check_visible(caller, named.game).await?;
        let mut db = self.store.read().await?;
        let details = details_in(&mut db, named.game, caller.place.scope).await?;
        let game = details.game.clone();
        let (mode, is_own) = (game.terms.mode, game.seat_of(caller.user).is_some());
        let history = match PastRound::new(details, named.index, caller.user) {
            Ok(past) => past.open_to_advice()?.round().history.clone(),
            Err(Refusal::RoundNotOver) if is_own && mode.is_rated() => {
                return Err(Refusal::InRatedRound(game.id).into());
            }
            Err(Refusal::RoundNotOver) if is_own && !mode.is_versus() => {
                game.in_play()?.history.clone()
            }
            Err(refusal) => return Err(refusal.into()),
        };
        Ok(Analysis::new(game.terms.rules.rule_set(), history, plies))
    }

    /// Stores the step only once its advice is known, so that a refusal leaves the board as it was.
    pub async fn step_in_analysis(
        &self,
        user: UserId,
        seen: SeenAnalysis,
        step: &Step,
    ) -> Result<AnalysisDetails> {
        let mut db = self.store.read().await?;
        let before = own_analysis(&mut db, user, seen.id).await?;
        let outdated = step.moves_a_piece() && seen.version != before.version;
        let mut analysis = before.clone();
        if !outdated {
            analysis.take(step)?;
        }
        // The old position is checked too: trying moves from it would reveal as much as its advice.
        let left = step.moves_a_piece().then(|| before.position());
        let positions = Vec::from_iter(left.into_iter().chain([analysis.position()]));
        check_fair_play(&mut db, user, &positions, self.dependencies.now()).await?;
        let settings = db.settings(user).await?;
        drop(db);

        let advice = self.advice(&analysis.shown).await?;
        let replies = self.replies(user, &analysis.shown, advice).await?;
        if analysis.version != before.version {
            let mut db = self.store.write().await?;
            db.save_analysis(seen.id, &analysis, self.dependencies.now())
                .await?;
            db.commit().await?;
        }
        Ok(AnalysisDetails {
            id: seen.id,
            analysis,
            advice,
            replies,
            settings,
            outdated,
        })
    }

    pub async fn play_on(
        &self,
        caller: &Caller,
        seen: SeenAnalysis,
        side: Side,
        level: Level,
    ) -> Result<GameId> {
        let mut db = self.store.write().await?;
        let analysis = own_analysis(&mut db, caller.user, seen.id).await?;
        if analysis.version != seen.version {
            return Err(Refusal::AnalysisMovedOn.into());
        }
        let next_game = analysis.play_on(side, level, caller.language)?;
        let game = self.begin_practice(&mut db, caller, next_game).await?;
        check_fair_play(
            &mut db,
            caller.user,
            &[analysis.position()],
            self.dependencies.now(),
        )
        .await?;
        db.commit().await?;
        Ok(game)
    }

    async fn advice(&self, playable: &Playable) -> Result<Advice> {
        let Playable { history, chain } = playable.clone();
        let key = (history.start(), history.moves().to_vec(), chain);
        let search = move || coach::advise(&history, chain);
        let work = self.pools.coach.run(search);
        Ok(self.advice.get_or_insert_async(&key, work).await?)
    }

    /// Returns the line after the best move. Each reply is the advice for its position, so stepping follows
    /// the same line, and is a separate job, so the pool is shared fairly.
    async fn replies(&self, user: UserId, from: &Playable, advice: Advice) -> Result<Vec<Move>> {
        let Some(hint) = advice.hint else {
            return Ok(Vec::new());
        };
        let wanted = match hint.reason {
            Reason::Wins { moves } | Reason::HoldsOut { moves } => 2 * usize::from(moves),
            _ => REPLIES,
        };
        let (mut ahead, mut replies) = (Playable::from(from.history.clone()), Vec::new());
        ahead.history.play(hint.best).map_err(Refusal::from)?;
        while replies.len() < wanted
            && self.may_advise(user, ahead.history.position()).await?
            && let Some(reply) = self.advice(&ahead).await?.hint
        {
            ahead.history.play(reply.best).map_err(Refusal::from)?;
            replies.push(reply.best);
        }
        Ok(replies)
    }

    /// Checks fair play, since a line that reached the player's own round would reveal its best move.
    async fn may_advise(&self, user: UserId, position: Position) -> Result<bool> {
        let mut db = self.store.read().await?;
        match check_fair_play(&mut db, user, &[position], self.dependencies.now()).await {
            Err(Error::Refused(_)) => Ok(false),
            allowed => allowed.map(|()| true),
        }
    }
}

async fn own_analysis(db: &mut Reader, user: UserId, id: AnalysisId) -> Result<Analysis> {
    Ok(db.analysis(user, id).await?.ok_or(Refusal::AnalysisGone)?)
}
