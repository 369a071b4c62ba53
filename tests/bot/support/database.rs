//! What conversations know of the schema, for the few things that no player or operator can see or do.
//!
//! Prefer a message, `exported` or `/metrics`. The only other SQL is in the recount, and in tests of
//! the stored format or of the file.

use std::time::{Duration, Instant};

use foxgeese::basics::{Month, Timestamp};
use foxgeese_engine::coach::{PoolPuzzle, Puzzle};
use foxgeese_engine::{History, Position};
use foxgeese_sandbox::Id;
use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, ConnectOptions, Row, SqliteConnection};

use super::recount::replay;
use super::{PATIENCE, World};

/// Rows to count, or to wait for.
#[derive(Clone, Copy, Debug)]
pub enum Rows<'a> {
    Players,
    PlayersWithLocale(&'a str),
    Members,
    MembersNamed(&'a str),
    Servers,
    Standings,
    Analyses,
    Blunders,

    Games,
    GamesWithoutDeadline,
    GamesAwaitingComputer,
    ExpiredGames,
    ClosedGame(u64),
    OpenSeats,
    RunningClocks,
    RoundsWithMoves(&'a str),
    RankedResults,
    /// Finished rounds of rated games, with ten moves or more.
    LongRatedRounds,

    PendingBoards,
    BoardsAwaitingRetry,
    UnreachedBoards,
    ReplacedBoards,

    Tournaments,
    AnnouncedTournaments,
    UnrecordedCards,
    Card(Id),
    PairingsWithGame,
    WithdrawnEntrants,

    ClubPost(Id),
    OverdueServerWork,
    DueAlerts,
    PodiumPlaces,
    RoleHolders,
    RoleHolder(Id),
    GivenRoles,
}

impl Rows<'_> {
    fn sql(self) -> String {
        let rows = match self {
            Self::Players => "players",
            Self::PlayersWithLocale(locale) => &format!("players WHERE locale = '{locale}'"),
            Self::Members => "members",
            Self::MembersNamed(name) => &format!("members WHERE name = '{name}'"),
            Self::Servers => "servers",
            Self::Standings => "standings",
            Self::Analyses => "analyses",
            Self::Blunders => "blunders",

            Self::Games => "games",
            Self::GamesWithoutDeadline => "games WHERE deadline_at IS NULL",
            Self::GamesAwaitingComputer => "games WHERE computer_owes",
            Self::ExpiredGames => "games WHERE phase = 'expired'",
            Self::ClosedGame(game) => &format!("seats WHERE NOT open AND game = {game}"),
            Self::OpenSeats => "seats WHERE open",
            Self::RunningClocks => "seats WHERE clock_runs",
            Self::RoundsWithMoves(moves) => &format!("rounds WHERE moves = '{moves}'"),
            Self::RankedResults => "entries WHERE ranked",
            Self::LongRatedRounds => {
                "rounds JOIN games ON id = game WHERE rated AND length(moves) >= 59 AND ending IS NOT NULL"
            }

            Self::PendingBoards => "boards WHERE due_at IS NOT NULL",
            Self::BoardsAwaitingRetry => "boards WHERE failures > 0 AND due_at IS NOT NULL",
            Self::UnreachedBoards => "boards WHERE unreached",
            Self::ReplacedBoards => "boards WHERE replaced IS NOT NULL",

            Self::Tournaments => "tournaments",
            Self::AnnouncedTournaments => "tournaments WHERE announced",
            Self::UnrecordedCards => "tournaments WHERE shown = 0",
            Self::Card(message) => &format!("tournaments WHERE card = {message}"),
            Self::PairingsWithGame => "pairings WHERE game IS NOT NULL",
            Self::WithdrawnEntrants => "entrants WHERE withdrawn",

            Self::ClubPost(message) => &format!("home_posts WHERE message = {message}"),
            Self::DueAlerts => "boards WHERE alerts_due_at IS NOT NULL",
            Self::OverdueServerWork => "server_work WHERE due_at = 0",
            Self::PodiumPlaces => "season_places",
            Self::RoleHolders => "role_holders",
            Self::RoleHolder(user) => &format!("role_holders WHERE player = {user}"),
            Self::GivenRoles => "role_holders WHERE given",
        };
        format!("SELECT count(*) FROM {rows}")
    }
}

/// A change by hand. Most stand in for time passing, since a test cannot move the real binary's clock.
#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    ForgetRegistration,
    /// Replaces those of every round.
    SetMoves(&'a str),
    SetStart(u64, Position),
    /// Adds 10,000 games like the only one, each of 60 random moves.
    CopyGame,
    /// Every game has its first round this many times.
    RepeatRounds(u8),
    MakeWarningsDue,
    /// The job that lifts ended bars runs after all others.
    PostponeExpiry,
    /// The challenge is not yet posted, and is to get a thread.
    UnpostChallenge,

    /// Every player has failed each puzzle of the pool, in order and long ago.
    UseUpPool,
    /// Every player has this puzzle open, as a release without the trainer left it.
    BeginPractice(Puzzle),

    /// Every post that was begun and not recorded is an hour older.
    AgeUnfinishedPosts,
    AgeTournaments {
        minutes: u32,
    },
    StartTournaments,
    ForgetCards,
    MakeCardsDue,
    /// Ends the time to get ready wherever only this player is missing.
    ExpireWaitFor(Id),

    /// Every result is from this month, and all work is due.
    MoveResultsTo(Month),
    MakeDue {
        server: Id,
        work: &'a str,
    },
    PostPuzzleAtMidnight,
    RecordRoleHolder {
        server: Id,
        role: Id,
        user: Id,
    },
}

impl Edit<'_> {
    fn sql(self) -> String {
        let sql = match self {
            Self::ForgetRegistration => "DELETE FROM registration",
            Self::PostponeExpiry => "UPDATE server_work SET due_at = due_at * 2 WHERE kind = 'expiry'",
            Self::SetStart(game, start) => &format!("UPDATE rounds SET start = '{start}' WHERE game = {game}"),
            Self::SetMoves(moves) => &format!("UPDATE rounds SET moves = '{moves}'"),
            Self::CopyGame => {
                let point = "char(97 + abs(random()) % 7, 49 + abs(random()) % 7)";
                &format!(
                    "CREATE TEMP TABLE more AS
                         WITH RECURSIVE counted (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n <= 10000)
                         SELECT n FROM counted;
                     INSERT INTO games (id, scope, in_server, bot_present, opposition, rated, rules, rounds, side, phase, created_at)
                         SELECT n, scope, 1, 1, opposition, rated, rules, rounds, side, phase, created_at + n FROM more, games;
                     INSERT INTO boards (game, channel) SELECT n, channel FROM more, boards;
                     INSERT INTO seats (game, seat, player, scope, open, asked) SELECT n, seat, player, scope, 0, '' FROM more, seats;
                     INSERT INTO rounds (game, number, fox_seat, start, moves, assisted, ending, ended_at, counting)
                         SELECT n, 0, fox_seat, start,
                                (SELECT group_concat({point} || '-' || {point}, ' ') FROM more AS ply WHERE ply.rowid <= 60 AND more.n),
                                0, ending, ended_at, counting
                         FROM more, rounds"
                )
            }
            Self::RepeatRounds(times) => &format!(
                "WITH RECURSIVE more (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM more WHERE n + 1 < {times})
                 INSERT INTO rounds (game, number, fox_seat, start, moves, assisted, ending, ended_at, counting)
                     SELECT game, n, fox_seat, start, moves, assisted, ending, ended_at, counting FROM more, rounds"
            ),
            Self::MakeWarningsDue => "UPDATE games SET warning_at = 1 WHERE warning_at IS NOT NULL",
            Self::UnpostChallenge => {
                "UPDATE boards SET message = NULL, shown = 0, due_at = 0, thread_step = 'start', stay = 'always'"
            }

            Self::UseUpPool => &format!(
                "WITH RECURSIVE pool (place) AS (SELECT 0 UNION ALL SELECT place + 1 FROM pool LIMIT {})
                 REPLACE INTO pool_tries SELECT id, place, place - 1000000, 0, -1 FROM players, pool",
                PoolPuzzle::shipped().len()
            ),
            Self::BeginPractice(puzzle) => &format!(
                "INSERT INTO solvings (player, kind, number, puzzle) SELECT id, 'practice', 41, '{puzzle}' FROM players"
            ),

            Self::AgeUnfinishedPosts => {
                "UPDATE home_posts SET begun_at = begun_at - 3600000;
                 UPDATE tournaments
                 SET card_begun_at = card_begun_at - 3600000, announcement_begun_at = announcement_begun_at - 3600000"
            }
            Self::AgeTournaments { minutes } => {
                let by = minutes * 60_000;
                &format!(
                    "UPDATE tournaments SET created_at = created_at - {by}, starts_at = starts_at - {by}, due_at = 0"
                )
            }
            Self::StartTournaments => "UPDATE tournaments SET starts_at = 0, due_at = 0",
            Self::ForgetCards => {
                "UPDATE tournaments SET card = NULL, card_begun_at = created_at - 3600000, shown = 0, due_at = 0"
            }
            Self::MakeCardsDue => "UPDATE tournaments SET shown = 0, due_at = 0",
            Self::ExpireWaitFor(user) => &format!(
                "UPDATE games SET deadline_at = 1 WHERE phase = 'challenge' AND deadline_at IS NOT NULL
                     AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND NOT ready AND player != {user})
                     AND EXISTS (SELECT 1 FROM seats WHERE game = id AND player = {user})"
            ),

            Self::MoveResultsTo(month) => &format!(
                "UPDATE entries SET at = {}; UPDATE standings SET month = {} WHERE month != 0; UPDATE server_work SET due_at = 0",
                month.start().0,
                month.0
            ),
            Self::MakeDue { server, work } => {
                &format!("REPLACE INTO server_work VALUES ({server}, '{work}', 0, 0)")
            }
            Self::PostPuzzleAtMidnight => "UPDATE servers SET puzzle_hour = 0",
            Self::RecordRoleHolder { server, role, user } => {
                &format!("INSERT INTO role_holders VALUES ({server}, {role}, {user}, 1, NULL)")
            }
        };
        sql.to_owned()
    }
}

/// A round as it is stored, to be compared with what was shown.
pub struct StoredRound {
    pub game: u64,
    pub index: usize,
    pub history: History,
    pub chain: Option<String>,
    pub ending: Option<String>,
    /// The game's board and its buttons' version, if the board is of this round.
    pub board: Option<(Id, u32)>,
}

impl World {
    pub async fn sql(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database());
        options.connect().await.unwrap()
    }

    /// Only for tests of the stored format.
    pub async fn execute(&self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        statements.execute(&mut self.sql().await).await.unwrap();
    }

    pub async fn edit(&self, edit: Edit<'_>) {
        self.execute(&edit.sql()).await;
    }

    pub async fn count(&self, rows: Rows<'_>) -> i64 {
        self.select(&rows.sql()).await[0].get(0)
    }

    /// The puzzle that the trainer last gave this player.
    pub async fn training_puzzle(&self, player: Id) -> Puzzle {
        let sql =
            format!("SELECT puzzle FROM solvings WHERE player = {player} AND kind = 'practice'");
        self.select(&sql).await[0]
            .get::<&str, _>(0)
            .parse()
            .unwrap()
    }

    pub async fn wait_for_rows(&self, rows: Rows<'_>) {
        self.wait_in_database(&rows.sql()).await;
    }

    pub async fn wait_for_no_rows(&self, rows: Rows<'_>) {
        self.wait_in_database(&format!("SELECT ({}) = 0", rows.sql()))
            .await;
    }

    /// Waits until every board has been shown and recorded, or given up on.
    pub async fn boards_shown(&self) {
        self.wait_for_no_rows(Rows::PendingBoards).await;
    }

    /// Waits until a staged bot owes nothing that is due, so that a test may assert what did not happen.
    pub async fn settle(&self) {
        let Timestamp(now) = self.stage.now().into();
        self.wait_in_database(&format!(
            "SELECT NOT EXISTS (SELECT 1 FROM games WHERE coalesce(warning_at, deadline_at) <= {now}
                 UNION ALL SELECT 1 FROM seats WHERE notice_due <= {now}
                 UNION ALL SELECT 1 FROM tournaments WHERE due_at <= {now}
                 UNION ALL SELECT 1 FROM server_work WHERE due_at <= {now}
                 UNION ALL SELECT 1 FROM boards WHERE alerts_due_at <= {now}
                 UNION ALL SELECT 1 FROM boards WHERE due_at <= {now} OR coalesce(due_at, pending_since) IS NOT NULL AND failures = 0)"
        ))
        .await;
    }

    pub(super) async fn server_jobs_done(&self) {
        let Timestamp(now) = self.stage.now().into();
        self.wait_in_database(&format!(
            "SELECT NOT EXISTS (SELECT 1 FROM server_work WHERE due_at <= {now})"
        ))
        .await;
    }

    /// Waits until the real binary has sent every board and card, and has no tournament's step due within 5 s.
    pub async fn tournaments_caught_up(&self) {
        self.wait_in_database(
            "SELECT NOT EXISTS (SELECT 1 FROM boards WHERE due_at IS NOT NULL UNION ALL SELECT 1 FROM tournaments
                 WHERE due_at < unixepoch() * 1000 + 5000 OR shown < revision)",
        )
        .await;
    }

    pub async fn stored_rounds(&self) -> Vec<StoredRound> {
        let rows = self.select(
            "SELECT rounds.*, rules, version, message, boards.round = number AS is_live
             FROM rounds JOIN games ON id = rounds.game JOIN boards ON boards.game = id ORDER BY id, number",
        );
        let round = |row: &SqliteRow| StoredRound {
            game: row.get("game"),
            index: row.get::<u16, _>("number").into(),
            history: replay(row),
            chain: row.get("chain"),
            ending: row.get("ending"),
            board: (row.get::<bool, _>("is_live"))
                .then(|| (row.get::<u64, _>("message").into(), row.get("version"))),
        };
        rows.await.iter().map(round).collect()
    }

    /// Each game with a player who has yet to tap `Ready`, and each game in play with its first seat's player.
    pub async fn unready_or_first_players(&self) -> Vec<(u64, Id)> {
        let rows = self.select(
            "SELECT id, player FROM games JOIN seats ON game = id
             WHERE phase = 'challenge' AND NOT ready OR phase = 'playing' AND seat = 'first'",
        );
        let pair = |row: &SqliteRow| (row.get(0), row.get::<u64, _>(1).into());
        rows.await.iter().map(pair).collect()
    }

    pub async fn assert_database_is_intact(&self) {
        let verdict = self.select("PRAGMA integrity_check").await;
        assert_eq!(verdict[0].get::<&str, _>(0), "ok");
    }

    /// Keeps the bot from writing, as another program might, until the connection is closed.
    pub async fn lock_database(&self) -> SqliteConnection {
        let mut sql = self.sql().await;
        sqlx::raw_sql("BEGIN IMMEDIATE")
            .execute(&mut sql)
            .await
            .unwrap();
        sql
    }

    async fn select(&self, query: &str) -> Vec<SqliteRow> {
        let query = sqlx::query(AssertSqlSafe(query));
        query.fetch_all(&mut self.sql().await).await.unwrap()
    }

    async fn wait_in_database(&self, condition: &str) {
        let mut sql = self.sql().await;
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if sqlx::query_scalar(AssertSqlSafe(condition))
                .fetch_one(&mut sql)
                .await
                .unwrap()
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("waited in vain for: {condition}");
    }
}
