//! A message with its picture drawn, in the form that Discord's routes take.

use bytes::Bytes;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    self as discord, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    MessageFlags, ReactionType,
};

use crate::discord::custom_id;
use crate::view::{Button, Card, Message, Press, Row, Style};

#[derive(Clone)]
pub struct Payload {
    message: Message,
    /// The picture comes first, if there is one.
    uploads: Vec<Upload>,
    has_picture: bool,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub description: String,
    pub bytes: Bytes,
}

/// Every field is always sent, because an edit keeps what it omits and forgets the allowed mentions.
/// serenity's message builders are not used, because they own a copy of each file.
#[derive(Serialize)]
pub(super) struct Body<'a> {
    content: &'a str,
    embeds: Vec<Embed<'a>>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

/// serenity's builder has no alt text for an image.
#[derive(Serialize)]
struct Embed<'a> {
    #[serde(flatten)]
    words: CreateEmbed,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Image<'a>>,
}

#[derive(Serialize)]
struct Image<'a> {
    url: String,
    description: &'a str,
}

impl Body<'_> {
    pub fn private(mut self, private: bool) -> Self {
        self.flags.set(MessageFlags::EPHEMERAL, private);
        self
    }

    pub fn nonce(mut self, nonce: u64) -> Self {
        self.nonce = Some(Nonce {
            nonce: nonce.to_string(),
            enforce_nonce: true,
        });
        self
    }
}

impl From<Message> for Payload {
    fn from(message: Message) -> Self {
        Self::new(message, None)
    }
}

impl Payload {
    pub fn new(mut message: Message, picture: Option<Upload>) -> Self {
        let document = message.document.take().map(|document| Upload {
            name: document.name,
            description: document.description,
            bytes: document.content.into(),
        });
        Self {
            message,
            has_picture: picture.is_some(),
            uploads: picture.into_iter().chain(document).collect(),
        }
    }

    pub fn pings(&self) -> bool {
        !self.message.pings.is_empty() || self.message.pinged_role.is_some()
    }

    pub fn uploads(&self) -> &[Upload] {
        &self.uploads
    }

    /// Returns the first card's body and footer, trimmed as Discord trims them.
    pub(super) fn embed_text(&self) -> Option<[&str; 2]> {
        let card = self.message.cards.first()?;
        Some([card.body.trim(), card.footer.trim()])
    }

    pub(super) fn body(&self) -> Body<'_> {
        let message = &self.message;
        let mut picture = self.uploads.first().filter(|_| self.has_picture);
        let embeds = message.cards.iter().map(|card| embed(card, picture.take()));
        let pinged = message
            .pings
            .iter()
            .map(|user| discord::UserId::from(user.0));
        let role = (message.pinged_role).map(|role| discord::RoleId::from(role.0));
        Body {
            content: &message.text,
            embeds: embeds.collect(),
            components: message.rows.iter().enumerate().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(pinged).roles(role),
            attachments: self.uploads.iter().enumerate().map(attachment).collect(),
            flags: MessageFlags::empty(),
            nonce: None,
        }
    }
}

fn attachment((id, file): (usize, &Upload)) -> Value {
    json!({ "id": id, "filename": file.name, "description": file.description })
}

fn embed<'a>(card: &Card, picture: Option<&'a Upload>) -> Embed<'a> {
    let fields = card.fields.iter().map(|(name, text)| (name, text, false));
    let mut words = CreateEmbed::new().colour(card.accent).fields(fields);
    if !card.title.is_empty() {
        words = words.title(&card.title);
    }
    if !card.body.is_empty() {
        words = words.description(&card.body);
    }
    if !card.footer.is_empty() {
        words = words.footer(CreateEmbedFooter::new(&card.footer));
    }
    let image = picture.map(|picture| Image {
        url: format!("attachment://{}", picture.name),
        description: &picture.description,
    });
    Embed { words, image }
}

fn row((index, row): (usize, &Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            let build = |(column, one)| button(one, custom_id::inert(index, column));
            CreateActionRow::Buttons(buttons.iter().enumerate().map(build).collect())
        }
        Row::Members { prompt, control } => {
            let kind = CreateSelectMenuKind::User {
                default_users: None,
            };
            let menu = CreateSelectMenu::new(custom_id::encode(control), kind);
            CreateActionRow::SelectMenu(menu.placeholder(prompt))
        }
        Row::Select {
            prompt,
            options,
            chosen,
        } => {
            let options = (0..).zip(options).map(|(position, (label, control))| {
                CreateSelectMenuOption::new(label, custom_id::encode(control))
                    .default_selection(*chosen == Some(position))
            });
            let options = options.collect();
            let kind = CreateSelectMenuKind::String { options };
            let menu = CreateSelectMenu::new(custom_id::inert(index, 0), kind);
            CreateActionRow::SelectMenu(prompt.iter().fold(menu, CreateSelectMenu::placeholder))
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
    let labelled = bare.label(&button.label);
    match button.emoji {
        Some(emoji) => labelled.emoji(ReactionType::Unicode(emoji.to_owned())),
        None => labelled,
    }
}
