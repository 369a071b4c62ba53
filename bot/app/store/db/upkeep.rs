//! The store's background task: rescuing a database that has lost a file, and clearing the WAL.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::file_watch::FileWatch;
use super::lock::DatabaseLock;
use super::lost_file::handle_lost_file;
use super::wal;
use super::write_queue::WriteQueue;
use crate::store::Result;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
const REPEAT_INTERVAL: Duration = Duration::from_mins(1);

pub(super) struct Upkeep {
    writer: WriteQueue,
    files: Arc<FileWatch>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    clear_pending: bool,
    clearing_failed: Option<Instant>,
    rescued: bool,
    rescue_failed: Option<Instant>,
    /// A new lock, if the first was deleted with the database. It keeps a restore out until the bot stops.
    lock: Option<DatabaseLock>,
}

impl Upkeep {
    pub fn new(writer: WriteQueue, files: Arc<FileWatch>, clear_pending: bool) -> Self {
        let state = Mutex::new(State {
            clear_pending,
            ..State::default()
        });
        Self {
            writer,
            files,
            state,
        }
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            self.run_once(&mut *self.state.lock().await).await;
            sleep(POLL_INTERVAL).await;
        }
    }

    pub async fn clear_wal(&self) {
        let mut state = self.state.lock().await;
        state.clear_pending = true;
        self.run_once(&mut state).await;
    }

    /// Makes a last attempt at pending upkeep before the database is closed.
    pub async fn finish(&self) {
        let mut state = self.state.lock().await;
        state.rescue_failed = None;
        self.run_once(&mut state).await;
        state.clear_pending = false;
    }

    async fn run_once(&self, state: &mut State) {
        let checked = self.files.check();
        if checked.is_err()
            && let Ok(lock) = DatabaseLock::take(&self.files.database.path)
        {
            state.lock = Some(lock);
        }
        match checked {
            Ok(()) if state.clear_pending => self.try_clearing(state).await,
            Err(cause) if !state.rescued && is_repeat_due(state.rescue_failed) => {
                match handle_lost_file(&self.writer, &self.files, &cause).await {
                    Ok(()) => state.rescued = true,
                    Err(error) => {
                        tracing::error!(%cause, %error, "no move is accepted, and the games cannot be copied yet; leave the bot running, which tries each minute");
                        state.rescue_failed = Some(Instant::now());
                    }
                }
            }
            _ => {}
        }
    }

    async fn try_clearing(&self, state: &mut State) {
        let cleared: Result<bool> =
            async { wal::clear(self.writer.exclusive().await?.conn()).await }.await;
        let cause = match cleared {
            Ok(true) => {
                state.clear_pending = false;
                if state.clearing_failed.take().is_some() {
                    tracing::info!("deleted data is now cleared from the database's files");
                }
                return;
            }
            Ok(false) => "something is reading the database".to_owned(),
            Err(error) => error.to_string(),
        };
        if is_repeat_due(state.clearing_failed) {
            tracing::warn!(%cause, "deleted data is still in the database's files, and is cleared as soon as possible");
            state.clearing_failed = Some(Instant::now());
        }
    }
}

fn is_repeat_due(failure: Option<Instant>) -> bool {
    failure.is_none_or(|at| at.elapsed() >= REPEAT_INTERVAL)
}
