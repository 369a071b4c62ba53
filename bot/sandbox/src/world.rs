//! Who is there, where they can be, and what they may do.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use crate::config::{Config, DM, ServerPlace, User};
use crate::{Id, Permissions, StartError};

#[derive(Serialize)]
pub(crate) struct Person {
    pub id: Id,
    pub name: String,
    pub bot: bool,
    pub manager: bool,
    pub installed_app: bool,
    #[serde(skip)]
    pub dms_closed: bool,
    #[serde(skip)]
    pub pings: usize,
}

#[derive(Clone, Serialize)]
pub(crate) struct Guild {
    pub id: Id,
    pub name: String,
    pub has_bot: bool,
    /// Whether the app is installed here, with or without its bot.
    #[serde(skip)]
    pub has_commands: bool,
    /// The bot was taken out, which it has no way of knowing.
    #[serde(skip)]
    pub lost_bot: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum PlaceKind {
    Channel,
    Thread { parent: Id },
    ForumPost { parent: Id },
    GroupDm,
    BotDm { user: Id },
}

#[derive(Serialize)]
pub(crate) struct Place {
    pub id: Id,
    pub name: String,
    #[serde(flatten)]
    pub kind: PlaceKind,
    pub guild: Option<Guild>,
    pub archived: bool,
    pub locked: bool,
    /// Replaces the usual permissions of a user, or of the bot.
    #[serde(skip)]
    pub overrides: HashMap<Id, Permissions>,
}

impl Place {
    /// Whether the bot is a member here, and so may use the channel routes.
    pub fn has_bot(&self) -> bool {
        matches!(self.kind, PlaceKind::BotDm { .. })
            || self.guild.as_ref().is_some_and(|guild| guild.has_bot)
    }

    pub fn has_commands(&self) -> bool {
        self.has_bot() || self.guild.as_ref().is_some_and(|guild| guild.has_commands)
    }

    pub fn guild_id(&self) -> Option<Id> {
        self.guild.as_ref().map(|guild| guild.id)
    }

    /// The channel or forum that holds this thread or post.
    pub fn parent(&self) -> Option<Id> {
        match self.kind {
            PlaceKind::Thread { parent } | PlaceKind::ForumPost { parent } => Some(parent),
            _ => None,
        }
    }

    /// Discord's number for this kind of place in `context` and `contexts`.
    pub fn context(&self) -> u8 {
        match self.kind {
            PlaceKind::BotDm { .. } => 1,
            PlaceKind::GroupDm => 2,
            _ => 0,
        }
    }

    pub fn admits(&self, person: Id) -> bool {
        !matches!(self.kind, PlaceKind::BotDm { user } if user != person)
    }

    pub fn permissions(&self, person: &Person) -> Permissions {
        let mut usual = Permissions::MEMBER;
        usual.set(Permissions::MANAGE_GUILD, person.manager);
        self.overrides.get(&person.id).copied().unwrap_or(usual)
    }
}

pub(crate) struct World {
    /// The id of the bot's account and of its application, which Discord keeps equal.
    pub bot: Id,
    pub people: HashMap<Id, Person>,
    pub places: HashMap<Id, Place>,
    /// The order of the config, for the page's lists.
    pub people_in_order: Vec<Id>,
    pub places_in_order: Vec<Id>,
}

impl World {
    pub fn new(config: &Config) -> Result<Self, StartError> {
        let mut world = Self {
            bot: Self::person_id(&config.bot_name),
            people: HashMap::new(),
            places: HashMap::new(),
            people_in_order: Vec::new(),
            places_in_order: Vec::new(),
        };
        for server in &config.servers {
            let id = Self::guild_id(&server.name);
            let guild = Guild {
                id,
                name: server.name.clone(),
                has_bot: server.has_bot,
                has_commands: server.has_bot,
                lost_bot: false,
            };
            for (name, place) in &server.places {
                let kind = match place {
                    ServerPlace::Channel => PlaceKind::Channel,
                    ServerPlace::ForumPost => PlaceKind::ForumPost {
                        parent: Id::named("forum", &server.name),
                    },
                    ServerPlace::Thread { parent } => PlaceKind::Thread {
                        parent: world.text_channel(id, parent)?,
                    },
                };
                world.add_place(name, kind, Some(guild.clone()))?;
            }
        }
        for name in &config.group_dms {
            world.add_place(name, PlaceKind::GroupDm, None)?;
        }
        for user in config
            .users
            .iter()
            .chain([&User::new(&config.bot_name).bot()])
        {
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

    pub fn place_id(name: &str) -> Id {
        Id::named("place", name)
    }

    pub fn dm_id(user: Id) -> Id {
        Id::named("dm", &user.to_string())
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Person> {
        self.people_in_order
            .iter()
            .filter_map(|id| self.people.get(id))
    }

    pub fn has_bot_in(&self, guild: Id) -> bool {
        self.places
            .values()
            .any(|place| place.guild_id() == Some(guild) && place.has_bot())
    }

    pub fn guilds_of_bot(&self) -> BTreeSet<Id> {
        let with_bot = self.places.values().filter(|place| place.has_bot());
        with_bot.filter_map(Place::guild_id).collect()
    }

    pub fn bot_permissions(&self, place: &Place) -> Permissions {
        let usual = if place.guild.is_some() && place.has_bot() {
            Permissions::MEMBER
        } else {
            Permissions::GUEST
        };
        place.overrides.get(&self.bot).copied().unwrap_or(usual)
    }

    fn text_channel(&self, guild: Id, name: &str) -> Result<Id, StartError> {
        self.places
            .get(&Self::place_id(name))
            .filter(|place| place.kind == PlaceKind::Channel && place.guild_id() == Some(guild))
            .map(|place| place.id)
            .ok_or_else(|| StartError::UnknownParent(name.to_owned()))
    }

    fn add_person(&mut self, user: &User) -> Result<(), StartError> {
        let User {
            name,
            manager,
            installed_app,
            bot,
        } = user.clone();
        let id = Self::person_id(&name);
        let Entry::Vacant(entry) = self.people.entry(id) else {
            return Err(StartError::DuplicateName(name));
        };
        entry.insert(Person {
            id,
            name,
            bot,
            manager,
            installed_app,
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
        guild: Option<Guild>,
    ) -> Result<(), StartError> {
        let name = name.to_owned();
        let id = match kind {
            PlaceKind::BotDm { user } => Self::dm_id(user),
            _ if name == DM => return Err(StartError::DuplicateName(name)),
            _ => Self::place_id(&name),
        };
        let Entry::Vacant(entry) = self.places.entry(id) else {
            return Err(StartError::DuplicateName(name));
        };
        let overrides = HashMap::new();
        entry.insert(Place {
            id,
            name,
            kind,
            guild,
            archived: false,
            locked: false,
            overrides,
        });
        self.places_in_order.push(id);
        Ok(())
    }
}
