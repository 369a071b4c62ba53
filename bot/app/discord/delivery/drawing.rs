//! Drawing a message's picture, off the async threads.

use std::sync::Arc;

use foxgeese_engine::Point;

use crate::discord::client::{Failure, Payload, Sent, Upload};
use crate::game::{Notice, Seat, Table};
use crate::play::{Host, Lane};
use crate::view::{Art, Message, board, notice};

pub struct Drawing {
    host: Arc<Host>,
    lane: Lane,
}

impl Drawing {
    pub fn new(host: Arc<Host>) -> std::io::Result<Self> {
        Ok(Self {
            host,
            lane: Lane::drawing()?,
        })
    }

    pub async fn payload(&self, mut message: Message) -> anyhow::Result<Payload> {
        let Some(picture) = message.picture.take() else {
            return Ok(message.into());
        };
        let (stem, extension) = picture.art.file_name();
        let lane = match picture.art {
            Art::Replay(_) => &self.host.studying,
            _ => &self.lane,
        };
        let upload = Upload {
            // Clients cache by name, and would keep showing the old picture.
            name: format!("{stem}-{:016x}.{extension}", rand::random::<u64>()),
            description: picture.alt_text,
            bytes: lane.run(move || picture.art.draw()).await?.into(),
        };
        Ok(Payload::new(message, Some(upload)))
    }

    pub(super) async fn board(
        &self,
        table: &Table,
        round: usize,
        picked: Option<Point>,
        ping: Option<(Seat, Notice)>,
    ) -> Sent<Payload> {
        let mut message = board::board(table, round, picked);
        if let Some((seat, due)) = ping {
            message = notice::on_board(message, table, seat, due.kind);
        }
        let drawn = self.payload(message).await;
        drawn.map_err(|error| Failure::Transient(format!("cannot draw it: {error:#}")))
    }
}
