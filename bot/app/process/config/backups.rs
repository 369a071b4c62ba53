//! `FOXGEESE_BACKUP_DIR`.

use std::path::PathBuf;

use anyhow::ensure;

use super::Environment;
use crate::store::default_backup_folder;

impl Environment {
    /// Returns `None` if backups are off.
    pub fn backup_folder(&self) -> anyhow::Result<Option<PathBuf>> {
        let Some(folder) = self.get("FOXGEESE_BACKUP_DIR")? else {
            return Ok(Some(default_backup_folder(&self.database()?)));
        };
        ensure!(
            !folder.starts_with(['~', '$']),
            "FOXGEESE_BACKUP_DIR must be written in full, since only a shell expands ~ and $"
        );
        let is = |word: &str| folder.eq_ignore_ascii_case(word);
        // Each of these would become a folder, which is not what was meant.
        ensure!(
            !["on", "yes", "no", "true", "false", "none", "0", "1"]
                .into_iter()
                .any(is),
            "FOXGEESE_BACKUP_DIR must be a folder, or off"
        );
        Ok((!is("off")).then(|| folder.into()))
    }
}
