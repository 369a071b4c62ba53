//! The channel routes, which work only where the bot is a member and has the permissions.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use crate::error::{ApiResult, Code, require_count};
use crate::message::Draft;
use crate::state::State;
use crate::world::{Place, PlaceKind, World};
use crate::{Id, Message, Permissions};

/// Discord says "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(120);

impl State {
    pub(super) fn post_message(&mut self, channel: Id, draft: Draft) -> ApiResult<Arc<Message>> {
        let place = self.reachable(channel, Permissions::empty())?;
        if let PlaceKind::BotDm { user } = place.kind
            && self
                .world
                .people
                .get(&user)
                .is_none_or(|person| person.dms_closed || person.bot)
        {
            return Err(Code::CANNOT_DM.into());
        }
        if place.kind == PlaceKind::Forum {
            return Err(Code::NOT_IN_FORUM.into());
        }
        let send = match place.parent() {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        };
        self.reachable(channel, send | needed_for(&draft))?;
        if draft.is_ephemeral() {
            return Err(
                Code::INVALID_BODY.violation("only an interaction's answer can be ephemeral")
            );
        }
        let nonce = draft.nonce();
        // A nonce belongs to the author, whatever the channel.
        let earlier = nonce
            .as_ref()
            .and_then(|nonce| self.messages.with_nonce(nonce));
        if let Some(earlier) = earlier
            && draft.enforce_nonce
            && self.world.clock.now() < earlier.created() + NONCE_LIFE
        {
            // Discord does not post again what has been deleted: it answers Unknown Message.
            return self.message(earlier).cloned();
        }
        self.post(
            Message {
                channel,
                nonce,
                ..Message::default()
            },
            draft,
        )
    }

    pub(super) fn get_channel(&self, channel: Id) -> ApiResult<Value> {
        let place = self.reachable(channel, Permissions::empty())?;
        Ok(self.whole_channel_json(place))
    }

    /// Newest first. Without Read Message History the list is empty, and no error says so.
    pub(super) fn list_messages(&self, channel: Id, query: &str) -> ApiResult<Value> {
        let (mut limit, mut before, mut after) = (50, None, None);
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or_default();
            match (name, value.parse::<Id>()) {
                ("limit", Ok(number)) => limit = number.get() as usize,
                ("before", Ok(id)) => before = Some(id),
                ("after", Ok(id)) => after = Some(id),
                _ => return Err(Code::INVALID_BODY.violation(format!("cannot list by {pair}"))),
            }
        }
        require_count("messages asked for", limit, 1..=100)?;
        self.reachable(channel, Permissions::empty())?;
        let may_read = self
            .reachable(channel, Permissions::READ_MESSAGE_HISTORY)
            .is_ok();
        let found: Vec<_> = (self.messages.in_channel(channel).rev())
            .filter(|it| may_read && !it.is_private())
            .filter(|it| Some(it.id) > after && before.is_none_or(|before| it.id < before))
            .collect();
        // `after` gives the messages next to it, not the newest.
        let skipped = after.map_or(0, |_| found.len().saturating_sub(limit));
        let listed = found.into_iter().skip(skipped).take(limit);
        Ok(listed.map(|it| self.message_json(it)).collect())
    }

    pub(super) fn get_message(&self, channel: Id, id: Id) -> ApiResult<Arc<Message>> {
        self.public_message(channel, id, Permissions::READ_MESSAGE_HISTORY)
            .cloned()
    }

    pub(super) fn edit_message(
        &mut self,
        channel: Id,
        id: Id,
        draft: Draft,
    ) -> ApiResult<Arc<Message>> {
        self.public_message(channel, id, needed_for(&draft))?;
        #[cfg(feature = "faults")]
        let draft = match self.faults.keeps_files {
            true => draft.without_list_of_files(),
            false => draft,
        };
        let message = self.edit(id, draft)?;
        self.interactions.edited_by_channel(&message);
        Ok(message)
    }

    pub(super) fn delete_message(&mut self, channel: Id, id: Id) -> ApiResult {
        self.public_message(channel, id, Permissions::empty())?;
        self.messages.remove(id);
        Ok(())
    }

    pub(super) fn open_dm(&self, body: &Value) -> ApiResult<Value> {
        let user: Id = serde_json::from_value(body["recipient_id"].clone())?;
        let place = self
            .world
            .places
            .get(&World::dm_id(user))
            .ok_or(Code::INVALID_RECIPIENT)?;
        Ok(self.channel_json(place))
    }

    pub(super) fn public_message(
        &self,
        channel: Id,
        id: Id,
        needed: Permissions,
    ) -> ApiResult<&Arc<Message>> {
        self.reachable(channel, needed)?;
        let message = self.message(id)?;
        if message.channel != channel || message.is_private() {
            return Err(
                Code::UNKNOWN_MESSAGE.violation("the message is ephemeral, or in another channel")
            );
        }
        Ok(message)
    }

    pub(super) fn reachable(&self, channel: Id, needed: Permissions) -> ApiResult<&Place> {
        let place = self.place(channel)?;
        let permissions = self.world.bot_permissions(place);
        if self
            .world
            .guild_of(place)
            .is_some_and(|guild| guild.lost_bot)
        {
            Err(Code::MISSING_ACCESS.into())
        } else if !self.world.has_bot(place) {
            Err(Code::MISSING_ACCESS.violation(format!("the bot is no member of {}", place.name)))
        } else if place.guild.is_none() {
            Ok(place)
        } else if !permissions.allow(Permissions::VIEW_CHANNEL) {
            Err(Code::MISSING_ACCESS.into())
        } else if !permissions.allow(needed) {
            Err(Code::MISSING_PERMISSIONS.into())
        } else {
            Ok(place)
        }
    }
}

fn needed_for(draft: &Draft) -> Permissions {
    if draft.has_embeds() {
        Permissions::EMBED_LINKS
    } else {
        Permissions::empty()
    }
}
