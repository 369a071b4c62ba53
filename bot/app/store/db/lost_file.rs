//! Keeping a database that has lost a file from damaging another, and telling the operator what to do.

use std::{fs, mem};

use super::backup::rescue;
use super::file::Opened;
use super::file_watch::{Fate, FileWatch};
use super::wal::empty_log;
use super::write_queue::WriteQueue;
use crate::store::Error;

/// Logs the outcome and the remedy. After a failure it may be tried again.
pub(super) async fn handle_lost_file(
    writer: &WriteQueue,
    files: &FileWatch,
    cause: &Error,
) -> Opened<()> {
    let fate = files.database_fate();
    if fate == Fate::Overwritten {
        // Closing the connection would write the old log into the new content.
        mem::forget(writer.take_connection().await);
        remove_log(files);
        tracing::error!(
            %cause,
            "no move is accepted, and the old content cannot be saved; restart the bot to use the new content"
        );
        return Ok(());
    }

    let mut held = writer.alone().await?;
    let conn = held.conn();
    // Wherever the database itself now is, this makes it whole without its log.
    let is_whole = matches!(empty_log(conn).await, Ok(true));
    if fate == Fate::Replaced || (fate == Fate::Gone && is_whole) {
        remove_log(files);
    }

    let copy = rescue(conn, &files.database.path).await?;
    let remedy = match fate {
        Fate::InPlace if is_whole => "restart the bot, which has lost nothing",
        Fate::Replaced => {
            "restart the bot to use the new file, or stop it and restore the copy as you would a backup"
        }
        _ => "stop the bot, restore the copy as you would a backup, and start it",
    };
    tracing::error!(%cause, copy = %copy.display(), "no move is accepted, and every game is saved in a copy; {remedy}");
    Ok(())
}

/// SQLite would replay our log over whichever file has the database's name.
fn remove_log(files: &FileWatch) {
    for file in files.log.iter().filter(|file| file.fate() == Fate::InPlace) {
        if let Err(error) = fs::remove_file(&file.path) {
            tracing::error!(%error, file = %file.path.display(), "delete this file before the next start");
        }
    }
}
