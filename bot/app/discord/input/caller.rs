//! Who sent an interaction, from where, and what the bot may do there.

use serenity::all::{ChannelType, InteractionContext, Permissions};

use super::interaction::Interaction;
use crate::basics::{ChannelId, Place, RoleId, Scope, UserId};
use crate::discord::client::{Abilities, grants, is_thread};
use crate::game::{Caller, ChannelKind, Locales};
use crate::language::Language;
use crate::view::permissions::Permission;

pub fn identify(interaction: &Interaction) -> Option<(Caller, Abilities)> {
    let member = interaction.member.as_ref();
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(interaction.user.as_ref())?;
    let channel = interaction
        .channel
        .as_ref()
        .map(|channel| channel.id)
        .or(interaction.channel_id)?;
    let place = Place {
        scope: Scope(interaction.guild_id.map_or(channel.into(), Into::into)),
        channel: ChannelId(channel.into()),
        in_server: interaction.guild_id.is_some(),
        bot_present: is_bot_present(interaction),
    };
    let may = |wanted: Permissions| {
        member
            .and_then(|member| member.permissions)
            .is_some_and(|held| allows(held, wanted))
    };
    let channel_kind = channel_kind(interaction);
    let roles = member.iter().flat_map(|member| &member.roles).flatten();
    let read = |locale: &Option<String>| Language::of_locale(locale.as_deref().unwrap_or_default());
    let locales = Locales {
        client: read(&interaction.locale),
        server: place.in_server.then(|| read(&interaction.guild_locale)),
    };
    let caller = Caller {
        user: UserId(user.id.into()),
        name: user.display_name(member),
        place,
        channel_kind,
        language: locales.client,
        public_language: locales.server.unwrap_or(locales.client),
        locales,
        seen_by_others: place.bot_present
            || !place.in_server
            || may(Permissions::USE_EXTERNAL_APPS),
        manages_server: may(Permissions::MANAGE_GUILD),
        manages_events: may(Permissions::MANAGE_EVENTS),
        moderates: may(Permissions::MODERATE_MEMBERS | Permissions::MANAGE_MESSAGES),
        roles: roles.map(|&role| RoleId(role.into())).collect(),
    };
    Some((
        caller,
        Abilities::Permissions(permissions(interaction, place, channel_kind)),
    ))
}

fn is_bot_present(interaction: &Interaction) -> bool {
    let owners = interaction.authorizing_integration_owners.as_ref();
    match interaction.guild_id {
        Some(_) => owners.is_none_or(|owners| owners.is_empty() || owners.contains_key("0")),
        None => interaction.context != Some(InteractionContext::PrivateChannel),
    }
}

fn channel_kind(interaction: &Interaction) -> ChannelKind {
    let Some(channel) = &interaction.channel else {
        return ChannelKind::Other;
    };
    let is_granted =
        |&wanted| (interaction.app_permissions).is_none_or(|held| grants(held, wanted));
    match channel.kind {
        Some(ChannelType::Text | ChannelType::News) => ChannelKind::Text {
            allows_threads: Permission::FOR_THREADS.iter().all(is_granted),
        },
        kind if is_thread(kind) => {
            ChannelKind::Thread(channel.parent_id.map(|id| ChannelId(id.into())))
        }
        _ => ChannelKind::Other,
    }
}

fn permissions(
    interaction: &Interaction,
    place: Place,
    kind: ChannelKind,
) -> Vec<(Permission, bool)> {
    let Some(granted) = interaction
        .app_permissions
        .filter(|_| place.in_server && place.bot_present)
    else {
        return Vec::new();
    };
    let here = |&permission| match (permission, kind) {
        (Permission::SendMessages, ChannelKind::Thread(_)) => Permission::SendMessagesInThreads,
        _ => permission,
    };
    let wanted = (Permission::TO_POST.iter().map(here)).chain([Permission::ReadMessageHistory]);
    wanted.map(|it| (it, grants(granted, it))).collect()
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.intersects(wanted | Permissions::ADMINISTRATOR)
}
