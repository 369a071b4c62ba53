//! `end`, `void`, `bar` and `unbar`, and the log of them.

use super::admin::AdminHandler;
use crate::basics::UserId;
use crate::discord::client::Sent;
use crate::discord::delivery::nonce;
use crate::discord::input::ModerationRequest;
use crate::moderation::{Bar, LogFilter};
use crate::play::Result;
use crate::view::{Message, admin, moderation};

impl AdminHandler<'_> {
    pub(super) async fn moderate(&self, request: ModerationRequest) -> Result<Message> {
        let (caller, language) = (&self.responder.caller, self.responder.caller.language);
        let moderator = self.play.admin.authorize_moderator(caller).await?;
        Ok(match request {
            ModerationRequest::End(game) => {
                let replay = moderator.end(game).await?;
                self.delivery.spawn_sync(game);
                admin::ended(language, game, replay)
            }
            ModerationRequest::Void(game) => {
                let replay = moderator.void(game).await?;
                self.delivery.spawn_sync(game);
                admin::voided(language, game, replay)
            }
            ModerationRequest::Bar {
                member,
                is_in_server,
                days,
                reason,
            } => {
                let bar = moderator.bar(&member, days, reason).await?;
                // A moderator could otherwise send words of their own to any user of Discord.
                let told = is_in_server && self.tell(member.user, Some(&bar)).await?.is_ok();
                moderation::barred(language, &member.name, &bar, told)
            }
            ModerationRequest::Unbar {
                member,
                is_in_server,
            } => {
                moderator.unbar(member.user).await?;
                if is_in_server {
                    // A member who takes no DMs finds out by playing.
                    _ = self.tell(member.user, None).await?;
                }
                moderation::unbarred(language, &member.name)
            }
            ModerationRequest::ListBars => self.log_page(LogFilter::BarsInForce, 0).await?,
        })
    }

    pub(super) async fn log_page(&self, filter: LogFilter, page: u32) -> Result<Message> {
        let (admin, caller) = (&self.play.admin, &self.responder.caller);
        let page = match filter {
            LogFilter::All => admin.authorize(caller)?.log(page).await?,
            LogFilter::BarsInForce => admin.authorize_moderator(caller).await?.bars(page).await?,
        };
        Ok(moderation::log(caller.language, filter, &page))
    }

    /// Sends the member a DM about their bar. The outer error is the database's, and the inner Discord's.
    async fn tell(&self, member: UserId, bar: Option<&Bar>) -> Result<Sent<()>> {
        let (caller, rest) = (&self.responder.caller, self.rest);
        let language = self.play.settings.language_of(member).await?;
        let language = language.unwrap_or(caller.public_language);
        let send = async {
            let server = rest.server_name(caller.place.scope).await?;
            let notice = moderation::notice(language, &server, bar).into();
            let nonce = nonce(self.responder.address.id);
            rest.direct_message(member, &notice, nonce).await
        };
        Ok(send.await)
    }
}
