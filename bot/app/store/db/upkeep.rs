//! What the store sees to unasked: rescuing a database that has lost a file, and clearing the log.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::file_watch::FileWatch;
use super::lost_file::handle_lost_file;
use super::wal;
use super::write_queue::WriteQueue;
use crate::store::Result;

const LOOK_EVERY: Duration = Duration::from_millis(500);
const REMIND_EVERY: Duration = Duration::from_mins(1);

pub(super) struct Upkeep {
    writer: WriteQueue,
    files: Arc<FileWatch>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    clearing_owed: bool,
    clearing_failed: Option<Instant>,
    rescued: bool,
    rescue_failed: Option<Instant>,
}

impl Upkeep {
    pub fn new(writer: WriteQueue, files: Arc<FileWatch>, clearing_owed: bool) -> Self {
        let state = Mutex::new(State {
            clearing_owed,
            ..State::default()
        });
        Self {
            writer,
            files,
            state,
        }
    }

    /// Runs until it is dropped.
    pub async fn run(self: Arc<Self>) {
        loop {
            self.attend(&mut *self.state.lock().await).await;
            sleep(LOOK_EVERY).await;
        }
    }

    pub async fn clear_wal(&self) {
        let mut state = self.state.lock().await;
        state.clearing_owed = true;
        self.attend(&mut state).await;
    }

    /// The last chance, before the database is closed.
    pub async fn finish(&self) {
        let mut state = self.state.lock().await;
        state.rescue_failed = None;
        self.attend(&mut state).await;
        state.clearing_owed = false;
    }

    async fn attend(&self, state: &mut State) {
        match self.files.check() {
            Ok(()) if state.clearing_owed => self.try_clearing(state).await,
            Err(cause) if !state.rescued && is_long_ago(state.rescue_failed) => {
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
            async { wal::clear(self.writer.alone().await?.conn()).await }.await;
        let cause = match cleared {
            Ok(true) => {
                state.clearing_owed = false;
                if state.clearing_failed.take().is_some() {
                    tracing::info!("deleted data is now cleared from the database's files");
                }
                return;
            }
            Ok(false) => "something is reading the database".to_owned(),
            Err(error) => error.to_string(),
        };
        if is_long_ago(state.clearing_failed) {
            tracing::warn!(%cause, "deleted data is still in the database's files, and is cleared as soon as possible");
            state.clearing_failed = Some(Instant::now());
        }
    }
}

fn is_long_ago(failure: Option<Instant>) -> bool {
    failure.is_none_or(|at| at.elapsed() >= REMIND_EVERY)
}
