//! Getting exactly one callback to Discord within its three seconds, when replies are slow or lost.
//!
//! A try whose reply is slow is never abandoned: a deferral goes out beside it, and Discord takes
//! whichever arrives first. Its answer to the other, "already acknowledged", tells us which that was.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::Either;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep_until};

use super::failure::{Failure, Sent};
pub use crate::game::ANSWER_TIME;

/// Leaves time for the event's way to us and a deferral's way back.
const DEFER_BY: Duration = Duration::from_secs(2);
const USUAL_ROUND_TRIP: Duration = Duration::from_millis(500);
const RETRY_PAUSE: Duration = Duration::from_millis(200);

/// Which callback Discord took.
#[derive(Debug, PartialEq, Eq)]
pub enum Taken<T> {
    /// With its reply, if we heard that.
    First(Option<T>),
    Deferral,
    /// Either, or neither.
    Unknown,
}

/// Sends `first`, and deferrals in its place if it fails or goes unheard.
pub async fn race<T, D: Future<Output = Sent<T>>>(
    received: Instant,
    first: impl Future<Output = Sent<T>>,
    defer: impl Fn() -> D,
) -> Sent<Taken<T>> {
    let mut tries = FuturesUnordered::new();
    tries.push(Either::Left(async { (true, first.await) }));
    let in_time = |at: Instant| Some(at).filter(|&at| at < received + ANSWER_TIME);
    let mut next_try = in_time((received + DEFER_BY).max(Instant::now() + USUAL_ROUND_TRIP));
    // What Discord may have taken without our knowing.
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
            Ok(reply) if is_first => return Ok(Taken::First(Some(reply))),
            Ok(_) => return Ok(Taken::Deferral),
            Err(failure) => failure,
        };
        if !matches!(failure, Failure::Unheard(_)) {
            first_in_doubt &= !is_first;
            deferrals_in_doubt -= usize::from(!is_first);
        }
        next_try = match (&failure, first_in_doubt, deferrals_in_doubt) {
            (Failure::AlreadyAnswered, true, 0) => return Ok(Taken::First(None)),
            (Failure::AlreadyAnswered, false, 1..) => return Ok(Taken::Deferral),
            (Failure::AlreadyAnswered, true, 1..) => return Ok(Taken::Unknown),
            (Failure::RateLimited(wait), ..) => in_time(Instant::now() + *wait),
            (passing, ..) if passing.is_transient() && is_first => in_time(Instant::now()),
            (passing, ..) if passing.is_transient() => in_time(Instant::now() + RETRY_PAUSE),
            _ => None,
        };
        last_failure = failure;
    }
    match first_in_doubt || deferrals_in_doubt > 0 {
        true => Ok(Taken::Unknown),
        false => Err(last_failure),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use tokio::time::sleep;

    use super::*;

    /// Each try's reply, with the milliseconds that it takes. Gives the verdict and when it came.
    async fn outcome(tries: &[(u64, Sent<()>)]) -> (Sent<Taken<()>>, u128) {
        let (script, began) = (RefCell::new(tries.iter().cloned()), Instant::now());
        let next = || {
            let (millis, reply) = script.borrow_mut().next().expect("one try too many");
            async move {
                sleep(Duration::from_millis(millis)).await;
                reply
            }
        };
        (race(began, next(), next).await, began.elapsed().as_millis())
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
            (vec![(1200, Ok(()))], Ok(Taken::First(Some(()))), 1200),
            (
                vec![(2500, Ok(())), (250, Err(AlreadyAnswered))],
                Ok(Taken::First(None)),
                2250,
            ),
            (
                vec![(5000, lost()), (250, Ok(()))],
                Ok(Taken::Deferral),
                2250,
            ),
            (
                vec![(100, busy()), (100, lost()), (100, Err(AlreadyAnswered))],
                Ok(Taken::Deferral),
                500,
            ),
            (
                vec![(100, lost()), (100, lost()), (100, Err(AlreadyAnswered))],
                Ok(Taken::Unknown),
                500,
            ),
            (
                vec![(5000, lost()), (5000, lost())],
                Ok(Taken::Unknown),
                7000,
            ),
            (
                vec![(3500, Ok(())), (1200, Err(TokenExpired))],
                Ok(Taken::First(Some(()))),
                3500,
            ),
            (
                vec![(100, Err(paused(1))), (100, Ok(()))],
                Ok(Taken::Deferral),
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
