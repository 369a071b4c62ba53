//! Starting the work that is due: each piece once, and only so many at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;

use crate::discord::Bot;
use crate::game::GameId;
use crate::play::{Claims, Result};

/// Work that failed is still due; this keeps it from being tried at every tick.
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);

/// Of each kind. Few enough that a backlog never queues far ahead of a player's click.
const AT_ONCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Chore {
    Alarm,
    ComputerTurn,
    Showing,
}

pub struct Chores {
    bot: Arc<Bot>,
    in_hand: Claims<(Chore, GameId)>,
    /// By `Chore`.
    room: [Arc<Semaphore>; 3],
}

impl Chores {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let room = std::array::from_fn(|_| Arc::new(Semaphore::new(AT_ONCE)));
        Self {
            bot: Arc::clone(bot),
            in_hand: Claims::default(),
            room,
        }
    }

    pub async fn start_due(&self) -> Result<()> {
        let due = self.bot.host.due().await?;
        for (chore, games) in [
            (Chore::Alarm, due.alarms),
            (Chore::ComputerTurn, due.computer),
            (Chore::Showing, due.showings),
        ] {
            games.into_iter().for_each(|game| self.start(chore, game));
        }
        Ok(())
    }

    fn start(&self, chore: Chore, game: GameId) {
        let Ok(claim) = self.in_hand.claim((chore, game)) else {
            return;
        };
        let (bot, room) = (
            Arc::clone(&self.bot),
            Arc::clone(&self.room[chore as usize]),
        );
        tokio::spawn(async move {
            let _claim = claim;
            let permit = room.acquire().await;
            // What has not begun at a shutdown is still due at the next start.
            let done =
                bot.tasks.is_closed() || bot.tasks.track_future(carry_out(&bot, chore, game)).await;
            drop(permit);
            if !done {
                sleep(PAUSE_AFTER_FAILURE).await;
            }
        });
    }
}

/// Says whether it got anywhere.
async fn carry_out(bot: &Bot, chore: Chore, game: GameId) -> bool {
    let changed = match chore {
        Chore::Alarm => {
            let sounded = bot.host.sound_alarm(game).await;
            sounded
                .inspect_err(|error| tracing::error!(%game, %error, "cannot enforce a deadline"))
                .is_ok()
        }
        Chore::ComputerTurn => bot.computer_plays(game).await,
        Chore::Showing => true,
    };
    changed && bot.catch_up(game).await
}
