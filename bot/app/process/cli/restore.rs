//! `foxgeese restore FILE`.

use std::path::Path;

use anyhow::Context;

use super::say;
use crate::basics::Timestamp;
use crate::play::{self, Dependencies};
use crate::process::config::Environment;
use crate::store::{self, Restored, Store, UnknownDeletions};

pub async fn run(file: &Path) -> anyhow::Result<()> {
    let environment = Environment::load()?;
    let (database, backups) = (environment.database()?, environment.backup_folder()?);
    let (from, to) = (file.display(), database.display());
    let restored = store::restore(&database, backups.as_deref(), file)
        .await
        .with_context(|| format!("cannot restore {from} to {to} (DATABASE_URL)"))?;
    let as_of = (restored.as_of).map(|at| format!(", as it was at {}", written(at)));
    say(format!(
        "Restored {to} from {from}{}.",
        as_of.unwrap_or_default()
    ));
    // Opening a backup of an older release upgrades it, so that is left to the start unless it is needed now.
    if restored.deleted_since > 0 {
        delete_again(&database, backups.as_deref())
            .await
            .context("the backup is in place, but players who deleted their data are deleted again only at the next start")?;
    }
    details(&restored).into_iter().for_each(say);
    Ok(())
}

async fn delete_again(database: &Path, backups: Option<&Path>) -> anyhow::Result<()> {
    let store = Store::open_with_backups(database, backups).await?;
    play::repeat_missed_deletions(&store, &Dependencies::real()).await?;
    Ok(store.close().await?)
}

fn details(restored: &Restored) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(kept) = &restored.replaced {
        lines.push(format!("What it replaced is kept as {}.", kept.display()));
    }
    if restored.deleted_since > 0 {
        let count = restored.deleted_since;
        lines.push(format!(
            "Players who have deleted their data since, and are deleted again: {count}."
        ));
    }
    lines.extend(restored.unknown_deletions.as_ref().map(|unknown| match unknown {
        UnknownDeletions::NoRecord => {
            "Warning: no record of deletions was found, so whoever deleted their data after the backup is back.".to_owned()
        }
        UnknownDeletions::Until(time) => format!(
            "Warning: deletions up to {} are no longer recorded, so whoever deleted their data between the backup and then is back.",
            written(*time)
        ),
    }));
    lines.push(format!(
        "The next game is number {}. Start the bot.",
        restored.next_game
    ));
    lines
}

fn written(time: Timestamp) -> String {
    let time = time.date();
    format!(
        "{} {:02}:{:02} UTC",
        time.date(),
        time.hour(),
        time.minute()
    )
}
