//! Heavy work, off the async threads and bounded, so that one kind cannot starve another.

use std::io;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{self, available_parallelism};

use anyhow::Context;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Debug, thiserror::Error)]
#[error("too much work is waiting")]
pub struct Full;

/// Threads of its own, which end when it is dropped.
pub struct Lane(flume::Sender<Job>);

/// One lane for each kind of heavy work.
pub struct Lanes {
    pub drawing: Lane,
    pub searching: Lane,
    /// For reviews and replays, which can take half a second each.
    pub long_jobs: Lane,
}

impl Lanes {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            // It leaves a core for the rest of each click.
            drawing: Lane::new("drawing", (cores() - 1).max(1), 5, 2000)?,
            searching: Lane::new("searching", cores(), 7, 1000)?,
            long_jobs: Lane::new("long jobs", 1, 10, 120)?,
        })
    }
}

impl Lane {
    fn new(name: &str, threads: usize, niceness: i32, most_waiting: usize) -> io::Result<Self> {
        let (jobs, queue) = flume::bounded::<Job>(most_waiting);
        for _ in 0..threads {
            let queue = queue.clone();
            thread::Builder::new()
                .name(name.to_owned())
                .spawn(move || {
                    give_way(niceness);
                    // A panic has been reported by its hook, and its caller finds no result.
                    queue
                        .iter()
                        .for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
                })?;
        }
        Ok(Self(jobs))
    }

    /// Waits its turn, first come first served, unless the queue is [`Full`]. A panic in `work` comes back as an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (done, result) = oneshot::channel();
        let job = Box::new(move || _ = done.send(work()));
        self.0.try_send(job).map_err(|_| Full)?;
        result.await.context("heavy work panicked")
    }
}

fn cores() -> usize {
    available_parallelism().map_or(1, NonZeroUsize::get)
}

/// A write passes between threads a dozen times while others queue behind it, so it must not wait
/// for a core each time. Only Linux has a niceness for each thread.
#[cfg(target_os = "linux")]
fn give_way(niceness: i32) {
    _ = rustix::process::nice(niceness);
}

#[cfg(not(target_os = "linux"))]
fn give_way(_: i32) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let (lane, (release, held)) =
            (Lane::new("test", 1, 0, 1).unwrap(), flume::bounded::<()>(0));
        let (begun, has_begun) = oneshot::channel();
        let (_, refused) = tokio::join!(lane.run(move || (begun.send(()), held.recv())), async {
            has_begun.await.unwrap();
            tokio::join!(lane.run(|| ()), async {
                let refused = lane.run(|| ()).await;
                drop(release);
                refused
            })
        });
        assert!(refused.0.is_ok() && refused.1.unwrap_err().is::<Full>());
    }

    #[tokio::test]
    async fn a_panic_is_an_error_and_the_lane_goes_on() {
        let lane = Lane::new("test", 1, 0, 1).unwrap();
        assert!(lane.run(|| panic!("asked for")).await.is_err());
        assert_eq!(lane.run(|| 7).await.unwrap(), 7);
    }
}
