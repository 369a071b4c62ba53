//! Bounded thread pools keep CPU-heavy work off the async threads, and keep one kind from starving another.

use std::io;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{self, available_parallelism};

use anyhow::Context;
use tokio::sync::oneshot;

use super::share::{Queue, Share};

type Task = Box<dyn FnOnce() + Send>;

#[derive(Debug, thiserror::Error)]
#[error("too much work is waiting")]
pub struct Full;

/// A thread pool with a bounded queue. Its threads end when it is dropped.
pub struct ThreadPool {
    queue: Queue,
    jobs: flume::Sender<Task>,
}

/// Each kind of heavy work has its own pool.
pub struct ThreadPools {
    pub drawing: ThreadPool,
    /// Searches for the computer's moves.
    pub computer: ThreadPool,
    /// Searches for hints, analysis boards and puzzles, at a lower priority than the computer's.
    pub coach: ThreadPool,
    /// Makes reviews and replays, which can take half a second each.
    pub long_jobs: ThreadPool,
}

impl ThreadPools {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            // Drawing leaves a core for the rest of each click.
            drawing: ThreadPool::new(Queue::Drawing, (cores() - 1).max(1), 5, 2000)?,
            computer: ThreadPool::new(Queue::Computer, cores(), 7, 1000)?,
            coach: ThreadPool::new(Queue::Coach, cores(), 15, 1000)?,
            long_jobs: ThreadPool::new(Queue::LongJobs, 1, 15, 120)?,
        })
    }
}

impl ThreadPool {
    fn new(queue: Queue, threads: usize, niceness: i32, most_waiting: usize) -> io::Result<Self> {
        let (jobs, waiting) = flume::bounded::<Task>(most_waiting);
        for _ in 0..threads {
            let waiting = waiting.clone();
            thread::Builder::new()
                .name(format!("{queue:?}"))
                .spawn(move || {
                    lower_priority(niceness);
                    // The panic hook has logged any panic, and the caller sees a closed channel.
                    waiting
                        .iter()
                        .for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
                })?;
        }
        Ok(Self { queue, jobs })
    }

    /// Runs `work` on the pool, one task per member at a time. A [`Full`] queue or a panic returns an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let (done, result) = oneshot::channel();
        let place = Share::take_place(self.queue).await;
        let job = Box::new(move || {
            let _place = place;
            _ = done.send(work());
        });
        self.jobs.try_send(job).map_err(|_| Full)?;
        result.await.context("heavy work panicked")
    }
}

fn cores() -> usize {
    available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Lowers this thread's priority, so that a database write, which changes threads a dozen times while others
/// queue behind it, does not wait for a core each time. Only Linux has per-thread niceness.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::work::Shares;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let (pool, (release, held)) = (
            ThreadPool::new(Queue::Coach, 1, 0, 1).unwrap(),
            flume::bounded::<()>(0),
        );
        let (begun, has_begun) = oneshot::channel();
        let (_, refused) = tokio::join!(pool.run(move || (begun.send(()), held.recv())), async {
            has_begun.await.unwrap();
            tokio::join!(pool.run(|| ()), async {
                let refused = pool.run(|| ()).await;
                drop(release);
                refused
            })
        });
        assert!(refused.0.is_ok() && refused.1.unwrap_err().is::<Full>());
    }

    #[tokio::test]
    async fn a_member_has_one_job_in_the_queue_at_a_time() {
        let (pool, shares) = (
            ThreadPool::new(Queue::Coach, 1, 0, 9).unwrap(),
            Shares::default(),
        );
        let ((release, held), (log, order)) = (flume::bounded::<()>(0), flume::unbounded());
        let jobs = ["1", "1", "1", "2"].map(|user| {
            let (held, log) = (held.clone(), log.clone());
            shares.run_as(
                user.parse().unwrap(),
                pool.run(move || (held.recv(), log.send(user))),
            )
        });
        tokio::join!(join_all(jobs), async { drop(release) });
        assert_eq!(Vec::from_iter(order.try_iter()), ["1", "2", "1", "1"]);
    }

    #[tokio::test]
    async fn a_panic_is_an_error_and_the_lane_goes_on() {
        let pool = ThreadPool::new(Queue::Coach, 1, 0, 1).unwrap();
        assert!(pool.run(|| panic!("asked for")).await.is_err());
        assert_eq!(pool.run(|| 7).await.unwrap(), 7);
    }
}
