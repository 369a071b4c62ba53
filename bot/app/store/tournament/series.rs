//! A tournament's place in its series, and its invitation.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::basics::{Key, Scope, Timestamp, TournamentId, UserId};
use crate::store::db::columns::{AsText, RowExt, Text};
use crate::store::{Reader, Result, Statement, Writer, args};
use crate::tournament::{Invitation, Sequel, Series, Tournament};

impl AsText for Sequel {
    fn write(&self) -> String {
        match self {
            Self::Undecided => "undecided",
            Self::Created => "created",
            Self::Stopping(why) => why.key(),
            Self::Stopped => "none",
        }
        .to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "undecided" => Some(Self::Undecided),
            "created" => Some(Self::Created),
            "none" => Some(Self::Stopped),
            why => Key::from_key(why).map(Self::Stopping),
        }
    }
}

pub(super) fn series(row: &SqliteRow) -> Result<Option<Series>> {
    let Some(repeat) = row.optional_parsed("repeat")? else {
        return Ok(None);
    };
    Ok(Some(Series {
        repeat,
        zone: row.try_get("zone")?,
        first_start: row.try_get("first_start")?,
        too_few_before: row.try_get("too_few_before")?,
        sequel: row.parsed("sequel")?,
    }))
}

pub(super) fn invitation(row: &SqliteRow) -> Result<Invitation> {
    Ok(match row.try_get("invited_role")? {
        Some(role) => Invitation::Owed(role),
        None => Invitation::planned_if(row.try_get("invites")?),
    })
}

impl Reader {
    /// Counts the server's tournaments that are open, running, or about to be followed by the next of a series.
    pub async fn count_current_tournaments(&mut self, scope: Scope) -> Result<usize> {
        let count: u32 = sqlx::query_scalar(
            "SELECT count(*) FROM tournaments
             WHERE scope = ? AND (progress IN ('open', 'running') OR sequel = 'undecided')",
        )
        .bind(scope)
        .fetch_one(self.conn())
        .await?;
        Ok(count as usize)
    }

    /// Lists the tournaments of every server's series that should have started before `time`.
    pub async fn overdue_in_series(&mut self, time: Timestamp) -> Result<Vec<TournamentId>> {
        sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE sequel = 'undecided' AND progress = 'open' AND starts_at < ?",
        )
        .bind(time)
        .fetch_all(self.conn())
        .await
    }

    /// Finds the newest tournament of the series that has gone on after this one.
    pub async fn newest_sequel(&mut self, id: TournamentId) -> Result<Option<TournamentId>> {
        sqlx::query_scalar(
            "SELECT later.id FROM tournaments this
             JOIN tournaments later USING (scope, channel, creator, name, format, repeat, first_start)
             WHERE this.id = ? AND this.sequel = 'created' AND later.sequel = 'undecided'
                 AND later.starts_at > this.starts_at",
        )
        .bind(id)
        .fetch_optional(self.conn())
        .await
    }

    pub async fn invitations_after(&mut self, scope: Scope, time: Timestamp) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM tournaments WHERE scope = ? AND invited_at > ?")
            .bind(scope)
            .bind(time)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    /// Stops every series of an organiser, and makes the cards due so that they say so.
    pub async fn stop_series_of(&mut self, organiser: UserId, now: Timestamp) -> Result<()> {
        sqlx::query_with(
            "UPDATE tournaments SET sequel = 'none', revision = revision + 1, due_at = ?
             WHERE creator = ? AND sequel = 'undecided'",
            args! { now, organiser },
        )
        .run(self)
        .await
    }

    /// Each change here begins or ends an announcement, so it clears the pending mark.
    pub(super) async fn save_series_and_invitation(
        &mut self,
        before: &Tournament,
        after: &Tournament,
    ) -> Result<()> {
        if (before.series, before.invitation) == (after.series, after.invitation) {
            return Ok(());
        }
        let (series, role) = (after.series, after.owed_invitation());
        sqlx::query_with(
            "UPDATE tournaments SET repeat = ?, zone = ?, first_start = ?, too_few_before = ?, sequel = ?,
                 invites = ?, invited_role = ?, invited_at = coalesce(invited_at, ?), announcement_begun_at = NULL
             WHERE id = ?",
            args! {
                series.map(|it| Text(it.repeat)), series.map(|it| it.zone), series.map(|it| it.first_start),
                series.map(|it| it.too_few_before), series.map(|it| Text(it.sequel)),
                after.invitation == Invitation::Planned, role, role.and(before.invitation_at()), after.id,
            },
        )
        .run(self)
        .await
    }
}
