//! Making SQLite plan each statement only once.

use std::ffi::c_int;
use std::ptr;

use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, SQLITE_OK, sqlite3_db_config};
use sqlx::SqliteConnection;

use crate::store::{Error, Result};

/// By default SQLite compiles a statement anew whenever a parameter might change its plan, which
/// was a sixth of the bot's processor time under load. Neither sqlx nor a pragma turns that off.
#[expect(unsafe_code)]
pub(super) async fn enable_stable_plans(conn: &mut SqliteConnection) -> Result<()> {
    let mut locked = conn.lock_handle().await?;
    let (handle, on): (_, c_int) = (locked.as_raw_handle().as_ptr(), 1);
    // SAFETY: the connection is open, and `locked` keeps its thread off it. This option takes an
    // `int`, and a pointer to an `int` that may be null.
    let code = unsafe {
        sqlite3_db_config(
            handle,
            SQLITE_DBCONFIG_ENABLE_QPSG,
            on,
            ptr::null_mut::<c_int>(),
        )
    };
    match code {
        SQLITE_OK => Ok(()),
        _ => Err(Error::Protocol(format!(
            "SQLite refused a setting, with code {code}"
        ))),
    }
}
