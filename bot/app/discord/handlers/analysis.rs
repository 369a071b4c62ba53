//! Handles the analysis board, and the confirmation before a player gets help with a solo round.

use crate::coach::{AnalysisSource, SeenAnalysis, Step};
use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::{Refusal, RoundId};
use crate::play::{Error, Result};
use crate::view::coach::{AnalysisControl, analysis};
use crate::view::{Control, confirm};
use crate::work::Share;

impl Bot {
    pub(super) async fn open_analysis(
        &self,
        responder: &Responder,
        subject: AnalysisSource,
    ) -> Result<()> {
        let _guard = Share::begin_slow_command().await?;
        let opened = self.play.coach.open_analysis(&responder.caller, subject);
        let (seen, round_in_play) = opened.await?;
        let look = AnalysisControl::Step(seen, Step::LOOK);
        match round_in_play {
            Some(round) => self.ask_to_assist(responder, round, look.into()).await,
            None => self.step(responder, seen, &Step::LOOK).await,
        }
    }

    pub(super) async fn analysis_control(
        &self,
        responder: &Responder,
        control: AnalysisControl,
    ) -> Result<()> {
        let caller = &responder.caller;
        let done = match control {
            AnalysisControl::Open(round, plies) => {
                let subject = AnalysisSource::Round(round.into(), Some(plies));
                return self.open_analysis(responder, subject).await;
            }
            AnalysisControl::Step(seen, ref step) => {
                let _guard = Share::begin_slow_command().await?;
                self.step(responder, seen, step).await
            }
            AnalysisControl::PlayOn(seen, side, level) => {
                match self.play.coach.play_on(caller, seen, side, level).await {
                    Ok(game) => self.show_new(responder, game).await,
                    Err(error) => Err(error),
                }
            }
        };
        match done {
            Err(Error::Refused(Refusal::WouldAssist(round))) => {
                self.ask_to_assist(responder, round, control.into()).await
            }
            done => done,
        }
    }

    async fn step(&self, responder: &Responder, seen: SeenAnalysis, step: &Step) -> Result<()> {
        let (user, language) = (responder.caller.user, responder.caller.language);
        let sheet = self.play.coach.step_in_analysis(user, seen, step).await?;
        self.send(responder, analysis::analysis(language, &sheet, step))
            .await
    }

    pub(super) async fn ask_to_assist(
        &self,
        responder: &Responder,
        round: RoundId,
        then: Control,
    ) -> Result<()> {
        let question = confirm::assisting(responder.caller.language, round, then);
        self.send_ephemeral(responder, question).await
    }

    /// Marks the round as assisted once the player has agreed, and then runs the control `then`.
    /// An analysis board replaces the question; before a new game, the question only loses its buttons.
    pub(super) async fn assist(
        &self,
        responder: &Responder,
        round: RoundId,
        then: Control,
    ) -> Result<()> {
        if self.play.coach.assist(responder.caller.user, round).await? {
            self.delivery.spawn_sync(round.game);
        }
        if !matches!(then, Control::Analysis(AnalysisControl::Step(..))) {
            let agreed = confirm::assisted(responder.caller.language);
            self.send(responder, agreed).await?;
        }
        match then {
            Control::Analysis(control) => self.analysis_control(responder, control).await,
            Control::StartFrom(game) => self.start_from(responder, game).await,
            _ => Err(Refusal::UnknownButton.into()),
        }
    }
}
