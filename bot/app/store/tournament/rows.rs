//! The rows that make up a tournament, and the loading of one.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::series::{invitation, series};
use crate::basics::{Key, TournamentId};
use crate::game::BySeat;
use crate::store::db::columns::{AsText, RowExt, corrupt};
use crate::store::{Reader, Result};
use crate::tournament::{
    Entrant, EntrantStatus, MatchOutcome, Pairing, Progress, Seed, Tournament, TournamentTerms,
};

impl AsText for Progress {
    fn write(&self) -> String {
        match self {
            Self::Open => "open",
            Self::Running => "running",
            Self::Finished => "finished",
            Self::Cancelled(why) => why.key(),
        }
        .to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "open" => Some(Self::Open),
            "running" => Some(Self::Running),
            "finished" => Some(Self::Finished),
            why => Key::from_key(why).map(Self::Cancelled),
        }
    }
}

/// Returns the value of the column `outcome`. The winner's seed is stored in `winner`.
pub(super) fn outcome_key(outcome: MatchOutcome) -> &'static str {
    match outcome {
        MatchOutcome::Won(_) => "won",
        MatchOutcome::Drawn => "drawn",
        MatchOutcome::Forfeit(_) => "forfeit",
        MatchOutcome::Bye => "bye",
    }
}

fn pairing(row: &SqliteRow, entrants: usize) -> Result<Pairing> {
    let seed = |column| match row.optional::<u8>(column)?.map(Seed::from) {
        Some(seed) if seed >= entrants => Err(corrupt("a pairing has a seed that no entrant has")),
        seed => Ok(seed),
    };
    let outcome = match (row.try_get("outcome")?, seed("winner")?) {
        (None, _) => None,
        (Some("won"), Some(winner)) => Some(MatchOutcome::Won(winner)),
        (Some("drawn"), _) => Some(MatchOutcome::Drawn),
        (Some("forfeit"), winner) => Some(MatchOutcome::Forfeit(winner)),
        (Some("bye"), _) => Some(MatchOutcome::Bye),
        _ => return Err(corrupt("a pairing has an unknown outcome")),
    };
    Ok(Pairing {
        stage: row.index("stage")?,
        slot: row.index("slot")?,
        higher: seed("higher")?.ok_or_else(|| corrupt("a pairing has no seed"))?,
        lower: seed("lower")?,
        game: row.try_get("game")?,
        has_begun: row.try_get("has_begun")?,
        outcome,
        points: BySeat([row.try_get("first_points")?, row.try_get("second_points")?]),
    })
}

fn entrant(row: &SqliteRow) -> Result<Entrant> {
    Ok(Entrant {
        user: row.try_get("player")?,
        name: row.try_get("name")?,
        status: match (row.try_get("removed")?, row.try_get("withdrawn")?) {
            (true, _) => EntrantStatus::Removed,
            (false, true) => EntrantStatus::Withdrawn,
            (false, false) if row.try_get("paused")? => EntrantStatus::Paused,
            (false, false) => EntrantStatus::Active,
        },
        has_rejoined: row.try_get("rejoined")?,
        waiting_since: row.try_get("waiting_since")?,
    })
}

impl Reader {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let row = sqlx::query("SELECT * FROM tournaments WHERE id = ?").bind(id);
        let Some(row) = row.fetch_optional(self.conn()).await? else {
            return Ok(None);
        };
        let scope = row.try_get("scope")?;
        let entrants = sqlx::query(
            "SELECT entrants.*, name FROM entrants
             LEFT JOIN members ON members.player = entrants.player AND scope = ?
             WHERE tournament = ? ORDER BY seed",
        )
        .bind(scope)
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let barred = sqlx::query_scalar("SELECT player FROM removals WHERE tournament = ?");
        let barred = barred.bind(id).fetch_all(self.conn()).await?;
        let pairings = sqlx::query(
            "SELECT *, EXISTS (SELECT 1 FROM rounds WHERE game = pairings.game) AS has_begun
             FROM pairings WHERE tournament = ? ORDER BY stage, slot",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let pairings = pairings.iter().map(|row| pairing(row, entrants.len()));
        Ok(Some(Tournament {
            id,
            scope,
            channel: row.try_get("channel")?,
            card: row.try_get("card")?,
            threads: row.try_get("threads")?,
            creator: row.try_get("creator")?,
            terms: TournamentTerms {
                name: row.try_get("name")?,
                format: row.parsed("format")?,
                rules: row.parsed("rules")?,
                pace: row.parsed("pace")?,
                rated: row.try_get("rated")?,
                size: row.index("size")?,
                minutes: row.try_get("minutes")?,
                starts_at: row.try_get("starts_at")?,
                language: row.try_get("language")?,
            },
            series: series(&row)?,
            invitation: invitation(&row)?,
            created_at: row.try_get("created_at")?,
            progress: row.parsed("progress")?,
            stages: row.index("stages")?,
            ends_at: row.try_get("ends_at")?,
            is_closing: row.try_get("closing")?,
            pairings: pairings.collect::<Result<_>>()?,
            entrants: entrants.iter().map(entrant).collect::<Result<_>>()?,
            barred,
            reminded: row.optional::<u8>("reminded")?.map(usize::from),
            announced: row.try_get("announced")?,
            result_post: row.try_get("result_post")?,
            told_of_cancellation: row.index("told_of_cancellation")?,
            failing_since: row.try_get("failing_since")?,
        }))
    }
}
