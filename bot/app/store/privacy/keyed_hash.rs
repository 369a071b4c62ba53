//! Hashes that recognise a player who has deleted their data, without holding their id.

use ring::hmac;

use crate::store::{Reader, Result, Statement, Writer};

/// The database's own secret, so that its hashes match nobody else's.
pub(in crate::store) struct HashKey(hmac::Key);

impl HashKey {
    pub fn new(secret: &[u8]) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret))
    }

    pub fn hash(&self, text: &str) -> Vec<u8> {
        hmac::sign(&self.0, text.as_bytes()).as_ref().to_vec()
    }
}

impl Reader {
    /// Returns `None` until the first hash is stored.
    pub(in crate::store) async fn hash_key(&mut self) -> Result<Option<HashKey>> {
        let key: Option<Vec<u8>> = sqlx::query_scalar("SELECT key FROM hash_key")
            .fetch_optional(self.conn())
            .await?;
        Ok(key.map(|key| HashKey::new(&key)))
    }
}

impl Writer {
    pub(in crate::store) async fn hash_key_or_new(&mut self) -> Result<HashKey> {
        let new: [u8; 32] = rand::random();
        let insert = sqlx::query("INSERT OR IGNORE INTO hash_key VALUES (1, ?)");
        insert.bind(&new[..]).run(self).await?;
        self.hash_key().await?.ok_or(sqlx::Error::RowNotFound)
    }
}
