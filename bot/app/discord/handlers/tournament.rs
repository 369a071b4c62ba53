//! `/foxgeese tournament`, and the buttons of a tournament's card.

use super::send::Answers;
use super::tutorial_offer::offer_tutorial;
use crate::basics::TournamentId;
use crate::discord::client::{Audience, Responder};
use crate::discord::input::{Limit, Throttle, TournamentRequest};
use crate::game::TournamentRefusal;
use crate::play::{Changed, Result, Services, TournamentChange, TournamentProposal};
use crate::tournament::{Progress, TournamentAction, TournamentLookup, find_tournament};
use crate::view::Message;
use crate::view::tournament::{TournamentControl, arena, card, list, reply, standings};

#[derive(Clone, Copy)]
pub(super) struct TournamentHandler<'a> {
    pub play: &'a Services,
    pub throttle: &'a Throttle,
    pub responder: &'a Responder,
    pub answers: Answers<'a>,
}

impl TournamentHandler<'_> {
    pub(super) async fn handle(&self, request: TournamentRequest) -> Result<()> {
        let (caller, language) = (&self.responder.caller, self.responder.caller.language);
        let joined = match request {
            TournamentRequest::Click(id, TournamentControl::Join | TournamentControl::ComeBack) => {
                Some(id)
            }
            _ => None,
        };
        let message = match request {
            TournamentRequest::Create(proposal) => return self.create(proposal).await,
            TournamentRequest::List => {
                list::list(language, &self.play.tournament.list(caller).await?)
            }
            TournamentRequest::Click(id, control) => self.control(id, control).await?,
            TournamentRequest::Command(named, action) => {
                let all = self.play.tournament.list(caller).await?;
                let control = action.map_or(TournamentControl::Show, TournamentControl::Choose);
                match find_tournament(all, named.as_deref(), action)? {
                    TournamentLookup::One(id) => self.control(id, control).await?,
                    TournamentLookup::Perhaps(these) => list::which(language, &these, control),
                }
            }
        };
        self.answers.send(message).await?;
        // The tutorial is offered now, since otherwise it would come at `Ready`, as the clock starts.
        // In a running arena it would use up the minute for a first move.
        if let Some(id) = joined
            && let Ok((tournament, _)) = self.play.tournament.get(caller, id).await
            && !(tournament.is_arena() && tournament.progress == Progress::Running)
        {
            offer_tutorial(&self.play.coach, self.answers).await;
        }
        Ok(())
    }

    async fn create(&self, proposal: TournamentProposal) -> Result<()> {
        let caller = &self.responder.caller;
        if !self.responder.abilities.missing().is_empty() {
            return Err(TournamentRefusal::NeedsPermissions.into());
        }
        let tournament = self.play.tournament.create(caller, proposal).await?;
        let payload = card::card(tournament.terms.language, &tournament).into();
        match self.responder.reply(&payload, Audience::Public).await {
            Ok(handle) => {
                if let Some(card) = self.responder.with_id(handle).await.message {
                    self.play
                        .tournament
                        .record_first_card(tournament.id, card)
                        .await?;
                }
            }
            Err(failure) => tracing::warn!(%failure, "a tournament's card stays owed"),
        }
        Ok(())
    }

    async fn control(&self, id: TournamentId, control: TournamentControl) -> Result<Message> {
        use TournamentChange::{Confirmed, Requested};
        use TournamentControl::*;
        let caller = &self.responder.caller;
        let (language, user) = (caller.language, caller.user);
        let card = self
            .responder
            .clicked
            .filter(|_| matches!(control, Join | Leave | Start));
        let change = async |change| {
            let changed = self.play.tournament.change(caller, id, change, card);
            Result::Ok(match (changed.await?, change) {
                (Changed::Done(it) | Changed::NeedsConfirmation(it), TournamentChange::Join) => {
                    reply::joined(language, &it)
                }
                (Changed::Done(it) | Changed::NeedsConfirmation(it), TournamentChange::Pause) => {
                    arena::paused(language, &it, user)
                }
                (Changed::Done(it), Requested(action) | Confirmed(action)) => {
                    reply::done(language, &it, action, user)
                }
                (Changed::NeedsConfirmation(it), Requested(action) | Confirmed(action)) => {
                    reply::question(language, &it, action)
                }
            })
        };
        Ok(match control {
            Show => {
                let found = self.play.tournament.get(caller, id).await?;
                // Only the card has `Join`, and until somebody joins, only a redraw notices its deletion.
                if found.0.progress == Progress::Open
                    && self.throttle.admit(user, Limit::Redraws, self.play.now())
                {
                    self.play.tournament.request_card_redraw(id).await?;
                }
                standings::standings(language, &found, user, None)
            }
            Page(page) => standings::standings(
                language,
                &self.play.tournament.get(caller, id).await?,
                user,
                Some(page),
            ),
            Join | ComeBack => change(TournamentChange::Join).await?,
            Pause => change(TournamentChange::Pause).await?,
            Leave => change(Requested(TournamentAction::Leave)).await?,
            Start => change(Requested(TournamentAction::Start)).await?,
            Choose(action) => change(Requested(action)).await?,
            Confirm(action) => change(Confirmed(action)).await?,
        })
    }
}
