//! Drawing a message's picture, off the async threads.

use std::sync::Arc;

use foxgeese_engine::Point;

use crate::discord::client::{Failure, Payload, Sent, Upload};
use crate::game::{GameDetails, Notice, Seat};
use crate::language::Language;
use crate::view::{Art, Message, board, notice, thread};
use crate::work::Lanes;

pub struct Drawing {
    pub(super) lanes: Arc<Lanes>,
    /// The language of boards and notices.
    pub(super) language: Language,
}

impl Drawing {
    pub async fn payload(
        &self,
        mut message: Message,
        language: Language,
    ) -> anyhow::Result<Payload> {
        let Some(picture) = message.picture.take() else {
            return Ok(message.into());
        };
        let (stem, extension) = picture.art.file_name();
        let lane = match picture.art {
            Art::Replay(_) => &self.lanes.long_jobs,
            _ => &self.lanes.drawing,
        };
        let upload = Upload {
            // Clients cache by name, and would keep showing the old picture.
            name: format!("{stem}-{:016x}.{extension}", rand::random::<u64>()),
            description: picture.alt_text,
            bytes: lane.run(move || picture.art.draw(language)).await?.into(),
        };
        Ok(Payload::new(message, Some(upload)))
    }

    pub(super) async fn board(
        &self,
        details: &GameDetails,
        round: usize,
        picked: Option<Point>,
        ping: Option<(Seat, Notice)>,
    ) -> Sent<Payload> {
        if details.awaits_thread() {
            return Ok(thread::opening(self.language, details).into());
        }
        let mut message = board::board(self.language, details, round, picked);
        if let Some((seat, due)) = ping {
            message = notice::on_board(self.language, message, details, seat, due.kind);
        }
        let drawn = self.payload(message, self.language).await;
        drawn.map_err(|error| Failure::Transient(format!("cannot draw it: {error:#}")))
    }
}
