//! `SSL_CERT_FILE`, which names more certificate authorities to trust.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, ensure};
use reqwest::Certificate;

use super::Environment;

const FILE: &str = "SSL_CERT_FILE";
const FOLDER: &str = "SSL_CERT_DIR";
const SYSTEM_FOLDER: &str = "/etc/ssl/certs";
const NO_FILE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

/// Puts the setting in the process's environment, which is the only place where serenity's TLS looks.
/// Call this before any thread starts.
pub fn export_authorities() -> anyhow::Result<()> {
    // A command reports a bad setting when it reads it.
    let Ok(file) = Environment::load_without_token().and_then(|it| it.get(FILE)) else {
        return Ok(());
    };
    match file {
        Some(file) => export(FILE, &file)?,
        // The TLS library would take an empty value for a missing file, and fail.
        None if env::var_os(FILE).is_some() => export(FILE, NO_FILE)?,
        None => return Ok(()),
    }
    // Once it has a file, the library reads the system's authorities only from a folder that it is given.
    if env::var_os(FOLDER).is_none() && Path::new(SYSTEM_FOLDER).is_dir() {
        export(FOLDER, SYSTEM_FOLDER)?;
    }
    Ok(())
}

/// dotenvy sets the variable, since `env::set_var` is unsafe.
fn export(name: &str, value: &str) -> anyhow::Result<()> {
    let line = format!("{name}='{}'", value.replace('\'', r"'\''"));
    // dotenvy's error would repeat the value.
    let exported = dotenvy::from_read_override(line.as_bytes()).ok();
    exported.with_context(|| format!("cannot use {name}; give the file a plainer name"))
}

impl Environment {
    /// The TLS libraries would pass over a bad file in silence.
    pub(super) fn check_authorities(&self) -> anyhow::Result<()> {
        let Some(file) = self.get(FILE)?.filter(|file| file != NO_FILE) else {
            return Ok(());
        };
        let pem = fs::read(&file).context("cannot read the file that SSL_CERT_FILE names")?;
        ensure!(
            Certificate::from_pem_bundle(&pem).is_ok_and(|found| !found.is_empty()),
            "{file}, which SSL_CERT_FILE names, holds no certificate; it needs a line -----BEGIN CERTIFICATE-----, saved as ASCII"
        );
        Ok(())
    }
}
