//! Drawing a message's picture, off the async threads.

use std::sync::Arc;

use bytes::Bytes;
use quick_cache::sync::Cache;

use super::answered::Ping;
use crate::basics::Day;
use crate::discord::client::{Failure, Payload, Sent, Upload};
use crate::game::Picked;
use crate::language::Language;
use crate::posting::GameDetails;
use crate::view::{Art, Message, board, notice, thread};
use crate::work::ThreadPools;

/// The cache has room for today's and yesterday's puzzle in every language.
const DAILY_PICTURES_KEPT: usize = 32;

pub struct Drawing {
    pools: Arc<ThreadPools>,
    daily_pictures: Cache<(Language, Day), Bytes>,
}

impl Drawing {
    pub fn new(pools: Arc<ThreadPools>) -> Self {
        Self {
            pools,
            daily_pictures: Cache::new(DAILY_PICTURES_KEPT),
        }
    }

    pub async fn payload(&self, message: Message, language: Language) -> anyhow::Result<Payload> {
        with_picture(message, |art| self.draw(art, language)).await
    }

    /// Builds the daily puzzle's post. Its picture is cached, since all servers of one language share it.
    pub async fn daily_payload(
        &self,
        message: Message,
        language: Language,
        day: Day,
    ) -> anyhow::Result<Payload> {
        let draw = async |art| {
            tracing::debug!("drew the daily puzzle");
            self.draw(art, language).await
        };
        let key = (language, day);
        with_picture(message, |art| {
            self.daily_pictures.get_or_insert_async(&key, draw(art))
        })
        .await
    }

    async fn draw(&self, art: Art, language: Language) -> anyhow::Result<Bytes> {
        let pool = match art {
            Art::Replay(_) => &self.pools.long_jobs,
            _ => &self.pools.drawing,
        };
        Ok(pool.run(move || art.draw(language)).await?.into())
    }

    pub(super) async fn board(
        &self,
        details: &GameDetails,
        round: usize,
        picked: Option<Picked>,
        ping: Option<Ping>,
    ) -> Sent<Payload> {
        let message = board_message(details, round, picked, ping);
        let drawn = self.payload(message, details.game.terms.language).await;
        drawn.map_err(|error| Failure::Transient(format!("cannot draw it: {error:#}")))
    }
}

/// Builds the board's message, or a placeholder while the game waits for its thread.
pub fn board_message(
    details: &GameDetails,
    round: usize,
    picked: Option<Picked>,
    ping: Option<Ping>,
) -> Message {
    let language = details.game.terms.language;
    if details.awaits_thread() {
        return thread::opening(language, details);
    }
    let message = board::board(language, details, round, picked);
    // A board that calls both players needs no ping of one.
    match ping.filter(|_| !details.needs_ready_ping()) {
        Some((seat, due)) => notice::on_board(language, message, details, seat, due.kind),
        None => message,
    }
}

async fn with_picture<F: Future<Output = anyhow::Result<Bytes>>>(
    mut message: Message,
    draw: impl FnOnce(Art) -> F,
) -> anyhow::Result<Payload> {
    let Some(picture) = message.picture.take() else {
        return Ok(message.into());
    };
    let (stem, extension) = picture.art.file_name();
    let upload = Upload {
        // Clients cache by name, and would keep showing the old picture.
        name: format!("{stem}-{:016x}.{extension}", rand::random::<u64>()),
        description: picture.alt_text,
        bytes: draw(picture.art).await?,
    };
    Ok(Payload::new(message, Some(upload)))
}
