//! Heavy work, off the async threads and bounded, so that one kind cannot starve another.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread::available_parallelism;

use anyhow::Context;
use tokio::sync::Semaphore;

pub struct Lane(Arc<Semaphore>);

impl Lane {
    pub fn single() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }

    pub fn one_per_core() -> Self {
        Self(Arc::new(Semaphore::new(
            available_parallelism().map_or(1, NonZeroUsize::get),
        )))
    }

    /// Waits its turn, first come first served. A panic in `work` comes back as an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let permit = Arc::clone(&self.0).acquire_owned().await?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        task.await.context("heavy work failed")
    }
}
