//! Everything that is stored about one person, as JSON.

use std::io::Write;

use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row, TypeInfo, ValueRef};

use crate::basics::UserId;
use crate::store::{Reader, Result};

/// The export's sections. Ids are text, since JSON readers round large numbers. Others' ids are left out.
const EXPORT: &[(&str, &str)] = &[
    (
        "settings",
        "SELECT CAST(id AS TEXT) AS user_id, colour, rules, one_tap, text_board, notify, challenges, tutorial_offered,
                language, locale, danger
         FROM players WHERE id = ?",
    ),
    ("names", "SELECT CAST(scope AS TEXT) AS place_id, name FROM members WHERE player = ?"),
    (
        "games",
        "SELECT id AS game, CAST(games.scope AS TEXT) AS place_id, CAST(channel AS TEXT) AS channel_id, seat,
                opposition, pace, rated, rules, rounds, position, private, retry, language, phase, created_at, active_at,
                CAST(last_channel AS TEXT) AS last_channel_id, CAST(summary AS TEXT) AS thread_id,
                CAST(summary_channel AS TEXT) AS thread_parent_id, CAST(fallback AS TEXT) AS fallback_channel_id, time_left
         FROM seats JOIN games ON id = seats.game JOIN boards ON boards.game = id WHERE player = ? ORDER BY id",
    ),
    ("rounds", "SELECT rounds.* FROM seats JOIN rounds USING (game) WHERE player = ? ORDER BY game, number"),
    (
        "results",
        "SELECT game, round, side, score, ranked, rating_gain, rating, deviation, volatility,
                side_rating, side_deviation, side_volatility, holdout_finish, holdout_moves, at
         FROM entries WHERE player = ? ORDER BY id",
    ),
    (
        "puzzles",
        "SELECT kind, number, puzzle, moves, wrong_tries, progress, shared FROM solvings WHERE player = ? ORDER BY kind, number",
    ),
    (
        "tournaments_entered",
        "SELECT tournament, name, CAST(scope AS TEXT) AS place_id, seed + 1 AS seed, withdrawn, rejoined, removed,
                paused, waiting_since
         FROM entrants JOIN tournaments ON id = tournament WHERE player = ? ORDER BY id",
    ),
    (
        "tournaments_created",
        "SELECT id AS tournament, name, CAST(scope AS TEXT) AS place_id, format, repeat, zone, created_at
         FROM tournaments WHERE creator = ? ORDER BY id",
    ),
    ("tournaments_removed_from", "SELECT tournament FROM removals WHERE player = ?"),
    ("lessons", "SELECT lesson, solved FROM lessons WHERE player = ? ORDER BY lesson"),
    ("puzzle_rating", "SELECT rating, deviation, volatility, theme FROM trainees WHERE player = ?"),
    ("trainer_puzzles", "SELECT turn, place, solved, rating_gain FROM pool_tries WHERE player = ? ORDER BY turn"),
    ("blunders", "SELECT game, puzzle, played, turn, solved FROM blunders WHERE player = ? ORDER BY game, puzzle"),
    ("puzzle_credits", "SELECT CAST(scope AS TEXT) AS place_id, day FROM puzzle_credits WHERE player = ?"),
    ("analyses", "SELECT rules, start, record, line, plies, chain, used_at FROM analyses WHERE player = ? ORDER BY id"),
    (
        "podium_places",
        "SELECT CAST(server AS TEXT) AS place_id, month, place, wins, losses FROM season_places WHERE player = ?",
    ),
    ("quick_game_alerts", "SELECT CAST(server AS TEXT) AS place_id, wanted, told_at FROM alerts WHERE player = ?"),
    (
        "bars",
        "SELECT CAST(bars.server AS TEXT) AS place_id, until FROM bars JOIN log_lines ON id = line WHERE player = ?",
    ),
    (
        "logged_about_you",
        "SELECT CAST(server AS TEXT) AS place_id, at, action, until, reason FROM log_lines WHERE member = ? ORDER BY id",
    ),
    (
        "logged_as_moderator",
        "SELECT CAST(server AS TEXT) AS place_id, at, action, game, until FROM log_lines WHERE moderator = ? ORDER BY id",
    ),
    (
        "champion_roles",
        "SELECT CAST(server AS TEXT) AS place_id, CAST(role AS TEXT) AS role_id, given, obstacle
         FROM role_holders WHERE player = ?",
    ),
];

/// The row at which a file of an export begins. The default is the first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExportCursor {
    section: usize,
    row: usize,
}

impl Reader {
    /// Writes one JSON object with the rows from `start` until `is_full`, and returns the next cursor. Each
    /// row is written as it is read, so that memory does not grow with their number.
    pub async fn export(
        &mut self,
        user: UserId,
        start: ExportCursor,
        out: &mut impl Write,
        is_full: impl Fn() -> bool,
    ) -> Result<Option<ExportCursor>> {
        let (mut before_section, mut rest) = ("{", None);
        for (section, &(name, sql)) in EXPORT.iter().enumerate() {
            write!(out, "{before_section}\n  \"{name}\": [")?;
            let (mut rows, mut before_row) = (sqlx::query(sql).bind(user).fetch(self.conn()), "");
            let mut at = ExportCursor { section, row: 0 };
            while rest.is_none()
                && let Some(row) = rows.try_next().await?
            {
                if at > start && is_full() {
                    rest = Some(at);
                } else if at >= start {
                    write!(out, "{before_row}\n    {}", object(&row)?)?;
                    before_row = ",";
                }
                at.row += 1;
            }
            write!(out, "\n  ]")?;
            before_section = ",";
        }
        writeln!(out, "\n}}")?;
        Ok(rest)
    }
}

fn object(row: &SqliteRow) -> Result<Value> {
    let field = |index: usize| -> Result<Value> {
        let raw = row.try_get_raw(index)?;
        Ok(match raw.type_info().name() {
            _ if raw.is_null() => Value::Null,
            "INTEGER" => row.try_get::<i64, _>(index)?.into(),
            "REAL" => row.try_get::<f64, _>(index)?.into(),
            _ => row.try_get::<String, _>(index)?.into(),
        })
    };
    row.columns()
        .iter()
        .map(|column| Ok((column.name(), field(column.ordinal())?)))
        .collect()
}
