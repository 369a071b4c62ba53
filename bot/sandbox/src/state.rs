//! Everything that a sandbox knows, behind one lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::application::Application;
use crate::clock::Skip;
use crate::command::Registry;
use crate::id::IdSource;
use crate::interaction::store::Interactions;
use crate::message::Store;
use crate::record::Record;
use crate::sessions::Sessions;
use crate::world::World;
use crate::{Config, StartError};

/// The only token that the sandbox accepts.
pub(crate) const BOT_TOKEN: &str = "c2FuZGJveA.sandbox.this-token-works-nowhere-else";

pub(crate) const LOGINS_A_DAY: u32 = 1000;

/// Where a sandbox is reached.
pub(crate) struct Origins {
    /// As in `http://127.0.0.1:PORT`.
    pub rest: String,
    /// As in `ws://127.0.0.1:PORT/gateway`.
    pub gateway: String,
}

pub(crate) struct State {
    pub origins: Origins,
    pub application: Application,
    pub world: World,
    pub ids: IdSource,
    pub messages: Store,
    pub commands: Registry,
    pub interactions: Interactions,
    pub sessions: Sessions,
    pub advised_shards: u64,
    /// IDENTIFYs so far.
    pub logins: u32,
    pub record: Record,
    #[cfg(feature = "faults")]
    pub faults: crate::faults::plan::Planned,
}

impl State {
    pub fn save_world(&mut self) {
        self.messages.save_world(&self.world);
    }

    pub fn skip(&mut self, skip: Skip) {
        self.world.clock.skip(skip);
        self.ids.skipped = self.world.clock.skipped;
        self.save_world();
    }

    pub fn bot_is_ready(&self) -> bool {
        self.sessions.all_connected() && self.commands.all().next().is_some()
    }
}

pub(crate) struct Shared {
    pub config: Config,
    state: Mutex<State>,
    revision: watch::Sender<u64>,
}

impl Shared {
    pub fn new(config: Config, origins: Origins) -> Result<Self, StartError> {
        let mut world = World::new(&config)?;
        let (messages, last_id): (Store, _) = match &config.transcript {
            None => Default::default(),
            Some(path) => Store::saved_in(path).map_err(|cause| StartError::Transcript {
                path: path.clone(),
                cause,
            })?,
        };
        messages.restore_world(&mut world);
        let state = State {
            origins,
            application: Application::new(world.bot, &config.bot_name),
            ids: IdSource::after(last_id, world.clock.skipped),
            world,
            messages,
            commands: Registry::default(),
            interactions: Interactions::default(),
            sessions: Sessions::default(),
            advised_shards: config.shards,
            logins: 0,
            record: Record::default(),
            #[cfg(feature = "faults")]
            faults: crate::faults::plan::Planned::default(),
        };
        Ok(Self {
            config,
            state: Mutex::new(state),
            revision: watch::Sender::new(0),
        })
    }

    pub fn read<T>(&self, look: impl FnOnce(&State) -> T) -> T {
        look(&self.lock())
    }

    /// Changes the state, and wakes whoever waits for a change.
    pub fn write<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.revision.send_modify(|revision| *revision += 1);
        result
    }

    pub fn changes(&self) -> watch::Receiver<u64> {
        self.revision.subscribe()
    }

    // A test that panics inside `read` or `write` must not hide its cause behind further panics.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
