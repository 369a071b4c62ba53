//! The bot's side: the callback, and the webhook routes that the token opens.

use std::sync::Arc;

use serde_json::Value;

use super::store::{ANSWER_WITHIN, Interaction, Kind, Progress, Stage, dead_token};
use crate::error::{ApiError, ApiResult, Code};
use crate::message::{Draft, Upload};
use crate::state::State;
use crate::{Choice, Id, Message};

mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFERRED_MESSAGE: u64 = 5;
    pub const DEFERRED_UPDATE: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const CHOICES: u64 = 8;
}

impl Interaction {
    fn envelope(&self, draft: &Draft) -> Message {
        Message {
            channel: self.channel,
            private_to: (draft.is_ephemeral() || self.forced_private).then_some(self.origin.user),
            origin: Some(self.origin.clone()),
            ..Message::default()
        }
    }

    fn blame(&self, code: Code, what: &str) -> ApiError {
        if self.excused {
            code.into()
        } else {
            code.violation(what)
        }
    }
}

impl State {
    /// Gives the message that it made or changed. A refused callback leaves the interaction open for another.
    pub fn callback(
        &mut self,
        id: Id,
        token: &str,
        mut body: Value,
        uploads: Vec<Upload>,
    ) -> ApiResult<Option<Id>> {
        let interaction = self.awaiting_callback(id, token)?;
        let data = body.get_mut("data").map(Value::take).unwrap_or_default();
        let (original, answer) = match (body["type"].as_u64(), interaction.kind) {
            (Some(callback::MESSAGE), Kind::Command | Kind::Click { .. }) => {
                let draft = Draft::new(data, uploads)?;
                let envelope = interaction.envelope(&draft);
                let message = self.post(envelope, draft)?;
                (Some(message.id), Some(Progress::Posted(message)))
            }
            (Some(callback::DEFERRED_MESSAGE), Kind::Command | Kind::Click { .. }) => {
                let envelope = interaction.envelope(&Draft::new(data, uploads)?);
                self.place(envelope.channel)?;
                let placeholder = Message {
                    id: self.ids.next(),
                    thinking: true,
                    ..envelope
                };
                (Some(self.messages.put(placeholder).id), None)
            }
            (Some(callback::DEFERRED_UPDATE), Kind::Click { message }) => {
                self.interactions.deferred_clicks.insert((message, id));
                (Some(message), None)
            }
            (Some(callback::UPDATE), Kind::Click { message }) => {
                let updated = self.edit(message, Draft::new(data, uploads)?)?;
                (Some(message), Some(Progress::Updated(updated)))
            }
            (Some(callback::CHOICES), Kind::Autocomplete(kind)) => {
                let choices: Vec<Choice> = serde_json::from_value(data["choices"].clone())?;
                Choice::check_all(&choices, kind)?;
                (None, Some(Progress::Choices(choices)))
            }
            (_, kind) => {
                let what = format!("callback type {} cannot answer a {kind:?}", body["type"]);
                return Err(Code::INVALID_BODY.violation(what));
            }
        };
        if let Some(interaction) = self.interactions.by_id.get_mut(&id) {
            interaction.stage = Stage::Acknowledged { original };
            interaction.tell(Progress::Acknowledged {
                after: interaction.sent.elapsed(),
            });
            answer
                .into_iter()
                .for_each(|answer| interaction.tell(answer));
        }
        Ok(original)
    }

    pub fn follow_up(&mut self, token: &str, draft: Draft) -> ApiResult<Arc<Message>> {
        if self
            .response(token, None)
            .is_ok_and(|(_, original)| original.thinking)
        {
            return self.edit_response(token, None, draft);
        }
        let (interaction, _) = self.acknowledged(token)?;
        if interaction.follow_ups_left == Some(0) {
            return Err(
                Code::TOO_MANY_FOLLOW_UPS.violation("a user-installed app has 5 follow-ups")
            );
        }
        let (id, envelope) = (interaction.origin.interaction, interaction.envelope(&draft));
        let message = self.post(envelope, draft)?;
        if let Some(left) = &mut self.acknowledged(token)?.0.follow_ups_left {
            *left -= 1;
        }
        self.interactions
            .report(id, Progress::Posted(Arc::clone(&message)));
        Ok(message)
    }

    pub fn edit_response(
        &mut self,
        token: &str,
        which: Option<Id>,
        draft: Draft,
    ) -> ApiResult<Arc<Message>> {
        let (id, before) = self.response(token, which)?;
        let message = self.edit(before.id, draft)?;
        let progress = if before.thinking {
            Progress::Posted
        } else {
            Progress::Updated
        };
        self.interactions.report(id, progress(Arc::clone(&message)));
        Ok(message)
    }

    pub fn delete_response(&mut self, token: &str, which: Option<Id>) -> ApiResult {
        let (id, message) = self.response(token, which)?;
        self.messages.remove(message.id);
        self.interactions.report(id, Progress::Deleted);
        Ok(())
    }

    /// The interaction's id, and its message `which`; `None` is `@original`.
    pub fn response(&mut self, token: &str, which: Option<Id>) -> ApiResult<(Id, Arc<Message>)> {
        let (interaction, original) = self.acknowledged(token)?;
        let (id, channel) = (interaction.origin.interaction, interaction.channel);
        self.place(channel)?;
        let message = self.message(which.or(original).ok_or(Code::UNKNOWN_MESSAGE)?)?;
        let is_follow_up = message
            .origin
            .as_ref()
            .is_some_and(|origin| origin.interaction == id);
        if !is_follow_up && Some(message.id) != original {
            return Err(Code::UNKNOWN_MESSAGE.violation("the message is not of this interaction"));
        }
        Ok((id, Arc::clone(message)))
    }

    fn awaiting_callback(&mut self, id: Id, token: &str) -> ApiResult<&mut Interaction> {
        if self
            .interactions
            .by_token(token)
            .is_some_and(|it| it.sent.elapsed() > ANSWER_WITHIN)
        {
            self.give_up_on(id);
        }
        let interaction = self
            .interactions
            .by_token(token)
            .filter(|it| it.origin.interaction == id);
        let interaction = interaction.ok_or(Code::UNKNOWN_INTERACTION)?;
        match interaction.stage {
            Stage::Sent => Ok(interaction),
            Stage::Missed => Err(Code::UNKNOWN_INTERACTION.into()),
            Stage::Acknowledged { .. } => {
                Err(interaction.blame(Code::ACKNOWLEDGED, "a second callback"))
            }
        }
    }

    /// The interaction, and the id of its `@original`.
    fn acknowledged(&mut self, token: &str) -> ApiResult<(&mut Interaction, Option<Id>)> {
        let interaction = self
            .interactions
            .by_token(token)
            .ok_or_else(|| dead_token(token))?;
        match interaction.stage {
            Stage::Acknowledged { original } => Ok((interaction, original)),
            Stage::Missed => Err(Code::UNKNOWN_WEBHOOK.into()),
            Stage::Sent => {
                Err(interaction.blame(Code::UNKNOWN_WEBHOOK, "the callback must come first"))
            }
        }
    }
}
