//! The checks of the database, the disk and the backups.

use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, anyhow, bail, ensure};

use super::report::{Check, Report};
use crate::basics::Timestamp;
use crate::process::config::Config;
use crate::store::{self, BackupStatus, Inspection, OpenError};

const MEGABYTE: u64 = 1_000_000;
/// A bot that serves records so every ten seconds.
const SERVING_WITHIN: Duration = Duration::from_secs(30);

pub async fn check(report: &mut Report, config: &Config) {
    let (database, folder) = (&config.database, config.backup_folder.as_deref());
    let name = database.display();
    match store::inspect(database, folder).await {
        Ok(Some(found)) => {
            report.pass(Check::Database, format_args!("{name} {}", describe(&found)))
        }
        Ok(None) => {
            let missing = anyhow!("there is no {name} yet; start the bot once");
            report.fail(Check::Database, &missing);
            report.note_never_started();
        }
        Err(error) => report.fail(
            Check::Database,
            &with_advice(error).context(name.to_string()),
        ),
    }
    let backups = BackupStatus::read(database, folder);
    match store::free_bytes(database) {
        Some(free) => _ = report.add(Check::Space, check_space(free, &backups)),
        None => report.skip(&[Check::Space], "this system does not tell it"),
    }
    match folder {
        None => report.pass(Check::Backup, "turned off by FOXGEESE_BACKUP_DIR"),
        Some(_) if !database.exists() => report.skip(&[Check::Backup], "it needs a database"),
        Some(folder) => _ = report.add(Check::Backup, check_backup(folder, &backups)),
    }
}

fn describe(found: &Inspection) -> String {
    let now = Timestamp::from(SystemTime::now());
    let bot = match found.last_alive.map(|at| now.since(at)) {
        Some(age) if age < SERVING_WITHIN => "the bot served within the last minute".to_owned(),
        Some(age) => format!("the bot last served {} ago", in_words(age)),
        None => "the bot has not served yet".to_owned(),
    };
    match found.needs_upgrade {
        true => format!("is intact, and the next start upgrades it; {bot}"),
        false => format!("is intact; {bot}"),
    }
}

fn with_advice(error: OpenError) -> anyhow::Error {
    const RESTORE: &str = "stop the bot, and run `foxgeese restore` with a backup";
    match error {
        OpenError::Damaged(how) => anyhow!("it is damaged ({how}); {RESTORE}"),
        OpenError::Foreign | OpenError::NotOurs | OpenError::Altered | OpenError::Database(_) => {
            anyhow!("{error}; correct DATABASE_URL, or {RESTORE}")
        }
        OpenError::File(_) => {
            anyhow!(
                "{error}; run this as the bot's user, who must be able to write the file and its folder"
            )
        }
        // The others name their remedy.
        _ => error.into(),
    }
}

fn check_space(free: u64, backups: &BackupStatus) -> anyhow::Result<String> {
    let require = |bytes: u64, needed: u64, shortage: &str| {
        let lacking = needed.saturating_sub(bytes).div_ceil(MEGABYTE);
        ensure!(lacking == 0, "{shortage}; free {lacking} MB more");
        Ok(())
    };
    // A backup takes half of what it needs, and leaves the rest for games and for an upgrade.
    require(
        free,
        backups.bytes_needed / 2,
        "the database's disk is too full for games and upgrades",
    )?;
    if let Some(available) = backups.bytes_available.filter(|_| backups.folder.is_some()) {
        require(
            available,
            backups.bytes_needed,
            "the next backup does not fit in FOXGEESE_BACKUP_DIR",
        )?;
    }
    Ok(format!("{} MB are free", free / MEGABYTE))
}

fn check_backup(folder: &Path, backups: &BackupStatus) -> anyhow::Result<String> {
    const ADVICE: &str = "start the bot, or look in its log for \"cannot make the daily backup\"";
    let newest = backups.newest.as_ref();
    let newest = newest.filter(|it| it.path.starts_with(folder));
    let folder = folder.display();
    let newest = newest.with_context(|| format!("there is none in {folder}; {ADVICE}"))?;
    let found = format!("the newest in {folder} is {} old", in_words(newest.age));
    if newest.has_expired() {
        bail!("{found}, and so is kept longer than the privacy policy says; {ADVICE}");
    }
    ensure!(!backups.is_overdue, "{found}; {ADVICE}");
    Ok(found)
}

fn in_words(time: Duration) -> String {
    match time.as_secs().div_ceil(60) {
        0 | 1 => "a minute".to_owned(),
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes @ ..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}
