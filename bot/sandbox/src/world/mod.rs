//! Who is there, where they can be, and what they may do.

mod access;
mod guild;
mod place;
mod saved;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

pub(crate) use guild::Guild;
#[cfg(feature = "faults")]
pub(crate) use place::Overwrite;
pub use place::Thread;
pub(crate) use place::{Place, PlaceKind, USUAL_ARCHIVE_MINUTES};
pub(crate) use saved::Saved;

use crate::clock::Clock;
use crate::config::{Config, DM, ServerPlace, User};
use crate::{Id, Server, StartError};

/// Discord does not publish its limit; this one is reported.
const ACTIVE_THREADS: usize = 1000;

pub(crate) struct Person {
    pub id: Id,
    pub name: String,
    pub bot: bool,
    pub installed_app: bool,
    pub locale: String,
    pub dms_closed: bool,
    pub pings: usize,
}

pub(crate) struct World {
    /// The id of the bot's account and of its application, which Discord keeps equal.
    pub bot: Id,
    pub people: HashMap<Id, Person>,
    pub guilds: BTreeMap<Id, Guild>,
    pub places: HashMap<Id, Place>,
    /// The order of the config, for the page's lists.
    people_in_order: Vec<Id>,
    /// Deleted places stay here.
    places_in_order: Vec<Id>,
    /// How many threads a server can have that are not archived.
    pub thread_cap: usize,
    pub clock: Clock,
}

impl World {
    pub fn new(config: &Config) -> Result<Self, StartError> {
        let mut world = Self {
            bot: Self::person_id(&config.bot_name),
            people: HashMap::new(),
            guilds: BTreeMap::new(),
            places: HashMap::new(),
            people_in_order: Vec::new(),
            places_in_order: Vec::new(),
            thread_cap: ACTIVE_THREADS,
            clock: Clock::default(),
        };
        for server in &config.servers {
            world.add_server(server, Guild::new(server, config))?;
        }
        for name in &config.group_dms {
            world.add_place(name, PlaceKind::GroupDm, None)?;
        }
        let bot = User::new(&config.bot_name).bot();
        for user in config.users.iter().chain([&bot]) {
            world.add_person(user)?;
        }
        Ok(world)
    }

    pub fn person_id(name: &str) -> Id {
        Id::named("user", name)
    }

    pub fn guild_id(name: &str) -> Id {
        Id::named("server", name)
    }

    pub fn dm_id(user: Id) -> Id {
        Id::named("dm", &user.to_string())
    }

    fn place_id(name: &str) -> Id {
        Id::named("place", name)
    }

    /// The place of the config with this name, the place with this id, or the bot's newest thread
    /// with this name. The first two are found even if they have been deleted.
    pub fn find_place(&self, name: &str) -> Option<Id> {
        let was_there = |id: &Id| self.places.contains_key(id) || self.places_in_order.contains(id);
        let ids = [Some(Self::place_id(name)), name.parse().ok()];
        ids.into_iter().flatten().find(was_there).or_else(|| {
            let is_named = |place: &&Place| place.owner.is_some() && place.name == name;
            self.ordered_places().rfind(is_named).map(|place| place.id)
        })
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Person> {
        self.people_in_order
            .iter()
            .filter_map(|id| self.people.get(id))
    }

    /// Those of the config, and then the bot's threads, oldest first.
    pub fn ordered_places(&self) -> impl DoubleEndedIterator<Item = &Place> {
        self.places_in_order
            .iter()
            .filter_map(|id| self.places.get(id))
    }

    pub fn active_threads(&self, guild: Id) -> impl DoubleEndedIterator<Item = &Place> {
        self.ordered_places()
            .filter(move |it| it.guild == Some(guild) && it.parent().is_some() && !it.archived)
    }

    pub fn has_bot_in(&self, guild: Id) -> bool {
        self.guilds.get(&guild).is_some_and(|guild| guild.has_bot)
    }

    pub fn guilds_of_bot(&self) -> impl Iterator<Item = Id> {
        let with_bot = self.guilds.values().filter(|guild| guild.has_bot);
        with_bot.map(|guild| guild.id)
    }

    /// Adds a thread of the bot's, if its parent is there.
    pub fn add_thread(&mut self, thread: Thread) {
        let Some(parent) = self.places.get(&thread.parent) else {
            return;
        };
        let kind = PlaceKind::Thread { parent: parent.id };
        let place = Place {
            owner: Some(self.bot),
            members: thread.members,
            archived: thread.archived,
            archive_minutes: thread.archive_minutes,
            ..Place::new(thread.id, &thread.name, kind, parent.guild)
        };
        self.places_in_order.push(place.id);
        self.places.insert(place.id, place);
    }

    fn add_server(&mut self, server: &Server, guild: Guild) -> Result<(), StartError> {
        let id = guild.id;
        if self.guilds.insert(id, guild).is_some() {
            return Err(StartError::DuplicateName(server.name.clone()));
        }
        for (name, place) in &server.places {
            let kind = match place {
                ServerPlace::Channel => PlaceKind::Channel,
                ServerPlace::ForumPost => PlaceKind::ForumPost {
                    parent: self.forum(id, &server.name),
                },
                ServerPlace::Thread { parent } => PlaceKind::Thread {
                    parent: self.text_channel(id, parent)?,
                },
            };
            self.add_place(name, kind, Some(id))?;
        }
        Ok(())
    }

    /// A server's forum, which comes with its first post. Nobody can be in it, so it is in no list.
    fn forum(&mut self, guild: Id, server: &str) -> Id {
        let id = Id::named("forum", server);
        let forum = || Place::new(id, "forum", PlaceKind::Forum, Some(guild));
        self.places.entry(id).or_insert_with(forum).id
    }

    fn text_channel(&self, guild: Id, name: &str) -> Result<Id, StartError> {
        self.places
            .get(&Self::place_id(name))
            .filter(|place| place.kind == PlaceKind::Channel && place.guild == Some(guild))
            .map(|place| place.id)
            .ok_or_else(|| StartError::UnknownParent(name.to_owned()))
    }

    fn add_person(&mut self, user: &User) -> Result<(), StartError> {
        let id = Self::person_id(&user.name);
        let Entry::Vacant(entry) = self.people.entry(id) else {
            return Err(StartError::DuplicateName(user.name.clone()));
        };
        entry.insert(Person {
            id,
            name: user.name.clone(),
            bot: user.bot,
            installed_app: user.installed_app,
            locale: user.locale.clone(),
            dms_closed: false,
            pings: 0,
        });
        self.people_in_order.push(id);
        self.add_place(DM, PlaceKind::BotDm { user: id }, None)
    }

    fn add_place(
        &mut self,
        name: &str,
        kind: PlaceKind,
        guild: Option<Id>,
    ) -> Result<(), StartError> {
        let id = match kind {
            PlaceKind::BotDm { user } => Self::dm_id(user),
            _ if name == DM => return Err(StartError::DuplicateName(name.to_owned())),
            _ => Self::place_id(name),
        };
        let Entry::Vacant(entry) = self.places.entry(id) else {
            return Err(StartError::DuplicateName(name.to_owned()));
        };
        entry.insert(Place::new(id, name, kind, guild));
        self.places_in_order.push(id);
        Ok(())
    }
}
