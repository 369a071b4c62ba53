//! Discord must get exactly one callback within three seconds, even when its replies are slow or lost.
//!
//! A slow callback is never cancelled. A deferral is sent beside it, and Discord accepts whichever
//! arrives first. It answers the other with "already acknowledged", which tells us which one won.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::Either;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep_until};

use super::failure::{Failure, Sent};
pub use crate::schedule::ANSWER_TIME;

/// This leaves a second for the event to reach us and for the deferral to reach Discord.
const DEFER_BY: Duration = Duration::from_secs(2);
const USUAL_ROUND_TRIP: Duration = Duration::from_millis(500);
const RETRY_PAUSE: Duration = Duration::from_millis(200);

/// The callback that Discord accepted.
#[derive(Debug, PartialEq, Eq)]
pub enum Accepted<T> {
    /// This holds Discord's reply, unless the reply was lost.
    First(Option<T>),
    Deferral,
    /// Discord may have accepted either callback, or neither.
    Unknown,
}

/// Sends `first`, and sends deferrals if it fails or Discord does not reply in time.
pub async fn send_or_defer<T, D: Future<Output = Sent<T>>>(
    received: Instant,
    first: impl Future<Output = Sent<T>>,
    defer: impl Fn() -> D,
) -> Sent<Accepted<T>> {
    let mut tries = FuturesUnordered::new();
    tries.push(Either::Left(async { (true, first.await) }));
    let in_time = |at: Instant| Some(at).filter(|&at| at < received + ANSWER_TIME);
    let mut next_try = in_time((received + DEFER_BY).max(Instant::now() + USUAL_ROUND_TRIP));
    // Discord may have accepted these callbacks without our knowing.
    let (mut first_in_doubt, mut deferrals_in_doubt) = (true, 0);
    let mut last_failure = Failure::TokenExpired;
    loop {
        let (is_first, sent) = tokio::select! {
            Some(ended) = tries.next() => ended,
            () = sleep_until(next_try.unwrap_or(received)), if next_try.is_some() => {
                let deferral = defer();
                tries.push(Either::Right(async { (false, deferral.await) }));
                (next_try, deferrals_in_doubt) = (None, deferrals_in_doubt + 1);
                continue;
            }
            else => break,
        };
        let failure = match sent {
            Ok(reply) if is_first => return Ok(Accepted::First(Some(reply))),
            Ok(_) => return Ok(Accepted::Deferral),
            Err(failure) => failure,
        };
        if !matches!(failure, Failure::Unheard(_)) {
            first_in_doubt &= !is_first;
            deferrals_in_doubt -= usize::from(!is_first);
        }
        next_try = match (&failure, first_in_doubt, deferrals_in_doubt) {
            (Failure::AlreadyAnswered, true, 0) => return Ok(Accepted::First(None)),
            (Failure::AlreadyAnswered, false, 1..) => return Ok(Accepted::Deferral),
            (Failure::AlreadyAnswered, true, 1..) => return Ok(Accepted::Unknown),
            (Failure::RateLimited(wait), ..) => in_time(Instant::now() + *wait),
            (other, ..) if other.is_transient() && is_first => in_time(Instant::now()),
            (other, ..) if other.is_transient() => in_time(Instant::now() + RETRY_PAUSE),
            _ => None,
        };
        last_failure = failure;
    }
    match first_in_doubt || deferrals_in_doubt > 0 {
        true => Ok(Accepted::Unknown),
        false => Err(last_failure),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use tokio::time::sleep;

    use super::*;

    /// Each try is a delay in milliseconds and a reply. Returns the outcome and its time.
    async fn outcome(tries: &[(u64, Sent<()>)]) -> (Sent<Accepted<()>>, u128) {
        let (script, began) = (RefCell::new(tries.iter().cloned()), Instant::now());
        let next = || {
            let (millis, reply) = script.borrow_mut().next().expect("one try too many");
            async move {
                sleep(Duration::from_millis(millis)).await;
                reply
            }
        };
        (
            send_or_defer(began, next(), next).await,
            began.elapsed().as_millis(),
        )
    }

    #[tokio::test(start_paused = true)]
    async fn it_learns_which_try_discord_took() {
        use Failure::*;
        let (lost, busy) = (
            || Err(Unheard(String::new())),
            || Err(Transient(String::new())),
        );
        let paused = |seconds| RateLimited(Duration::from_secs(seconds));
        for (tries, expected, at) in [
            (vec![(1200, Ok(()))], Ok(Accepted::First(Some(()))), 1200),
            (
                vec![(2500, Ok(())), (250, Err(AlreadyAnswered))],
                Ok(Accepted::First(None)),
                2250,
            ),
            (
                vec![(5000, lost()), (250, Ok(()))],
                Ok(Accepted::Deferral),
                2250,
            ),
            (
                vec![(100, busy()), (100, lost()), (100, Err(AlreadyAnswered))],
                Ok(Accepted::Deferral),
                500,
            ),
            (
                vec![(100, lost()), (100, lost()), (100, Err(AlreadyAnswered))],
                Ok(Accepted::Unknown),
                500,
            ),
            (
                vec![(5000, lost()), (5000, lost())],
                Ok(Accepted::Unknown),
                7000,
            ),
            (
                vec![(3500, Ok(())), (1200, Err(TokenExpired))],
                Ok(Accepted::First(Some(()))),
                3500,
            ),
            (
                vec![(100, Err(paused(1))), (100, Ok(()))],
                Ok(Accepted::Deferral),
                1200,
            ),
            (vec![(100, Err(paused(8)))], Err(paused(8)), 100),
            (
                vec![(100, Err(MissingPermission))],
                Err(MissingPermission),
                100,
            ),
        ] {
            assert_eq!(outcome(&tries).await, (expected, at), "{tries:?}");
        }
    }
}
