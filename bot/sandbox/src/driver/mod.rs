//! Starting a sandbox, and driving it from tests.
//!
//! A mistake in a test, such as an unknown name or a wait that never ends, is a panic that says
//! what was there instead.

mod actor;
mod reply;

use std::panic::Location;
use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::watch;

pub use actor::Actor;
pub use reply::Reply;

use crate::state::{BOT_TOKEN, Shared};
use crate::world::{Place, World};
use crate::{Command, Config, DM, Id, Message, Request, StartError, Thread, Violation, server};

/// A running stand-in for Discord. Dropping it stops it.
pub struct Sandbox {
    pub(crate) shared: Arc<Shared>,
    _stop: watch::Sender<()>,
}

impl Sandbox {
    /// Listens on loopback, and serves on the current runtime.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let (stop, stopped) = watch::channel(());
        Ok(Self {
            shared: server::start(config, stopped).await?,
            _stop: stop,
        })
    }

    /// What stands in for `https://discord.com`: `http://127.0.0.1:PORT`, or `https` under TLS.
    pub fn api_base(&self) -> String {
        self.shared.read(|state| state.origins.rest.clone())
    }

    /// The certificate of the authority that a client must trust, as PEM, if TLS is served.
    #[cfg(feature = "faults")]
    pub fn authority(&self) -> Option<&str> {
        Some(&self.shared.config.tls.as_ref()?.authority)
    }

    /// The address of the chat page.
    pub fn page_url(&self) -> String {
        self.api_base() + "/"
    }

    /// The bot's token.
    pub fn token(&self) -> &'static str {
        BOT_TOKEN
    }

    /// The id of the bot's account, and of its application.
    pub fn bot_id(&self) -> Id {
        self.shared.read(|state| state.world.bot)
    }

    /// Tells the system's time, plus all that has been skipped on the page.
    pub fn clock(&self) -> impl Fn() -> SystemTime + Send + Sync + use<> {
        let shared = Arc::clone(&self.shared);
        move || shared.read(|state| state.world.clock.now())
    }

    /// The time to which the clock was last moved, in this run or an earlier one.
    pub fn skipped_to(&self) -> Option<SystemTime> {
        self.shared.read(|state| state.world.clock.skipped_to)
    }

    /// A user in a place, which may be [`DM`].
    #[track_caller]
    pub fn user(&self, name: &str, place: &str) -> Actor {
        Actor::new(&self.shared, name, place)
    }

    /// The id of a user, bots included.
    #[track_caller]
    pub fn user_id(&self, name: &str) -> Id {
        self.user(name, DM).id()
    }

    /// The channel id of a place. Here and everywhere, a thread of the bot's goes by its name, which
    /// means the newest such, or by [`Thread::place`].
    #[track_caller]
    pub fn place_id(&self, name: &str) -> Id {
        let Some(id) = self.shared.read(|state| state.world.find_place(name)) else {
            panic!("there is no place named {name:?}")
        };
        id
    }

    /// The threads that the bot has started in a channel, oldest first.
    #[track_caller]
    pub fn threads(&self, channel: &str) -> Vec<Thread> {
        let channel = self.place_id(channel);
        self.shared.read(|state| {
            let all = state.world.ordered_places();
            let children = all.filter(|place| place.parent() == Some(channel));
            children.filter_map(Place::as_thread).collect()
        })
    }

    /// The id of a role, which may be `@everyone`.
    #[track_caller]
    pub fn role_id(&self, server: &str, role: &str) -> Id {
        let server = self.server_id(server);
        let id = self.shared.read(|state| {
            let guild = state.world.guilds.get(&server)?;
            Some(guild.role_id(role)).filter(|id| guild.roles.contains_key(id))
        });
        let Some(id) = id else {
            panic!("there is no role named {role:?}")
        };
        id
    }

    /// The names of those who have a role, in the order of the config.
    #[track_caller]
    pub fn holders(&self, server: &str, role: &str) -> Vec<String> {
        let (server, role) = (self.server_id(server), self.role_id(server, role));
        self.shared.read(|state| {
            let holders = &state.world.guilds[&server].holders;
            (state.world.everyone())
                .filter(|person| holders.contains(&(person.id, role)))
                .map(|person| person.name.clone())
                .collect()
        })
    }

    /// The guild id of a server.
    #[track_caller]
    pub fn server_id(&self, name: &str) -> Id {
        let id = World::guild_id(name);
        let exists = self
            .shared
            .read(|state| state.world.guilds.contains_key(&id));
        assert!(exists, "there is no server named {name:?}");
        id
    }

    /// All messages in a place, oldest first, everyone's private ones included.
    #[track_caller]
    pub fn messages(&self, place: &str) -> Vec<Message> {
        let place = self.place_id(place);
        self.shared
            .read(|state| state.messages.in_channel(place).cloned().collect())
    }

    /// The messages in a user's DM with the bot, oldest first.
    #[track_caller]
    pub fn dms(&self, user: &str) -> Vec<Message> {
        self.user(user, DM).messages()
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: Id) -> Option<Message> {
        self.shared.read(|state| {
            state
                .messages
                .get(id)
                .map(|message| Message::clone(message))
        })
    }

    /// The registered commands, global ones first.
    pub fn commands(&self) -> Vec<Command> {
        self.shared
            .read(|state| state.commands.all().cloned().collect())
    }

    /// The bot's latest 10,000 requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.shared
            .read(|state| state.record.requests.iter().cloned().collect())
    }

    /// The first 1,000 rules that the bot broke.
    pub fn violations(&self) -> Vec<Violation> {
        self.shared.read(|state| state.record.violations.clone())
    }

    /// Waits until a living bot is connected on all its shards, and commands are registered.
    #[track_caller]
    pub fn wait_for_bot(&self) -> impl Future<Output = ()> {
        let caller = Location::caller();
        async move {
            // The socket of a bot that was just killed may still look open, so ask the bot itself.
            'asking: loop {
                let is_ready = || self.shared.read(|state| state.bot_is_ready()).then_some(());
                self.shared.wait_for(caller, is_ready).await;
                for probe in self.shared.write(|state| state.sessions.probe()) {
                    match tokio::time::timeout(self.shared.config.patience, probe).await {
                        Ok(Ok(())) => {}
                        Ok(Err(_)) => continue 'asking,
                        Err(_) => panic!("the bot is connected, and does not read its socket"),
                    }
                }
                if is_ready().is_some() {
                    return;
                }
            }
        }
    }

    /// Waits until `condition` holds. It is tried at once and after every change in the sandbox.
    #[track_caller]
    pub fn wait_until(&self, mut condition: impl FnMut() -> bool) -> impl Future<Output = ()> {
        self.shared
            .wait_for(Location::caller(), move || condition().then_some(()))
    }

    /// As [`wait_until`](Self::wait_until), for something to be found.
    #[track_caller]
    pub fn wait_for<T>(&self, find: impl FnMut() -> Option<T>) -> impl Future<Output = T> {
        self.shared.wait_for(Location::caller(), find)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.shared.write(|state| state.sessions.hang_up(false));
    }
}

impl Shared {
    async fn wait_for<T>(&self, caller: &Location<'_>, mut find: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.changes();
        let deadline = tokio::time::Instant::now() + self.config.patience;
        loop {
            if let Some(found) = find() {
                return found;
            }
            if tokio::time::timeout_at(deadline, changes.changed())
                .await
                .is_err()
            {
                panic!("waited in vain at {caller}\n{}", self.situation());
            }
        }
    }

    /// What helps to explain a failed test.
    fn situation(&self) -> String {
        self.read(|state| {
            let refused = state.record.requests.iter().rev().filter(|it| it.code.is_some());
            let refused: Vec<_> = refused.take(5).map(|it| (it.route, it.code)).collect();
            let messages: Vec<_> = state.messages.latest().take(3).map(|it| format!("{it:?}")).collect();
            format!(
                "bot ready: {}\nviolations: {:#?}\nrefused lately: {refused:?}\nwritten lately:\n{}",
                state.bot_is_ready(),
                state.record.violations,
                messages.join("\n"),
            )
        })
    }
}
