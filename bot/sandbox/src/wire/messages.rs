//! Messages, which take the whole state to write.

use serde_json::{Value, json};

use super::{timestamp, user};
use crate::state::State;
use crate::{Embed, File, Id, Message};

impl State {
    pub fn user_json(&self, id: Id) -> Value {
        self.world.people.get(&id).map_or(Value::Null, user)
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let shown = message.embeds.iter().flat_map(Embed::media);
        let shown: Vec<Id> = shown
            .filter_map(|media| Some(message.file_for(media)?.id))
            .collect();
        // Discord leaves a file that an embed shows out of `attachments`.
        let loose = message
            .files
            .iter()
            .filter(|file| !shown.contains(&file.id));
        let embeds = message
            .embeds
            .iter()
            .map(|embed| self.embed_json(message, embed));
        let is_command = message
            .origin
            .as_ref()
            .is_some_and(|origin| origin.command.is_some());
        let thread = self.world.places.get(&message.id);
        let mut json = json!({
            "id": message.id,
            "channel_id": message.channel,
            "type": if message.announces_thread { 18 } else if is_command { 20 } else { 0 },
            "author": self.user_json(self.world.bot),
            "webhook_id": message.origin.as_ref().map(|_| self.world.bot),
            "content": message.content,
            "embeds": embeds.collect::<Value>(),
            "components": message.rows,
            "attachments": loose.map(|file| self.file_json(message, file)).collect::<Value>(),
            "flags": u64::from(thread.is_some()) << 5 | u64::from(message.is_private()) << 6 | u64::from(message.thinking) << 7,
            "mentions": message.pinged.iter().map(|&id| self.user_json(id)).collect::<Value>(),
            "mention_roles": [],
            "mention_everyone": false,
            "nonce": message.nonce,
            "timestamp": timestamp(message.id.created()),
            "edited_timestamp": null,
            "pinned": false,
            "tts": false,
        });
        if let Some(thread) = thread {
            json["thread"] = self.channel_json(thread);
        }
        json
    }

    fn embed_json(&self, message: &Message, embed: &Embed) -> Value {
        let mut json = json!(embed);
        for (key, media) in [("image", &embed.image), ("thumbnail", &embed.thumbnail)] {
            if let Some(file) = media.as_ref().and_then(|media| message.file_for(media)) {
                json[key] = self.file_json(message, file);
            }
        }
        json
    }

    fn file_json(&self, message: &Message, file: &File) -> Value {
        let url = format!(
            "{}/attachments/{}/{}/{}",
            self.origins.rest, message.id, file.id, file.name
        );
        json!({
            "id": file.id,
            "filename": file.name,
            "description": file.description,
            "content_type": file.content_type(),
            "size": file.bytes.len(),
            "width": file.dimensions.map(|(width, _)| width),
            "height": file.dimensions.map(|(_, height)| height),
            "url": url,
            "proxy_url": url,
        })
    }
}
