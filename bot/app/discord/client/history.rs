//! A channel's history shows whether a post was made, if its reply was lost and its nonce may have expired.

use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};

use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::rest::{PostedEmbed, Rest, WithId};
use crate::basics::{ChannelId, GameId, MessageId, Scope, Timestamp, UserId};
use crate::discord::custom_id;
use crate::view::{Control, Message};

const PAGE_SIZE: usize = 100;
const MAX_PAGES: usize = 50;
/// Our clock may be ahead of Discord's.
const CLOCK_SKEW: Duration = Duration::from_mins(10);

/// A mark identifies one post among the bot's messages.
pub struct Mark {
    /// The post has this whole line in its text, or in its first card's title or footer.
    pub line: String,
    pub mention: Option<UserId>,
    /// The post may have been sent as the answer to a command.
    pub may_be_answer: bool,
}

#[derive(Deserialize)]
pub struct HistoryMessage {
    id: discord::MessageId,
    author: WithId,
    /// Only an interaction's answer has a webhook id.
    webhook_id: Option<IgnoredAny>,
    #[serde(default)]
    content: String,
    #[serde(default)]
    embeds: Vec<PostedEmbed>,
    #[serde(default)]
    components: Vec<Component>,
}

/// A component is an action row, or a button or menu in one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl HistoryMessage {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }

    pub fn mentions(&self, user: UserId) -> bool {
        self.content.contains(&format!("<@{user}>"))
    }

    fn has_button_of(&self, game: GameId) -> bool {
        let buttons = self.components.iter().flat_map(|row| &row.components);
        let mut controls = buttons.filter_map(|it| custom_id::decode(it.custom_id.as_ref()?));
        controls.any(|it| matches!(it, Control::Act { game: id, .. } | Control::More { game: id, .. } if id == game))
    }

    fn has_text_of(&self, message: &Message) -> bool {
        match (self.embeds.first(), message.cards.first()) {
            (Some(embed), Some(card)) => {
                let footer = embed.footer.as_ref().map(|footer| &footer.text);
                (embed.description.as_ref(), footer) == (Some(&card.body), Some(&card.footer))
            }
            (None, None) => self.content == message.text,
            _ => false,
        }
    }

    fn has(&self, mark: &Mark) -> bool {
        let card = self.embeds.first();
        let parts = [
            Some(&self.content),
            card.and_then(|card| card.title.as_ref()),
            card.and_then(|card| Some(&card.footer.as_ref()?.text)),
        ];
        let mut lines = parts.into_iter().flatten().flat_map(|part| part.lines());
        (mark.may_be_answer || self.webhook_id.is_none())
            && mark.mention.is_none_or(|user| self.mentions(user))
            && lines.any(|line| line == mark.line)
    }
}

impl Rest {
    /// Finds the bot's post with that mark. It returns `None` only if it is sure that there is none.
    pub async fn find_post(
        &self,
        place: (Option<Scope>, ChannelId),
        mark: &Mark,
        since: Timestamp,
    ) -> Sent<Option<MessageId>> {
        let found = self.find(place, since, |it| it.has(mark)).await?;
        Ok(found.map(|it| it.id()))
    }

    /// Finds the game's newest board. A board without buttons is recognised by having the text of `board`.
    pub async fn find_board(
        &self,
        place: (Option<Scope>, ChannelId),
        game: GameId,
        board: &Message,
        since: Timestamp,
    ) -> Sent<Option<HistoryMessage>> {
        let is_board = |it: &HistoryMessage| it.has_button_of(game) || it.has_text_of(board);
        self.find(place, since, is_board).await
    }

    async fn find(
        &self,
        (server, channel): (Option<Scope>, ChannelId),
        since: Timestamp,
        is_wanted: impl Fn(&HistoryMessage) -> bool,
    ) -> Sent<Option<HistoryMessage>> {
        // Discord lists nothing, and gives no error, to a bot that may not read the history.
        if let Some(server) = server {
            match self.access(server, channel).await {
                Ok(access) if access.bot_reads_history() => {}
                Ok(_) => return Err(Failure::MissingPermission),
                Err(Failure::ChannelClosed) => return Ok(None),
                Err(failure) => return Err(failure),
            }
        }
        let is_it = |message: &HistoryMessage| {
            message.author.id.get() == self.application().get() && is_wanted(message)
        };
        let (channel_id, mut before) = (channel.0.into(), None);
        for _ in 0..MAX_PAGES {
            let mut request =
                HttpRequest::new(LightMethod::Get, Route::ChannelMessages { channel_id });
            request.query.push(("limit", PAGE_SIZE.to_string()));
            request.query.extend(before.take());
            let mut page: Vec<HistoryMessage> =
                self.http.send_idempotent(&request).await?.read()?;
            if let Some(index) = page.iter().position(is_it) {
                return Ok(Some(page.swap_remove(index)));
            }
            let is_recent = |id: &discord::MessageId| {
                id.created_at().unix_timestamp() >= (since - CLOCK_SKEW).seconds()
            };
            match page
                .get(PAGE_SIZE - 1)
                .map(|oldest| oldest.id)
                .filter(is_recent)
            {
                Some(oldest) => before = Some(("before", oldest.to_string())),
                None => return Ok(None),
            }
        }
        Err(Failure::Unreachable)
    }
}
