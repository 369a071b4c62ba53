//! The language of a player or a server.

use crate::basics::{Scope, UserId};
use crate::language::Language;
use crate::store::{Reader, Result, Statement, Writer};

#[derive(Clone, Copy, Debug, Default, sqlx::FromRow)]
pub struct StoredLanguage {
    #[sqlx(rename = "language")]
    pub setting: Option<Language>,
    /// The locale that Discord last reported, for messages that answer no interaction.
    pub locale: Option<Language>,
}

impl StoredLanguage {
    pub fn in_force(self) -> Option<Language> {
        self.setting.or(self.locale)
    }
}

impl Reader {
    pub async fn player_language(&mut self, user: UserId) -> Result<Option<StoredLanguage>> {
        sqlx::query_as("SELECT language, locale FROM players WHERE id = ?")
            .bind(user)
            .fetch_optional(self.conn())
            .await
    }

    pub async fn server_language(&mut self, server: Scope) -> Result<StoredLanguage> {
        let row = sqlx::query_as("SELECT language, locale FROM servers WHERE id = ?").bind(server);
        Ok(row.fetch_optional(self.conn()).await?.unwrap_or_default())
    }
}

impl Writer {
    /// Does nothing if the player is not stored.
    pub async fn save_player_locale(&mut self, user: UserId, locale: Language) -> Result<()> {
        sqlx::query("UPDATE players SET locale = ? WHERE id = ?")
            .bind(locale)
            .bind(user)
            .run(self)
            .await
    }

    pub async fn save_server_locale(&mut self, server: Scope, locale: Language) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (id, locale) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET locale = ?2",
        )
        .bind(server)
        .bind(locale)
        .run(self)
        .await
    }
}
