//! Posting and editing, as far as they are the same by every route.

use std::sync::Arc;

use super::mentions::AllowedMentions;
use super::{Draft, Embed, Message};
use crate::error::{ApiResult, Code};
use crate::state::State;
use crate::world::Place;
use crate::{Id, Permissions};

impl State {
    pub fn place(&self, id: Id) -> ApiResult<&Place> {
        Ok(self.world.places.get(&id).ok_or(Code::UNKNOWN_CHANNEL)?)
    }

    pub fn message(&self, id: Id) -> ApiResult<&Arc<Message>> {
        Ok(self.messages.get(id).ok_or(Code::UNKNOWN_MESSAGE)?)
    }

    /// Posts `draft` with the channel, viewer, origin and nonce of `envelope`.
    pub fn post(&mut self, envelope: Message, mut draft: Draft) -> ApiResult<Arc<Message>> {
        if self.writable_place(envelope.channel, &draft)?.locked {
            return Err(Code::THREAD_LOCKED.into());
        }
        let silent = draft.is_silent();
        let allowed = draft.allowed_mentions.take();
        let allowed = allowed.unwrap_or_else(|| AllowedMentions::usual(envelope.origin.is_some()));
        let mut message = draft.apply(
            Message {
                id: self.ids.next(),
                ..envelope
            },
            &mut self.ids,
        )?;

        let place = self.place(message.channel)?;
        let mut pinged = allowed.pinged(&message.content, place, &self.world);
        pinged.retain(|&user| self.world.can_see(user, place) && message.is_visible_to(user));
        self.note_activity(message.channel, &pinged);
        if silent {
            pinged.clear();
        }
        for &user in &pinged {
            self.world
                .people
                .entry(user)
                .and_modify(|person| person.pings += 1);
        }
        message.pinged = pinged;
        Ok(self.keep(message))
    }

    /// A thread opens again when something happens in it, and whoever is mentioned joins it.
    pub fn note_activity(&mut self, place: Id, mentioned: &[Id]) {
        if let Some(thread) = self.world.places.get_mut(&place)
            && thread.parent().is_some()
            && (thread.archived || mentioned.iter().any(|it| !thread.members.contains(it)))
        {
            thread.archived = false;
            thread.members.extend(mentioned);
            self.save_world();
        }
    }

    pub fn edit(&mut self, id: Id, draft: Draft) -> ApiResult<Arc<Message>> {
        let before = Message::clone(self.message(id)?);
        if self.writable_place(before.channel, &draft)?.archived {
            return Err(Code::THREAD_ARCHIVED.into());
        }
        if draft.is_ephemeral() && !before.is_private() {
            self.record
                .violation("an edit cannot make a public message ephemeral".into());
        }
        let edits = before.edits + u32::from(!before.thinking);
        let message = draft.apply(Message { edits, ..before }, &mut self.ids)?;
        Ok(self.keep(message))
    }

    /// Uploads need Attach Files by every route, so that a bot's way of doing without can be tested.
    fn writable_place(&self, channel: Id, draft: &Draft) -> ApiResult<&Place> {
        let place = self.place(channel)?;
        if draft.has_uploads()
            && !self
                .world
                .bot_permissions(place)
                .allow(Permissions::ATTACH_FILES)
        {
            return Err(Code::MISSING_PERMISSIONS.into());
        }
        let guild = self.world.guild_of(place);
        if draft.has_uploads() && guild.is_some_and(|guild| guild.uploads_limited) {
            return Err(Code::UPLOADS_LIMITED.into());
        }
        Ok(place)
    }

    fn keep(&mut self, message: Message) -> Arc<Message> {
        // Discord accepts these, and shows no picture.
        for media in message.embeds.iter().flat_map(Embed::media) {
            if media.file_name().is_some() && message.file_for(media).is_none() {
                self.record.violation(format!(
                    "an embed shows {}, but no file has that name",
                    media.url
                ));
            }
        }
        self.messages.put(message)
    }
}
