//! Checking that games can be played in one channel.

use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};

use super::{Account, with_advice};
use crate::basics::{ChannelId, MessageId};
use crate::discord::client::{Failure, Payload, permission_names};
use crate::discord::delivery::Drawing;
use crate::language::Language;
use crate::view::Message;
use crate::work::ThreadPools;

impl Account {
    pub async fn check_permissions(&self, channel: ChannelId) -> anyhow::Result<()> {
        let info = match self.rest.channel_info(channel).await {
            Err(Failure::ChannelClosed) => {
                bail!("there is no such channel; choose Copy Link on one, and give that")
            }
            Err(Failure::Unreachable) => bail!(
                "the bot cannot see that channel; grant it View Channel there, or invite it to the server: {}",
                self.invite_link()
            ),
            found => found.map_err(with_advice)?,
        };
        let server = info.server_for_games();
        let server = server.context("give a text channel or a thread of a server")?;
        let access = self.rest.access(server, channel).await;
        let missing = (access.map_err(with_advice)?).bot_lacks(&info.needed_permissions());
        ensure!(
            missing.is_empty(),
            "grant the bot {} under Edit Channel, Permissions",
            permission_names(&missing)
        );
        Ok(())
    }

    /// Posts one board, edits it into the other, reads it back and deletes it.
    pub async fn try_board(
        &self,
        channel: ChannelId,
        [before, after]: [Message; 2],
    ) -> anyhow::Result<()> {
        let drawing = Drawing::new(Arc::new(ThreadPools::new()?));
        let before = drawing.payload(before, Language::ENGLISH).await?;
        let after = drawing.payload(after, Language::ENGLISH).await?;
        let message = match self.rest.post(channel, &before, rand::random()).await {
            Err(Failure::MissingPermission) => bail!(
                "Discord refuses the post or its picture; ask the server's owner whether the bot is timed out, or uploads are limited"
            ),
            Err(Failure::ChannelClosed) => {
                bail!("the thread is locked; unlock it, or give another")
            }
            posted => posted.map_err(with_advice).context("cannot post it")?,
        };
        let edited = self.edit_and_read_back(channel, message, &after).await;
        match self.rest.delete(channel, message).await {
            // A retry finds the message gone if the first reply was lost.
            Ok(()) | Err(Failure::MessageGone) => edited,
            Err(failure) => {
                let left = anyhow!("cannot delete it: {failure}; delete the test board by hand");
                Err(match edited {
                    Ok(()) => left,
                    Err(first) => anyhow!("{first:#}; and {left}"),
                })
            }
        }
    }

    async fn edit_and_read_back(
        &self,
        channel: ChannelId,
        message: MessageId,
        board: &Payload,
    ) -> anyhow::Result<()> {
        let edited = self.rest.edit(channel, message, board).await;
        edited.map_err(with_advice).context("cannot edit it")?;
        let urls = self.rest.picture_urls(channel, message).await;
        let urls = urls.map_err(with_advice).context("cannot read it back")?;
        let is_current = |url: &String| board.uploads().iter().any(|it| url.contains(&it.name));
        ensure!(
            !urls.is_empty() && urls.iter().all(is_current),
            "after an edit it shows {} pictures, and not the new one alone; report this as a bug",
            urls.len()
        );
        Ok(())
    }
}
