//! Limits that outlast a player's data, so that deleting the data does not reset them.
//!
//! Each is a number under a keyed hash, and is removed when the limit ends.

use std::time::Duration;

use crate::basics::{Day, Month, Scope, Timestamp, TournamentId, UserId};
use crate::coach::{PuzzleId, PuzzleSession, PuzzleStatus};
use crate::store::{Reader, Result, Statement, Writer, args};
use crate::tournament::Seed;

/// The kinds of limit, each stored with one number.
#[derive(Clone, Copy)]
enum Limit {
    /// The number is how many rated rounds the pair has played that day.
    RatedRounds(Scope, [UserId; 2], Day),
    /// The number is the time at which the first player's challenge pings the second again.
    ChallengePause(Scope, [UserId; 2]),
    /// The number is the `former_opponent` of the first player's entries against the second.
    FormerOpponent(Scope, [UserId; 2], Month),
    PuzzleGivenUp(UserId, Day),
    PuzzleShared(UserId, Day),
    PuzzleWrongTries(UserId, Day),
    Removal(UserId, TournamentId),
    /// The number is the entrant's seed.
    TournamentPlace(UserId, TournamentId),
}

enum End {
    At(Timestamp),
    With(TournamentId),
}

impl Limit {
    /// Returns the text to hash. Changing it would lift the limits that are stored.
    fn text(self) -> String {
        match self {
            Self::RatedRounds(scope, [one, other], Day(day)) => {
                format!(
                    "rated_rounds {scope} {} {} {day}",
                    one.min(other),
                    one.max(other)
                )
            }
            Self::ChallengePause(scope, [from, to]) => format!("challenge {scope} {from} {to}"),
            Self::FormerOpponent(scope, [player, opponent], Month(month)) => {
                format!("opponent {scope} {player} {opponent} {month}")
            }
            Self::PuzzleGivenUp(user, Day(day)) => format!("puzzle_given_up {user} {day}"),
            Self::PuzzleShared(user, Day(day)) => format!("puzzle_shared {user} {day}"),
            Self::PuzzleWrongTries(user, Day(day)) => format!("puzzle_tries {user} {day}"),
            Self::Removal(user, tournament) => format!("removal {user} {tournament}"),
            Self::TournamentPlace(user, tournament) => format!("place {user} {tournament}"),
        }
    }
}

macro_rules! ended_limits {
    () => {
        " FROM kept_limits WHERE ends_at <= ?
            OR (SELECT progress FROM tournaments WHERE id = tournament) NOT IN ('open', 'running')"
    };
}

impl Reader {
    /// The rated rounds that the pair had on that day, before one of them deleted their data.
    pub(in crate::store) async fn kept_rated_rounds(
        &mut self,
        scope: Scope,
        pair: [UserId; 2],
        day: Day,
    ) -> Result<u32> {
        self.kept_count(Limit::RatedRounds(scope, pair, day)).await
    }

    pub async fn has_kept_challenge_pause(
        &mut self,
        scope: Scope,
        from: UserId,
        to: UserId,
        now: Timestamp,
    ) -> Result<bool> {
        let end = self.kept(Limit::ChallengePause(scope, [from, to])).await?;
        Ok(end.is_some_and(|end| now < Timestamp(end)))
    }

    /// Returns the number that stands for this once-deleted opponent in the player's entries of the month.
    pub(in crate::store) async fn kept_former_opponent(
        &mut self,
        scope: Scope,
        player: UserId,
        opponent: UserId,
        at: Timestamp,
    ) -> Result<Option<i64>> {
        self.kept(Limit::FormerOpponent(
            scope,
            [player, opponent],
            Month::of(at),
        ))
        .await
    }

    /// Restores the wrong tries, sharing and giving up of a daily puzzle from before the player's deletion.
    pub async fn apply_kept_puzzle(
        &mut self,
        user: UserId,
        day: Day,
        session: &mut PuzzleSession,
    ) -> Result<()> {
        if self.kept(Limit::PuzzleGivenUp(user, day)).await?.is_some() {
            session.progress = PuzzleStatus::GivenUp;
        }
        session.shared = self.kept(Limit::PuzzleShared(user, day)).await?.is_some();
        session.wrong_tries = self.kept_count(Limit::PuzzleWrongTries(user, day)).await?;
        Ok(())
    }

    pub async fn has_kept_removal(&mut self, user: UserId, id: TournamentId) -> Result<bool> {
        Ok(self.kept(Limit::Removal(user, id)).await?.is_some())
    }

    /// The player's seed, if they deleted their data while the tournament ran.
    pub async fn kept_place(&mut self, user: UserId, id: TournamentId) -> Result<Option<Seed>> {
        let seed = self.kept(Limit::TournamentPlace(user, id)).await?;
        Ok(seed.and_then(|seed| seed.try_into().ok()))
    }

    pub async fn has_ended_limits(&mut self, now: Timestamp) -> Result<bool> {
        sqlx::query_scalar(concat!("SELECT EXISTS (SELECT 1", ended_limits!(), ")"))
            .bind(now)
            .fetch_one(self.conn())
            .await
    }

    async fn kept(&mut self, limit: Limit) -> Result<Option<i64>> {
        let Some(key) = self.hash_key().await? else {
            return Ok(None);
        };
        sqlx::query_scalar("SELECT value FROM kept_limits WHERE hash = ?")
            .bind(key.hash(&limit.text()))
            .fetch_optional(self.conn())
            .await
    }

    async fn kept_count(&mut self, limit: Limit) -> Result<u32> {
        let count = self.kept(limit).await?;
        Ok(count.and_then(|it| it.try_into().ok()).unwrap_or(0))
    }
}

impl Writer {
    /// Stores the player's limits. Call it after closing their games and before deleting them.
    pub async fn keep_limits_of(
        &mut self,
        user: UserId,
        challenge_pause: Duration,
        now: Timestamp,
    ) -> Result<()> {
        self.keep_rated_rounds(user, now.day()).await?;
        self.keep_challenge_pauses(user, challenge_pause, now)
            .await?;
        self.keep_as_former_opponent(user, Month::of(now)).await?;
        self.keep_puzzle(user, now.day()).await?;
        self.keep_tournaments(user).await
    }

    /// Gives a stored player the place in the tournament that they had before they deleted their data.
    pub async fn restore_kept_place(&mut self, user: UserId, id: TournamentId) -> Result<()> {
        let Some(seed) = self.kept(Limit::TournamentPlace(user, id)).await? else {
            return Ok(());
        };
        sqlx::query_with(
            "UPDATE entrants SET player = ? WHERE tournament = ? AND seed = ? AND player IS NULL",
            args![user, id, seed],
        )
        .run(self)
        .await
    }

    pub async fn keep_removal(&mut self, user: UserId, id: TournamentId) -> Result<()> {
        self.keep(Limit::Removal(user, id), 1, End::With(id)).await
    }

    pub async fn remove_ended_limits(&mut self, now: Timestamp) -> Result<()> {
        let delete = sqlx::query(concat!("DELETE", ended_limits!()));
        delete.bind(now).run(self).await
    }

    async fn keep_rated_rounds(&mut self, user: UserId, day: Day) -> Result<()> {
        let pairs: Vec<(Scope, UserId, u32)> = sqlx::query_as(
            "SELECT scope, opponent, count(*) FROM entries
             WHERE player = ? AND opponent IS NOT NULL AND at >= ? AND ranked GROUP BY scope, opponent",
        )
        .bind(user)
        .bind(day.start())
        .fetch_all(self.conn())
        .await?;
        for (scope, opponent, rounds) in pairs {
            let limit = Limit::RatedRounds(scope, [user, opponent], day);
            let total = self.kept_count(limit).await?.saturating_add(rounds);
            self.keep(limit, total.into(), End::At(day.next().start()))
                .await?;
        }
        Ok(())
    }

    /// Keeps a pause for each challenge, sent or received, that `unanswered_challenge` would find.
    async fn keep_challenge_pauses(
        &mut self,
        user: UserId,
        pause: Duration,
        now: Timestamp,
    ) -> Result<()> {
        let challenges: Vec<(Scope, UserId, UserId, Timestamp)> = sqlx::query_as(
            "SELECT games.scope, host.player, guest.player, max(host.active_at) FROM seats AS own
             CROSS JOIN games ON id = own.game
             CROSS JOIN seats AS host ON host.game = id AND host.seat = 'first'
             CROSS JOIN seats AS guest ON guest.game = id AND guest.seat = 'second'
             WHERE own.player = ? AND host.player != guest.player AND host.active_at > ?
               AND tournament IS NULL AND NOT quick AND NOT EXISTS (SELECT 1 FROM rounds WHERE game = games.id)
             GROUP BY 1, 2, 3",
        )
        .bind(user)
        .bind(now - pause)
        .fetch_all(self.conn())
        .await?;
        for (scope, from, to, at) in challenges {
            let (limit, end) = (Limit::ChallengePause(scope, [from, to]), at + pause);
            self.keep(limit, end.0, End::At(end)).await?;
        }
        Ok(())
    }

    /// Only a few wins against one opponent count toward a month's title. So each opponent's entries
    /// against the player get a number in common, which later ones in the month share.
    async fn keep_as_former_opponent(&mut self, user: UserId, month: Month) -> Result<()> {
        sqlx::query(
            "UPDATE entries SET former_opponent = coalesce(former_opponent, pair.first)
             FROM (SELECT player, min(id) AS first FROM entries WHERE opponent = ?1 GROUP BY player) AS pair
             WHERE opponent = ?1 AND entries.player = pair.player",
        )
        .bind(user)
        .run(self)
        .await?;
        let winners: Vec<(Scope, UserId, i64)> = sqlx::query_as(
            "SELECT DISTINCT scope, player, former_opponent FROM entries
             WHERE opponent = ? AND at >= ? AND ranked AND score = 'win'",
        )
        .bind(user)
        .bind(month.start())
        .fetch_all(self.conn())
        .await?;
        for (scope, winner, number) in winners {
            let limit = Limit::FormerOpponent(scope, [winner, user], month);
            self.keep(limit, number, End::At(month.next().start()))
                .await?;
        }
        Ok(())
    }

    /// Keeps the state of today's puzzle, the only one that can be opened again.
    async fn keep_puzzle(&mut self, user: UserId, day: Day) -> Result<()> {
        let Some(session) = self.puzzle_session(user, PuzzleId::Daily(day)).await? else {
            return Ok(());
        };
        let spent = [
            (
                Limit::PuzzleGivenUp(user, day),
                (session.progress == PuzzleStatus::GivenUp).into(),
            ),
            (Limit::PuzzleShared(user, day), session.shared.into()),
            (
                Limit::PuzzleWrongTries(user, day),
                i64::from(session.wrong_tries),
            ),
        ];
        for (limit, count) in spent.into_iter().filter(|&(_, count)| count > 0) {
            self.keep(limit, count, End::At(day.next().start())).await?;
        }
        Ok(())
    }

    async fn keep_tournaments(&mut self, user: UserId) -> Result<()> {
        let removals: Vec<TournamentId> = sqlx::query_scalar(
            "SELECT id FROM removals JOIN tournaments ON id = tournament
             WHERE player = ? AND progress IN ('open', 'running')",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await?;
        for id in removals {
            self.keep_removal(user, id).await?;
        }
        // Leaving before the start frees the place, and from then on seeds do not change.
        let places: Vec<(TournamentId, i64)> = sqlx::query_as(
            "SELECT id, seed FROM entrants JOIN tournaments ON id = tournament
             WHERE player = ? AND progress = 'running'",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await?;
        for (id, seed) in places {
            self.keep(Limit::TournamentPlace(user, id), seed, End::With(id))
                .await?;
        }
        Ok(())
    }

    async fn keep(&mut self, limit: Limit, value: i64, end: End) -> Result<()> {
        let (ends_at, tournament) = match end {
            End::At(time) => (Some(time), None),
            End::With(tournament) => (None, Some(tournament)),
        };
        let hash = self.hash_key_or_new().await?.hash(&limit.text());
        sqlx::query_with(
            "REPLACE INTO kept_limits VALUES (?, ?, ?, ?)",
            args![hash, value, ends_at, tournament],
        )
        .run(self)
        .await
    }
}

#[cfg(test)]
mod tests {
    use foxgeese_engine::coach::Puzzle;
    use tempfile::TempDir;

    use super::*;
    use crate::store::Store;

    const TODAY: Day = Day(20_000);

    async fn store() -> (Store, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (
            Store::open(&folder.path().join("games.db")).await.unwrap(),
            folder,
        )
    }

    #[tokio::test]
    async fn wrong_tries_are_kept_for_one_player_until_the_day_ends() {
        let (store, _folder) = store().await;
        let mut db = store.write().await.unwrap();
        let [ann, ben] = ["1", "2"].map(|id| id.parse().unwrap());
        let fresh = PuzzleSession::new(PuzzleId::Daily(TODAY), Puzzle::daily(TODAY.0));
        let tried = PuzzleSession {
            wrong_tries: 3,
            ..fresh.clone()
        };
        db.insert_session(ann, &tried).await.unwrap();
        db.keep_limits_of(ann, Duration::ZERO, TODAY.start())
            .await
            .unwrap();
        db.delete_player(ann).await.unwrap();

        let (last_moment, end) = (
            TODAY.next().start() - Duration::from_millis(1),
            TODAY.next().start(),
        );
        for (now, user, expected) in [
            (last_moment, ann, &tried),
            (last_moment, ben, &fresh),
            (end, ann, &fresh),
        ] {
            assert_eq!(db.has_ended_limits(now).await.unwrap(), now == end);
            db.remove_ended_limits(now).await.unwrap();
            let mut opened = fresh.clone();
            db.apply_kept_puzzle(user, TODAY, &mut opened)
                .await
                .unwrap();
            assert_eq!(&opened, expected);
        }
    }

    #[tokio::test]
    async fn a_removal_is_kept_until_its_tournament_ends() {
        let (store, _folder) = store().await;
        let mut db = store.write().await.unwrap();
        let (user, id) = ("1".parse().unwrap(), "1".parse().unwrap());
        sqlx::query(
            "INSERT INTO tournaments (scope, channel, threads, name, format, rules, pace, rated, size, created_at)
             VALUES (1, 1, 0, 'Cup', 'swiss', 'classic', 'rapid', 1, 8, 0)",
        )
        .run(&mut db)
        .await
        .unwrap();
        db.keep(Limit::Removal(user, id), 1, End::With(id))
            .await
            .unwrap();
        for (progress, is_kept) in [("open", true), ("running", true), ("finished", false)] {
            let update = sqlx::query("UPDATE tournaments SET progress = ?").bind(progress);
            update.run(&mut db).await.unwrap();
            db.remove_ended_limits(TODAY.start()).await.unwrap();
            assert_eq!(db.has_kept_removal(user, id).await.unwrap(), is_kept);
        }
    }

    #[tokio::test]
    async fn each_database_has_a_key_of_its_own() {
        let mut hashes = Vec::new();
        for _ in 0..2 {
            let (store, _folder) = store().await;
            let mut db = store.write().await.unwrap();
            hashes.push(db.hash_key_or_new().await.unwrap().hash("1"));
        }
        assert_ne!(hashes[0], hashes[1]);
    }
}
