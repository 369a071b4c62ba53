//! The bot's gateway sessions, one for each shard. A session outlives its socket, to be resumed.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use crate::Id;

const EVENTS_KEPT: usize = 1_000;

pub(crate) enum Outgoing {
    /// With the time at which the network lets it arrive.
    Event(Utf8Bytes, Instant),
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
    sequence: u64,
    latest_events: VecDeque<Utf8Bytes>,
    link: Option<Link>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value, delay: Duration) {
        self.sequence += 1;
        let event: Utf8Bytes = format!(
            r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#,
            self.sequence
        )
        .into();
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

#[derive(Default)]
pub(crate) struct Sessions {
    by_shard: BTreeMap<u64, Session>,
    shards: u64,
    /// How long an event takes to reach the bot.
    pub delay: Duration,
}

impl Sessions {
    pub fn all_connected(&self) -> bool {
        self.shards > 0 && self.links().count() as u64 == self.shards
    }

    pub fn is_open(&self, link: Id) -> bool {
        self.links().any(|open| open.id == link)
    }

    /// Starts a session, named after its first link, in place of the shard's old one.
    pub fn identify(&mut self, [shard, shards]: [u64; 2], link: Link, ready: &Value) {
        if self.shards != shards {
            self.by_shard.clear();
            self.shards = shards;
        }
        let mut session = Session {
            id: link.id,
            sequence: 0,
            latest_events: VecDeque::new(),
            link: Some(link),
        };
        session.dispatch("READY", ready, self.delay);
        self.by_shard.insert(shard, session);
    }

    /// Replays what came after `sequence`, or gives the link back if that cannot be done.
    pub fn resume(&mut self, id: Id, sequence: u64, link: Link) -> Result<(), Link> {
        let Some(session) = self.by_shard.values_mut().find(|session| session.id == id) else {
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
        self.by_shard.retain(|_, session| {
            let detached = session.link.take_if(|open| open.id == link).is_some();
            !(detached && goodbye)
        });
    }

    pub fn hang_up(&mut self, resumable: bool) {
        self.by_shard
            .values_mut()
            .for_each(|session| session.link = None);
        self.by_shard.retain(|_, _| resumable);
    }

    #[cfg(feature = "faults")]
    pub fn close(&mut self, code: u16) {
        for session in self.by_shard.values_mut() {
            session.send(Outgoing::Close(code));
            session.link = None;
        }
    }

    #[cfg(feature = "faults")]
    pub fn ask_to_reconnect(&mut self) {
        for session in self.by_shard.values_mut() {
            session.send(Outgoing::Event(
                r#"{"op":7,"d":null}"#.into(),
                Instant::now(),
            ));
        }
    }

    /// Returns the link that carries the event, if the shard has one now.
    pub fn dispatch(&mut self, guild: Option<Id>, name: &str, data: &Value) -> Option<Id> {
        let shard = guild.map_or(0, |guild| guild.shard(self.shards.max(1)));
        let session = self.by_shard.get_mut(&shard)?;
        session.dispatch(name, data, self.delay);
        session.link.as_ref().map(|link| link.id)
    }

    pub fn probe(&mut self) -> Vec<oneshot::Receiver<()>> {
        let probe = |session: &mut Session| {
            let (sender, receiver) = oneshot::channel();
            session.send(Outgoing::Probe(sender));
            receiver
        };
        self.by_shard.values_mut().map(probe).collect()
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.by_shard
            .values()
            .filter_map(|session| session.link.as_ref())
    }
}
