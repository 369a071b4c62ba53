//! Embeds, in Discord's JSON form and with its limits.

use serde::{Deserialize, Serialize};

use crate::error::{ApiResult, require, require_count, require_length};

/// A box of text and pictures. Texts that it lacks are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    pub author: Option<Author>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub fields: Vec<Field>,
    pub footer: Option<Footer>,
    #[serde(rename = "color")]
    pub colour: Option<u32>,
    pub image: Option<Media>,
    pub thumbnail: Option<Media>,
}

/// The line above an embed's title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Author {
    pub name: String,
}

/// A heading and its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default)]
    pub inline: bool,
}

/// The small print of an embed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footer {
    pub text: String,
}

/// A picture, by the address that the bot gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Media {
    pub url: String,
    /// Alt text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
}

impl Embed {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        (self.author.iter().map(|author| &author.name))
            .chain([&self.title, &self.description])
            .chain(
                self.fields
                    .iter()
                    .flat_map(|field| [&field.name, &field.value]),
            )
            .chain(self.footer.iter().map(|footer| &footer.text))
            .map(String::as_str)
    }

    pub(crate) fn media(&self) -> impl Iterator<Item = &Media> {
        self.image.iter().chain(&self.thumbnail)
    }

    pub(super) fn check_all(embeds: &[Self]) -> ApiResult {
        require_count("embeds", embeds.len(), 0..=10)?;
        embeds.iter().try_for_each(Self::check)?;
        let length = embeds
            .iter()
            .flat_map(Self::texts)
            .map(|text| text.chars().count())
            .sum();
        require_count("characters in all embeds", length, 0..=6000)
    }

    fn check(&self) -> ApiResult {
        let has_text = self.texts().any(|text| !text.trim().is_empty());
        require(
            has_text || self.media().next().is_some(),
            "an embed is empty",
        )?;
        require(
            self.colour.unwrap_or(0) <= 0xFF_FFFF,
            "an embed's colour has over 24 bits",
        )?;
        require_length("an embed's title", &self.title, 0..=256)?;
        require_length("an embed's description", &self.description, 0..=4096)?;
        for media in self.media() {
            require_length("an embed's alt text", &media.description, 0..=4096)?;
        }
        require_count("fields", self.fields.len(), 0..=25)?;
        for field in &self.fields {
            require_length("a field's name", &field.name, 0..=256)?;
            require_length("a field's value", &field.value, 0..=1024)?;
        }
        self.author
            .iter()
            .try_for_each(|it| require_length("an author", &it.name, 0..=256))?;
        self.footer
            .iter()
            .try_for_each(|it| require_length("a footer", &it.text, 0..=2048))
    }
}

impl Media {
    pub(super) fn file_name(&self) -> Option<&str> {
        self.url.strip_prefix("attachment://")
    }
}
