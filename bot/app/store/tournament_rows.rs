//! The rows that make up a tournament, and the loading of one.

use foxgeese_engine::RuleSet;
use sqlx::FromRow;

use super::columns::{AsText, Text, corrupt};
use super::{Reader, Result};
use crate::basics::{ChannelId, GameId, Key, MessageId, Scope, Timestamp, TournamentId, UserId};
use crate::game::Pace;
use crate::language::Language;
use crate::tournament::{
    Entrant, Format, Outcome, Pairing, Progress, Seed, Status, Tournament, TournamentTerms,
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

#[derive(FromRow)]
struct TournamentRow {
    scope: Scope,
    channel: ChannelId,
    card: Option<MessageId>,
    threads: bool,
    creator: Option<UserId>,
    name: String,
    format: Text<Format>,
    rules: Text<RuleSet>,
    pace: Text<Pace>,
    rated: bool,
    size: u8,
    starts_at: Option<Timestamp>,
    language: Language,
    created_at: Timestamp,
    progress: Text<Progress>,
    stages: u8,
    reminded: Option<u8>,
    announced: bool,
    result_post: Option<MessageId>,
    told_of_cancellation: u8,
    failing_since: Option<Timestamp>,
}

#[derive(FromRow)]
struct EntrantRow {
    player: Option<UserId>,
    name: Option<String>,
    withdrawn: bool,
    removed: bool,
    rejoined: bool,
}

#[derive(FromRow)]
struct PairingRow {
    stage: u8,
    slot: u8,
    higher: u8,
    lower: Option<u8>,
    game: Option<GameId>,
    has_begun: bool,
    outcome: Option<String>,
    winner: Option<u8>,
}

/// The column `outcome`. Its seed is in `winner`.
pub(super) fn outcome_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(_) => "won",
        Outcome::Drawn => "drawn",
        Outcome::Forfeit(_) => "forfeit",
        Outcome::Bye => "bye",
    }
}

impl PairingRow {
    fn among(self, entrants: usize) -> Result<Pairing> {
        let seeds = [Some(self.higher), self.lower, self.winner];
        if seeds
            .into_iter()
            .flatten()
            .any(|seed| Seed::from(seed) >= entrants)
        {
            return Err(corrupt("a pairing has a seed that no entrant has"));
        }
        let outcome = match (self.outcome.as_deref(), self.winner.map(Seed::from)) {
            (None, _) => None,
            (Some("won"), Some(winner)) => Some(Outcome::Won(winner)),
            (Some("drawn"), _) => Some(Outcome::Drawn),
            (Some("forfeit"), winner) => Some(Outcome::Forfeit(winner)),
            (Some("bye"), _) => Some(Outcome::Bye),
            _ => return Err(corrupt("a pairing has an unknown outcome")),
        };
        Ok(Pairing {
            stage: self.stage.into(),
            slot: self.slot.into(),
            higher: self.higher.into(),
            lower: self.lower.map(Seed::from),
            game: self.game,
            has_begun: self.has_begun,
            outcome,
        })
    }
}

impl Reader {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let row = sqlx::query_as("SELECT * FROM tournaments WHERE id = ?").bind(id);
        let Some(row): Option<TournamentRow> = row.fetch_optional(self.conn()).await? else {
            return Ok(None);
        };
        let entrants: Vec<EntrantRow> = sqlx::query_as(
            "SELECT entrants.*, name FROM entrants
             LEFT JOIN members ON members.player = entrants.player AND scope = ?
             WHERE tournament = ? ORDER BY seed",
        )
        .bind(row.scope)
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let barred = sqlx::query_scalar("SELECT player FROM removals WHERE tournament = ?");
        let barred = barred.bind(id).fetch_all(self.conn()).await?;
        let pairings: Vec<PairingRow> = sqlx::query_as(
            "SELECT *, EXISTS (SELECT 1 FROM rounds WHERE game = pairings.game) AS has_begun
             FROM pairings WHERE tournament = ? ORDER BY stage, slot",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let pairings = pairings.into_iter().map(|it| it.among(entrants.len()));
        let entrant = |row: EntrantRow| Entrant {
            user: row.player,
            name: row.name,
            status: match (row.removed, row.withdrawn) {
                (true, _) => Status::Removed,
                (false, true) => Status::Withdrawn,
                (false, false) => Status::Active,
            },
            has_rejoined: row.rejoined,
        };
        Ok(Some(Tournament {
            id,
            scope: row.scope,
            channel: row.channel,
            card: row.card,
            threads: row.threads,
            creator: row.creator,
            terms: TournamentTerms {
                name: row.name,
                format: row.format.0,
                rule_set: row.rules.0,
                pace: row.pace.0,
                rated: row.rated,
                size: row.size.into(),
                starts_at: row.starts_at,
                language: row.language,
            },
            created_at: row.created_at,
            progress: row.progress.0,
            stages: row.stages.into(),
            pairings: pairings.collect::<Result<_>>()?,
            entrants: entrants.into_iter().map(entrant).collect(),
            barred,
            reminded: row.reminded.map(usize::from),
            announced: row.announced,
            result_post: row.result_post,
            told_of_cancellation: row.told_of_cancellation.into(),
            failing_since: row.failing_since,
        }))
    }
}
