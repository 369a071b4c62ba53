//! Who sent an interaction, from where, and what the bot may do there.

use serenity::all::{
    self as discord, AuthorizingIntegrationOwner, ChannelType, CommandInteraction,
    ComponentInteraction, InteractionContext, Member, PartialChannel, Permissions, User,
};

use crate::game::{Caller, ChannelId, Place, Scope, UserId};
use crate::view::admin::Permission;

/// What the invite link asks for.
pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Each permission that matters in a channel, and whether the bot has it. Empty outside its servers.
#[derive(Clone, Debug)]
pub struct Abilities(pub Vec<(Permission, bool)>);

impl Abilities {
    pub fn missing(&self) -> Vec<Permission> {
        self.0
            .iter()
            .filter(|(_, granted)| !granted)
            .map(|(permission, _)| *permission)
            .collect()
    }

    pub fn can_attach(&self) -> bool {
        !self.missing().contains(&Permission::AttachFiles)
    }
}

/// What commands and clicks have in common.
pub struct Origin<'a> {
    user: &'a User,
    member: Option<&'a Member>,
    server: Option<discord::GuildId>,
    channel_id: discord::ChannelId,
    channel: Option<&'a PartialChannel>,
    context: Option<InteractionContext>,
    installations: &'a [AuthorizingIntegrationOwner],
    granted: Option<Permissions>,
}

macro_rules! origin_from {
    ($interaction:ty, $member:ident) => {
        impl<'a> From<&'a $interaction> for Origin<'a> {
            fn from(interaction: &'a $interaction) -> Self {
                Self {
                    user: &interaction.user,
                    member: interaction.member.$member(),
                    server: interaction.guild_id,
                    channel_id: interaction.channel_id,
                    channel: interaction.channel.as_ref(),
                    context: interaction.context,
                    installations: &interaction.authorizing_integration_owners.0,
                    granted: interaction.app_permissions,
                }
            }
        }
    };
}

origin_from!(CommandInteraction, as_deref);
origin_from!(ComponentInteraction, as_ref);

impl Origin<'_> {
    pub fn identify(&self) -> (Caller, Abilities) {
        let place = Place {
            scope: Scope(self.server.map_or(self.channel_id.into(), Into::into)),
            channel: ChannelId(self.channel_id.into()),
            in_server: self.server.is_some(),
            bot_present: self.bot_present(),
        };
        let may = |wanted: Permissions| {
            self.member
                .and_then(|member| member.permissions)
                .is_some_and(|held| allows(held, wanted))
        };
        let caller = Caller {
            user: UserId(self.user.id.into()),
            name: self
                .member
                .map_or(self.user.display_name(), Member::display_name)
                .to_owned(),
            place,
            seen_by_others: place.bot_present
                || !place.in_server
                || may(Permissions::USE_EXTERNAL_APPS),
            manages_server: may(Permissions::MANAGE_GUILD),
        };
        (caller, self.abilities(place))
    }

    fn bot_present(&self) -> bool {
        let in_server = |owner: &AuthorizingIntegrationOwner| {
            matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))
        };
        match self.server {
            Some(_) => self.installations.is_empty() || self.installations.iter().any(in_server),
            None => self.context != Some(InteractionContext::PrivateChannel),
        }
    }

    fn abilities(&self, place: Place) -> Abilities {
        let Some(granted) = self
            .granted
            .filter(|_| place.in_server && place.bot_present)
        else {
            return Abilities(Vec::new());
        };
        let send = match self.channel.map(|channel| channel.kind) {
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => (
                Permission::SendMessagesInThreads,
                Permissions::SEND_MESSAGES_IN_THREADS,
            ),
            _ => (Permission::SendMessages, Permissions::SEND_MESSAGES),
        };
        let wanted = [
            (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
            send,
            (Permission::EmbedLinks, Permissions::EMBED_LINKS),
            (Permission::AttachFiles, Permissions::ATTACH_FILES),
        ];
        Abilities(
            wanted
                .map(|(permission, bit)| (permission, allows(granted, bit)))
                .into(),
        )
    }
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.intersects(wanted | Permissions::ADMINISTRATOR)
}
