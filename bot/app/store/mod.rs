//! The only code with SQL. The database is the only authority on what has happened.

mod club;
mod coach;
mod db;
mod export;
mod game;
mod lists;
mod lobby;
mod moderation;
mod posting;
mod privacy;
mod quick;
mod records;
mod registration;
mod schedule;
mod settings;
mod tables;
#[cfg(test)]
mod tests;
mod tournament;

pub use db::Store;
pub use db::access::{Reader, Writer};
pub use db::backup::backup;
pub use db::backup_status::{BackupStatus, NewestBackup, free_bytes};
pub use db::file::{OpenError, make_private};
pub use db::inspect::{Inspection, inspect};
pub use db::own_copies::default_backup_folder;
pub use db::restore::{Restored, UnknownDeletions, restore};
pub use game::save::SYNC_DELAY;
pub use privacy::export::ExportCursor;
pub use settings::languages::StoredLanguage;
pub use tournament::cards::CardState;

use db::access::{Statement, args};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;
