//! All messages, within a budget: those left untouched for longest go first, as if deleted.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::Message;
use crate::Id;
use crate::transcript::Transcript;
use crate::world::World;

struct Budget {
    messages: usize,
    file_bytes: usize,
}

const IN_MEMORY: Budget = Budget {
    messages: 20_000,
    file_bytes: 256 << 20,
};
const ON_DISK: Budget = Budget {
    messages: 500,
    file_bytes: 32 << 20,
};

struct Kept {
    message: Arc<Message>,
    /// Its key in `Store::by_write`.
    write: u64,
}

#[derive(Default)]
pub(crate) struct Store {
    by_id: HashMap<Id, Kept>,
    by_channel: HashMap<Id, BTreeSet<Id>>,
    by_nonce: HashMap<String, Id>,
    by_write: BTreeMap<u64, Id>,
    writes: u64,
    file_bytes: usize,
    transcript: Option<Transcript>,
}

impl Store {
    /// A store that lives in `directory`, and the highest id that it has ever held.
    pub fn saved_in(directory: &Path) -> io::Result<(Self, Id)> {
        let (transcript, messages) = Transcript::open(directory)?;
        let last_id = transcript.last_id;
        let mut store = Self {
            transcript: Some(transcript),
            ..Self::default()
        };
        messages
            .into_iter()
            .for_each(|message| store.index(Arc::new(message), true));
        Ok((store, last_id))
    }

    pub fn get(&self, id: Id) -> Option<&Arc<Message>> {
        self.by_id.get(&id).map(|kept| &kept.message)
    }

    /// The latest message with that nonce, which may have been deleted.
    pub fn with_nonce(&self, nonce: &str) -> Option<Id> {
        self.by_nonce.get(nonce).copied()
    }

    #[cfg(feature = "faults")]
    pub fn forget_nonces(&mut self) {
        self.by_nonce.clear();
    }

    /// Oldest first.
    pub fn in_channel(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let ids = self.by_channel.get(&channel).into_iter().flatten();
        ids.filter_map(|&id| self.get(id)).map(Arc::as_ref)
    }

    /// The most recently posted or edited first.
    pub fn latest(&self) -> impl Iterator<Item = &Message> {
        self.by_write
            .values()
            .rev()
            .filter_map(|&id| self.get(id))
            .map(Arc::as_ref)
    }

    /// Adds a message, or replaces the one with its id.
    pub fn put(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        let before = self.unindex(message.id);
        self.index(Arc::clone(&message), before.is_none());
        self.persist(|transcript| transcript.save(&message, before.as_deref()));

        let budget = if self.transcript.is_some() {
            ON_DISK
        } else {
            IN_MEMORY
        };
        while (self.by_id.len() > budget.messages || self.file_bytes > budget.file_bytes)
            && let Some((_, &stalest)) = self.by_write.first_key_value()
        {
            self.remove(stalest);
        }
        if self.by_nonce.len() > 2 * budget.messages {
            self.by_nonce.retain(|_, id| self.by_id.contains_key(id));
        }
        message
    }

    pub fn remove(&mut self, id: Id) -> Option<Arc<Message>> {
        let message = self.unindex(id)?;
        self.persist(|transcript| transcript.remove(&message));
        Some(message)
    }

    /// Keeps the world's changes beside the messages, if those are kept.
    pub fn save_world(&mut self, world: &World) {
        self.persist(|transcript| transcript.save_world(&world.saved()));
    }

    pub fn restore_world(&self, world: &mut World) {
        if let Some(transcript) = &self.transcript {
            world.restore(transcript.load_world());
        }
    }

    fn persist(&mut self, change: impl FnOnce(&mut Transcript) -> io::Result<()>) {
        if let Some(Err(error)) = self.transcript.as_mut().map(change) {
            tracing::warn!("cannot update the transcript: {error}");
        }
    }

    fn index(&mut self, message: Arc<Message>, with_nonce: bool) {
        self.writes += 1;
        self.file_bytes += file_bytes(&message);
        self.by_write.insert(self.writes, message.id);
        self.by_channel
            .entry(message.channel)
            .or_default()
            .insert(message.id);
        if let Some(nonce) = message.nonce.as_ref().filter(|_| with_nonce) {
            let newest = self.by_nonce.entry(nonce.clone()).or_default();
            *newest = message.id.max(*newest);
        }
        self.by_id.insert(
            message.id,
            Kept {
                message,
                write: self.writes,
            },
        );
    }

    fn unindex(&mut self, id: Id) -> Option<Arc<Message>> {
        let Kept { message, write } = self.by_id.remove(&id)?;
        self.file_bytes -= file_bytes(&message);
        self.by_write.remove(&write);
        self.by_channel
            .entry(message.channel)
            .or_default()
            .remove(&id);
        Some(message)
    }
}

fn file_bytes(message: &Message) -> usize {
    message.files.iter().map(|file| file.bytes.len()).sum()
}
