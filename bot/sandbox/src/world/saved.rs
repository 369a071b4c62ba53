//! What the bot and the page change of the world, for the transcript to keep.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Thread, World};
use crate::clock::Clock;
use crate::{Id, Role};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    clock: Clock,
    threads: Vec<Thread>,
    made_roles: BTreeMap<Id, Vec<String>>,
    /// For each server, pairs of a member and a role.
    holders: BTreeMap<Id, BTreeSet<(Id, Id)>>,
}

impl World {
    pub fn saved(&self) -> Saved {
        let holders = self.guilds.values().map(|it| (it.id, it.holders.clone()));
        Saved {
            clock: self.clock,
            threads: self
                .ordered_places()
                .filter_map(|it| it.as_thread())
                .collect(),
            made_roles: (self.guilds.values())
                .map(|it| (it.id, it.made_roles.clone()))
                .collect(),
            holders: holders.collect(),
        }
    }

    /// Leaves out whatever names a channel, a server or a role that this world lacks.
    pub fn restore(&mut self, saved: Saved) {
        self.clock = saved.clock;
        for thread in saved.threads {
            self.add_thread(thread);
        }
        for (guild, names) in saved.made_roles {
            if let Some(guild) = self.guilds.get_mut(&guild) {
                for name in &names {
                    guild.add_lowest_role(Role::new(name));
                }
                guild.made_roles = names;
            }
        }
        for (guild, mut holders) in saved.holders {
            if let Some(guild) = self.guilds.get_mut(&guild) {
                holders.retain(|(_, role)| guild.roles.contains_key(role));
                guild.holders.extend(holders);
            }
        }
    }
}
