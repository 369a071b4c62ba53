//! What a long-running process needs: a runtime, a log and a way to be stopped.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, available_parallelism};
use std::time::Duration;

use tokio::runtime::Builder;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// A DNS lookup that is still running at shutdown is not worth waiting for.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(200);
const WAKE_EVERY: Duration = Duration::from_millis(250);

pub fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // The other cores are for the lanes and SQLite. With two workers, one task cannot block all others.
    let cores = available_parallelism().map_or(1, usize::from);
    let runtime = Builder::new_multi_thread()
        .worker_threads(cores.div_ceil(2).max(2))
        .enable_all()
        .build()?;
    let (_running, ended) = mpsc::channel::<()>();
    let handle = runtime.handle().clone();
    // A task that never yields keeps its worker from polling sockets and timers, and an idle worker
    // takes that over only when it is woken.
    thread::spawn(move || {
        while ended.recv_timeout(WAKE_EVERY) == Err(RecvTimeoutError::Timeout) {
            handle.spawn(async {});
        }
    });
    let done = runtime.block_on(work);
    runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    done
}

pub fn start_logging(wanted: Targets) {
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(layer)
        .with(wanted)
        .with(filter_fn(holds_no_token))
        .init();
}

/// Libraries put whole requests and events, tokens included, in their spans and their detailed levels.
fn holds_no_token(metadata: &Metadata<'_>) -> bool {
    metadata.target().starts_with("foxgeese")
        || (!metadata.is_span() && *metadata.level() <= Level::WARN)
}

/// Resolves at SIGTERM or Ctrl-C. It listens from this call on, not from its first poll.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timers_run_beside_a_task_that_never_yields() {
        let (release, held) = mpsc::channel::<()>();
        let (begun, has_begun) = tokio::sync::oneshot::channel();
        block_on(async {
            let stuck = tokio::spawn(async move {
                tokio::time::sleep(Duration::from_millis(20)).await;
                begun.send(()).unwrap();
                held.recv_timeout(Duration::from_secs(30))
            });
            has_begun.await?;
            tokio::time::sleep(Duration::from_millis(20)).await;
            release.send(())?;
            Ok(stuck.await??)
        })
        .unwrap();
    }
}
