//! A server: who is in it, and which roles they have.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::World;
use crate::config::Config;
use crate::{Id, Permissions, Role, Server};

const EVERYONE: &str = "@everyone";
const MANAGER: &str = "Manager";

pub(crate) struct Guild {
    pub id: Id,
    pub name: String,
    pub owner: Id,
    pub locale: String,
    pub has_bot: bool,
    /// Whether the app is installed here, with or without its bot.
    pub has_commands: bool,
    /// The bot was taken out, which it has no way of knowing.
    pub lost_bot: bool,
    /// Discord lets nobody upload a file here, whatever their permissions.
    pub uploads_limited: bool,
    /// `@everyone` has the server's id.
    pub roles: BTreeMap<Id, Role>,
    /// The names of the roles that the bot has made.
    pub made_roles: Vec<String>,
    /// Pairs of a member and a role of theirs, other than `@everyone`.
    pub holders: BTreeSet<(Id, Id)>,
    /// Users who have left.
    pub gone: BTreeSet<Id>,
}

impl Guild {
    pub fn new(server: &Server, config: &Config) -> Self {
        let mut guild = Self {
            id: World::guild_id(&server.name),
            name: server.name.clone(),
            owner: match &server.owner {
                Some(name) => World::person_id(name),
                None => Id::named("owner", &server.name),
            },
            locale: server.locale.clone(),
            has_bot: server.has_bot,
            has_commands: server.has_bot,
            lost_bot: false,
            uploads_limited: false,
            roles: BTreeMap::new(),
            made_roles: Vec::new(),
            holders: BTreeSet::new(),
            gone: BTreeSet::new(),
        };
        let everyone = Role::new(EVERYONE).permissions(Permissions::MEMBER);
        guild.add_role(everyone.position(0));
        if server.has_bot {
            let role = Role::of_bot(&config.bot_name);
            guild.add_role(role.permissions(server.bot_permissions));
        }
        let manager = Role::new(MANAGER)
            .permissions(Permissions::MANAGE_GUILD)
            .position(Role::STAFF_POSITION);
        let managers = config.users.iter().filter(|user| user.manager);
        guild.add_role(managers.fold(manager, |role, user| role.held_by(&user.name)));
        for role in &server.roles {
            guild.add_role(role.clone());
        }
        guild
    }

    pub fn role_id(&self, name: &str) -> Id {
        match name {
            EVERYONE => self.id,
            _ => Id::named(&format!("role {}", self.id), name),
        }
    }

    /// Adds a role, or replaces the one with its name.
    pub fn add_role(&mut self, mut role: Role) -> Id {
        let id = self.role_id(&role.name);
        let holders = role.first_holders.drain(..);
        self.holders
            .extend(holders.map(|name| (World::person_id(&name), id)));
        self.roles.insert(id, role);
        id
    }

    /// Adds a role below all but `@everyone`, where Discord puts a new one.
    pub fn add_lowest_role(&mut self, role: Role) -> Id {
        for above in self.roles.values_mut().filter(|it| it.position > 0) {
            above.position += 1;
        }
        self.add_role(role.position(1))
    }

    /// The ids of a member's roles, without `@everyone`.
    pub fn roles_of(&self, member: Id) -> impl Iterator<Item = Id> {
        let theirs = (member, Id::default())..=(member, Id::from(u64::MAX));
        self.holders.range(theirs).map(|&(_, role)| role)
    }

    /// What a member may do before any channel has its say.
    pub fn permissions(&self, member: Id) -> Permissions {
        let held: Permissions = (self.roles_of(member).chain([self.id]))
            .filter_map(|role| Some(self.roles.get(&role)?.permissions))
            .collect();
        if member == self.owner || held.contains(Permissions::ADMINISTRATOR) {
            Permissions::all()
        } else {
            held
        }
    }

    /// Whether a member has a role above `role`.
    pub fn outranks(&self, member: Id, role: Id) -> bool {
        self.roles_of(member)
            .any(|held| self.rank(held) > self.rank(role))
    }

    /// Of two roles in one position, the one with the lower id is above.
    pub fn rank(&self, role: Id) -> impl Ord + use<> {
        (self.roles.get(&role).map(|it| it.position), Reverse(role))
    }
}
