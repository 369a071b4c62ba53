//! Seeing to it that every interaction is answered in time, whatever its handler does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::{Interaction, InteractionId};
use strum::IntoStaticStr;
use tokio::time::{Instant, timeout_at};

use super::Bot;
use super::caller::Origin;
use super::request::{Decoded, Request};
use super::responder::{Audience, Expected, Responder};
use crate::game::{MessageId, Refusal};
use crate::play::Error;
use crate::view::refusal;

/// An interaction that is still unanswered after this long is deferred.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Handled {
    Done,
    Refused,
    Failed,
}

impl Bot {
    pub(super) async fn receive(self: Arc<Self>, interaction: Interaction) {
        let (received, address) = (Instant::now(), (interaction.id(), interaction.token()));
        let (kind, outcome) = match &interaction {
            Interaction::Autocomplete(typing) => ("autocomplete", self.suggest(typing).await),
            Interaction::Command(command) => {
                let request = Request::from_command(command);
                (
                    "command",
                    self.handle(address, command.into(), None, request).await,
                )
            }
            Interaction::Component(click) => {
                let (clicked, request) = (
                    MessageId(click.message.id.into()),
                    Request::from_click(click),
                );
                (
                    "click",
                    self.handle(address, click.into(), Some(clicked), request)
                        .await,
                )
            }
            _ => return,
        };
        let (outcome, took) = (outcome.into(), received.elapsed());
        self.metrics.count_interaction(kind, outcome, took);
        tracing::debug!(kind, outcome, ?took, "handled an interaction");
    }

    async fn handle(
        self: &Arc<Self>,
        address: (InteractionId, &str),
        origin: Origin<'_>,
        clicked: Option<MessageId>,
        request: Decoded<Request>,
    ) -> Handled {
        let expected = request
            .as_ref()
            .map_or(Expected::Reply(Audience::Private), Request::expected);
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
            let (bot, responder) = (Arc::clone(self), Arc::clone(&responder));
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
        let (handled, excuse) = match finished.unwrap_or_else(|panic| Err(anyhow!(panic).into())) {
            Ok(()) => return Handled::Done,
            Err(Error::Refused(reason)) => (Handled::Refused, refusal::refusal(&reason)),
            Err(error @ Error::Fault(_)) => {
                tracing::error!(%error, "an interaction failed");
                (Handled::Failed, refusal::apology())
            }
        };
        if let Err(failure) = responder.reply(&excuse.into(), Audience::Private).await {
            tracing::warn!(%failure, "cannot tell a player why nothing happened");
        }
        handled
    }
}
