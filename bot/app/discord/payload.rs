//! A message with its picture drawn, in the forms that Discord's routes take.

use std::time::Duration;

use serenity::all::{
    self as discord, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateEmbed, CreateEmbedFooter, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditAttachments, EditInteractionResponse, EditMessage, ReactionType,
};

use super::rest::TIME_LIMIT;
use super::{Bot, custom_id};
use crate::view::{Art, Button, Card, Message, Press, Row, Style};

/// The slowest upload that we wait for.
const BYTES_A_SECOND: usize = 500_000;

pub struct Payload {
    message: Message,
    picture: Option<CreateAttachment>,
}

impl Bot {
    pub(super) async fn draw(&self, mut message: Message) -> anyhow::Result<Payload> {
        let Some(picture) = message.picture.take() else {
            return Ok(message.into());
        };
        let (stem, extension) = picture.art.file_name();
        // Clients cache by name, and would keep showing the old picture.
        let name = format!("{stem}-{:016x}.{extension}", rand::random::<u64>());
        let lane = match picture.art {
            Art::Replay(_) => &self.host.studying,
            _ => &self.drawing,
        };
        let bytes = lane.run(move || picture.art.draw()).await?;
        Ok(Payload {
            message,
            picture: Some(CreateAttachment::bytes(bytes, name).description(picture.alt_text)),
        })
    }
}

/// For a message that has no picture.
impl From<Message> for Payload {
    fn from(message: Message) -> Self {
        Self {
            message,
            picture: None,
        }
    }
}

/// serenity's builders share these methods, but no trait. Every part is always sent, since an edit
/// keeps what it leaves out, and does not remember which mentions were allowed.
macro_rules! filled {
    ($payload:expr, $builder:expr) => {
        $builder
            .content(&$payload.message.text)
            .embeds($payload.embeds())
            .components($payload.rows())
            .allowed_mentions($payload.mentions())
    };
}

impl Payload {
    pub fn response(&self) -> CreateInteractionResponseMessage {
        filled!(self, CreateInteractionResponseMessage::new()).files(self.files())
    }

    pub fn follow_up(&self) -> CreateInteractionResponseFollowup {
        filled!(self, CreateInteractionResponseFollowup::new()).files(self.files())
    }

    pub fn post(&self) -> CreateMessage {
        filled!(self, CreateMessage::new()).files(self.files())
    }

    pub fn edit_of_original(&self) -> EditInteractionResponse {
        filled!(self, EditInteractionResponse::new()).attachments(self.replacement_files())
    }

    pub fn edit(&self) -> EditMessage {
        filled!(self, EditMessage::new()).attachments(self.replacement_files())
    }

    pub fn pings(&self) -> bool {
        self.message.ping.is_some()
    }

    pub fn has_files(&self) -> bool {
        self.picture.is_some() || self.message.document.is_some()
    }

    pub fn time_limit(&self) -> Duration {
        let picture = self.picture.as_ref().map_or(0, |file| file.data.len());
        let document = self
            .message
            .document
            .as_ref()
            .map_or(0, |file| file.content.len());
        TIME_LIMIT + Duration::from_secs(((picture + document) / BYTES_A_SECOND) as u64)
    }

    pub fn reads_like(&self, posted: &discord::Message) -> bool {
        let ours = self.message.cards.first().map(|card| card.body.trim());
        ours == posted
            .embeds
            .first()
            .and_then(|embed| embed.description.as_deref())
            .map(str::trim)
    }

    fn files(&self) -> Vec<CreateAttachment> {
        let document = self.message.document.as_ref().map(|document| {
            CreateAttachment::bytes(document.content.clone(), &document.name)
                .description(&document.description)
        });
        self.picture.iter().cloned().chain(document).collect()
    }

    fn replacement_files(&self) -> EditAttachments {
        self.files()
            .into_iter()
            .fold(EditAttachments::new(), EditAttachments::add)
    }

    fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new()
            .users(self.message.ping.map(|user| discord::UserId::from(user.0)))
    }

    fn embeds(&self) -> Vec<CreateEmbed> {
        let mut picture = self.picture.as_ref();
        self.message
            .cards
            .iter()
            .map(|card| embed(card, picture.take()))
            .collect()
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.message
            .rows
            .iter()
            .enumerate()
            .map(|(index, controls)| row(index, controls))
            .collect()
    }
}

fn embed(card: &Card, picture: Option<&CreateAttachment>) -> CreateEmbed {
    let fields = card.fields.iter().map(|(name, text)| (name, text, false));
    let mut embed = CreateEmbed::new()
        .description(&card.body)
        .colour(card.accent)
        .fields(fields);
    if !card.title.is_empty() {
        embed = embed.title(&card.title);
    }
    if !card.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&card.footer));
    }
    if let Some(picture) = picture {
        embed = embed.attachment(&picture.filename);
    }
    embed
}

fn row(index: usize, row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(
            buttons
                .iter()
                .enumerate()
                .map(|(column, one)| button(one, custom_id::inert(index, column)))
                .collect(),
        ),
        Row::Menu { options, chosen } => {
            let options = options
                .iter()
                .enumerate()
                .map(|(position, (label, control))| {
                    CreateSelectMenuOption::new(label, custom_id::encode(control))
                        .default_selection(*chosen == Some(position))
                });
            let kind = CreateSelectMenuKind::String {
                options: options.collect(),
            };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(custom_id::inert(index, 0), kind))
        }
    }
}

fn button(button: &Button, inert_id: String) -> CreateButton {
    let style = match button.style {
        Style::Grey => ButtonStyle::Secondary,
        Style::Blue => ButtonStyle::Primary,
        Style::Green => ButtonStyle::Success,
        Style::Red => ButtonStyle::Danger,
    };
    let bare = match &button.press {
        Press::Control(control) => CreateButton::new(custom_id::encode(control)).style(style),
        Press::Link(url) => CreateButton::new_link(url),
        Press::Disabled => CreateButton::new(inert_id).style(style).disabled(true),
    };
    let emoji = button
        .emoji
        .map(|emoji| ReactionType::Unicode(emoji.to_owned()));
    emoji
        .into_iter()
        .fold(bare.label(&button.label), CreateButton::emoji)
}
