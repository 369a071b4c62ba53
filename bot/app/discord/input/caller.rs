//! Who sent an interaction, from where, and what the bot may do there.

use serenity::all::{ChannelType, InteractionContext, Permissions};

use super::interaction::Interaction;
use crate::basics::{ChannelId, Place, Scope, UserId};
use crate::discord::client::Abilities;
use crate::game::Caller;
use crate::language::Language;
use crate::view::admin::Permission;

pub fn identify(interaction: &Interaction, language: Language) -> Option<(Caller, Abilities)> {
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
    let caller = Caller {
        user: UserId(user.id.into()),
        name: user.display_name(member),
        place,
        language,
        seen_by_others: place.bot_present
            || !place.in_server
            || may(Permissions::USE_EXTERNAL_APPS),
        manages_server: may(Permissions::MANAGE_GUILD),
    };
    Some((
        caller,
        Abilities::Permissions(permissions(interaction, place)),
    ))
}

fn is_bot_present(interaction: &Interaction) -> bool {
    let owners = interaction.authorizing_integration_owners.as_ref();
    match interaction.guild_id {
        Some(_) => owners.is_none_or(|owners| owners.is_empty() || owners.contains_key("0")),
        None => interaction.context != Some(InteractionContext::PrivateChannel),
    }
}

fn permissions(interaction: &Interaction, place: Place) -> Vec<(Permission, bool)> {
    let Some(granted) = interaction
        .app_permissions
        .filter(|_| place.in_server && place.bot_present)
    else {
        return Vec::new();
    };
    let send = match interaction
        .channel
        .as_ref()
        .and_then(|channel| channel.kind)
    {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => (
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
    wanted
        .map(|(permission, bit)| (permission, allows(granted, bit)))
        .into()
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.intersects(wanted | Permissions::ADMINISTRATOR)
}
