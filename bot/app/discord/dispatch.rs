//! Seeing to it that every interaction is answered in time, whatever its handler does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::Interaction;
use tokio::time::timeout_at;

use super::Bot;
use super::caller::Origin;
use super::request::Request;
use super::responder::{Audience, Expected, Responder};
use crate::game::{MessageId, Refusal};
use crate::play::Error;
use crate::view::refusal;

/// An interaction that is still unanswered after this long is deferred.
const PATIENCE: Duration = Duration::from_secs(1);

impl Bot {
    pub(super) async fn receive(self: Arc<Self>, interaction: Interaction) {
        let (origin, clicked, request) = match &interaction {
            Interaction::Autocomplete(typing) => return self.suggest(typing).await,
            Interaction::Command(command) => {
                (Origin::from(command), None, Request::from_command(command))
            }
            Interaction::Component(click) => (
                Origin::from(click),
                Some(MessageId(click.message.id.into())),
                Request::from_click(click),
            ),
            _ => return,
        };
        let expected = request
            .as_ref()
            .map_or(Expected::Reply(Audience::Private), Request::expected);
        let address = (interaction.id(), interaction.token());
        let responder = Arc::new(Responder::new(
            Arc::clone(&self.rest),
            address,
            origin.identify(),
            clicked,
            expected,
        ));
        let request = request.and_then(|request| {
            self.throttle
                .admit(responder.caller.user, self.host.now())
                .then_some(request)
                .ok_or(Refusal::SlowDown)
        });

        // In a task of its own, so that a panic ends only that.
        let mut work = tokio::spawn({
            let (bot, responder) = (Arc::clone(&self), Arc::clone(&responder));
            async move { bot.answer(&responder, request?).await }
        });
        let finished = match timeout_at(responder.received + PATIENCE, &mut work).await {
            Ok(finished) => finished,
            Err(_) => {
                if let Err(failure) = responder.defer().await {
                    tracing::warn!(%failure, "cannot defer an interaction");
                }
                work.await
            }
        };
        let excuse = match finished.unwrap_or_else(|panic| Err(anyhow!(panic).into())) {
            Ok(()) => return,
            Err(Error::Refused(reason)) => refusal::refusal(&reason),
            Err(Error::Fault(error)) => {
                tracing::error!("an interaction failed: {error:#}");
                refusal::apology()
            }
        };
        if let Err(failure) = responder.reply(&excuse.into(), Audience::Private).await {
            tracing::warn!(%failure, "cannot tell a player why nothing happened");
        }
    }
}
