//! Opening an analysis board, its buttons, and the question before help with a solo round.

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
        let _turn = Share::begin_slow_command().await?;
        let opened = self.play.coach.open_analysis(&responder.caller, subject);
        let (seen, at_stake) = opened.await?;
        let look = AnalysisControl::Step(seen, Step::LOOK);
        match at_stake {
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
                let _turn = Share::begin_slow_command().await?;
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

    /// The question gives way to the analysis board, or loses its buttons before a game begins.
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
