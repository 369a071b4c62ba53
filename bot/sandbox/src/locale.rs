//! The languages of Discord's app, and the translations that a command may have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::{ApiResult, require, require_length};

pub(crate) const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

/// A description or a choice's name, by locale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Translations(pub Option<BTreeMap<String, String>>);

impl Translations {
    pub(crate) fn is_unset(&self) -> bool {
        self.0.is_none()
    }

    fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter().flatten()
    }

    /// Takes them away, and puts the one that `locale` reads in place of `text`.
    pub(crate) fn apply(&mut self, text: &mut String, locale: &str) {
        let fallback = match locale {
            "en-US" => "en-GB",
            "en-GB" => "en-US",
            "es-419" => "es-ES",
            other => other,
        };
        let mut all = self.0.take().unwrap_or_default();
        if let Some(translated) = all.remove(locale).or_else(|| all.remove(fallback)) {
            *text = translated;
        }
    }

    pub(crate) fn check(&self) -> ApiResult {
        self.all().try_for_each(|(locale, text)| {
            require(
                LOCALES.contains(&&locale[..]),
                format_args!("{locale} is not one of Discord's locales"),
            )?;
            require_length("a translation", text, 1..=100)
        })
    }

    /// Toward a command's total, each text counts as its longest version.
    pub(crate) fn longest(&self, text: &str) -> usize {
        let lengths = self.all().map(|(_, text)| text.chars().count());
        lengths.fold(text.chars().count(), usize::max)
    }
}
