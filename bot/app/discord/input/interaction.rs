//! An interaction as the gateway sends it. Only what we use is read, and nearly all of that may be
//! missing or null, so that an unexpected value elsewhere in it cannot leave a player unanswered.

use std::collections::HashMap;
use std::num::NonZeroU64;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions, RoleId, UserId,
};

use crate::basics;
use crate::discord::client::Audience;
use crate::play::{Account, Person};

/// The fields that are enough to apologise for an interaction that cannot be parsed.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub token: String,
    #[serde(default)]
    pub locale: Value,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    pub application_id: ApplicationId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub context: Option<InteractionContext>,
    /// The key "0" means that the app is installed in the server, and "1" on a user's account.
    pub authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    pub app_permissions: Option<Permissions>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub message: Option<Clicked>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
}

#[derive(Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
}

/// An option, or a subcommand.
#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(default)]
    pub value: Value,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub channels: Option<HashMap<ChannelId, Channel>>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
    pub roles: Option<Vec<RoleId>>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub bot: Option<bool>,
    username: Option<String>,
    global_name: Option<String>,
}

#[derive(Deserialize)]
pub struct Clicked {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

impl Interaction {
    /// The person with this id, who was named in an option or picked from a menu.
    pub fn person(&self, id: &str) -> Option<Person> {
        let (id, resolved) = (id.parse::<NonZeroU64>().ok()?, self.data.resolved.as_ref()?);
        let user = resolved.users.as_ref()?.get(&id.into())?;
        let member = resolved.members.iter().find_map(|all| all.get(&id.into()));
        let account = match user.bot.unwrap_or(false) {
            // A bot's account has its application's id.
            true if id.get() == self.application_id.get() => Account::ThisBot,
            true => Account::Bot,
            false => Account::Human,
        };
        Some(Person {
            user: basics::UserId(id),
            name: user.display_name(member),
            account,
        })
    }

    /// Whether somebody who was named is in this server. An option takes the id of any user of Discord.
    pub fn is_member(&self, user: basics::UserId) -> bool {
        let members = self.data.resolved.iter().flat_map(|it| &it.members);
        members
            .flat_map(HashMap::keys)
            .any(|id| id.get() == user.0.get())
    }
}

impl Clicked {
    pub fn audience(&self) -> Audience {
        match self.flags {
            Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Audience::Private,
            _ => Audience::Public,
        }
    }
}

impl User {
    pub fn display_name(&self, member: Option<&Member>) -> String {
        let nickname = member.and_then(|member| member.nick.as_ref());
        nickname
            .or(self.global_name.as_ref())
            .or(self.username.as_ref())
            .cloned()
            .unwrap_or_default()
    }
}
