//! The names and expiry of the database copies that the bot makes automatically.
//!
//! They still hold players who have since deleted their data, so none is kept for long.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::file::{folder_of, with_suffix};
use super::file_watch::FileWatch;
use crate::records::COPIES_KEPT_DAYS;

pub(super) const RESCUE: &str = ".rescue";
pub(super) const UPGRADE_PARTIAL: &str = ".upgrade.partial";
/// Any other unfinished copy has six random letters or digits between these two.
pub(super) const PARTIAL_PREFIX: &str = "foxgeese-";
pub(super) const PARTIAL_SUFFIX: &str = ".partial";

const LIFETIME: Duration = Duration::from_hours(24 * COPIES_KEPT_DAYS as u64);
const CHECK_EVERY: Duration = Duration::from_mins(1);

pub(super) fn before_upgrade(database: &Path, schema: usize) -> PathBuf {
    with_suffix(database, &format!(".schema-{schema}.bak"))
}

pub(super) async fn keep_removing_expired(files: Arc<FileWatch>) {
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        // Once the database has lost a file, a copy may be all that is left of it.
        if files.cached_check().is_ok() {
            let database = files.database.path.clone();
            let remove = move || remove_expired(&database, SystemTime::now());
            _ = tokio::task::spawn_blocking(remove).await;
        }
    }
}

pub(super) fn remove_expired(database: &Path, now: SystemTime) {
    list(database).for_each(|copy| remove_if_expired(&copy, now));
}

/// Deletes the expired partial copies that killed runs of `foxgeese backup` left in their target folder.
pub(super) fn remove_expired_partials(folder: &Path, now: SystemTime) {
    let is_partial = |file: &PathBuf| is_partial(&name_of(file)) && has_copy_header(file);
    let partials = files_in(folder).filter(is_partial);
    partials.for_each(|partial| remove_if_expired(&partial, now));
}

pub fn list(database: &Path) -> impl Iterator<Item = PathBuf> {
    let files = folder_of(database).into_iter().flat_map(files_in);
    files.filter(|file| is_own_copy_name(database, file) && has_copy_header(file))
}

pub(super) fn is_own_copy_name(database: &Path, file: &Path) -> bool {
    let (database, name) = (name_of(database), name_of(file));
    let Some(suffix) = name
        .strip_prefix(&database)
        .filter(|it| it.starts_with('.'))
    else {
        return name != database && is_partial(&name);
    };
    let suffix = match suffix.rsplit_once('.') {
        Some((first, number)) if is_counter(number) => first,
        _ => suffix,
    };
    let schema = suffix.strip_prefix(".schema-");
    let schema = schema.and_then(|rest| rest.strip_suffix(".bak"));
    schema.is_some_and(is_counter)
        || suffix == RESCUE
        || suffix.trim_end_matches("-journal") == UPGRADE_PARTIAL
}

/// A longer number is a date, which an operator has added.
fn is_counter(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn is_partial(name: &str) -> bool {
    let random = (name
        .trim_end_matches("-journal")
        .strip_prefix(PARTIAL_PREFIX))
    .and_then(|rest| rest.strip_suffix(PARTIAL_SUFFIX));
    random.is_some_and(|it| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// Whether the file begins as `VACUUM INTO` writes it: with the header of a database that no bot has run on,
/// or with none yet. A journal holds no data, so its name is enough.
fn has_copy_header(file: &Path) -> bool {
    const HEADER: &[u8] = b"SQLite format 3\0";
    const WRITE_VERSION: usize = 18;
    let mut start = Vec::new();
    let read = File::open(file).and_then(|file| file.take(20).read_to_end(&mut start));
    let is_whole = start.starts_with(HEADER) && start.get(WRITE_VERSION) == Some(&1);
    let name = name_of(file);
    let is_unfinished = name.ends_with(PARTIAL_SUFFIX) && start.iter().all(|&byte| byte == 0);
    read.is_ok() && (is_whole || is_unfinished || name.ends_with("-journal"))
}

/// The bot makes no links, so they are left out.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.metadata().is_ok_and(|it| is_plain_file(&it)));
    files.map(|entry| entry.path())
}

fn is_plain_file(found: &fs::Metadata) -> bool {
    // Opening and closing a hard link to the live database would also drop SQLite's locks.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(found) > 1 {
        return false;
    }
    found.is_file()
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

fn remove_if_expired(copy: &Path, now: SystemTime) {
    let made = fs::metadata(copy).and_then(|found| found.modified());
    if !made.is_ok_and(|made| now.duration_since(made).is_ok_and(|age| age >= LIFETIME)) {
        return;
    }
    let file = copy.display();
    match fs::remove_file(copy) {
        Ok(()) => tracing::info!(%file, "deleted an expired copy of the database"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => {
            tracing::warn!(%file, %error, "cannot delete an expired copy of the database")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Store, backup};

    fn backdate(file: &Path) {
        let file = File::options().write(true).open(file).unwrap();
        file.set_modified(SystemTime::now() - LIFETIME).unwrap();
    }

    #[tokio::test]
    async fn only_the_bots_own_copies_expire() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        let database = file("games.db");
        Store::open(&database).await.unwrap().close().await.unwrap();
        backup(&database, &file("mine.db")).await.unwrap();
        let (copy, used) = (fs::read(file("mine.db")), fs::read(&database));
        let (copy, used) = (&copy.unwrap()[..100], &used.unwrap()[..100]);
        let files = [
            ("games.db.schema-1.bak", copy, true),
            ("games.db.schema-16.bak.2", copy, true),
            ("games.db.rescue", copy, true),
            ("games.db.rescue.12", copy, true),
            ("games.db.upgrade.partial", &[0; 100], true),
            ("games.db.upgrade.partial-journal", b"any", true),
            ("foxgeese-a1B2c3.partial", b"", true),
            ("foxgeese-backup.partial", b"notes", false),
            ("games.db.schema-1.bak.keep", copy, false),
            ("games.db.schema-1.bak.20270101", copy, false),
            ("games.db.schema-old.bak", copy, false),
            ("games.db.schema-2.bak", used, false),
            ("games.db.rescue.3", b"notes", false),
            ("games.db.bak", copy, false),
            ("games.db.2", copy, false),
            ("other.db.rescue", copy, false),
        ];
        for (name, content, _) in files {
            fs::write(file(name), content).unwrap();
        }
        let expiry = SystemTime::now() + LIFETIME;
        remove_expired(&database, expiry - Duration::from_hours(1));
        assert!(files.iter().all(|(name, ..)| file(name).exists()));
        remove_expired(&database, expiry + Duration::from_secs(1));
        for (name, _, expires) in files {
            assert_eq!(file(name).exists(), !expires, "{name}");
        }
        assert!(database.exists() && file("mine.db").exists());
    }

    #[tokio::test]
    async fn a_copy_expires_while_the_bot_runs() {
        let folder = tempfile::tempdir().unwrap();
        let (database, mine) = (folder.path().join("games.db"), folder.path().join("mine"));
        let _store = Store::open(&database).await.unwrap();
        backup(&database, &mine).await.unwrap();
        let copy = before_upgrade(&database, 1);
        fs::rename(mine, &copy).unwrap();
        backdate(&copy);
        tokio::time::pause();
        tokio::time::sleep(CHECK_EVERY * 2).await;
        assert!(!copy.exists());
    }

    #[tokio::test]
    async fn a_backup_removes_what_a_killed_one_left_in_its_folder() {
        let [home, away] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let database = home.path().join("games.db");
        let _store = Store::open(&database).await.unwrap();
        let left = away.path().join("foxgeese-a1B2c3.partial");
        fs::write(&left, [0; 100]).unwrap();
        backdate(&left);
        backup(&database, &away.path().join("mine")).await.unwrap();
        assert!(!left.exists());
    }
}
