//! The bot's gateway sessions. A session outlives its socket, to be resumed.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use axum::extract::ws::Message as Frame;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use crate::Id;

const EVENTS_KEPT: usize = 1_000;

pub(crate) enum Outgoing {
    /// With the time at which the network lets it arrive.
    Event(Frame, Instant),
    #[cfg(feature = "faults")]
    Close(u16),
    /// Asks whether the bot is still there. The sender is dropped if it is not.
    Probe(oneshot::Sender<()>),
}

/// An open socket. Dropping it closes the socket.
pub(crate) struct Link {
    pub id: Id,
    pub outbox: mpsc::Sender<Outgoing>,
}

struct Session {
    id: Id,
    /// The shard's id, and the number of shards.
    shard: [u64; 2],
    /// Whether the bot asked for compressed events.
    compresses: bool,
    sequence: u64,
    latest_events: VecDeque<Frame>,
    link: Option<Link>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value, delay: Duration) {
        self.sequence += 1;
        let json = format!(
            r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#,
            self.sequence
        );
        // Discord may compress any event. One a session shows that the bot can read them.
        let event = match self.compresses && name == "READY" {
            true => Frame::binary(zlib(&json).expect("memory can be written")),
            false => Frame::text(json),
        };
        if self.latest_events.len() == EVENTS_KEPT {
            self.latest_events.pop_front();
        }
        self.latest_events.push_back(event.clone());
        self.send(Outgoing::Event(event, Instant::now() + delay));
    }

    /// Hangs up on a bot that has stopped reading.
    fn send(&mut self, outgoing: Outgoing) {
        self.link
            .take_if(|link| link.outbox.try_send(outgoing).is_err());
    }
}

fn zlib(text: &str) -> std::io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

#[derive(Default)]
pub(crate) struct Sessions {
    /// The oldest comes first. They need not agree on the number of shards.
    all: Vec<Session>,
    /// How long an event takes to reach the bot.
    pub delay: Duration,
}

impl Sessions {
    pub fn all_connected(&self) -> bool {
        let linked = self.all.iter().filter(|session| session.link.is_some());
        let totals: Vec<u64> = linked.map(|session| session.shard[1]).collect();
        (totals.iter())
            .any(|total| totals.iter().filter(|it| *it == total).count() as u64 == *total)
    }

    pub fn is_open(&self, link: Id) -> bool {
        self.links().any(|open| open.id == link)
    }

    /// Starts a session, named after its first link, in place of the shard's old one.
    pub fn identify(&mut self, shard: [u64; 2], compresses: bool, link: Link, ready: &Value) {
        self.all.retain(|session| session.shard != shard);
        let mut session = Session {
            id: link.id,
            shard,
            compresses,
            sequence: 0,
            latest_events: VecDeque::new(),
            link: Some(link),
        };
        session.dispatch("READY", ready, self.delay);
        self.all.push(session);
    }

    /// Replays what came after `sequence`, or gives the link back if that cannot be done.
    pub fn resume(&mut self, id: Id, sequence: u64, link: Link) -> Result<(), Link> {
        let Some(session) = self.all.iter_mut().find(|session| session.id == id) else {
            return Err(link);
        };
        let missed = session
            .sequence
            .checked_sub(sequence)
            .map(|missed| missed as usize);
        let Some(seen) = missed.and_then(|missed| session.latest_events.len().checked_sub(missed))
        else {
            return Err(link);
        };
        session.link = Some(link);
        for event in session.latest_events.clone().into_iter().skip(seen) {
            session.send(Outgoing::Event(event, Instant::now() + self.delay));
        }
        session.dispatch("RESUMED", &json!({}), self.delay);
        Ok(())
    }

    /// Notes that a socket has closed. A bot that said goodbye cannot resume.
    pub fn detach(&mut self, link: Id, goodbye: bool) {
        self.all.retain_mut(|session| {
            let detached = session.link.take_if(|open| open.id == link).is_some();
            !(detached && goodbye)
        });
    }

    pub fn hang_up(&mut self, resumable: bool) {
        self.all.iter_mut().for_each(|session| session.link = None);
        self.all.retain(|_| resumable);
    }

    #[cfg(feature = "faults")]
    pub fn close(&mut self, code: u16) {
        for session in &mut self.all {
            session.send(Outgoing::Close(code));
            session.link = None;
        }
    }

    #[cfg(feature = "faults")]
    pub fn send_frame(&mut self, text: &str) {
        for session in &mut self.all {
            session.send(Outgoing::Event(Frame::text(text), Instant::now()));
        }
    }

    #[cfg(feature = "faults")]
    pub fn shards(&self) -> Vec<[u64; 2]> {
        self.all.iter().map(|session| session.shard).collect()
    }

    /// Sends an event to the newest session whose shard holds the server, and returns its link, if it has one now.
    pub fn dispatch(&mut self, guild: Option<Id>, name: &str, data: &Value) -> Option<Id> {
        let session = self.all.iter_mut().rfind(|session| {
            let [shard, shards] = session.shard;
            guild.map_or(0, |guild| guild.shard(shards)) == shard
        })?;
        session.dispatch(name, data, self.delay);
        session.link.as_ref().map(|link| link.id)
    }

    pub fn probe(&mut self) -> Vec<oneshot::Receiver<()>> {
        let probe = |session: &mut Session| {
            let (sender, receiver) = oneshot::channel();
            session.send(Outgoing::Probe(sender));
            receiver
        };
        let linked = self.all.iter_mut().filter(|session| session.link.is_some());
        linked.map(probe).collect()
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.all.iter().filter_map(|session| session.link.as_ref())
    }
}
