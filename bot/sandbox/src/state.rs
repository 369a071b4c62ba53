//! Everything that a sandbox knows, behind one lock.

use std::net::SocketAddr;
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

pub(crate) struct State {
    pub address: SocketAddr,
    pub application: Application,
    pub world: World,
    pub ids: IdSource,
    pub messages: Store,
    pub commands: Registry,
    pub interactions: Interactions,
    pub sessions: Sessions,
    /// IDENTIFYs so far.
    pub logins: u32,
    pub record: Record,
    #[cfg(feature = "faults")]
    pub faults: crate::faults::plan::Planned,
}

impl State {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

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
    pub fn new(config: Config, address: SocketAddr) -> Result<Self, StartError> {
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
            address,
            application: Application::new(world.bot, &config.bot_name),
            ids: IdSource::after(last_id, world.clock.skipped),
            world,
            messages,
            commands: Registry::default(),
            interactions: Interactions::default(),
            sessions: Sessions::default(),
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
