//! What happens without a click: the computer's turn, deadlines, notices, boards still owed.
//!
//! All of it is found by asking the database what is due, so a restart loses none of it.

mod chores;
mod pulse;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::discord::Bot;
use chores::Chores;
use pulse::Pulse;

const TICK: Duration = Duration::from_millis(250);
const TIDY_EVERY: Duration = Duration::from_mins(1);

/// Runs until it is dropped. It is started once, however often the gateway reconnects.
pub async fn run(bot: &Arc<Bot>) -> std::convert::Infallible {
    let (mut pulse, chores) = (Pulse::new(bot), Chores::new(bot));
    let mut tidied = Instant::now();
    loop {
        sleep(TICK).await;
        if pulse.beat().await
            && let Err(error) = chores.start_due().await
        {
            tracing::error!(%error, "cannot look for work that is due");
            sleep(chores::PAUSE_AFTER_FAILURE).await;
        }
        if tidied.elapsed() >= TIDY_EVERY {
            bot.tidy().await;
            tidied = Instant::now();
        }
    }
}
