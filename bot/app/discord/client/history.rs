//! Learning whether a post was made, after its reply was lost and its nonce may have expired.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all as discord;
use serenity::http::Route;

use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::rest::{Identified, PostedFooter, Rest};
use crate::basics::{ChannelId, GameId, MessageId, Scope, Timestamp, UserId};
use crate::discord::custom_id;
use crate::view::{Control, Message};

const PAGE: usize = 100;
const MOST_PAGES: usize = 50;
/// Our clock may be ahead of Discord's.
const CLOCK_SLACK: Duration = Duration::from_mins(10);

/// What tells a post from the bot's other messages.
pub struct Mark {
    /// A whole line of its text, or of its first card's title or footer.
    pub line: String,
    pub mention: Option<UserId>,
    /// Whether it may have gone out as the answer to a command.
    pub may_be_answer: bool,
}

#[derive(Deserialize)]
pub struct Listed {
    id: discord::MessageId,
    author: Identified,
    /// An interaction's answer has one.
    webhook_id: Option<IgnoredAny>,
    #[serde(default)]
    content: String,
    #[serde(default)]
    embeds: Vec<Embed>,
    #[serde(default)]
    components: Vec<Component>,
}

/// A row, or a button or menu in one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Embed {
    title: Option<String>,
    description: Option<String>,
    footer: Option<PostedFooter>,
}

impl Listed {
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

    fn reads_as(&self, message: &Message) -> bool {
        match (self.embeds.first(), message.cards.first()) {
            (
                Some(Embed {
                    description: Some(body),
                    footer: Some(footer),
                    ..
                }),
                Some(card),
            ) => (body, &footer.text) == (&card.body, &card.footer),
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
    /// The bot's own post with that mark, made `since` then. It fails unless it can tell for sure.
    pub async fn find_post(
        &self,
        place: (Option<Scope>, ChannelId),
        mark: &Mark,
        since: Timestamp,
    ) -> Sent<Option<MessageId>> {
        let found = self.find(place, since, |it| it.has(mark)).await?;
        Ok(found.map(|it| it.id()))
    }

    /// The game's newest board. One that has no buttons of the game is known by reading as `board` does.
    pub async fn find_board(
        &self,
        place: (Option<Scope>, ChannelId),
        game: GameId,
        board: &Message,
        since: Timestamp,
    ) -> Sent<Option<Listed>> {
        self.find(place, since, |it| {
            it.has_button_of(game) || it.reads_as(board)
        })
        .await
    }

    async fn find(
        &self,
        (server, channel): (Option<Scope>, ChannelId),
        since: Timestamp,
        is_wanted: impl Fn(&Listed) -> bool,
    ) -> Sent<Option<Listed>> {
        // Discord lists nothing, and gives no error, to a bot that may not read the history.
        if let Some(server) = server {
            match self.access(server, channel).await {
                Ok(access) if access.bot_reads_history() => {}
                Ok(_) => return Err(Failure::MissingPermission),
                Err(Failure::ChannelClosed) => return Ok(None),
                Err(failure) => return Err(failure),
            }
        }
        let is_it = |message: &Listed| {
            message.author.id.get() == self.application().get() && is_wanted(message)
        };
        let mut query = format!("?limit={PAGE}");
        for _ in 0..MOST_PAGES {
            let route = Route::ChannelMessages {
                channel_id: channel.0.into(),
            };
            let request = HttpRequest::new(Method::GET, route).query(&query);
            let mut page: Vec<Listed> = self.http.persist(&request).await?.read()?;
            if let Some(index) = page.iter().position(is_it) {
                return Ok(Some(page.swap_remove(index)));
            }
            let is_recent = |id: &discord::MessageId| {
                id.created_at().unix_timestamp() >= (since - CLOCK_SLACK).seconds()
            };
            match page.get(PAGE - 1).map(|oldest| oldest.id).filter(is_recent) {
                Some(oldest) => query = format!("?limit={PAGE}&before={oldest}"),
                None => return Ok(None),
            }
        }
        Err(Failure::Unreachable)
    }
}
