//! Leaderboards and players' stats.

use futures_util::future::try_join_all;

use super::coach::trainer::progress;
use super::{RecordsService, Result};
use crate::basics::{Key, UserId};
use crate::coach::PuzzleStatus;
use crate::game::Caller;
use crate::records::{Leaderboard, Period, Ranking, Stats, Streak};
use crate::tournament::Tournament;

/// Who will read a player's stats.
#[derive(Clone, Copy)]
pub enum StatsAudience {
    Caller,
    Channel,
}

impl RecordsService {
    /// With no `ranking`, this uses the first one that has entries.
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        ranking: Option<Ranking>,
        period: Period,
        page: u32,
    ) -> Result<Leaderboard> {
        let (mut db, now, scope) = (
            self.store.read().await?,
            self.clock.now(),
            caller.place.scope,
        );
        let mut ranking = ranking;
        for &candidate in Ranking::ALL {
            if ranking.is_none() && db.has_entries(scope, candidate, period, now).await? {
                ranking = Some(candidate);
            }
        }
        let wanted = (ranking.unwrap_or(Ranking::Wins), period, page);
        let mut board = db
            .leaderboard(scope, Some(caller.user), wanted, now)
            .await?;
        if let (Ranking::Wins, Some(month)) = (board.ranking, period.month(now)) {
            board.podium = db.top_three(scope, month).await?;
        }
        Ok(board)
    }

    pub async fn stats(
        &self,
        caller: &Caller,
        player: UserId,
        readers: StatsAudience,
    ) -> Result<Stats> {
        let scope = caller.place.scope;
        let mut db = self.store.read().await?;
        let won = db.tournament_titles(player, scope).await?;
        drop(db);
        let tournaments_won = self.visible_names(caller, won, readers).await?;
        let mut db = self.store.read().await?;
        let standing = db.standing(player, scope).await?;
        let ratings = (standing.tally.rounds() > 0).then_some(standing.ratings);
        let mut rating_history = vec![standing.ratings.overall().value];
        for gain in db.rating_gains(player, scope).await? {
            rating_history.push(rating_history[rating_history.len() - 1] - gain);
        }
        rating_history.reverse();
        let (streak_against_people, streak_against_computer) = db.streaks(player, scope).await?;
        let head_to_head = db.head_to_head(caller.user, player, scope).await?;
        let name = db.name(player, scope).await?;
        // Puzzle stats are global, but are hidden in a server where the player has never played.
        let (days, progress) = if name.is_some() || player == caller.user {
            let days = db.finished_puzzle_days(player).await?;
            (days, progress(&mut db, player).await?)
        } else {
            Default::default()
        };
        let solved = days
            .iter()
            .filter(|(_, progress)| *progress == PuzzleStatus::Solved);
        Ok(Stats {
            player,
            name,
            scoreboard: db.scoreboard(player, scope).await?,
            streak_against_people,
            streak_against_computer,
            ratings,
            rating_history,
            best_survival: db.best_survival(player, scope, None).await?,
            tournaments_won,
            puzzles_solved: solved.count(),
            months_won: db.months_won(player, scope).await?,
            puzzle_streak: Streak::of_puzzles(&days, self.clock.now().day()),
            progress,
            head_to_head: (player != caller.user).then(|| (caller.name.clone(), head_to_head)),
        })
    }

    async fn visible_names(
        &self,
        caller: &Caller,
        tournaments: Vec<Tournament>,
        readers: StatsAudience,
    ) -> Result<Vec<Option<String>>> {
        let name = |tournament: Tournament| async move {
            let (visibility, id, channel) = (&self.visibility, tournament.id, tournament.channel);
            let is_visible = match readers {
                StatsAudience::Caller => {
                    (visibility.hidden_tournaments(caller, Some(id)).await?).is_empty()
                }
                StatsAudience::Channel => visibility.is_visible_to_all_here(caller, channel).await,
            };
            Result::Ok(is_visible.then_some(tournament.terms.name))
        };
        try_join_all(tournaments.into_iter().map(name)).await
    }
}
