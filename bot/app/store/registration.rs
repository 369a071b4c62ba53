//! Where the commands were last registered.

use super::{Reader, Result, Statement, Writer};
use crate::basics::{Registered, Scope};

impl Reader {
    pub async fn registered(&mut self) -> Result<Registered> {
        let row: Option<Option<Scope>> = sqlx::query_scalar("SELECT server FROM registration")
            .fetch_optional(self.conn())
            .await?;
        Ok(row.map_or(Registered::Unrecorded, |server| {
            server.map_or(Registered::Everywhere, Registered::In)
        }))
    }
}

impl Writer {
    pub async fn save_registration(&mut self, server: Option<Scope>) -> Result<()> {
        sqlx::query("REPLACE INTO registration VALUES (1, ?)")
            .bind(server)
            .run(self)
            .await
    }
}
