//! Makes sure that every interaction is answered in time, whatever its handler does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serde_json::value::RawValue;
use serenity::all::InteractionType;
use tokio::task::JoinError;
use tokio::time::{Instant, sleep, timeout_at};

use super::Bot;
use super::client::{Abilities, Address, Audience, Expected, Failure, Responder, TapReport};
use super::handlers::{Handlers, suggest};
use super::input::{Decoded, Envelope, Interaction, Limit, Request, TournamentRequest, identify};
use super::metrics::Ended;
use crate::basics::MessageId;
use crate::game::{Action, Caller, Refusal};
use crate::language::Language;
use crate::play::{Error, Result};
use crate::schedule::TapStep;
use crate::view::tournament::TournamentControl;
use crate::view::{Control, refusal};
use crate::work::Share;

/// An interaction that is still unanswered after this long is deferred.
const DEFER_AFTER: Duration = Duration::from_secs(1);
/// At a shutdown, handlers get this long. The rest of the time is for telling players about the restart.
const SHUTDOWN_GRACE: Duration = Duration::from_millis(1500);
/// The most interactions and syncs that run at once. It bounds every queue that has no bound of its own.
const MAX_TASKS: usize = 4000;

impl Bot {
    pub(super) fn receive(self: &Arc<Self>, raw: &RawValue) {
        let (bot, received) = (Arc::clone(self), Instant::now());
        let address = |id, token: &str, channel| Address {
            id,
            token: token.into(),
            channel,
            received,
            tap: TapReport::new(id, &self.downtime, self.play.clock.clone()),
        };
        match read(raw) {
            Ok((interaction, who)) => {
                let (place, held) = (who.0.place, interaction.app_permissions);
                self.rest.invalid_requests().note_interaction(place, held);
                let address = address(interaction.id, &interaction.token, Some(place.channel));
                let (user, work) = (who.0.user, bot.dispatch(address, interaction, who));
                self.tasks.spawn(self.shares.run_as(user, work));
            }
            Err(error) => {
                tracing::error!(
                    error = format!("{error:#}"),
                    "an interaction could not be read"
                );
                if let Ok(Envelope { id, token, locale }) = serde_json::from_str(raw.get()) {
                    let language = Language::of_locale(locale.as_str().unwrap_or_default());
                    let address = address(id, &token, None);
                    self.tasks.spawn(async move {
                        address.tell(&bot.rest, refusal::apology(language)).await
                    });
                }
            }
        }
    }

    async fn dispatch(
        self: Arc<Self>,
        address: Address,
        interaction: Interaction,
        mut who: (Caller, Abilities),
    ) {
        let received = address.received;
        // If the database fails or is slow, the answer is in Discord's languages, and still in time.
        let applying = self.play.settings.apply_language_settings(&mut who.0);
        _ = timeout_at(received + DEFER_AFTER, applying).await;
        let (kind, outcome) = match (interaction.kind, &interaction.message) {
            (InteractionType::Autocomplete, _) if !self.admits(&who.0, Limit::Suggestions) => {
                _ = address.suggest(&self.rest, [].into_iter()).await;
                ("autocomplete", Ended::Refused)
            }
            (InteractionType::Autocomplete, _) => (
                "autocomplete",
                suggest(&self.play, &self.rest, &address, &interaction, &who.0).await,
            ),
            (InteractionType::Command, _) => {
                let request = Request::from_command(&interaction);
                ("command", self.respond(address, who, None, request).await)
            }
            (_, message) => {
                let clicked = message
                    .as_ref()
                    .map(|it| (MessageId(it.id.into()), it.audience()));
                (
                    "click",
                    self.respond(address, who, clicked, Request::from_click(&interaction))
                        .await,
                )
            }
        };
        let took = received.elapsed();
        self.metrics.count_interaction(kind, outcome, took);
        tracing::debug!(kind, ?outcome, ?took, "handled an interaction");
    }

    async fn respond(
        self: &Arc<Self>,
        address: Address,
        who: (Caller, Abilities),
        clicked: Option<(MessageId, Audience)>,
        request: Decoded<Request>,
    ) -> Ended {
        let expected = request
            .as_ref()
            .map_or(Expected::Reply(Audience::Private), |request| {
                request.expected(who.0.user)
            });
        let who = self.membership.correct(&self.rest, who).await;
        let responder = Arc::new(Responder::new(
            Arc::clone(&self.rest),
            address,
            who,
            clicked,
            expected,
        ));
        let action = request.as_ref().ok().and_then(action_of);
        let is_move = action.is_some_and(|action| action.beats_deadline());
        // A goose is picked before it moves, but a successful pick does not prove that a move can be stored.
        let leads_to_move = is_move || matches!(action, Some(Action::Pick(_)));
        let request = request.and_then(|request| self.admit(&responder.caller, request));
        if leads_to_move && matches!(request, Err(Refusal::Busy)) {
            responder.address.tap.report(TapStep::Store, false);
        }

        // The handler runs in its own task, so that a panic ends only that task.
        let mut work = tokio::spawn({
            let (bot, responder) = (Arc::clone(self), Arc::clone(&responder));
            Share::inherit(async move {
                let request = request?;
                let (play, caller) = (&bot.play, &responder.caller);
                // An action on a game does this in its own transaction.
                if !request.acts_on_game() {
                    warn_if_unstored(play.settings.refresh_name(caller).await);
                }
                warn_if_unstored(play.settings.record_server_locale(caller).await);
                let handled = Handlers::new(&bot, &responder).handle(request).await;
                // This comes last, since a new player has no row until the request has been handled.
                warn_if_unstored(play.settings.record_client_locale(caller).await);
                handled
            })
        });
        let finished = match timeout_at(responder.address.received + DEFER_AFTER, &mut work).await {
            Ok(finished) => finished,
            Err(_) => self.defer_and_wait(&responder, work).await,
        };
        let language = responder.caller.language;
        let finished = finished.unwrap_or_else(|panic| Err(anyhow!(panic).into()));
        if leads_to_move
            && let Some(is_stored) = was_stored(&finished)
            && (is_move || !is_stored)
        {
            responder.address.tap.report(TapStep::Store, is_stored);
        }
        let (handled, message) = match finished {
            Ok(()) => {
                self.delivery.note_whereabouts(&responder).await;
                return Ended::Done;
            }
            Err(Error::Refused(reason)) => (Ended::Refused, refusal::refusal(language, &reason)),
            Err(error @ Error::Fault(_)) => {
                tracing::error!(%error, "an interaction failed");
                (Ended::Failed, refusal::apology(language))
            }
        };
        if let Err(failure) = responder.reply(&message.into(), Audience::Private).await {
            tracing::warn!(%failure, "cannot tell a player why nothing happened");
        }
        handled
    }

    async fn defer_and_wait(
        &self,
        responder: &Responder,
        mut work: tokio::task::JoinHandle<Result<()>>,
    ) -> std::result::Result<Result<()>, JoinError> {
        if let Err(failure) = responder.defer().await {
            tracing::warn!(%failure, "cannot defer an interaction");
        }
        let out_of_time = async {
            self.stopping.cancelled().await;
            sleep(SHUTDOWN_GRACE).await;
            !responder.is_answered().await
        };
        tokio::select! {
            finished = &mut work => finished,
            is_waiting = out_of_time => match is_waiting {
                true => Ok(Err(Refusal::Restarting.into())),
                false => work.await,
            },
        }
    }

    fn admit(&self, caller: &Caller, request: Request) -> Decoded<Request> {
        if self.tasks.len() > MAX_TASKS {
            return Err(Refusal::Busy);
        }
        let changes_tournaments = matches!(
            request,
            Request::Tournament(TournamentRequest::Create(_))
                | Request::Click(Control::Tournament(
                    _,
                    TournamentControl::Join | TournamentControl::ComeBack
                ))
        );
        let is_admitted = !Share::is_overloaded()
            && self.admits(caller, Limit::Actions)
            && (!changes_tournaments || self.admits(caller, Limit::Tournaments));
        is_admitted.then_some(request).ok_or(Refusal::SlowDown)
    }

    /// Spends one use of the caller's allowance, if there is one left.
    fn admits(&self, caller: &Caller, limit: Limit) -> bool {
        self.throttle.admit(caller.user, limit, self.play.now())
    }
}

fn action_of(request: &Request) -> Option<&Action> {
    match request {
        Request::Act(_, action) | Request::Click(Control::Act { action, .. }) => Some(action),
        _ => None,
    }
}

/// Whether a move was stored. A refusal by the rules, or by Discord, says nothing about that.
fn was_stored(finished: &Result<()>) -> Option<bool> {
    match finished {
        Ok(()) => Some(true),
        Err(Error::Fault(error)) if !error.is::<Failure>() => Some(false),
        Err(_) => None,
    }
}

fn warn_if_unstored(stored: Result<()>) {
    if let Err(error) = stored {
        tracing::warn!(%error, "cannot store a new name or locale");
    }
}

fn read(raw: &RawValue) -> anyhow::Result<(Interaction, (Caller, Abilities))> {
    let interaction = serde_path_to_error::deserialize(raw)?;
    let who = identify(&interaction).context("it names no user, or no channel")?;
    Ok((interaction, who))
}
