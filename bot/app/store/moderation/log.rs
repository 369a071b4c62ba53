//! The log of what moderators have done.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::basics::{Scope, Timestamp, UserId};
use crate::lists::{LINES_A_PAGE, Paged, Paging};
use crate::moderation::{Bar, LOG_KEPT_FOR, LogAction, LogFilter, LogLine, Named};
use crate::store::db::columns::{RowExt, corrupt};
use crate::store::{Reader, Result, Statement, Writer, args};

/// The lines of the server `?1`: all of them if `?2`, and else those of the bars in force.
macro_rules! filtered {
    () => {
        " WHERE server = ?1 AND (?2 OR id IN (SELECT line FROM bars WHERE server = ?1)) "
    };
}

impl Reader {
    /// Returns a page of the log, the latest line first.
    pub async fn log_page(
        &mut self,
        server: Scope,
        filter: LogFilter,
        page: u32,
    ) -> Result<Paged<LogLine>> {
        let is_all = filter == LogFilter::All;
        let count = concat!("SELECT count(*) FROM log_lines", filtered!());
        let count = sqlx::query_scalar_with(count, args![server, is_all]);
        let paging = Paging::new(page, count.fetch_one(self.conn()).await?);
        let rows = sqlx::query_with(
            concat!(
                "SELECT *, (SELECT name FROM members WHERE player = moderator AND scope = ?1) AS moderator_name,
                           (SELECT name FROM members WHERE player = member AND scope = ?1) AS member_name
                 FROM log_lines",
                filtered!(),
                "ORDER BY at DESC, id DESC LIMIT ?3 OFFSET ?4"
            ),
            args![server, is_all, LINES_A_PAGE, paging.lines_before()],
        );
        let rows = rows.fetch_all(self.conn()).await?;
        let lines = rows.iter().map(log_line).collect::<Result<_>>()?;
        Ok(Paged { lines, paging })
    }

    /// When the next of the server's bars ends, or its oldest line is to be deleted.
    pub async fn next_moderation_expiry(&mut self, server: Scope) -> Result<Option<Timestamp>> {
        let query = sqlx::query_as(
            "SELECT (SELECT min(until) FROM bars JOIN log_lines ON id = line WHERE bars.server = ?1),
                    (SELECT min(at) FROM log_lines WHERE server = ?1)",
        );
        let (bar_ends, oldest): (Option<Timestamp>, Option<Timestamp>) =
            query.bind(server).fetch_one(self.conn()).await?;
        let line_ends = oldest.map(|at| at + LOG_KEPT_FOR);
        Ok(bar_ends.into_iter().chain(line_ends).min())
    }
}

impl Writer {
    /// Adds a line, and returns its id. The moderator must be a stored member.
    pub async fn log(
        &mut self,
        (server, moderator): (Scope, UserId),
        action: LogAction,
        now: Timestamp,
    ) -> Result<i64> {
        let (key, game, member, bar) = match action {
            LogAction::End(game) => ("end", Some(game), None, None),
            LogAction::Void(game) => ("void", Some(game), None, None),
            LogAction::Bar(member, bar) => ("bar", None, member, Some(bar)),
            LogAction::Unbar(member) => ("unbar", None, member, None),
            LogAction::Reset => ("reset", None, None, None),
        };
        let (until, reason) = bar.map(|bar| (bar.until, bar.reason)).unzip();
        sqlx::query_scalar_with(
            "INSERT INTO log_lines (server, at, moderator, action, game, member, until, reason)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            args![
                server,
                now,
                moderator,
                key,
                game,
                member,
                until,
                reason.flatten()
            ],
        )
        .fetch_one(self.conn())
        .await
    }

    /// Deletes the server's bars that have ended, and its lines that are a year old.
    pub async fn expire_moderation(&mut self, server: Scope, now: Timestamp) -> Result<()> {
        sqlx::query_with(
            "DELETE FROM bars WHERE server = ?1 AND (SELECT until FROM log_lines WHERE id = line) <= ?2;
             DELETE FROM log_lines WHERE server = ?1 AND at <= ?3",
            args![server, now, now - LOG_KEPT_FOR],
        )
        .run(self)
        .await
    }
}

fn log_line(row: &SqliteRow) -> Result<LogLine> {
    let named = |id, name| -> Result<Named> { Ok(row.optional(id)?.zip(row.optional(name)?)) };
    let member = named("member", "member_name")?;
    let action = match row.try_get("action")? {
        "end" => LogAction::End(row.try_get("game")?),
        "void" => LogAction::Void(row.try_get("game")?),
        "bar" => {
            let (until, reason) = (row.try_get("until")?, row.try_get("reason")?);
            LogAction::Bar(member, Bar { until, reason })
        }
        "unbar" => LogAction::Unbar(member),
        "reset" => LogAction::Reset,
        _ => return Err(corrupt("a line of the log has an unknown action")),
    };
    Ok(LogLine {
        at: row.try_get("at")?,
        moderator: named("moderator", "moderator_name")?,
        action,
    })
}
