//! The real binary, run in a folder of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tokio::process::{Child, Command};

use super::PATIENCE;

/// The binary with none of this machine's settings. Its stand-in's address leads nowhere, until a
/// test sets a better one, so that no slip can reach the real Discord. Backups are off until it asks.
pub fn foxgeese(folder: &Path) -> Command {
    // `.ci/release` names the binaries that it has packed.
    let packed = std::env::var("FOXGEESE_BIN");
    let mut command = Command::new(packed.as_deref().unwrap_or(env!("CARGO_BIN_EXE_foxgeese")));
    command
        .current_dir(folder)
        .env_clear()
        .env("DISCORD_API_BASE", "http://127.0.0.1:1")
        .env("FOXGEESE_BACKUP_DIR", "off")
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}

pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    pub fn spawn(command: &mut Command, log: PathBuf) -> Self {
        let file = File::options()
            .create(true)
            .append(true)
            .open(&log)
            .unwrap();
        Self {
            child: command
                .stdout(file.try_clone().unwrap())
                .stderr(file)
                .spawn()
                .unwrap(),
            log,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    #[cfg(unix)]
    pub async fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    #[cfg(target_os = "linux")]
    pub async fn limit_file_size(&self, bytes: &str) {
        let arguments = [format!("--pid={}", self.id()), format!("--fsize={bytes}:")];
        assert!(
            Command::new("prlimit")
                .args(arguments)
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let waited = tokio::time::timeout(PATIENCE, self.child.wait()).await;
        waited
            .unwrap_or_else(|_| panic!("the bot is still running:\n{}", self.log()))
            .unwrap()
    }

    /// Waits until the log holds `words`.
    pub async fn logs(&self, words: &str) {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if self.log().contains(words) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("the log never said {words:?}:\n{}", self.log());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }
}
