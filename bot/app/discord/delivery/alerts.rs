//! Tells the members who asked that somebody waits for a quick game, each of them once.

use super::once::{Payloads, Post, PostState};
use super::{Delivery, ignore_refusal, needs_retry, nonce};
use crate::basics::{GameId, Timestamp};
use crate::discord::client::{Failure, Mark, Sent};
use crate::play::Result;
use crate::posting::{Alert, GameDetails};
use crate::settings::Notify;
use crate::view::quick;

impl Delivery {
    /// Sends the challenge's alerts, if it still waits. Returns false if something needs a retry.
    pub async fn send_alerts(&self, id: GameId) -> Result<bool> {
        let Some(details) = self.play.game.details(id).await? else {
            return Ok(true);
        };
        let sent = match details.game.awaits_opponent() {
            true => self.alert_members(&details).await?,
            false => Ok(()),
        };
        let pause = ignore_refusal(sent).err().map(|failure| failure.pause());
        self.play
            .quick
            .reschedule_alerts(&details.game, pause)
            .await?;
        Ok(pause.is_none())
    }

    /// Stops at a transient failure. The outer error is the database's, and the inner one is Discord's.
    async fn alert_members(&self, details: &GameDetails) -> Result<Sent<()>> {
        let (game, quick) = (&details.game, &self.play.quick);
        (self.rest.invalid_requests()).note_server(details.posting.channel, game.scope);
        for (alert, begun_at) in quick.pending_alerts(game.id).await? {
            let sent = self.send_alert(details, &alert, Some(begun_at)).await?;
            if needs_retry(&sent) {
                return Ok(sent);
            }
        }
        let Some(members) = quick.members_to_alert(details).await? else {
            return Ok(Err(Failure::Transient(
                "Discord has not said who sees the channel".to_owned(),
            )));
        };
        let begin_and_send = async |alert| match quick.begin_alert(game, alert).await? {
            Some(alert) => self.send_alert(details, &alert, None).await,
            None => Ok(Ok(())),
        };
        let mut to_ping = Vec::new();
        for (member, notify) in members {
            match notify {
                Notify::Dm => match begin_and_send(Alert::Direct(member)).await? {
                    Ok(()) => {}
                    Err(failure) if failure.is_transient() => return Ok(Err(failure)),
                    Err(_) => to_ping.push(member),
                },
                // `off` is about a player's own games, and these members have asked to be told.
                Notify::Ping | Notify::Off => to_ping.push(member),
            }
        }
        begin_and_send(Alert::InChannel(to_ping)).await
    }

    /// `begun_at` is the time of an earlier attempt whose outcome is unknown.
    async fn send_alert(
        &self,
        details: &GameDetails,
        alert: &Alert,
        begun_at: Option<Timestamp>,
    ) -> Result<Sent<()>> {
        let (game, quick) = (&details.game, &self.play.quick);
        let (server, channel, language) = match *alert {
            Alert::InChannel(_) => (Some(game.scope), details.posting.channel, None),
            Alert::Direct(member) => match self.rest.direct_channel(member).await {
                Ok(channel) => (None, channel, self.play.settings.language_of(member).await?),
                Err(failure) if begun_at.is_some() => return Ok(Err(failure)),
                Err(failure) => {
                    return quick
                        .end_alert(game.id, alert, false)
                        .await
                        .map(|()| Err(failure));
                }
            },
        };
        let message = quick::alert(language.unwrap_or(game.terms.language), details, alert);
        let post = Post {
            server,
            channel,
            mark: Mark {
                line: message.text.lines().last().unwrap_or_default().to_owned(),
                mention: message.pings.first().copied(),
                may_be_answer: false,
            },
            nonce: nonce((game.id, game.created_at.0, alert)),
            payloads: Payloads {
                text_only: message.clone().into(),
                with_files: message.into(),
            },
            begun: begun_at.map(|at| (channel, at)),
        };
        let record = |state| async move {
            match state {
                // `begin_alert` has recorded this.
                PostState::Pending => Ok(()),
                PostState::Posted(_) => quick.end_alert(game.id, alert, true).await,
                PostState::NotPosted => quick.end_alert(game.id, alert, false).await,
            }
        };
        let sent = post.send_once(&self.rest, self.play.now(), record).await?;
        Ok(sent.map(drop).inspect_err(|failure| failure.log(game.id)))
    }
}
