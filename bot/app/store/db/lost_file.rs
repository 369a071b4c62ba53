//! Keeping a database that has lost a file from damaging another, and telling the operator what to do.

use std::{fs, mem};

use super::backup::rescue;
use super::file::OpenResult;
use super::file_watch::{FileState, FileWatch, Watched};
use super::wal::checkpoint;
use super::write_queue::WriteQueue;
use crate::store::Error;

/// Saves a rescue copy if it can, and logs the outcome and the remedy. It may be retried after a failure.
pub(super) async fn handle_lost_file(
    writer: &WriteQueue,
    files: &FileWatch,
    cause: &Error,
) -> OpenResult<()> {
    let state = files.database_state();
    if state == FileState::Overwritten {
        // Closing the connection would write the old log into the new content.
        mem::forget(writer.take_connection().await);
        remove_wal(files);
        tracing::error!(
            %cause,
            "no move is accepted, and the old content cannot be saved; restart the bot to use the new content"
        );
        return Ok(());
    }

    let mut held = writer.exclusive().await?;
    let conn = held.conn();
    // A checkpoint makes the database file complete without its WAL, wherever the file now is.
    let is_whole = matches!(checkpoint(conn).await, Ok(true));
    if state == FileState::Replaced || (state == FileState::Gone && is_whole) {
        remove_wal(files);
    }

    let copy = rescue(conn, &files.database.path).await?;
    let restore = format!("run `foxgeese restore {}`", copy.display());
    let remedy = match state {
        FileState::InPlace if is_whole => "restart the bot, which has lost nothing".to_owned(),
        FileState::Replaced => {
            format!("restart the bot to use the new file, or stop it and {restore}")
        }
        _ => format!("stop the bot, {restore}, and start it"),
    };
    tracing::error!(%cause, copy = %copy.display(), "no move is accepted, and every game is saved in a copy; {remedy}");
    Ok(())
}

/// Deletes our WAL files, since SQLite would replay them over any file with the database's name.
fn remove_wal(files: &FileWatch) {
    let is_in_place = |file: &&Watched| file.state() == FileState::InPlace;
    for file in files.log.iter().filter(is_in_place) {
        if let Err(error) = fs::remove_file(&file.path) {
            tracing::error!(%error, file = %file.path.display(), "delete this file before the next start");
        }
    }
}
